"""One small league, and the many ways in which a club might have saved it."""

import csv
import io
import unicodedata
from datetime import date
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.utils.datetime import WINDOWS_EPOCH

HEADER = ["round", "date", "table", "player", "score", "place"]
MARCH, APRIL = date(2027, 3, 25), date(2027, 4, 1)
ROWS = [
    [1, MARCH, 1, "Zoë", 10.5, 1],
    [1, MARCH, 1, "Bo Katan", 8, 2],
    [1, MARCH, 1, "Cy", 8, 2],
    [1, MARCH, 1, "Dee", -1, 4],
    [1, MARCH, 2, "Éa", 3, 2],
    [1, MARCH, 2, "Finn", 7.25, 1],
    [2, APRIL, 1, "Finn", 4, 3],
    [2, APRIL, 1, "Zoë", 9, 1],
    [2, APRIL, 1, "Cy", 6, 2],
    [2, APRIL, 2, "Dee", 5, 1],
    [2, APRIL, 2, "Éa", 0, 2],
]
CLEAN = [HEADER, *ROWS]
TABLES = [list(rows) for _, rows in groupby(ROWS, lambda row: row[:3])]


def text(rows=CLEAN, separator=",", end="\n", **dialect):
    written = io.StringIO()
    csv.writer(written, delimiter=separator, lineterminator=end, **dialect).writerows(rows)
    return written.getvalue()


def xlsx(rows=CLEAN, merge=(), epoch=WINDOWS_EPOCH, **more_sheets):
    workbook = Workbook()
    workbook.epoch = epoch
    workbook.remove(workbook.active)
    for title, sheet_rows in ({"Sheet1": rows, **more_sheets} if rows else more_sheets).items():
        sheet = workbook.create_sheet(title)
        for row in sheet_rows:
            sheet.append(row)
    for cells in merge:
        workbook.worksheets[0].merge_cells(cells)
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def ods(rows=CLEAN):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        kind, attribute = ("date", "date-value") if isinstance(value, date) else ("float", "value")
        return f'<table:table-cell office:value-type="{kind}" office:{attribute}="{value}"/>'

    spaces = (f'xmlns:{it}="urn:oasis:names:tc:opendocument:xmlns:{it}:1.0"' for it in ("office", "table", "text"))
    cells = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    sheet = f'<office:spreadsheet><table:table table:name="Sheet1">{cells}</table:table></office:spreadsheet>'
    content = io.BytesIO()
    with ZipFile(content, "w") as package:
        package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        package.writestr("META-INF/manifest.xml", "<manifest/>")
        body = f"<office:body>{sheet}</office:body>"
        package.writestr("content.xml", f"<office:document-content {' '.join(spaces)}>{body}</office:document-content>")
    return content.getvalue()


def changed(**columns):
    """The clean rows, with each named column passed through a function."""
    return [HEADER, *([columns.get(name, str)(value) for name, value in zip(HEADER, row, strict=True)] for row in ROWS)]


def dated(spelling):
    return text(changed(date=lambda day: day.strftime(spelling)))


def headed(*headings):
    return text([headings, *ROWS])


def wide(headings):
    return [headings, *(table[0][:3] + [cell for row in table for cell in row[3:5]] for table in TABLES)]


def decimal_comma(score):
    return str(score).replace(".", ",")


FIRST_ROWS_ONLY = [HEADER, *(row if row is table[0] else [None] * 3 + row[3:] for table in TABLES for row in table)]
NUMBERED_SEATS = ["Round", "Date", "Table", *(f"{what} {seat}" for seat in "12345" for what in ("Player", "Score"))]
BY_ROUND = {f"Round {number}": [HEADER[1:], *(row[1:] for row in ROWS if row[0] == number)] for number in (1, 2)}

