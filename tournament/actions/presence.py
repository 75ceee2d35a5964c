"""Keeping the list of who is here true to the tables, and saying in advance who will not be."""

from collections.abc import Collection
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import Actor
from tournament.actions.inputs import check_enrolled, check_not_ended, check_year
from tournament.errors import Conflict
from tournament.log import league_events as ev
from tournament.log.calendar_events import AbsenceAnnounced, AbsenceWithdrawn
from tournament.models import Event, League
from tournament.queries.dates import dates_to_miss
from tournament.state.rounds import Round
from tournament.state.season import Season
from tournament.state.writing import LeagueLog, open_league


def set_absence(actor: Actor, league: League, player: int, date: datetime, *, away: bool = True) -> None:
    """The player is not reminded of that date or seated on it, unless they check in after all."""
    access.require_player_or_host(actor, league, player)
    check_year(date, "date")
    with open_league(league, actor.tag) as log:
        season, date = log.season, log.season.settings.calendar.instant(date)
        check_enrolled(season, player)
        check_not_ended(season)
        if date not in dates_to_miss(season):
            raise Conflict(_("That is not one of the league's coming dates."), "date")
        if ((player, date) in season.absences) == away:
            return
        if player not in season.active:
            raise Conflict(_("Only a member who has not dropped is expected."), "player")
        own = Event.objects.filter(stream=league.stream_id, type=AbsenceAnnounced.TYPE, author=actor.tag)
        if away and not access.hosts(actor, league) and own.count() >= limits.ABSENCES:
            raise Conflict(_("You have changed your dates very often. Ask an organiser to change this one."))
        log.add((AbsenceAnnounced if away else AbsenceWithdrawn)(player, date))
        if away and date == season.date_reached and season.check_in and player in season.check_in.present:
            log.add(ev.CheckedOut(player))


def close_if_lapsed(log: LeagueLog) -> None:
    """Before a round is added, since that would put closing time off again."""
    if log.season.check_in and not log.season.doors_open(timezone.now()):
        log.add(ev.CheckInClosed())


def already_here(season: Season, arriving: Collection[int] = ()) -> frozenset[int]:
    """Who belongs on a list that is begun in the middle of a night.

    Those who are still at a table do. If it is begun for a latecomer, so does everyone in the round last published.
    """
    rounds = season.rounds_tonight(timezone.now())
    here = {player for round in rounds for table in season.unsettled(round) for player in table.players}
    if drafted := [round for round in rounds if round.draft]:
        everyone = _players_of(season, drafted[-1])
        here |= set() if everyone.issuperset(arriving) else everyone
    return season.active.intersection(here)


def follow_seats(log: LeagueLog, round: int, came: Collection[int], went: Collection[int] = ()) -> None:
    """Whoever is given a seat tonight is here for the next draft. Whoever gives up their only one is not."""
    season, tonight = log.season, log.season.rounds_tonight(timezone.now())
    if round not in (each.number for each in tonight):
        return
    went = season.active.intersection(went) - _players_of(season, season.rounds[round]) - already_here(season)
    if went and not season.check_in:
        came = season.as_at(timezone.now()).available - went
        log.add(ev.CheckInOpened())
    if check_in := log.season.check_in:
        if arriving := sorted(season.active.intersection(came) - check_in.present):
            log.add(ev.CheckedIn(tuple(arriving)))
        log.add(*map(ev.CheckedOut, sorted(went & check_in.present)))


def _players_of(season: Season, round: Round) -> frozenset[int]:
    return frozenset(round.byes).union(*(table.players for table in season.tables_of(round)))
