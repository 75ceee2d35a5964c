"""Numbers and dates in an address, and from buttons and tick boxes, which need no form of their own."""

from datetime import datetime

from django.http import HttpRequest
from django.utils.translation import gettext as _

from tournament.errors import Invalid

LONGEST = 9


def is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= LONGEST


def number_in(request: HttpRequest, key: str) -> int | None:
    text = request.GET.get(key, "").strip()
    return _number(key, text) if text else None


def posted_numbers(request: HttpRequest, key: str) -> list[int]:
    return [_number(key, text) for text in request.POST.getlist(key) if text]


def posted_number(request: HttpRequest, key: str) -> int | None:
    return next(iter(posted_numbers(request, key)), None)


def date_from(text: str) -> datetime:
    """One of a league's dates, as a button or a link names it."""
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise Invalid(_("That is not one of the league's coming dates.")) from None


def _number(key: str, text: str) -> int:
    if not is_number(text):
        words = _("“%(key)s” must be a whole number of nine digits at most, not “%(text)s”.")
        raise Invalid(words % {"key": key, "text": text[:20]}, key)
    return int(text)
