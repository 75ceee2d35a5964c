"""A program that reads a workbook from standard input, and prints its cells as JSON Lines.

calamine holds a whole sheet as one dense block, with a copy of each text in each cell, so a small file can ask it for
gigabytes. In a process of its own, that ends the process and not the server. It imports nothing of Cantina's,
and any exception, which ends it with status 1, means that the workbook is damaged.
"""

import io
import json
import re
import resource
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
from xml.parsers import expat
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MOST_MEMORY = 400 * 1024 * 1024
MOST_SECONDS = 60
LONGEST_TEXT = 1000  # Past what any column takes.
ERROR = re.compile(rb'(<c [^<>]{0,200}\bt=)"e"')
UNCALCULATED = re.compile(
    rb'<c( r="\w+")?(?![^<>]{0,200}\bt="str")[^<>]{0,200}><f\b[^<>]{0,200}(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


def with_errors_as_text(content: bytes) -> bytes:
    """calamine gives #REF!, and a formula that has no stored value, as an empty cell. That could lose a player."""
    copy = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as package, ZipFile(copy, "w") as rewritten:
        for part in package.infolist():
            data = package.open(part).read(part.file_size)
            if "worksheets/" in part.filename and part.filename.endswith(".xml"):
                _check_xml(data)
                data = UNCALCULATED.sub(rb'<c\1 t="str"><v>#UNCALCULATED!</v></c>', ERROR.sub(rb'\1"str"', data))
            rewritten.writestr(part.filename, data)
    return copy.getvalue()


def _check_xml(data: bytes) -> None:
    """calamine reads what it can of a damaged sheet. No spreadsheet program writes a document type."""
    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = lambda *_about: sys.exit(1)
    parser.Parse(data, True)


def records(content: bytes) -> Iterator[object]:
    """For each sheet an object, and then `[row number, cells]` for each row that has any."""
    content = with_errors_as_text(content) if content.startswith(b"PK") else content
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
                    yield [number, [*margin, *("" if value == "" else _plain(value) for value in row)]]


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
    sys.stdout.writelines(json.dumps(record) + "\n" for record in records(sys.stdin.buffer.read()))


if __name__ == "__main__":
    main()
