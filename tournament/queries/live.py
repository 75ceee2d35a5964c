"""How to tell that something has changed. These are asked many times a second, so they speak SQL directly.

A topic is a stream's id, or one of the few that are named here. Its mark differs whenever it has changed.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection

from tournament.state.loading import GAME_PREFIX

CLUB = "club"
"""What pages show from outside the log: names, leagues' details, and the time for which Cantina was off."""
GAMES = "games"
"""Every game at once."""
WEBHOOK_PREFIX = "webhook:"

_CLUB = "SELECT (SELECT SUM(edition) FROM tournament_league), (SELECT COUNT(*) FROM tournament_downtime)"
_EVENTS = "SELECT id, stream_id FROM tournament_event WHERE id > %s ORDER BY id DESC LIMIT 500"
_AT_ONCE = 500


def latest_event() -> int:
    return _rows("SELECT MAX(id) FROM tournament_event")[0][0] or 0


def events_after(event: int) -> set[tuple[int, str]]:
    """The ids and streams of the newest of them."""
    return set(_rows(_EVENTS, [event]))


def topics_of(stream: str) -> tuple[str, ...]:
    return (stream, GAMES) if stream.startswith(GAME_PREFIX) else (stream,)


def is_outside_the_log(topic: str) -> bool:
    return topic == CLUB or topic.startswith(WEBHOOK_PREFIX)


def club_mark() -> str:
    return "{}-{}".format(*_rows(_CLUB)[0])


def stamp_of(stream: str) -> str:
    """Its head, if there is such a stream, then a dot and the club's mark."""
    *club, head = _rows(f"{_CLUB}, (SELECT head FROM tournament_stream WHERE id = %s)", [stream])[0]
    return "{}.{}-{}".format(head or "", *club)


def mark_of(topic: str) -> object:
    return marks_of([topic]).get(topic)


def marks_of(topics: Iterable[str]) -> dict[str, object]:
    marks: dict[str, object] = {}
    streams = []
    for topic in topics:
        if topic == CLUB:
            marks[topic] = club_mark()
        elif topic == GAMES:
            marks[topic] = latest_event()
        elif topic.startswith(WEBHOOK_PREFIX):
            webhook = int(topic.removeprefix(WEBHOOK_PREFIX))
            marks[topic] = _rows("SELECT revision, due_at FROM tournament_webhook WHERE id = %s", [webhook])
        else:
            streams.append(topic)
    for start in range(0, len(streams), _AT_ONCE):
        some = streams[start : start + _AT_ONCE]
        marks.update(
            _rows(f"SELECT id, length FROM tournament_stream WHERE id IN (%s{', %s' * (len(some) - 1)})", some)
        )
    return marks


def _rows(sql: str, parameters: Sequence[int | str] = ()) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())
