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


def dates_to_miss(season: Season) -> tuple[datetime, ...]:
    """A date whose check-in has opened is among them until it begins."""
    return () if season.ended else season.settings.calendar.after(timezone.now())


def close_if_lapsed(log: LeagueLog) -> None:
    """Before a round is added, since that would put closing time off again."""
    if log.season.check_in and not log.season.doors_open(timezone.now()):
        log.add(ev.CheckInClosed())


def already_here(season: Season, arriving: Collection[int] = ()) -> frozenset[int]:
    """Who belongs on a list that is begun in the middle of a night.

    Those who are still at a table do. If it is begun for a latecomer, so does everyone else in tonight's round.
    """
    if (round := tonights_round(season)) is None:
        return frozenset()
    everyone = _players_of(season, round)
    sitting = (player for table in season.unsettled(round) for player in table.players)
    return season.active.intersection(sitting if everyone.issuperset(arriving) else everyone)


def follow_seats(log: LeagueLog, round: int, came: Collection[int], went: Collection[int] = ()) -> None:
    """Whoever is given a seat in tonight's round is here for the next draft. Whoever gives one up is not."""
    season, tonight = log.season, tonights_round(log.season)
    if tonight is None or tonight.number != round:
        return
    in_round = season.active & _players_of(season, tonight)
    went = season.active.intersection(went) - in_round
    if not season.check_in and (went or season.as_at(timezone.now()).away.intersection(came)):
        log.add(ev.CheckInOpened())
        came = in_round | (season.as_at(timezone.now()).available - went)
    if check_in := log.season.check_in:
        if arriving := sorted(season.active.intersection(came) - check_in.present):
            log.add(ev.CheckedIn(tuple(arriving)))
        log.add(*map(ev.CheckedOut, sorted(went & check_in.present)))


def tonights_round(season: Season) -> Round | None:
    """The latest round at real tables, while its evening lasts. One typed in for another day is not tonight's."""
    last = season.last_round
    if last is None or season.online or season.settings.free or season.ended:
        return None
    on_its_day = last.played_on == season.settings.calendar.local(last.published_at).date()
    return last if on_its_day and last.published_at <= timezone.now() < last.published_at + season.night else None


def _players_of(season: Season, round: Round) -> frozenset[int]:
    return frozenset(round.byes).union(*(table.players for table in season.tables_of(round)))
