"""Reading and appending. Every move passes through here, so it speaks SQL directly."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament.errors import NotFound, Stale
from tournament.log import chain, codec
from tournament.log.codec import Fact
from tournament.models import Event

_COLUMNS = ", ".join(chain.Row._fields)
_TIP = "SELECT length, head FROM tournament_stream WHERE id = %s"
_READ = f"SELECT {_COLUMNS} FROM tournament_event WHERE stream_id = %s AND seq > %s AND seq <= %s ORDER BY seq LIMIT %s"
_INSERT = f"INSERT INTO tournament_event (stream_id, key, {_COLUMNS}) VALUES (%s, %s{', %s' * len(chain.Row._fields)})"
_BATCH = 2_000
_END = 2**31 - 1


class Tip(NamedTuple):
    """How long a stream is, and the hash of its last event."""

    length: int
    head: str


class Entry(NamedTuple):
    """An event in its place in a stream."""

    seq: int
    at: datetime
    author: str
    event: Fact
    hash: str
    digest: str


def create(stream: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO tournament_stream (id, length, head) VALUES (%s, 0, %s)", [stream, chain.START])


def tip(stream: str, *, lock: bool = False) -> Tip:
    """With `lock`, other writers wait for this transaction. On SQLite they already do, since it began."""
    locking = " FOR NO KEY UPDATE" if lock and connection.features.has_select_for_no_key_update else ""
    with connection.cursor() as cursor:
        cursor.execute(_TIP + locking, [stream])
        found = cursor.fetchone()
    if found is None:
        raise NotFound(_("There is no %(stream)s.") % {"stream": stream.replace(":", " ")})
    return Tip(*found)


def rows(stream: str, after: int = 0, until: int = _END) -> Iterator[chain.Row]:
    """The events as they are stored. They come in batches, so a long stream takes no more memory than a short one."""
    while True:
        with connection.cursor() as cursor:
            cursor.execute(_READ, [stream, after, until, _BATCH])
            batch = cursor.fetchall()
        yield from map(chain.Row._make, batch)
        if len(batch) < _BATCH:
            return
        after = batch[-1][0]


def read(stream: str, after: int = 0, until: int = _END) -> Iterator[Entry]:
    return map(entry_of, rows(stream, after, until))


def read_many(streams: Collection[str]) -> Iterator[tuple[str, Iterator[Entry]]]:
    """Whole streams, in one query however many they are."""
    events = Event.objects.filter(stream__in=streams).order_by("stream_id", "seq")
    found = events.values_list("stream_id", *chain.Row._fields).iterator(_BATCH)
    for stream, stored in groupby(found, lambda row: row[0]):
        yield stream, (entry_of(chain.Row._make(row[1:])) for row in stored)


def entry_of(row: chain.Row) -> Entry:
    event = codec.decode(row.type, row.version, row.data, row.secret)
    return Entry(row.seq, datetime.fromisoformat(row.at), row.author, event, row.hash, row.digest)


def seq_of_request(stream: str, key: str) -> int | None:
    """Where the request with this key put its event, if it has been here before."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT seq FROM tournament_event WHERE stream_id = %s AND key = %s AND key <> ''", [stream, key]
        )
        found = cursor.fetchone()
    return int(found[0]) if found else None


def append(stream: str, events: Sequence[Fact], author: str, *, expected: int, key: str = "") -> list[Entry]:
    """Adds events after the one numbered `expected`, all or none. A repeated `key` gets the first answer."""
    with transaction.atomic(savepoint=False):
        length, head = tip(stream, lock=True)
        # The key comes first: a retry is behind by its own event, and that is no conflict.
        if key and (seq := seq_of_request(stream, key)):
            return list(read(stream, seq - 1, seq - 1 + len(events)))
        if length == expected:
            return _write(stream, Tip(length, head), events, author, key)
    raise Stale(_("Someone else got there first. Look again, then retry."))


def _write(stream: str, after: Tip, events: Sequence[Fact], author: str, key: str) -> list[Entry]:
    at, head = timezone.now().isoformat(timespec="microseconds"), after.head
    written = []
    for seq, event in enumerate(events, after.length + 1):
        row = codec.encode(event, seq, at, author)
        head = chain.link(head, stream, row)
        written.append(row._replace(hash=head))
    # Decoding first means that nothing is stored which cannot be read, and that live state is exactly replayed state.
    entries = [entry_of(row) for row in written]
    with connection.cursor() as cursor:
        cursor.executemany(_INSERT, [(stream, "" if index else key, *row) for index, row in enumerate(written)])
        length = after.length + len(written)
        cursor.execute("UPDATE tournament_stream SET length = %s, head = %s WHERE id = %s", [length, head, stream])
    return entries
