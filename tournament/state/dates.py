"""Replaying who will miss which date, and dates that were reached by mistake."""

from dataclasses import replace
from datetime import datetime

from tournament.competition.calendar import Calendar
from tournament.log.calendar_events import AbsenceAnnounced, AbsenceWithdrawn, DatesTakenBack
from tournament.log.store import Entry
from tournament.state.season import Season


def evolve(season: Season, entry: Entry) -> bool:
    """False for an event of another kind."""
    match entry.event:
        case AbsenceAnnounced(player, date):
            season.absences |= {(player, date)}
        case AbsenceWithdrawn(player, date):
            season.absences -= {(player, date)}
        case DatesTakenBack(date):
            season.date_reached, season.missed_dates = date, ()
            _forget_the_future(season, entry.at)
        case _:
            return False
    return True


def follow_dates(season: Season, before: Calendar) -> None:
    """An absence stays with a date whose hour is changed, and lapses with one that moves to another day."""
    after = season.settings.calendar
    if not season.absences or after.dates == before.dates:
        return
    added = {after.local(date).date(): date for date in set(after.dates).difference(before.dates)}
    now_on = {date: added.get(before.local(date).date()) for date in before.dates} | {d: d for d in after.dates}
    season.absences = frozenset((player, to) for player, date in season.absences if (to := now_on.get(date)))


def _forget_the_future(season: Season, now: datetime) -> None:
    """Whatever began by a clock that was ahead counts from now."""
    if season.reminded_of and season.reminded_of > now + season.settings.calendar.every:
        season.reminded_of = None
    for number, round in season.rounds.items():
        if round.published_at > now:
            today = season.settings.calendar.local(now).date()
            season.rounds[number] = replace(round, published_at=now, date=min(round.date, today))
    for key, table in season.tables.items():
        if table.playing_since and table.playing_since > now:
            season.tables[key] = replace(table, playing_since=now)
