"""What a person can say about a file to settle what the file itself leaves open."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from tournament.limits import SEATS_AT_A_TABLE


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class DecimalMark(StrEnum):
    POINT = "point"
    COMMA = "comma"


class Trust(StrEnum):
    PLACE = "place"
    SCORE = "score"


class GridCells(StrEnum):
    SCORES = "scores"
    PLACES = "places"
    WINS = "wins"


class Parting(StrEnum):
    """For rows that no column parts into games."""

    TOGETHER = "together"
    RUNS = "runs"


class Sides(StrEnum):
    """For duels that seem to be listed from both sides."""

    FIRST = "first"
    SEPARATE = "separate"


@dataclass(frozen=True)
class ReadOptions:
    dates: DateOrder | None = None
    decimal: DecimalMark | None = None
    encoding: str | None = None
    sheet: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """A heading in the file, or "column C", and the role that it has: {"Who": "player"}."""
    no_header: bool = False
    """The first row is a row like the others."""
    places_only: bool = False
    """A table that has all its places but only some of its scores is stored without scores."""
    several_tables: bool = False
    """A player may play more than one game in a round."""
    _: KW_ONLY
    trust: Trust | None = None
    low_wins: bool | None = None
    """None leaves it to the league."""
    low_games: tuple[str, ...] = ()
    """The names of games in which the lowest score wins."""
    grid: GridCells | None = None
    rows: Parting | None = None
    sides: Sides | None = None
    leave_out: bool = False
    """Rows that hold no game are skipped: those with no outcome, and a player alone."""
    unfinished_last: bool = False
    """A player whose place is DNF or the like comes last."""
    no_rounds: bool = False
    """Games are logged under their dates, whatever numbers they have."""
    read_sheets: tuple[str, ...] = ()
    skip_sheets: tuple[str, ...] = ()


class HouseRules:
    """What the league adds to a file's own word. A game without a name is the league's own."""

    free = False

    def low_wins(self, game: str) -> bool:
        return False

    def usual_most(self, game: str) -> int:
        """The largest table that is believed when the file does not say who sat together."""
        return SEATS_AT_A_TABLE

    def most(self, game: str) -> int:
        return SEATS_AT_A_TABLE
