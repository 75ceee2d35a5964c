"""CSV, TSV and pasted text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from django.utils.translation import gettext as _

from tournament.files.sheets import limits
from tournament.files.sheets.grid import FORMULA_LIKE, PADDING, Row, Sheet
from tournament.files.sheets.headings import Vocabulary
from tournament.files.sheets.problems import FileRefused, Spot

ALIGNED = "  "  # Columns lined up with spaces, as text pasted from a terminal or a mail has them.
SEPARATORS = ("\t", ",", ";", "|", ALIGNED, " ")
SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
MARKDOWN_RULE = re.compile(r"```.*|[-:+=]{3,}|:-+:?|-+:")
SAMPLE_LENGTH = 32_000
END = "\udfff"  # No decoded text holds this, so its row goes missing only inside a quotation that never ends.


def read_delimited(text: str, vocabulary: Vocabulary, *, columns: bool) -> Sheet:
    if declared := SEPARATOR_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _find_separator(text[:SAMPLE_LENGTH], vocabulary, columns)
    text = text.rstrip(PADDING + ",;")  # Excel can follow the data with a million rows of bare separators.
    if text.count(separator) > limits.MOST_CELLS:
        raise limits.too_many_cells()
    return Sheet(list(_rows(text, separator)), separator=separator)


def _find_separator(sample: str, vocabulary: Vocabulary, columns: bool) -> str:
    """The one that brings out the most headings, and then the most rows of one width.

    Counting characters would be misled by titles and decimal commas.
    """

    def merit(separator: str) -> tuple[int, int]:
        rows: list[Row] = []
        with suppress(FileRefused):
            rows.extend(islice(_rows(sample, separator), limits.HEADER_WITHIN))
        headed = [row for row in rows if len(row.cells) > columns]
        if separator in (" ", ALIGNED):
            headed = [row for row in headed if not re.search("[\t,;|]", "".join(row.cells))]
        found = max((len(vocabulary.headings(row)) for row in headed), default=0)
        if separator == " " and found < 3 + (not columns):  # It would also cut "Player name" in two.
            return 0, 0
        widths = Counter(len(row.cells) for row in rows if columns and len(row.cells) > 1)
        return found, max(widths.values(), default=0)

    return max(SEPARATORS, key=merit)


def _rows(text: str, separator: str) -> Iterator[Row]:
    if separator == ALIGNED:
        text, separator = re.sub(" {2,}", "\t", re.sub("(?m)^ +", "", text)), "\t"
    records = csv.reader(chain(io.StringIO(text, newline=""), [END]), delimiter=separator, skipinitialspace=True)
    allowance = limits.Allowance()
    number = 0
    kept: dict[str, str] = {}  # Names and dates come again and again, and are held once.
    try:
        for number, record in enumerate(records, start=1):
            if record and record[-1].endswith(END):
                if record != [END]:
                    raise _unclosed_quote(number)
                return
            if number > limits.LAST_ROW:
                raise limits.too_many_rows()
            if any(record[limits.MOST_COLUMNS :]):
                raise limits.too_wide(Spot(row=number))
            cells = [_unguarded(cell) if "'" in cell else cell.strip(PADDING) for cell in record[: limits.MOST_COLUMNS]]
            if not all(map(MARKDOWN_RULE.fullmatch, filter(None, cells))):
                allowance.spend(rows=1, cells=len(cells))
                yield Row(number, list(map(kept.setdefault, cells, cells)))
    except csv.Error:
        raise FileRefused.because(
            _("A cell here is far too long. Look for a quotation mark that is never closed."), Spot(row=number + 1)
        ) from None


def _unclosed_quote(row: int) -> FileRefused:
    return FileRefused.because(_("A quotation mark opens here and is never closed."), Spot(row=row))


def _unguarded(cell: str) -> str:
    cell = cell.strip(PADDING)
    return cell[1:] if cell[:1] == "'" and FORMULA_LIKE.match(cell, 1) else cell
