"""Tells a file's format from its bytes, since names and extensions often lie."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from tournament.files.sheets import limits
from tournament.files.sheets.bg_stats import read_bg_stats
from tournament.files.sheets.delimited import read_delimited
from tournament.files.sheets.encodings import decode
from tournament.files.sheets.grid import Sheet
from tournament.files.sheets.headings import Vocabulary
from tournament.files.sheets.options import ReadOptions
from tournament.files.sheets.problems import Choice, FileRefused, Findings, quoted
from tournament.files.sheets.workbook import ZIP, read_workbook

OLD_EXCEL = b"\xd0\xcf\x11\xe0"
JSON = re.compile(r'\s*(\[\s*)*\{\s*["}]|\s*\[\s*[\["\]]')
UNREADABLE = {
    rb"PK\x03\x04.*Index/Document\.iwa": gettext_noop("an Apple Numbers file"),
    rb"PK\x03\x04.*word/document\.xml": gettext_noop("a Word document"),
    rb"%PDF-": gettext_noop("a PDF"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|.{4}ftyphei": gettext_noop("a picture"),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": gettext_noop("a compressed file"),
    rb"(?i)(\xef\xbb\xbf)?\s{0,99}<(!doctype|html|table|\?xml)": gettext_noop("a web page or an XML file"),
}


def open_sheets(content: bytes | str, options: ReadOptions, findings: Findings, *, columns: bool = True) -> list[Sheet]:
    """The sheets of a file, or of pasted text, that have anything in them. Without `columns`, one may be all."""
    if isinstance(content, str):
        content = content.encode(errors="replace")
    if len(content) > limits.MOST_BYTES:
        raise limits.too_large()
    for signature, kind in UNREADABLE.items():
        if re.match(signature, content, re.DOTALL):
            raise FileRefused.because(_("This is %s. Save the sheet as xlsx or CSV, and import that.") % _(kind))
    if content.startswith((ZIP, OLD_EXCEL)):
        sheets = read_workbook(content)
    elif JSON.match((text := decode(content, options.encoding, findings))[:200]):
        sheets = [read_bg_stats(text, findings)]
    else:
        sheets = [read_delimited(text, Vocabulary(options.columns), columns=columns)]
    if filled := [sheet for sheet in sheets if sheet.rows]:
        return filled
    raise FileRefused.because(_("The file is empty."))


def sheet_choices(sheets: list[Sheet]) -> list[Choice]:
    return [Choice("sheet", sheet.name, sheet.name) for sheet in sheets]


def chosen(sheets: list[Sheet], name: str | None) -> list[Sheet]:
    if not name or not sheets[0].name:
        return sheets
    if named := [sheet for sheet in sheets if sheet.name.casefold() == name.casefold()]:
        return named
    raise FileRefused.because(_("The workbook has no sheet called %s.") % quoted(name), None, *sheet_choices(sheets))
