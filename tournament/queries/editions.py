"""Answering again without working again, and never with anything stale."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from django.db import connection
from django.utils.translation import get_language

from tournament.queries.leagues import SLUG
from tournament.state.caches import SizedCache

# Hundreds of phones ask this every few seconds, and the ORM would take longer than the rest of the request.
_EDITION = (
    "SELECT league.public, league.edition, stream.length, stream.head FROM tournament_league league"
    " JOIN tournament_stream stream ON stream.id = league.stream_id WHERE league.slug = %s"
)
_BUDGET = 16 * 2**20

kept: SizedCache[Hashable, tuple[str, bytes, int]] = SizedCache(_BUDGET, lambda entry: entry[2])


class Edition(NamedTuple):
    public: bool
    stamp: str
    """Changes whenever anything that the league shows does. Fit for an ETag."""


def edition_of(slug: str) -> Edition | None:
    if not SLUG.fullmatch(slug):
        return None
    with connection.cursor() as cursor:
        cursor.execute(_EDITION, [slug])
        found = cursor.fetchone()
    return found and Edition(bool(found[0]), f"{found[2]}-{found[1]}-{found[3][:16]}")


def remembered(key: Hashable, edition: Edition, make: Callable[[], bytes]) -> bytes:
    """What `make` gave for this key, edition and language. Read the edition first, so the body is never the older."""
    key = key, get_language()
    stamp, body, _size = kept.get(key) or ("", b"", 0)
    if stamp != edition.stamp:
        body = make()
        # A key may hold a query string, whose length is the visitor's choice.
        if (size := 500 + len(repr(key)) + len(body)) < _BUDGET // 4:
            kept.keep(key, (edition.stamp, body, size))
    return body
