"""What a draft is made from, and what an organiser should know before publishing it."""

from dataclasses import dataclass

from tournament import access
from tournament.access import Actor
from tournament.competition.seating import Brief, BrokenWishes, Seating, broken_wishes, repeated_pairs
from tournament.models import League
from tournament.state.rounds import Draft
from tournament.state.season import Season


@dataclass(frozen=True)
class DraftReview:
    draft: Draft
    repeats: list[tuple[int, int, int]]
    """Two players at one table, and how often they have met before."""
    wishes: BrokenWishes
    arrived: frozenset[int]
    left: frozenset[int]
    """Since the draft was made. Publishing will mend it first."""


def brief_for(season: Season, players: frozenset[int] | None = None) -> Brief:
    """Players come in the order of the standings, penalties included, exactly as the page shows them."""
    to_seat = season.to_seat if players is None else players
    rounds = [round for round in season.rounds_in_order(finals=False) if not round.logged]
    return Brief(
        players=tuple(standing.player for standing in season.standings if standing.player in to_seat),
        sizes=season.sizes,
        history=tuple(Seating(tuple(table.players for table in season.tables_of(r)), r.byes) for r in rounds),
        format=season.settings.format,
        rounds=season.settings.planned_rounds,
        seed=season.seed,
        apart=season.apart,
        held=season.held,
        points={standing.player: standing.points for standing in season.standings},
    )


def review_draft(actor: Actor, league: League, season: Season) -> DraftReview | None:
    access.require_organiser(actor, league, to_read=True)
    if (draft := season.draft) is None:
        return None
    brief, expected = brief_for(season), season.available | season.granted_byes
    arrived = expected - draft.players if draft.stage == "league" else frozenset()
    repeats, wishes = repeated_pairs(draft.seating, brief.history), broken_wishes(draft.seating, brief)
    return DraftReview(draft, repeats, wishes, arrived, draft.players - expected)
