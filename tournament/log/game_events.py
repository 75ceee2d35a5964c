"""What can happen in a game's stream."""

from dataclasses import dataclass, field
from typing import Any

from games.lines import Line
from tournament.log.codec import Fact, FactWithCards


@dataclass(frozen=True)
class Upload:
    """What could be checked of the file that a record came from."""

    head: str | None = None
    """Of the file's own hash chain, if it carried one."""
    reaches_head: bool = False
    stray_stamps: bool = False
    """Its lines came from a download, but its header had lost the chain."""
    names_checked: bool = False
    twin: str | None = None
    """A game at another table that had the very same record."""
    differs: bool = False
    """Whether it contradicted the result that its table had."""


@dataclass(frozen=True)
class GameStarted(Fact, type="game_started"):
    game: str
    rules_version: int
    mode: str
    options: dict[str, Any]
    players: tuple[int, ...]
    bots: tuple[int, ...] = ()
    """Seats."""
    uploaded: bool = False
    league: int | None = None
    round: int | None = None
    table: int | None = None
    turn_seconds: int | None = None
    upload: Upload | None = None


@dataclass(frozen=True)
class LinePlayed(FactWithCards, type="line_played"):
    """One line of the record: a move, a deal, a roll."""

    line: Line
    automatic: bool = False
    """Cantina moved for a player who did not."""
    note: int | None = None
    """The words of an irregular line, which stay outside the log so that they can be erased."""


@dataclass(frozen=True)
class RecordAmended(FactWithCards, type="record_amended"):
    """Lines leave the record or come back to it, each named by its event. Without a ruling, a scorekeeper did it."""

    struck: tuple[int, ...]
    restored: tuple[int, ...] = ()
    line: Line | None = None
    """A corrected line, which takes the place of the one that it `replaces`."""
    replaces: int | None = None
    ruling: int | None = None
    reversal: bool = False
    note: int | None = None


@dataclass(frozen=True)
class LineInserted(RecordAmended, type="line_inserted"):
    """An amendment whose `line` takes no other's place."""

    before: int | None = None
    """The line that it comes before. None puts it last."""


def order_before(following: tuple[int, ...] | None, seq: int) -> tuple[int, ...]:
    """What an inserted line sorts by: just below the line that follows it, and above all that were there before it."""
    return (*following[:-1], following[-1] - 1, seq) if following else (seq,)


@dataclass(frozen=True)
class SetupCorrected(RecordAmended, type="setup_corrected"):
    """An amendment that changes how the game began. Every line stays with its seat, and is replayed."""

    options: dict[str, Any] = field(kw_only=True)
    players: tuple[int, ...] = field(kw_only=True)


@dataclass(frozen=True)
class GameDetached(Fact, type="game_detached"):
    """The game is no longer its table's record or, after a reversal, is so again."""

    detached: bool


@dataclass(frozen=True)
class ForfeitsChanged(Fact, type="forfeits_changed"):
    """From here Cantina moves for exactly these seats, so that the others can finish."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class GameClosed(Fact, type="game_closed"):
    """Play stops early, because the table has its outcome from elsewhere."""


@dataclass(frozen=True)
class GameReopened(Fact, type="game_reopened"):
    pass
