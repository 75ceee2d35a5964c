"""What the scheduler owes a league, and when. It follows from the season alone, so nothing is ever queued.

With `stops`, the duties that take something from a player come as much later as Cantina was off.
"""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from tournament.competition.clocks import Stops, runs_out
from tournament.state.finals import awaited, survivors
from tournament.state.publishing import publishes_at
from tournament.state.rounds import Round, Table
from tournament.state.season import Season

Chore = Literal[
    "confirm",
    "remind",
    "reach-date",
    "open-check-in",
    "draft",
    "publish",
    "close-check-in",
    "close-overdue",
    "seat",
    "seat-finals",
    "end",
]


class Duty(NamedTuple):
    at: datetime
    chore: Chore


def next_duty(season: Season, stops: Stops = ()) -> Duty | None:
    duties = [Duty(at, "confirm") for at, _ in confirmations(season, stops)]
    if not season.ended:
        duties += _reminders(season)
        duties += _online(season, stops) if season.online else _in_the_pub(season)
    return min(duties, default=None)


def confirmations(season: Season, stops: Stops) -> Iterator[tuple[datetime, Table]]:
    """Each reported result that nobody has questioned, with the time at which it will count.

    Nobody seated a logged game, so silence does not show that it took place: it never counts by delay.
    """
    disputed = season.disputed
    delay = timedelta(minutes=season.settings.confirm_minutes)
    for table in season.tables.values():
        if table.reports and not table.logged and table.status == "waiting" and table.key not in disputed:
            reported = table.reports[0].at
            yield runs_out(reported, reported + delay, stops), table


def deadline(season: Season, round: Round, begun: datetime | None = None) -> datetime | None:
    """When an online round must be over, or a game of it that was `begun` later than the rest."""
    calendar = season.settings.calendar
    if not calendar.dates:
        return None
    begun = begun or round.published_at
    ends, interval = calendar.period_of(round.published_at)
    # Whatever starts late, by hand, after a stop or by a ruling, must not be closed at once.
    return max(ends, begun + interval / 2) if begun < ends else begun + calendar.every


def overdue_tables(season: Season, stops: Stops) -> Iterator[tuple[datetime, Table]]:
    """Each game that is still going, with the time at which the league's rule will close it."""
    if season.ended or not season.online or season.settings.overdue == "wait":
        return
    for table in season.tables.values():
        going = table.game and table.status == "playing"
        if going and (begun := table.playing_since) and (ends := deadline(season, season.rounds[table.round], begun)):
            yield runs_out(begun, ends, stops), table


def _reminders(season: Season) -> Iterator[Duty]:
    date, hours = season.next_date, season.settings.reminder_hours
    if date and hours and date != season.reminded_of:
        yield Duty(date - timedelta(hours=hours), "remind")


def _in_the_pub(season: Season) -> Iterator[Duty]:
    if season.settings.free:
        yield from [Duty(season.next_date, "reach-date")] if season.next_date else []
        return
    if date := season.next_date:
        yield Duty(date - season.settings.check_in_lead, "open-check-in")
    if closes := season.doors_close_at:
        yield Duty(closes, "close-check-in")
    check_in = season.check_in
    if publishing := publishes_at(season):
        yield Duty(publishing, "publish")
    elif check_in and check_in.draft_at and season.can_seat and not season.last_finals:
        yield Duty(check_in.draft_at, "draft")


def _online(season: Season, stops: Stops) -> Iterator[Duty]:
    yield from (Duty(at, "close-overdue") for at, _ in overdue_tables(season, stops))
    if season.last_round and season.unsettled(season.last_round):
        return
    if finals := season.last_finals:
        if (left := survivors(season, finals)) is not None:
            yield from _finals_or_end(season, len(season.active.intersection(left)))
    else:
        yield from _between_rounds(season)


def _between_rounds(season: Season) -> Iterator[Duty]:
    settings, all_played = season.settings, season.has_all_its_rounds
    # The organiser starts a league that has no dates, and rounds that were typed in start nothing.
    started = any(round.draft for round in season.rounds.values())
    if season.next_date and not all_played:
        if replace(season, absences=frozenset()).can_seat:  # Absences can put a round off, but not stop the season.
            yield Duty(season.next_date, "seat")
    elif started and (all_played or settings.calendar.dates):
        if not awaited(season):
            yield from _finals_or_end(season, min(settings.finals.cut, len(season.active)))
    elif started and settings.rounds and season.can_seat:
        yield Duty(season.at, "seat")


def _finals_or_end(season: Season, finalists: int) -> Iterator[Duty]:
    if finalists >= season.sizes.smallest:
        yield Duty(season.at, "seat-finals")
    elif not season.reopened:
        yield Duty(season.at, "end")
