"""CSV and xlsx that open cleanly in a spreadsheet, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Context, Inexact
from enum import StrEnum
from fractions import Fraction

from tournament.files.sheets.grid import FORMULA_LIKE
from tournament.files.sheets.problems import column_letter

Value = str | int | float | Fraction | date | None

EXACTLY = Context(prec=60, traps=[Inexact])
SPREADSHEET_DIGITS = 15
ESCAPE_LIKE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # A workbook spells "A" as _x0041_, and "_" as _x005F_.
COLUMN_WIDTHS = {"player": 28, "email": 32}
USUAL_WIDTH = 12


class Format(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"

    @property
    def media_type(self) -> str:
        if self is Format.CSV:
            return "text/csv; charset=utf-8"
        return "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@dataclass(frozen=True)
class Listing:
    """A `Fraction` is written exactly, as 1/3 if it must be. Give a `float` where a close value will do."""

    title: str
    headings: Sequence[str]
    rows: Iterable[Sequence[Value]]


def write(listing: Listing, format: Format) -> bytes:
    return _csv(listing) if format is Format.CSV else _xlsx(listing)


def _csv(listing: Listing) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(listing.headings)
    writer.writerows(map(_csv_cell, row) for row in listing.rows)
    # Without the byte order mark Excel garbles accents. With it, so do programs that expect none: use it if needed.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _csv_cell(value: Value) -> Value:
    if isinstance(value, Fraction):
        return _exact(value)
    if isinstance(value, float):
        return f"{value:.{SPREADSHEET_DIGITS}g}"
    return f"'{value}" if isinstance(value, str) and FORMULA_LIKE.match(value) else value


def _xlsx(listing: Listing) -> bytes:
    from openpyxl import Workbook  # Large, and many clubs never need it.
    from openpyxl.cell import Cell, WriteOnlyCell
    from openpyxl.styles import Font

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet(listing.title)
    sheet.freeze_panes = "A2"
    for column, heading in enumerate(listing.headings, start=1):
        sheet.column_dimensions[column_letter(column)].width = COLUMN_WIDTHS.get(heading, USUAL_WIDTH)

    def text_cell(text: str, *, bold: bool = False) -> Cell:
        cell = WriteOnlyCell(sheet, ESCAPE_LIKE.sub("_x005F_", text))
        cell.data_type = "s"  # openpyxl would take "=1+1" for a formula, and "#N/A" for an error.
        if bold:
            cell.font = Font(bold=True)
        if FORMULA_LIKE.match(text):
            cell.quotePrefix = True  # And so would Excel, once the cell was edited.
        return cell

    sheet.append([text_cell(heading, bold=True) for heading in listing.headings])
    for row in listing.rows:
        sheet.append([text_cell(value) if isinstance(value, str) else value for value in map(_xlsx_value, row)])
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def _xlsx_value(value: Value) -> Value:
    if isinstance(value, Fraction):
        return float(value) if Fraction(f"{float(value):.{SPREADSHEET_DIGITS}g}") == value else str(value)
    return value


def _exact(number: Fraction) -> str:
    try:
        return f"{EXACTLY.divide(number.numerator, number.denominator):f}"
    except Inexact:
        return str(number)
