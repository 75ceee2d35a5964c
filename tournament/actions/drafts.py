"""Drafting a round, and changing the draft by hand. Only organisers and hosts see a draft."""

from collections.abc import Callable
from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.actions.inputs import check_enrolled
from tournament.actions.night import keep_apart
from tournament.actions.seatings import mended, parted, propose
from tournament.competition.seating import Seating
from tournament.errors import Conflict, Invalid, Stale
from tournament.log.league_events import ByeSet, DraftDiscarded, RoundDrafted
from tournament.models import League
from tournament.queries.leagues import find_round, season_of
from tournament.state.rounds import Draft, is_logged
from tournament.state.season import Season
from tournament.state.writing import open_league


def draft_round(actor: Actor, league: League, *, finals: bool = False) -> None:
    """Seats whoever is here, replacing any draft. Once the finals have begun, drafts their next round."""
    prepare_draft(actor, league, finals=finals)()


def prepare_draft(actor: Actor, league: League, *, finals: bool = False) -> Callable[[], None]:
    """Gives the step that saves. Seating a large round takes a while, so nobody is made to wait for it."""
    access.require_host(actor, league)
    seen = season_of(league)
    drafted = propose(seen, finals=finals)

    def save() -> None:
        with open_league(league, actor.tag) as log:
            if log.season.next_round != seen.next_round:
                raise Stale(_("A round has just been published. Look again before drafting another."))
            log.add(drafted)

    return save


def discard_draft(actor: Actor, league: League) -> None:
    access.require_host(actor, league)
    with open_league(league, actor.tag) as log:
        if log.season.draft:
            log.add(DraftDiscarded())


def swap_players(actor: Actor, league: League, one: int, other: int, *, draft: int | None = None) -> None:
    """`draft` is the revision of the draft that the organiser was looking at."""
    _edit(actor, league, draft, (one, other), lambda seating: seating.swapping(one, other))


@transaction.atomic
def part_players(actor: Actor, league: League, one: int, other: int, *, draft: int | None = None) -> None:
    """Keeps two apart from now on. If the draft has them at one table, one of them swaps with someone else."""
    keep_apart(actor, league, one, other)
    with open_league(league, actor.tag) as log:
        current = current_draft(log.season, draft)
        if current.stage != "league":
            raise Conflict(_("The finals are seated by seed, so nobody is kept apart. You can still swap players."))
        if (seating := parted(log.season, current, one, other)) != current.seating:
            log.add(RoundDrafted(seating.tables, seating.byes))


def move_player(actor: Actor, league: League, player: int, table: int, *, draft: int | None = None) -> None:
    """One past the last table opens a new one. Table sizes are checked when the draft is published."""

    def moved(seating: Seating) -> Seating:
        tables = [[other for other in seated if other != player] for seated in (*seating.tables, ())]
        if not 1 <= table <= len(tables):
            raise Invalid(_("The draft has no table %(table)s.") % {"table": table}, "table")
        tables[table - 1].append(player)
        return Seating(tuple(tuple(seated) for seated in tables if seated), tuple(set(seating.byes) - {player}))

    _edit(actor, league, draft, (player,), moved)


def grant_bye(actor: Actor, league: League, player: int, round: int | None = None, *, granted: bool = True) -> None:
    """For a published round, or else for the next one. It scores like any bye, and counts as had."""
    access.require_organiser(actor, league)
    with open_league(league, actor.tag) as log:
        season = log.season
        check_enrolled(season, player)
        if granted and (player in season.guests or season.settings.free or is_logged(round or 0)):
            raise Conflict(_("Only a member can have a bye, and only in a seated round."), "player")
        if granted and round is None and player in season.dropped:
            raise Conflict(_("A player who has dropped gets no bye. Bring them back first."), "player")
        byes = season.granted_byes if round is None else find_round(season, round).byes
        if round and granted and any(player in table.players for table in season.tables_of(season.rounds[round])):
            raise Conflict(_("That player has a seat in round %(round)s.") % {"round": round}, "player")
        if (player in byes) == granted:
            return
        log.add(ByeSet(player, granted, round))
        if round is None and season.draft and season.draft.stage == "league":
            seating = season.draft.seating
            unseated = replace(season.draft, seating=Seating(seating.tables, tuple(set(seating.byes) - {player})))
            log.add(mended(log.season, unseated, expected=unseated.players & season.active))


def current_draft(season: Season, seen: int | None) -> Draft:
    if season.draft is None:
        raise Conflict(_("There is no draft. Draft a round first."))
    if seen not in (None, season.draft.revision):
        raise Stale(_("The draft has changed since you looked at it. This is the new one."))
    return season.draft


def _edit(
    actor: Actor, league: League, seen: int | None, players: tuple[int, ...], change: Callable[[Seating], Seating]
) -> None:
    access.require_host(actor, league)
    with open_league(league, actor.tag) as log:
        draft = current_draft(log.season, seen)
        if missing := set(players) - draft.players:
            raise Invalid(_("Player %(id)s is not in the draft.") % {"id": min(missing)}, "player")
        seating = change(draft.seating)
        seated_after_all = log.season.granted_byes.intersection(players).difference(seating.byes)
        if seated_after_all:
            access.require_organiser(actor, league)  # Only they grant a bye, so only they take one away.
        log.add(*(ByeSet(player, granted=False) for player in sorted(seated_after_all)))
        log.add(RoundDrafted(seating.tables, seating.byes, draft.stage, draft.cut))
