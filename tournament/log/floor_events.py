"""What happens on the floor while a round is played: its clock, calls for a judge, and warnings."""

from dataclasses import dataclass

from tournament.log.codec import Fact
from tournament.log.league_events import AtTable


class Private:
    """Marks the events that only organisers find in a league's history and feed."""


@dataclass(frozen=True)
class ClockPaused(Fact, type="clock_paused"):
    round: int


@dataclass(frozen=True)
class ClockResumed(Fact, type="clock_resumed"):
    """The round ends as much later as the pause was long."""

    round: int


@dataclass(frozen=True)
class ExtraTimeSet(AtTable, type="extra_time_set"):
    minutes: int
    """In all, so it replaces what the table was given before."""


@dataclass(frozen=True)
class PublishingHeld(Fact, type="publishing_held"):
    """Tonight, Cantina leaves this round to a person."""

    round: int


@dataclass(frozen=True)
class PublishingResumed(Fact, type="publishing_resumed"):
    round: int


@dataclass(frozen=True)
class JudgeCalled(AtTable, Private, type="judge_called"):
    player: int


@dataclass(frozen=True)
class CallWithdrawn(AtTable, Private, type="call_withdrawn"):
    player: int


@dataclass(frozen=True)
class CallTaken(AtTable, Private, type="call_taken"):
    """Its author answers every call that is open at the table."""


@dataclass(frozen=True)
class WarningGiven(Fact, Private, type="warning_given"):
    warning: int
    player: int
    note: int


@dataclass(frozen=True)
class PlayerDisqualified(WarningGiven, type="player_disqualified"):
    """It is numbered among the warnings. The player is dropped by an event of the usual kind."""


@dataclass(frozen=True)
class WarningWithdrawn(Fact, Private, type="warning_withdrawn"):
    warning: int
