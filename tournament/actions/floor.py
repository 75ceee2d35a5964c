"""While a round is played: its clock, games that time stops, and calls for a judge."""

from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import Actor
from tournament.actions.inputs import check_between
from tournament.actions.results import submit
from tournament.actions.tables import open_table
from tournament.competition.results import Result
from tournament.errors import Conflict, Stale
from tournament.log import floor_events as ev
from tournament.models import League
from tournament.queries.floor import calls_at, counting_refusal, may_call, standing_at
from tournament.queries.leagues import find_round, find_table
from tournament.queries.people import authors_of
from tournament.state.floor import Clock, clock_of
from tournament.state.rounds import Table
from tournament.state.season import Season
from tournament.state.writing import open_league


def pause_clock(actor: Actor, league: League, round: int, *, paused: bool = True) -> None:
    """For every table of the round. It then ends as much later as the pause was long."""
    access.require_staff(actor, league)
    with open_league(league, actor.tag) as log:
        if bool(_running_clock(log.season, round).paused_at) != paused:
            log.add((ev.ClockPaused if paused else ev.ClockResumed)(round))


def set_extra_time(actor: Actor, league: League, round: int, table: int, minutes: int) -> None:
    """The table ends that many minutes after its round. They replace any that it had, so a repeat adds nothing."""
    with open_league(league, actor.tag) as log:
        found = find_table(log.season, round, table)
        access.require_staff(actor, league, found.players)
        check_between(minutes, 0, 24 * 60, "minutes")
        if found.settled:
            raise Conflict(_("This table has finished."))
        if _running_clock(log.season, round, table).extra_minutes != minutes:
            log.add(ev.ExtraTimeSet(round, table, minutes))


def count_as_it_stands(actor: Actor, league: League, round: int, table: int, seen: Result | None = None) -> Table:
    """Enters the standing of the game whose score is being kept. Like any entry, a player's needs a second player.

    With `seen`, only if the game still stands like that.
    """
    with open_table(league, round, table, actor.tag) as log:
        access.require_seat_or_staff(actor, league, log.table.players)
        season, game = log.league.season, log.game.game if log.game else None
        standing = standing_at(season, log.table, game) if game else None
        if standing and seen and not standing.agrees_with(seen):
            raise Stale(_("The game has moved on since you looked. This is how it stands now."))
        if standing and log.table.result == standing:
            return log.table
        if refusal := counting_refusal(actor, league, season, log.table, game, timezone.now()):
            raise refusal
        if standing:
            submit(actor, log, standing)
        return log.table


def call_judge(actor: Actor, league: League, round: int, table: int) -> None:
    """Only the caller and the league's staff learn of it."""
    with open_league(league, actor.tag) as log:
        season = log.season
        found = find_table(season, round, table)
        player = access.require_seat(actor, league, found.players)
        if not may_call(season, found):
            raise Conflict(_("No judge can be called to this table. You can raise a dispute about it."))
        own = [call for call in calls_at(season, found) if season.now_known_as(call.player) == player]
        if any(call.open for call in own):
            return
        if sum(call.times for call in own) >= limits.CALLS_AT_A_TABLE:
            raise Conflict(_("You have called very often from this table. Go and find a judge."))
        log.add(ev.JudgeCalled(round, table, player))


def withdraw_call(actor: Actor, league: League, round: int, table: int) -> None:
    """Only the actor's own. Another player's call from the same table stands."""
    with open_league(league, actor.tag) as log:
        season = log.season
        found = find_table(season, round, table)
        player = access.require_seat(actor, league, found.players)
        own = (call for call in calls_at(season, found) if call.open and season.now_known_as(call.player) == player)
        log.add(*(ev.CallWithdrawn(round, table, call.player) for call in own))


def take_call(actor: Actor, league: League, round: int, table: int) -> None:
    """Says "I am on my way". Whoever is second is told, so that two judges do not walk to one table."""
    with open_league(league, actor.tag) as log:
        found = find_table(log.season, round, table)
        access.require_staff(actor, league, found.players)
        calls = calls_at(log.season, found)
        if any(call.open for call in calls):
            log.add(ev.CallTaken(round, table))
        elif not calls or not (taker := calls[-1].taken_by):
            raise Conflict(_("Nobody is calling from this table any more."))
        elif taker != actor.tag:
            raise Conflict(_("%(name)s has taken this call already.") % {"name": authors_of([taker])[taker]})


def _running_clock(season: Season, round: int, table: int = 0) -> Clock:
    if (clock := clock_of(season, find_round(season, round), table)) is None:
        raise Conflict(_("This round has no clock. Set its timer first."))
    return clock
