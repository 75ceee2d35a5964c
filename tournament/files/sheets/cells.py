"""A program that reads a workbook from standard input, and prints its cells as JSON Lines.

calamine holds a whole sheet as one dense block, with a copy of each text in each cell, so a small file can ask it for
gigabytes. In a process of its own, that ends the process and not the server. It imports nothing of Cantina's.
"""

import io
import json
import resource
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MOST_MEMORY = 400 * 1024 * 1024
MOST_SECONDS = 60
LONGEST_TEXT = 1000  # Past what any column takes.


def records(content: bytes) -> Iterator[object]:
    """For each sheet an object, and then `[row number, cells]` for each row that has any."""
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        yield {
            "name": about.name,
            "hidden": about.visible != SheetVisibleEnum.Visible,
            "end": sheet.end or (0, 0),
            "merged": sheet.merged_cell_ranges or [],
        }
        if sheet.start:
            margin = [""] * sheet.start[1]
            for number, row in enumerate(sheet.iter_rows(), start=1):
                while row and row[-1] == "":
                    row.pop()
                if row:
                    yield [number, [*margin, *map(_plain, row)]]


def _plain(value: object) -> object:
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float):
        return value
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return value.isoformat() if isinstance(value, date) else str(value).strip()[:LONGEST_TEXT]


def main() -> None:
    for limit, most in (
        (resource.RLIMIT_CORE, 0),
        (resource.RLIMIT_CPU, MOST_SECONDS),
        (resource.RLIMIT_DATA, MOST_MEMORY),
    ):
        with suppress(ValueError):  # The limit is lower already, or this system has none.
            resource.setrlimit(limit, (most, most))
    try:
        sys.stdout.writelines(json.dumps(record) + "\n" for record in records(sys.stdin.buffer.read()))
    except CalamineError:
        sys.exit(1)


if __name__ == "__main__":
    main()