FORMS = {
    "clean": text(),
    "semicolons": text(separator=";"),
    "tabs": text(separator="\t"),
    "decimal commas": text(changed(score=decimal_comma), ";"),
    "quoted decimal commas": text(changed(score=decimal_comma)),
    "sep line": "sep=;\r\n" + text(separator=";"),
    "all quoted": text(quoting=csv.QUOTE_ALL),
    "utf-8 with bom": text().encode("utf-8-sig"),
    "utf-16": text(separator="\t", end="\r\n").encode("utf-16"),
    "utf-16 without bom": text().encode("utf-16-le"),
    "utf-16 big-endian": text().encode("utf-16-be"),
    "windows-1252": text().encode("cp1252"),
    "two encodings": text(CLEAN[:7]).encode() + text(CLEAN[7:]).encode("cp1252"),
    "decomposed accents": text(CLEAN[:7]) + unicodedata.normalize("NFD", text(CLEAN[7:])),
    "names in another case": text(CLEAN[:7]) + text(CLEAN[7:]).upper(),
    "windows line ends": text(end="\r\n"),
    "old mac line ends": text(end="\r"),
    "doubled carriage returns": text(end="\r\r\n"),
    "title": "Spring league, results; all of them\nDate:,2 April\n\n" + text(),
    "group names above the header": "When,,Where,Who,Outcome,\n" + text(),
    "units under the header": text([HEADER, ["-", "-", "-", "-", "VP", "-"], *ROWS]),
    "empty rows and columns": text([cells for row in CLEAN for cells in (["", *row[:3], "", *row[3:], ""], [""] * 9)]),
    "columns reversed": text([row[::-1] for row in CLEAN]),
    "unknown column": text([[*row, "note"] for row in CLEAN]),
    "sorted by player": text([HEADER, *sorted(ROWS, key=lambda row: row[3])]),
    "common wording": headed("RND #", "Played on", "Table No.", " Name ", "Points", "Rank"),
    "german": headed("Runde", "Datum", "Tisch", "Spieler/in", "Punkte", "Platz"),
    "french": headed("Manche", "Date", "N° table", "Joueur", "Points", "Classement"),
    "spanish": headed("Ronda", "Fecha", "Mesa", "Jugador", "Puntuación", "Posición"),
    "units in headings": headed("round", "date (ISO)", "table", "player_name", "Score (VP)", "place"),
    "stray spaces": text(separator=",").replace(",", " ,  ").replace("Bo Katan", "Bo\xa0 Katan\xa0"),
    "ordinals": text(changed(place={1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}.get)),
    "shared places marked": text().replace("Katan,8,2", "Katan,8,T2").replace("Cy,8,2", "Cy,8,2nd="),
    "equals sign before a place": text().replace("8,2", "8,=2"),
    "dense places": text().replace("-1,4", "-1,3"),
    "no places": text([row[:5] for row in CLEAN]),
    "labelled rounds and tables": text(changed(round="Round {}".format, table="Table {}".format)),
    "lettered tables": text(changed(round="R{}".format, table=" AB".__getitem__)),
    "named tables": text(changed(table={1: "Window", 2: "Bar"}.get)),
    "whole numbers with a point": text(changed(round=float, table=float, place=float)),
    "exponents": text(changed(round="{:e}".format, table="{:.0E}".format, score="{:e}".format)),
    "typographic numbers": text().replace("10.5", "10½").replace(",-1,", ",−1,").replace("7.25", "7.25 pts"),
    "day first": dated("%d/%m/%Y"),
    "month first": dated("%m/%d/%y"),
    "dotted dates": dated("%d.%m.%Y"),
    "month names": dated("%a, %B %d, %Y"),
    "short month names": dated("%d-%b-%y"),
    "german month names": dated("%d. %B %Y").replace("March", "März"),
    "dates with times": dated("%Y-%m-%dT19:30:00Z"),
    "serial dates": text(changed(date=lambda day: (day - date(1899, 12, 30)).days)),
    "first rows only": text(FIRST_ROWS_ONLY),
    "row for each table": text(wide(NUMBERED_SEATS)),
    "row for each table, unnumbered": text(wide(["Round", "Date", "Table", *["Name", "Points"] * 4])),
    "row for each table, p1": text(wide(HEADER[:3] + [f"P{n}{what}" for n in "1234" for what in ("", " score")])),
    "row for each table, no table column": text([row[:2] + row[3:] for row in wide(NUMBERED_SEATS)]),
    "repeated header": text([*CLEAN[:7], HEADER, *CLEAN[7:]]),
    "totals and notes": text()
    + "Total,,,,59.75,\n\nNotes: Dee left early, again, and again, and again, sadly, ok, x\n",
    "totals under the names": text() + ",,,Total,59.75,\n",
    "rounds as headings": "".join(f"{title}\n{text(rows)}\n" for title, rows in BY_ROUND.items()),
    "pasted from a chat": "```\n" + text() + "```\n",
    "pasted markdown": text([["", *row, ""] for row in (HEADER, ["---"] * 6, *ROWS)], "|"),
    "pasted and lined up": "\n".join("".join(f"{cell!s:<12}" for cell in row) for row in CLEAN),
    "ods": ods(),
    "xls": Path(__file__).with_name("clean.xls").read_bytes(),  # The clean rows, as xlwt writes them.
    "xlsx": xlsx(),
    "xlsx of text": xlsx(changed()),
    "xlsx with a title": xlsx([["Spring league"], [], *([None, *row] for row in CLEAN)], merge=["A1:G1"]),
    "xlsx with merged cells": xlsx(merge=["A2:A7", "B2:B7", "C2:C5", "F3:F4"]),
    "xlsx, row for each table": xlsx(wide(NUMBERED_SEATS)),
    "xlsx with other sheets": xlsx([["Rank", "Name", "Points"], [1, "Zoë", 120]], Results=CLEAN),
    "xlsx, sheet for each round": xlsx(None, **BY_ROUND),
}
