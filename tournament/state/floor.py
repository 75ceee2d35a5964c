"""The floor as a league's events leave it: pauses, extra time, calls for a judge, and warnings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from tournament.log import floor_events as ev
from tournament.log.store import Entry

if TYPE_CHECKING:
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


@dataclass(frozen=True)
class Floor:
    """Pauses and extra time go by a round's revision, since the number of a round that is removed is used again."""

    pauses: Mapping[int, Pause] = field(default_factory=dict)
    extra_minutes: Mapping[tuple[int, int], int] = field(default_factory=dict)
    hold: Hold | None = None
    calls: Mapping[tuple[int, int, int], Call] = field(default_factory=dict)
    """Each player's latest, by round, table and player."""
    warnings: Mapping[int, Caution] = field(default_factory=dict)


def evolve(season: "Season", entry: Entry) -> bool:
    """False for an event of another kind."""
    floor = _clocks(season, entry) or _calls(season.floor, entry) or _warnings(season.floor, entry)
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


def _warnings(floor: Floor, entry: Entry) -> Floor | None:
    match entry.event:
        case ev.WarningGiven(number, player, note):
            disqualifies = isinstance(entry.event, ev.PlayerDisqualified)
            warning = Caution(number, player, note, disqualifies, entry.author, entry.at)
        case ev.WarningWithdrawn(number):
            warning = replace(floor.warnings[number], stands=False)
        case _:
            return None
    return replace(floor, warnings={**floor.warnings, number: warning})
