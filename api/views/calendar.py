"""When a league meets, which only organisers change, and who will miss a date."""

from api.shapes import leagues as shapes
from api.shapes.base import people
from api.shapes.leagues import moment
from tournament.access import Actor
from tournament.actions import calendar, presence
from tournament.models import League
from tournament.queries.dates import absent_on, dates_to_miss
from tournament.queries.leagues import season_of
from tournament.queries.people import names_of


def get_calendar(league: League) -> shapes.Calendar:
    """A league's dates."""
    return shapes.Calendar.of(season_of(league))


def set_calendar(actor: Actor, league: League, body: shapes.CalendarPlan) -> shapes.Calendar:
    """Replace the dates that are still to come."""
    calendar.set_calendar(actor, league, body.planned())
    return get_calendar(league)


def add_date(actor: Actor, league: League, body: shapes.NewDate) -> shapes.Calendar:
    """Add a date."""
    calendar.add_date(actor, league, None if body.date is None else moment(body.date, "date"))
    return get_calendar(league)


def move_date(actor: Actor, league: League, body: shapes.MovedDate) -> shapes.Calendar:
    """Move a date."""
    calendar.move_date(actor, league, moment(body.date, "date"), moment(body.to, "to"))
    return get_calendar(league)


def skip_date(actor: Actor, league: League, body: shapes.ComingDate) -> shapes.Calendar:
    """Skip a date, so that the season ends one later."""
    calendar.skip_date(actor, league, moment(body.date, "date"))
    return get_calendar(league)


def remove_date(actor: Actor, league: League, body: shapes.ComingDate) -> shapes.Calendar:
    """Remove a date, so that the season has one fewer.

    It is a coming one, or one that passed with nothing played.
    """
    calendar.remove_date(actor, league, moment(body.date, "date"))
    return get_calendar(league)


def take_back_dates(actor: Actor, league: League) -> shapes.Calendar:
    """Take back the dates that were used up while the server's clock was ahead."""
    calendar.take_back_dates(actor, league)
    return get_calendar(league)


def list_absences(league: League) -> shapes.Absences:
    """Who will miss which date."""
    season = season_of(league)
    names = names_of({player for player, _date in season.absences})
    dates = dates_to_miss(season)
    return shapes.Absences([shapes.Absence(date, people(sorted(absent_on(season, date)), names)) for date in dates])


def set_absence(actor: Actor, league: League, body: shapes.AbsenceChange) -> shapes.Absences:
    """Say that a player will miss a date, or can come after all.

    For that player, and for hosts and organisers. They are neither reminded nor seated, unless they check in.
    """
    presence.set_absence(actor, league, body.player, moment(body.date, "date"), away=body.away)
    return list_absences(league)
