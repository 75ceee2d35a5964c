"""Dates, in the order of day and month that their column shows."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from django.utils.translation import gettext as _

from tournament.files.sheets.options import DateOrder
from tournament.files.sheets.problems import BadCell, Choice, quoted
from tournament.files.sheets.words import plain, words

# dateutil would fill in a missing day or year from today's date, and knows only English.
MONTH_NAMES = (
    "jan january januar janner janv janvier ene enero",
    "feb february februar fev fevr fevrier febrero",
    "mar march marz maerz mrz mars marzo",
    "apr april avr avril abr abril",
    "may mai mayo",
    "jun june juni juin junio",
    "jul july juli juil juillet julio",
    "aug august aout ago agosto",
    "sep sept september septembre septiembre",
    "oct october okt oktober octobre octubre",
    "nov november novembre noviembre",
    "dec december dez dezember decembre dic diciembre",
)
MONTHS = {name: number for number, names in enumerate(MONTH_NAMES, start=1) for name in names.split()}
TIME_OF_DAY = re.compile(r"[ t,]+\d{1,2}([:h]\d\d| ?[ap]m\b).*|(?<=\d{4}-\d\d-\d\d)[ t]\d{4}\b.*")
SERIAL = re.compile(r"([2-7]\d{4})([.,]\d+)?", re.ASCII)  # Days, as spreadsheets count them: 1954 to 2119.
UNIX_TIME = re.compile(r"(1\d{9})(\d{3}|\.\d+)?", re.ASCII)
SERIAL_ZERO = date(1899, 12, 30)
COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)", re.ASCII)
DOTTED = re.compile(r"\d\. ?\d+\. ?\d")
YEARS = range(1900, 2200)
LONGEST = 60


class DateColumn:
    """Reads 03/04/2027 by what the column's other cells show, and refuses it when they show nothing."""

    def __init__(self, cells: Iterable[str], stated: DateOrder | None) -> None:
        self._readings = {cell: _readings(cell) for cell in set(cells)}
        shown = {order for reading in self._readings.values() if len(reading) == 1 for order in reading}
        self._order = stated or (shown.pop() if len(shown) == 1 else None)

    def read(self, cell: str) -> date:
        readings = self._readings[cell]
        if not readings:
            raise BadCell(_("%s is not a date. Write it like 2027-03-25.") % quoted(cell))
        if len(days := set(readings.values())) == 1:
            return days.pop()
        if self._order:
            return readings[self._order]
        if DOTTED.search(cell):  # Wherever dates are written with dots, the day comes first.
            return readings[DateOrder.DAY_FIRST]
        either = {"cell": quoted(cell), "one": readings[DateOrder.DAY_FIRST], "other": readings[DateOrder.MONTH_FIRST]}
        raise BadCell(
            _("The date %(cell)s is ambiguous: it could be %(one)s or %(other)s.") % either,
            Choice("dates", DateOrder.DAY_FIRST, _("The day comes first: 03/04 is 3 April")),
            Choice("dates", DateOrder.MONTH_FIRST, _("The month comes first: 03/04 is 4 March")),
        )


def could_be_a_date(cell: str) -> bool:
    return bool(_readings(cell))


def is_written_as_a_date(cell: str) -> bool:
    """A bare number could be anything."""
    return not cell.replace(".", "", 1).isdigit() and could_be_a_date(cell)


def _readings(cell: str) -> dict[DateOrder, date]:
    """The day that the cell means under each order that makes sense of it."""
    if len(cell) > LONGEST:
        return {}
    text = TIME_OF_DAY.sub("", plain(cell))
    if serial := SERIAL.fullmatch(text):
        return dict.fromkeys(DateOrder, SERIAL_ZERO + timedelta(days=int(serial[1])))
    if seconds := UNIX_TIME.fullmatch(text):
        return dict.fromkeys(DateOrder, datetime.fromtimestamp(int(seconds[1]), UTC).date())
    readings = {}
    for order, (year, month, day) in zip(DateOrder, _spellings(text), strict=False):
        with suppress(ValueError, OverflowError):
            readings[order] = date(_year(year), int(month), int(day))
    return readings


def _spellings(text: str) -> list[tuple[str, str, str]]:
    """Year, month and day: if the day comes first, and if the month does."""
    parts = words(COMPACT.sub(r"\1-\2-\3", text))
    months = [str(MONTHS[part]) for part in parts if part in MONTHS]
    match [part for part in parts if part.isdecimal()], months[-1:]:  # An earlier "mar" is a Tuesday.
        case [year, month, day], _ if len(year) == 4:
            return [(year, month, day)] * 2
        case [first, second, year], _:
            return [(year, second, first), (year, first, second)]
        case [year, day], [month] if len(year) == 4:
            return [(year, month, day)] * 2
        case [day, year], [month]:
            return [(year, month, day)] * 2
    return []


def _year(text: str) -> int:
    year = int(text)
    if len(text) == 2:
        year += 2000 if year < 69 else 1900  # As POSIX has it.
    if year not in YEARS:
        raise ValueError(text)
    return year
