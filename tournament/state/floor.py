"""The floor as a league's events leave it: pauses, extra time, calls for a judge, and warnings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from tournament.log import floor_events as ev
from tournament.log.store import Entry

if TYPE_CHECKING:
    from tournament.state.rounds import Round
    from tournament.state.season import Season


class Pause(NamedTuple):
    at: datetime
    ends_at: datetime | None
    """The round's, when it was paused. Setting the timer afresh ends the pause."""


class Hold(NamedTuple):
    round: int
    at: datetime


@dataclass(frozen=True)
class Call:
    round: int
    table: int
    player: int
    at: datetime
    revision: int
    times: int = 1
    """How often the player has called at this table."""
    withdrawn: bool = False
    taken_by: str = ""
    taken_at: datetime | None = None

    @property
    def open(self) -> bool:
        return not (self.withdrawn or self.taken_by)


@dataclass(frozen=True)
class Caution:
    """A warning, or a disqualification."""

    number: int
    player: int
    note: int
    disqualifies: bool
    author: str
    at: datetime
    stands: bool = True
    dropped_them: bool = False
    """Whether it took the player out, so that withdrawing it brings them back."""


@dataclass(frozen=True)
class Floor:
    """Pauses and extra time go by a round's revision, since the number of a round that is removed is used again."""

    pauses: Mapping[int, Pause] = field(default_factory=dict)
    extra_minutes: Mapping[tuple[int, int], int] = field(default_factory=dict)
    hold: Hold | None = None
    calls: Mapping[tuple[int, int, int], Call] = field(default_factory=dict)
    """Each player's latest, by round, table and player."""
    warnings: Mapping[int, Caution] = field(default_factory=dict)


@dataclass(frozen=True)
class Clock:
    """A round's, or a table's with its extra time."""

    ends_at: datetime
    """While it is paused, when it would have ended."""
    paused_at: datetime | None = None
    extra_minutes: int = 0

    def left(self, now: datetime) -> timedelta:
        return max(timedelta(), self.ends_at - (self.paused_at or now))

    def is_up(self, now: datetime) -> bool:
        return not self.left(now)


def clock_of(season: "Season", round: "Round", table: int = 0) -> Clock | None:
    if round.ends_at is None:
        return None
    pause, extra = season.floor.pauses.get(round.revision), season.floor.extra_minutes.get((round.revision, table), 0)
    paused_at = pause.at if pause and pause.ends_at == round.ends_at else None
    return Clock(round.ends_at + timedelta(minutes=extra), paused_at, extra)


def calls_in(season: "Season") -> list[Call]:
    """Oldest first, without those from a table that has been removed or that the caller has left."""
    calls = sorted(season.floor.calls.values(), key=lambda call: call.revision)
    seated = ((call, season.tables.get((call.round, call.table))) for call in calls)
    return [
        call
        for call, table in seated
        if table and season.now_known_as(call.player) in table.players
        if season.rounds[call.round].revision < call.revision
    ]


def warnings_of(season: "Season", player: int) -> list[Caution]:
    """Oldest first, with those that were withdrawn."""
    return [warning for warning in season.floor.warnings.values() if season.now_known_as(warning.player) == player]


def is_disqualified(season: "Season", player: int) -> bool:
    return any(warning.stands and warning.disqualifies for warning in warnings_of(season, player))


def evolve(season: "Season", entry: Entry) -> bool:
    """False for an event of another kind."""
    floor = _clocks(season, entry) or _calls(season.floor, entry) or _warnings(season, entry)
    season.floor = floor or season.floor
    return floor is not None


def _clocks(season: "Season", entry: Entry) -> Floor | None:
    floor = season.floor
    match entry.event:
        case ev.ClockPaused(number):
            round = season.rounds[number]
            return replace(floor, pauses={**floor.pauses, round.revision: Pause(entry.at, round.ends_at)})
        case ev.ClockResumed(number):
            round, pauses = season.rounds[number], dict(floor.pauses)
            lost = entry.at - pauses.pop(round.revision).at
            season.rounds[number] = replace(round, ends_at=round.ends_at and round.ends_at + lost)
            return replace(floor, pauses=pauses)
        case ev.ExtraTimeSet(number, table, minutes):
            key = season.rounds[number].revision, table
            return replace(floor, extra_minutes={**floor.extra_minutes, key: minutes})
        case ev.PublishingHeld(number):
            return replace(floor, hold=Hold(number, entry.at))
        case ev.PublishingResumed():
            return replace(floor, hold=None)
    return None


def _calls(floor: Floor, entry: Entry) -> Floor | None:
    match entry.event:
        case ev.JudgeCalled(round, table, player):
            before = floor.calls.get((round, table, player))
            changed = [Call(round, table, player, entry.at, entry.seq, before.times + 1 if before else 1)]
        case ev.CallWithdrawn(round, table, player):
            changed = [replace(floor.calls[round, table, player], withdrawn=True)]
        case ev.CallTaken(round, table):
            waiting = (call for key, call in floor.calls.items() if key[:2] == (round, table) and call.open)
            changed = [replace(call, taken_by=entry.author, taken_at=entry.at) for call in waiting]
        case _:
            return None
    return replace(floor, calls={**floor.calls, **{(call.round, call.table, call.player): call for call in changed}})


def _warnings(season: "Season", entry: Entry) -> Floor | None:
    floor = season.floor
    match entry.event:
        case ev.WarningGiven(number, player, note):
            disqualifies = isinstance(entry.event, ev.PlayerDisqualified)
            drops = disqualifies and player not in season.dropped
            warning = Caution(number, player, note, disqualifies, entry.author, entry.at, dropped_them=drops)
        case ev.WarningWithdrawn(number):
            warning = replace(floor.warnings[number], stands=False)
        case _:
            return None
    return replace(floor, warnings={**floor.warnings, number: warning})
