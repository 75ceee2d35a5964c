"""Cells as every format delivers them: trimmed text, in rows that remember their numbers."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from tournament.files.sheets.options import DecimalMark

# White space, and the invisible marks that web pages, chat apps and fixed-width exports leave around text.
PADDING = " \t\r\n\v\f\0\x1a\xa0\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff"
BLANKS = frozenset({"", "-", "–", "—", "n/a"})  # What people type for nothing.
# Text that a spreadsheet would run. In CSV it travels behind an apostrophe; so does text that already has one.
FORMULA_LIKE = re.compile(r"'*[=+\-@\t\r＝＋－＠]")


class StoredNumber(str):
    """A cell that a workbook holds as a number, so that its point is a decimal point for certain."""

    __slots__ = ()


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """The text in a column, counted from 1. A row has nothing in a column that the file lacks."""
        return self.cells[column - 1] if column and column <= len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    """Rows that are wholly empty are left out."""

    rows: list[Row]
    name: str = ""
    separator: str = ""
    hidden: bool = False

    @property
    def usual_decimal_mark(self) -> DecimalMark | None:
        """Spreadsheets separate with semicolons exactly where the comma is taken by decimals."""
        return {",": DecimalMark.POINT, ";": DecimalMark.COMMA}.get(self.separator)
