"""What can happen to a league's dates, besides being planned and reached."""

from dataclasses import dataclass
from datetime import datetime

from tournament.log.codec import Fact


@dataclass(frozen=True)
class AbsenceAnnounced(Fact, type="absence_announced"):
    player: int
    date: datetime


@dataclass(frozen=True)
class AbsenceWithdrawn(Fact, type="absence_withdrawn"):
    player: int
    date: datetime


@dataclass(frozen=True)
class DatesTakenBack(Fact, type="dates_taken_back"):
    """Dates were reached by mistake: their year was mistyped, or the server's clock was ahead."""

    date: datetime | None
    """The latest that has really been reached."""
