"""What is wrong with a file, and where. Readers gather problems, so that a person can mend them all in one go."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from tournament.errors import Invalid

MOST_PROBLEMS = 1000
MOST_WITH_ONE_ANSWER = 100
QUOTED_LENGTH = 40


def quoted(text: str) -> str:
    """A cell for use in a message: short, and with nothing that a terminal would obey."""
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:QUOTED_LENGTH])
    return f'"{shown}..."' if len(text) > QUOTED_LENGTH else f'"{shown}"'


@dataclass(frozen=True, slots=True)
class Spot:
    """A place in a file. Rows and columns count from 1, as in a spreadsheet."""

    sheet: str = ""
    row: int | None = None
    column: int | None = None
    heading: str = ""

    @property
    def letter(self) -> str:
        return column_letter(self.column) if self.column else ""

    def __str__(self) -> str:
        parts = []
        if self.sheet:
            parts.append(_("sheet %s") % quoted(self.sheet))
        if self.row:
            parts.append(_("row %d") % self.row)
        if self.column:
            parts.append(_("column %s") % self.letter + (f" ({quoted(self.heading)[1:-1]})" if self.heading else ""))
        return ", ".join(parts)


@dataclass(frozen=True)
class Choice:
    """One way to settle an ambiguity: give the import's `option` this `value`."""

    option: str
    value: str
    label: str


@dataclass(frozen=True)
class Problem:
    cause: str
    spot: Spot = Spot()
    choices: tuple[Choice, ...] = ()

    def __str__(self) -> str:
        place = str(self.spot)
        return f"{place}: {self.cause}" if place else self.cause

    def as_json(self) -> dict[str, Any]:
        return {
            "sheet": self.spot.sheet or None,
            "row": self.spot.row,
            "column": self.spot.letter or None,
            "heading": self.spot.heading or None,
            "cause": self.cause,
            "choices": [asdict(choice) for choice in self.choices],
        }


class BadCell(ValueError):
    """A cell cannot be read. The reader that catches this knows where the cell is."""

    def __init__(self, cause: str, *choices: Choice) -> None:
        super().__init__(cause)
        self.choices = choices


class FileRefused(Invalid):
    """A file cannot be imported as it stands. Nothing was saved."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = tuple(problems)

    @classmethod
    def because(cls, cause: str, spot: Spot | None = None, *choices: Choice) -> "FileRefused":
        return cls([Problem(cause, spot or Spot(), choices)])


@dataclass
class Findings:
    """The problems met so far, and notes on whatever was skipped or taken one way rather than another."""

    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    _asked: Counter[tuple[Choice, ...]] = field(default_factory=Counter)

    def problem(self, cause: str, spot: Spot, *choices: Choice) -> None:
        self._asked[choices] += 1
        if choices and self._asked[choices] > MOST_WITH_ONE_ANSWER:
            return  # A column of ambiguous dates is one question, and must not crowd out the other problems.
        if len(self.problems) == MOST_PROBLEMS:
            raise FileRefused([*self._in_order(), Problem(_("Stopped after %d problems.") % MOST_PROBLEMS)])
        self.problems.append(Problem(cause, spot, choices))

    def note(self, text: str) -> None:
        if len(self.notes) < MOST_PROBLEMS and text not in self.notes:
            self.notes.append(text)

    def refuse_if_any(self) -> None:
        if self.problems:
            raise FileRefused(self._in_order())

    def _in_order(self) -> list[Problem]:
        return sorted(self.problems, key=lambda it: (it.spot.sheet, it.spot.row or 0, it.spot.column or 0, it.cause))


def column_letter(column: int) -> str:
    from openpyxl.utils import get_column_letter  # Here, so that only a process that handles a file loads it all.

    return get_column_letter(column)
