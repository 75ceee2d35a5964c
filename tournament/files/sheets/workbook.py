"""The sheets of an xlsx, xls or ods workbook."""

import io
import json
import subprocess
import sys
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter
from pathlib import Path
from tempfile import TemporaryFile
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.utils.translation import gettext as _

from tournament.files.sheets import limits
from tournament.files.sheets.grid import PADDING, Row, Sheet, StoredNumber
from tournament.files.sheets.problems import FileRefused, Spot

ZIP = b"PK\x03\x04"
READER = [sys.executable, "-P", str(Path(__file__).with_name("cells.py"))]
MOST_PARTS = 5000


def read_workbook(content: bytes) -> list[Sheet]:
    if content.startswith(ZIP):
        _check_package(content)
    with TemporaryFile() as file:
        file.write(content)
        file.seek(0)
        with subprocess.Popen(READER, stdin=file, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as reader:
            try:
                sheets = _sheets(reader.stdout or ())
            except FileRefused:
                reader.kill()
                raise
    if reader.returncode < 0:
        raise FileRefused.because(
            _("The workbook takes too much memory or time to open. Delete any cell that lies far from the rest.")
        )
    if reader.returncode:
        raise _damaged()
    return sheets


def _check_package(content: bytes) -> None:
    if content.count(b"PK\x01\x02") > MOST_PARTS:  # Opening a zip makes an object for each such entry.
        raise limits.too_large(unpacked=True)
    try:
        with ZipFile(io.BytesIO(content)) as package:
            parts = package.infolist()
            if sum(part.file_size for part in parts) > limits.MOST_BYTES:
                raise limits.too_large(unpacked=True)
            if {"_rels/.rels", "mimetype", "content.xml"}.isdisjoint(package.namelist()):
                raise FileRefused.because(_("This is a zip file, but no workbook. Save the sheet as xlsx or CSV."))
            if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
                raise _damaged()
    except (BadZipFile, EOFError, RuntimeError, ValueError, OverflowError):
        raise _damaged() from None


def _damaged() -> FileRefused:
    return FileRefused.because(
        _("This .xlsx, .xls or .ods workbook is damaged, or has a password. Open it, and save it again as xlsx or CSV.")
    )


def _sheets(records: Iterable[bytes]) -> list[Sheet]:
    allowance = limits.Allowance()
    sheets: list[Sheet] = []
    merged = []
    for line in records:
        if not line.endswith(b"\n"):  # The reader was stopped.
            break
        record = json.loads(line)
        if isinstance(record, dict):
            if record["end"][1] >= limits.MOST_COLUMNS:
                raise limits.too_wide(Spot(record["name"], column=min(record["end"][1] + 1, limits.LAST_COLUMN)))
            allowance.spend(cells=limits.MOST_COLUMNS)
            sheets.append(Sheet([], record["name"], hidden=record["hidden"]))
            merged.append(record["merged"])
            continue
        number, values = record
        allowance.spend(rows=1, cells=len(values), letters=len(line))
        if any(cells := ["" if value == "" else _text(value) for value in values]):
            sheets[-1].rows.append(Row(number, cells))
    for sheet, ranges in zip(sheets, merged, strict=True):
        for first, last in ranges:
            _fill_down(sheet.rows, first, last, allowance)
    return sheets


def _text(value: str | float) -> str:
    """Spreadsheets store 0.1 + 0.2 as 0.30000000000000004, and show 15 digits."""
    return value.strip(PADDING) if isinstance(value, str) else StoredNumber(f"{value:.15g}")


def _fill_down(rows: list[Row], first: Sequence[int], last: Sequence[int], allowance: limits.Allowance) -> None:
    """A cell merged over several rows speaks for each of them."""
    top, column, bottom, number = first[0] + 1, first[1] + 1, last[0] + 1, attrgetter("number")
    covered = rows[bisect_left(rows, top, key=number) : bisect_right(rows, bottom, key=number)]
    allowance.spend(cells=len(covered))
    if covered and covered[0].number == top and (text := covered[0].cell(column)):
        for row in covered[1:]:
            missing = [""] * (column - len(row.cells))
            allowance.spend(cells=len(missing))
            row.cells.extend(missing)
            row.cells[column - 1] = text
