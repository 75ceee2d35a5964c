"""Points and lengths of time, as people type them."""

import re
from datetime import timedelta
from fractions import Fraction

from django.utils.translation import gettext as _

from tournament.errors import Invalid

_NUMBER = re.compile(r"[-+]?(\d{1,15}(\.\d{0,12})?|\.\d{1,12}|\d{1,15}/[1-9]\d{0,11})")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_PADDED = re.compile(r"\d,0\d\d\b")
_TIGHT_COMMA = re.compile(r"(?<=\d),(?=\d)")
_LOOSE_COMMA = re.compile(r"\s+,\s*|,\s+")
_SEPARATOR = re.compile(r"\s*;\s*|\s+")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 24 * 3600, "w": 7 * 24 * 3600}


def read_points(text: str, field: str = "points") -> Fraction:
    """Exactly: "0.2" or "0,2" is one fifth, and "1/3" is allowed. "1,000" could be one or a thousand."""
    typed = text.strip().replace("−", "-")
    if _THOUSANDS.fullmatch(typed):
        words = _("“%(text)s” can be read in two ways. Write %(whole)s, or %(fraction)s.")
        readings = {"whole": typed.replace(",", ""), "fraction": write_points(Fraction(typed.replace(",", ".")))}
        raise Invalid(words % (readings | {"text": typed}), field)
    number = typed.replace(",", ".")
    if not _NUMBER.fullmatch(number):
        raise Invalid(_("“%(text)s” is not a number of points.") % {"text": text.strip()[:30]}, field)
    return Fraction(number)


def read_points_list(text: str, field: str = "points") -> tuple[Fraction, ...]:
    """Where semicolons or bare spaces part the numbers, a comma within one is its decimal mark."""
    text = text.strip()
    if _TIGHT_COMMA.search(text) and _LOOSE_COMMA.search(text):
        words = _("The commas in “%(text)s” can be read in two ways. Put semicolons between the numbers: 3; 1,5; 0.")
        raise Invalid(words % {"text": text[:30]}, field)
    parts = _SEPARATOR.split(_LOOSE_COMMA.sub(";", text))
    if len(parts) == 1 and _PADDED.search(text):
        raise Invalid(_("Write thousands without a comma, and put semicolons between the numbers: 1000; 500."), field)
    return tuple(read_points(part, field) for part in (parts if len(parts) > 1 else text.split(",")))


def write_points(points: Fraction) -> str:
    """What `read_points` reads back as the same number."""
    decimal = f"{float(points):.12f}".rstrip("0").rstrip(".")
    return decimal if Fraction(decimal) == points else str(points)


def read_interval(text: str, field: str = "every") -> timedelta:
    if not (found := re.fullmatch(r"(\d{1,8}) ?([smhdw])", text.strip().lower())):
        words = _("“%(text)s” is not a length of time. Write it like 30s, 5m, 12h, 7d or 2w.")
        raise Invalid(words % {"text": text[:30]}, field)
    return timedelta(seconds=int(found[1]) * _SECONDS[found[2]])
