"""Scores, exactly, in whichever way their column writes decimals."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from django.utils.translation import gettext as _

from tournament.files.sheets.grid import StoredNumber
from tournament.files.sheets.options import DecimalMark
from tournament.files.sheets.problems import BadCell, Choice, Findings, quoted
from tournament.limits import POINTS

FINEST = 10**20  # The largest denominator: room for the 17 digits that programs print of a float.
LONGEST = 60

MARKS = {DecimalMark.POINT: (".", ","), DecimalMark.COMMA: (",", ".")}  # Before decimals, between thousands.
SPELLINGS = {
    mark: re.compile(
        rf"[+-]?(?=[{decimal}]?\d)(\d*|[1-9]\d{{0,2}}([{thousands} '’]\d{{3}})+)([{decimal}]\d*)?(e[+-]?\d+)?", re.ASCII
    )
    for mark, (decimal, thousands) in MARKS.items()
}
FRACTION = re.compile(r"(?P<sign>[+-]?)((?P<whole>\d+) +)?(?P<part>\d+/0*[1-9]\d*)", re.ASCII)
VULGAR_FRACTION = re.compile("(?<=[0-9])(?=[¼-¾⅐-⅞])")
UNIT = re.compile(r"(?<=\d) ?(pts?|points?|vps?|pkte?|punkte?|puntos?|tokens?|credits?|%)\.?$")
CURRENCY = re.compile(r" ?[$£€¥] ?")
SIGNS = str.maketrans("−–⁄", "--/")


class NumberColumn:
    """Reads "1,234" by what the column's other cells show, and refuses it when they show nothing."""

    def __init__(
        self, cells: Iterable[str], stated: DecimalMark | None, usual: DecimalMark | None, findings: Findings
    ) -> None:
        readings = (_readings(text) for text in {cell for cell in cells if not isinstance(cell, StoredNumber)})
        shown = {mark for reading in readings if len(reading) == 1 for mark in reading}
        self._mark = stated or (next(iter(shown)) if len(shown) == 1 else None)
        self._usual = None if shown else usual
        self._findings = findings

    def read(self, cell: str) -> Fraction:
        if cell.isascii() and cell.isdigit() and len(cell) < 10:
            return Fraction(int(cell))
        if fraction := len(cell) <= LONGEST and FRACTION.fullmatch(_plain(cell)):
            size = int(fraction["whole"] or 0) + Fraction(fraction["part"])
            return _bounded(cell, -size if fraction["sign"] == "-" else size)
        readings = _readings(cell)
        if not readings:
            raise BadCell(_("%s is not a number.") % quoted(cell))
        digits = readings[self._decide(cell)] if len(set(readings.values())) > 1 else next(iter(readings.values()))
        if abs(int(digits.partition("e")[2] or 0)) > LONGEST:  # Working out 1e999999 would take all the memory.
            raise _out_of_range(cell)
        return _bounded(cell, Fraction(Decimal(digits)))

    def _decide(self, cell: str) -> DecimalMark:
        if isinstance(cell, StoredNumber):
            return DecimalMark.POINT
        if self._mark:
            return self._mark
        if self._usual and (decimal := MARKS[self._usual][0]) in cell:
            self._findings.note(_("In numbers, %s was read as the decimal mark.") % quoted(decimal))
            return self._usual
        raise BadCell(
            _("%s is ambiguous: its mark could start decimals or separate thousands.") % quoted(cell),
            Choice("decimal", DecimalMark.POINT, _("Decimals follow a point: 1,234.5")),
            Choice("decimal", DecimalMark.COMMA, _("Decimals follow a comma: 1.234,5")),
        )


def could_be_a_number(cell: str) -> bool:
    return len(cell) <= LONGEST and bool(_readings(cell) or FRACTION.fullmatch(_plain(cell)))


def _plain(cell: str) -> str:
    text = UNIT.sub("", unicodedata.normalize("NFKC", VULGAR_FRACTION.sub(" ", cell)).translate(SIGNS).lower())
    bare, sums = CURRENCY.subn("", text, count=1)
    is_a_debt = sums and bare.startswith("(") and bare.endswith(")")  # As accountants write it.
    return f"-{bare[1:-1]}" if is_a_debt else bare


def _readings(cell: str) -> dict[DecimalMark, str]:
    """The cell as Python writes numbers, under each decimal mark that makes sense of it."""
    if len(cell) > LONGEST:
        return {}
    text = _plain(cell)
    return {
        mark: re.sub(f"[{thousands} '’]", "", text).replace(decimal, ".")
        for mark, (decimal, thousands) in MARKS.items()
        if SPELLINGS[mark].fullmatch(text)
    }


def _bounded(cell: str, number: Fraction) -> Fraction:
    if abs(number) > POINTS or number.denominator > FINEST:
        raise _out_of_range(cell)
    return number


def _out_of_range(cell: str) -> BadCell:
    return BadCell(_("%s is too large, or has too many decimals.") % quoted(cell))
