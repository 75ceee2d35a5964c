"""Server-sent events, as a view sees them: it makes a `Listener`, and answers with an `EventStream`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse

from tournament import access
from tournament.access import Actor
from tournament.http.guards import client_address
from tournament.models import League
from tournament.queries.editions import edition_of

Found = TypeVar("Found")

ROOM = "cantina.room"
"""In a request's `META`: whether the server can keep one more stream open. Absent under WSGI, which never can."""
RETRY_MS = 2_000


class Glance:
    """One look at the database on behalf of many listeners. Each question is asked once."""

    def __init__(self) -> None:
        self._answers: dict[Hashable, Any] = {}

    def __call__(self, ask: Callable[..., Found], *about: Hashable) -> Found:
        if (ask, about) not in self._answers:
            self._answers[ask, about] = ask(*about)
        answer: Found = self._answers[ask, about]
        return answer


class Listener(ABC):
    """One open stream. It remembers what it has been told."""

    address = ""
    heartbeat = b":\n\n"
    topics: frozenset[str] = frozenset()
    """Whose changes it is asked about. `news` may change them."""

    def __init__(self, actor: Actor, league: League | None, identify: Callable[[], Actor | None]) -> None:
        self.actor, self.league, self._identify = actor, league, identify

    @abstractmethod
    def news(self, glance: Glance) -> bytes:
        """The events that bring it up to date, if any are needed."""

    def is_still_known(self) -> bool:
        """Whether the link, token or account that it came with still stands for the same."""
        return self._identify() == self.actor

    def may_still_see(self, glance: Glance) -> bool:
        if self.league is None:
            return True
        edition = glance(edition_of, self.league.slug)
        if edition and edition.public:
            return True
        return access.visible_leagues(self.actor).filter(pk=self.league.pk).exists()


class EventStream(HttpResponse):
    """The news so far. Where the server cannot keep it open it ends there, and the client asks again."""

    def __init__(self, request: HttpRequest, listener: Listener) -> None:
        opening = b"retry: %d\n\n%s" % (RETRY_MS, listener.news(Glance()))
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        super().__init__(opening, content_type="text/event-stream", headers=headers)
        listener.address = client_address(request)
        self.listener = listener if request.META.get(ROOM) and request.method == "GET" else None


def event(data: object, *, id: int | None = None, name: str = "") -> bytes:
    head = (f"event: {name}\n" if name else "") + ("" if id is None else f"id: {id}\n")
    return b"%sdata: %s\n\n" % (head.encode(), msgspec.json.encode(data))
