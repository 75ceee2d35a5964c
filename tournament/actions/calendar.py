"""Setting a league's dates. A time without a zone is read from the league's own clock."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import reduce

from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import SYSTEM, Actor
from tournament.actions.inputs import check_between, check_year
from tournament.actions.leagues import set_settings
from tournament.actions.settings import check_zone
from tournament.competition.calendar import Calendar
from tournament.errors import Conflict, Invalid
from tournament.log.calendar_events import DatesTakenBack
from tournament.log.league_events import CheckInClosed, DraftDiscarded
from tournament.models import League
from tournament.queries.dates import founded_at, idle_dates, reached_early
from tournament.state.season import Season
from tournament.state.writing import LeagueLog, open_league


def plan_calendar(first: datetime | None, zone: str, every: timedelta, dates: int) -> Calendar:
    """A checked calendar, for a new league or for `set_calendar`. Without `first` it has only a time zone."""
    check_zone(zone)
    if first is None:
        return Calendar(zone)
    check_year(first, "first_round")
    check_between(dates, 1, limits.PLANNED_ROUNDS, "rounds")
    if not timedelta(seconds=1) <= every <= timedelta(days=366):
        raise Invalid(_("The time between rounds must be from a second to a year."), "every")
    on_the_clock = Calendar(zone).local(first) if first.tzinfo else first
    return Calendar.repeating(on_the_clock.replace(tzinfo=None), zone, every, dates)


def set_calendar(actor: Actor, league: League, calendar: Calendar) -> None:
    """Replaces the dates still to come. Those that the league has reached stay, and skipped days stay free.

    Idle dates from before the league was founded go too, since they come of a mistyped year.
    """

    def replaced(season: Season) -> Calendar:
        now, founded = season.settings.calendar, founded_at(league)
        mistyped = {date for date in idle_dates(season) if date < founded}.difference(calendar.dates)
        kept = replace(now, dates=tuple(date for date in now.dates if date not in mistyped))
        return kept.replanned(calendar, season.date_reached)

    _change(actor, league, replaced)


def take_back_dates(actor: Actor, league: League) -> None:
    """Dates that were reached while the server's clock was ahead are to come again."""
    _change(actor, league, lambda season: season.settings.calendar)


def remove_idle_dates(actor: Actor, league: League) -> None:
    """Every date that is over, and on which nothing was played."""
    _change(actor, league, lambda season: reduce(Calendar.without, idle_dates(season), season.settings.calendar))


def skip_date(actor: Actor, league: League, date: datetime) -> None:
    """The season keeps its number of dates, and so ends one later."""
    _change(actor, league, lambda season: season.settings.calendar.skipping(_coming(season, date), timezone.now()))


def remove_date(actor: Actor, league: League, date: datetime) -> None:
    """A coming date, or one that passed with nothing played."""
    check_year(date, "date")

    def removed(season: Season) -> Calendar:
        calendar = season.settings.calendar
        exact = calendar.instant(date)
        return calendar.without(exact if exact in idle_dates(season) else _coming(season, date))

    _change(actor, league, removed)


def move_date(actor: Actor, league: League, date: datetime, to: datetime) -> None:
    def moved(season: Season) -> Calendar:
        rest = season.settings.calendar.without(_coming(season, date))
        return rest.adding(_free(season, rest, to, "to"))

    _change(actor, league, moved)


def add_date(actor: Actor, league: League, date: datetime | None = None) -> None:
    """Without a date, the next one in the league's rhythm."""

    def added(season: Season) -> Calendar:
        calendar = season.settings.calendar
        if date:
            return calendar.adding(_free(season, calendar, date, "date"))
        if not calendar.dates:
            raise Invalid(_("This league has no dates yet, so say when the first one is."), "date")
        return calendar.extended(timezone.now())

    _change(actor, league, added)


def _change(actor: Actor, league: League, change: Callable[[Season], Calendar]) -> None:
    access.require_organiser(actor, league)
    with open_league(league, actor.tag) as log:
        if early := reached_early(log.season):
            _take_back(log, early)
        before = log.season
        set_settings(log, replace(before.settings, calendar=change(before)))
        gone = set(before.settings.calendar.dates).difference(log.season.settings.calendar.dates)
        if gone.intersection(before.missed_dates):
            log.add(DatesTakenBack(before.date_reached))
        if before.check_in and before.check_in.draft_at in gone and not before.check_in.present:
            log.add(CheckInClosed())


def _take_back(log: LeagueLog, early: tuple[datetime, ...]) -> None:
    season, calendar = log.season, log.season.settings.calendar
    if season.check_in and season.check_in.opened_at > timezone.now():
        log.add(CheckInClosed(), *([DraftDiscarded()] if season.draft and season.draft.author == SYSTEM.tag else []))
    log.add(DatesTakenBack(max((date for date in calendar.dates if date < early[0]), default=None)))
    # An online league has made up for the dates that it seemed to miss, with as many more at its end.
    dates = sorted({*calendar.dates, *early})[: len(calendar.dates)]
    set_settings(log, replace(season.settings, calendar=replace(calendar, dates=tuple(dates))))


def _coming(season: Season, date: datetime) -> datetime:
    check_year(date, "date")
    calendar = season.settings.calendar
    if calendar.instant(date) not in calendar.after(season.date_reached):
        raise Conflict(_("That is not one of the league's coming dates."), "date")
    return calendar.instant(date)


def _free(season: Season, calendar: Calendar, date: datetime, field: str) -> datetime:
    check_year(date, field)
    date = calendar.instant(date)
    if date <= max(timezone.now(), season.date_reached or timezone.now()):
        raise Invalid(_("That time has passed."), field)
    if date in calendar.dates:
        raise Conflict(_("The league already meets at that time."), field)
    return date
