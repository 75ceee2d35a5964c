"""What can happen in a league's stream. Players and notes appear by id only."""

from dataclasses import dataclass
from datetime import date, datetime
from fractions import Fraction
from typing import Literal

from tournament.competition.finals import Cut
from tournament.competition.format import Settings, Stage, TableGame
from tournament.competition.results import Result
from tournament.log.codec import Fact

Source = Literal["organiser", "judge", "host", "players", "delay", "game", "import", "reversal"]
"""Why a result counts: the word of staff, two players who agree, a report that nobody questioned in
time, the game's own record, a file, or the reversal of the ruling that had taken it away."""
RulingKind = str
"""The id of one of the kinds in `state/ruling_kinds.py`."""


@dataclass(frozen=True)
class LeagueCreated(Fact, type="league_created"):
    game: str
    settings: Settings
    seed: int


@dataclass(frozen=True)
class SettingsChanged(Fact, type="settings_changed"):
    settings: Settings


@dataclass(frozen=True)
class SeasonEnded(Fact, type="season_ended"):
    pass


@dataclass(frozen=True)
class SeasonReopened(Fact, type="season_reopened"):
    pass


@dataclass(frozen=True)
class PlayersEnrolled(Fact, type="players_enrolled"):
    players: tuple[int, ...]
    guests: bool = False


@dataclass(frozen=True)
class GuestsAdmitted(Fact, type="guests_admitted"):
    """They are members from now on, and the games that they played as guests rank them."""

    players: tuple[int, ...]


@dataclass(frozen=True)
class PlayerDropped(Fact, type="player_dropped"):
    player: int


@dataclass(frozen=True)
class PlayerReturned(Fact, type="player_returned"):
    player: int


@dataclass(frozen=True)
class PlayersMerged(Fact, type="players_merged"):
    kept: int
    merged: int


@dataclass(frozen=True)
class RemindersSent(Fact, type="reminders_sent"):
    date: datetime


@dataclass(frozen=True)
class DateReached(Fact, type="date_reached"):
    date: datetime
    missed: tuple[datetime, ...] = ()
    """Earlier dates that passed with nothing opened."""


@dataclass(frozen=True)
class CheckInOpened(Fact, type="check_in_opened"):
    draft_at: datetime | None = None


@dataclass(frozen=True)
class CheckInClosed(Fact, type="check_in_closed"):
    pass


@dataclass(frozen=True)
class CheckedIn(Fact, type="checked_in"):
    players: tuple[int, ...]


@dataclass(frozen=True)
class CheckedOut(Fact, type="checked_out"):
    player: int


@dataclass(frozen=True)
class KeptApart(Fact, type="kept_apart"):
    players: tuple[int, int]
    apart: bool


@dataclass(frozen=True)
class PlayerHeld(Fact, type="player_held"):
    player: int
    table: int | None


@dataclass(frozen=True)
class ByeSet(Fact, type="bye_set"):
    player: int
    granted: bool
    round: int | None = None
    """None is the next round to be published."""


@dataclass(frozen=True)
class RoundDrafted(Fact, type="round_drafted"):
    tables: tuple[tuple[int, ...], ...]
    byes: tuple[int, ...] = ()
    stage: Stage = "league"
    cut: Cut | None = None


@dataclass(frozen=True)
class DraftDiscarded(Fact, type="draft_discarded"):
    pass


@dataclass(frozen=True)
class RoundPublished(Fact, type="round_published"):
    round: int
    tables: dict[int, tuple[int, ...]]
    byes: tuple[int, ...] = ()
    stage: Stage = "league"
    cut: Cut | None = None
    advancing: int = 1
    played_on: date | None = None
    """For a round that is entered after the day."""
    draft: int | None = None
    """The revision of the draft that this was."""
    undated: bool = False
    """Nobody knows when it was played."""


@dataclass(frozen=True)
class TablesSeated(Fact, type="tables_seated"):
    """More tables for a published round, or other players for tables that have not begun.

    A table without players is removed, and so is a round that is left with neither tables nor byes that score.
    """

    round: int
    tables: dict[int, tuple[int, ...]]


@dataclass(frozen=True)
class GameChosen(Fact, type="game_chosen"):
    """For one table, for a round's tables that have not begun or, with neither, for the next round to be seated."""

    game: TableGame | None
    """None is the league's own."""
    round: int | None = None
    table: int | None = None


@dataclass(frozen=True)
class TimerSet(Fact, type="timer_set"):
    round: int
    ends_at: datetime | None


@dataclass(frozen=True)
class AtTable(Fact):
    round: int
    table: int


@dataclass(frozen=True)
class GameLogged(AtTable, type="game_logged"):
    """A table that nobody seated, in the round that stands for its day. The first such table makes that round."""

    players: tuple[int, ...]
    played_on: date | None
    game: TableGame | None = None
    player: int | None = None
    """Who logged it. None for staff, and for a file."""


@dataclass(frozen=True)
class GameAttached(AtTable, type="game_attached"):
    game: str


@dataclass(frozen=True)
class ResultReported(AtTable, type="result_reported"):
    player: int
    result: Result


@dataclass(frozen=True)
class ResultObjected(AtTable, type="result_objected"):
    player: int
    note: int | None


@dataclass(frozen=True)
class ResultConfirmed(AtTable, type="result_confirmed"):
    result: Result
    source: Source


@dataclass(frozen=True)
class ResultWithdrawn(AtTable, type="result_withdrawn"):
    """The table's game is going again, so what was reported or confirmed no longer holds."""


@dataclass(frozen=True)
class TieDecided(AtTable, type="tie_decided"):
    order: tuple[int, ...]


@dataclass(frozen=True)
class DisputeOpened(AtTable, type="dispute_opened"):
    dispute: int
    note: int
    move: int | None = None
    """An event of the table's game. None disputes the result."""


@dataclass(frozen=True)
class DisputeAnswered(Fact, type="dispute_answered"):
    dispute: int
    note: int


@dataclass(frozen=True)
class RulingMade(Fact, type="ruling_made"):
    ruling: int
    kind: RulingKind
    note: int
    round: int | None = None
    table: int | None = None
    dispute: int | None = None
    move: int | None = None
    player: int | None = None
    points: Fraction | None = None
    """Added to the player's total, so negative for a penalty."""
    result: Result | None = None


@dataclass(frozen=True)
class RulingReversed(Fact, type="ruling_reversed"):
    ruling: int
    note: int
