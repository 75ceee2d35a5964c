"""What a draft is made from, and what an organiser should know before publishing it."""

from dataclasses import dataclass

from django.utils import timezone

from tournament import access
from tournament.access import Actor
from tournament.competition.seating import Brief, BrokenWishes, Seating, broken_wishes, repeated_pairs
from tournament.models import League
from tournament.state.rounds import Draft, Table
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
    unfinished: tuple[Table, ...] = ()
    """Earlier tables that have no outcome, whose players may still be sitting there."""
    away: frozenset[int] = frozenset()
    """Those who are not seated because they said that they would miss the date."""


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
    access.require_host(actor, league, to_read=True)
    if (draft := season.draft) is None:
        return None
    season = season.as_at(timezone.now())
    brief, expected = brief_for(season), season.available | season.granted_byes
    arrived = expected - draft.players if draft.stage == "league" else frozenset()
    repeats, wishes = repeated_pairs(draft.seating, brief.history), broken_wishes(draft.seating, brief)
    unfinished = tuple(table for round in season.numbered_rounds for table in season.unsettled(round))
    away = season.away - draft.players if draft.stage == "league" else frozenset()
    return DraftReview(draft, repeats, wishes, arrived, draft.players - expected, unfinished, away)
