"""A league's dates: which are to come and who will miss them, and which were a mistake."""

from datetime import datetime

from django.utils import timezone

from tournament.log import store
from tournament.models import League
from tournament.state.season import Season


def dates_to_miss(season: Season) -> tuple[datetime, ...]:
    """A date whose check-in has opened is among them until it begins."""
    return () if season.ended else season.settings.calendar.after(timezone.now())


def absent_on(season: Season, date: datetime) -> frozenset[int]:
    return season.active.intersection(player for player, missed in season.absences if missed == date)


def reached_early(season: Season) -> tuple[datetime, ...]:
    """Dates that count as reached and have yet to come, because the server's clock was ahead for a while."""
    reached, due = season.date_reached, timezone.now() + season.settings.check_in_lead
    if reached is None or reached <= due:
        return ()
    dates = {*season.settings.calendar.dates, *season.missed_dates}
    return tuple(sorted(date for date in dates if timezone.now() < date <= reached))


def idle_dates(season: Season) -> tuple[datetime, ...]:
    """Those that are over, and on which nothing was played."""
    calendar, over = season.settings.calendar, timezone.now() - season.night
    days = {round.played_on for round in season.rounds.values()}
    published = [round.published_at for round in season.rounds.values() if round.draft]
    return tuple(
        date
        for date in calendar.dates
        if date < over
        and calendar.day_of(date) not in days
        and not any(date <= at < date + season.night for at in published)
    )


def founded_at(league: League) -> datetime:
    return next(store.read(league.stream_id, until=1)).at
