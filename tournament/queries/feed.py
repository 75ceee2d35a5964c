"""A league's events for other programs. The API's feed and webhooks both carry exactly this."""

from datetime import datetime

from msgspec import Struct

from tournament.access import Actor
from tournament.models import League
from tournament.queries.feed_data import EventData, data_of
from tournament.queries.history import history_of
from tournament.queries.leagues import season_of


class Event(Struct, frozen=True):
    revision: int
    at: datetime
    type: str
    author: str
    words: str
    data: EventData


class Feed(Struct, frozen=True):
    events: tuple[Event, ...]
    reached: int
    """The revision from which to read on. Events that the reader may not see are passed over."""
    more: bool


def feed_of(actor: Actor, league: League, after: int, limit: int, until: int | None = None) -> Feed:
    history = history_of(actor, league, after, limit, until)
    reached = history.next or min(history.revision, until or history.revision)
    data = dict(data_of(league.stream_id, season_of(league), after, reached))
    events = tuple(
        Event(told.revision, told.at, told.type, told.author, told.words, data[told.revision])
        for told in history.happenings
    )
    return Feed(events, reached, more=history.next is not None)
