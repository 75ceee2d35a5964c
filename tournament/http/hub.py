"""Tells a process's listeners of changes. One thread watches the database for them all.

The database is the only messenger, so a change reaches every process on every machine, whoever made it.
"""

import asyncio
import logging
import resource
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from queue import SimpleQueue
from threading import Thread

from django.db import Error, connection

from tournament.errors import Refusal
from tournament.http.listening import Glance, Listener
from tournament.queries import live

logger = logging.getLogger(__name__)

LOOK_SECONDS = 0.04
LOOKS_IN_A_SWEEP = 25
LOOK_SECONDS_WHEN_QUIET = 0.1
QUIET_AFTER_SECONDS = 5
LOOKS_IN_A_QUIET_SWEEP = 6 * LOOKS_IN_A_SWEEP
"""In the quiet, a look can miss only the events of a transaction that began before it, such as a long import."""
HEARTBEAT_SECONDS = 15
RECHECK_SECONDS = 100
"""How long a silent stream may outlast its link or token. It hears nothing meanwhile, since news is always checked."""
MOST_LISTENERS = 5_000
MOST_FROM_ONE_ADDRESS = 2_000
MOST_UNREAD = 100


@dataclass(eq=False, slots=True)
class Line:
    listener: Listener
    unsent: list[bytes] = field(default_factory=list)
    """Nothing at all means that the stream ends there. An `asyncio.Queue` would cost every phone three more deques."""
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    topics: frozenset[str] = frozenset()
    spoken_at: float = field(default_factory=time.monotonic)
    checked_at: float = field(default_factory=time.monotonic)

    def put(self, words: bytes) -> None:
        self.unsent.append(words)
        self.stirred.set()

    async def get(self) -> bytes:
        if not self.unsent:
            self.stirred.clear()
            await self.stirred.wait()
        return self.unsent.pop(0)

    def may_stay(self) -> bool:
        if time.monotonic() < self.checked_at + RECHECK_SECONDS:
            return True
        self.checked_at = time.monotonic()
        return self.listener.is_still_known()


class Changes:
    """Which topics have changed since the last look."""

    def __init__(self) -> None:
        # PostgreSQL may commit an event after one with a higher id, so each look goes back a second or more.
        self._latest = deque([live.latest_event()], maxlen=LOOKS_IN_A_SWEEP)
        self._events: set[tuple[int, str]] = set()
        self._marks: dict[str, object] = {}

    def look(self) -> set[str]:
        known, self._events = self._events, live.events_after(self._latest[0])
        self._latest.append(max([self._latest[-1], *(event for event, _stream in self._events)]))
        return {topic for _event, stream in self._events - known for topic in live.topics_of(stream)}

    def sweep(self, topics: Collection[str], *, in_the_log: bool) -> set[str]:
        """Slower and sure: it finds what lies outside the log, and what a long transaction wrote in it."""
        marks = live.marks_of(topics if in_the_log else filter(live.is_outside_the_log, topics))
        known, self._marks = self._marks, marks if in_the_log else self._marks | marks
        return {topic for topic, mark in marks.items() if known.get(topic) != mark}


class Hub:
    def __init__(self) -> None:
        self.is_open: Callable[[], bool] = lambda: True
        """The server can say here that it is stopping, so that the streams end and do not keep it waiting."""
        self._open_lines = 0
        self._by_address: Counter[str] = Counter()
        self._doors: SimpleQueue[tuple[Line, bool]] = SimpleQueue()
        self._thread: Thread | None = None
        # Only the thread touches these two.
        self._lines: set[Line] = set()
        self._by_topic: defaultdict[str, set[Line]] = defaultdict(set)

    def has_room(self, address: str) -> bool:
        """Half of the files that a process may open are kept for ordinary requests."""
        files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        most = MOST_LISTENERS if files == resource.RLIM_INFINITY else min(MOST_LISTENERS, files // 2)
        return self._open_lines < most and self._by_address[address] < MOST_FROM_ONE_ADDRESS

    @contextmanager
    def joined(self, listener: Listener) -> Iterator[Line]:
        if self._thread is None:
            self._thread = Thread(target=self._run, args=[asyncio.get_running_loop()], daemon=True)
            self._thread.start()
        line = Line(listener)
        self._open_lines += 1
        self._by_address[listener.address] += 1
        self._doors.put((line, True))
        try:
            yield line
        finally:
            self._open_lines -= 1
            self._by_address[listener.address] -= 1
            if not self._by_address[listener.address]:
                del self._by_address[listener.address]
            self._doors.put((line, False))

    def _run(self, loop: asyncio.AbstractEventLoop) -> None:
        while True:
            self._pass_the_door(*self._doors.get())
            while self._lines:
                try:
                    self._watch(loop)
                except Exception:  # The listeners wait through an outage, and are all asked again after it.
                    logger.exception("Changes cannot be pushed for now.")
                    time.sleep(2)
                    while not self._doors.empty():
                        self._pass_the_door(*self._doors.get())
                finally:
                    connection.close()

    def _watch(self, loop: asyncio.AbstractEventLoop) -> None:
        changes, asked, stirred_at = Changes(), set(self._lines), time.monotonic()
        for look in count():
            while not self._doors.empty():
                line, joins = self._doors.get()
                self._pass_the_door(line, joins)
                asked.add(line)  # Something may have happened since its view answered.
            if not self._lines:
                return
            changed, sweeps = changes.look(), look % LOOKS_IN_A_SWEEP == 0
            quiet = not (changed or asked) and time.monotonic() > stirred_at + QUIET_AFTER_SECONDS
            if sweeps:
                changed |= changes.sweep(self._by_topic, in_the_log=not quiet or look % LOOKS_IN_A_QUIET_SWEEP == 0)
            asked.update(*(self._by_topic.get(topic, ()) for topic in changed))
            glance = Glance()
            for line in asked & self._lines:
                self._tell(loop, line, glance)
            if sweeps:
                self._keep_alive(loop)
            if changed or asked:
                stirred_at, quiet = time.monotonic(), False
            asked.clear()
            time.sleep(LOOK_SECONDS_WHEN_QUIET if quiet else LOOK_SECONDS)

    def _tell(self, loop: asyncio.AbstractEventLoop, line: Line, glance: Glance) -> None:
        """Permission is checked after the news is read, so nothing that follows a revocation gets out."""
        listener = line.listener
        try:
            news = listener.news(glance)
            allowed = not news or (listener.is_still_known() and listener.may_still_see(glance))
        except Error:
            self._send(loop, line, b"")  # It may have noted news that it will never get.
            raise
        except Exception as error:  # One listener's trouble must not silence the others.
            if not isinstance(error, Refusal):
                logger.exception("A stream failed.")
            news, allowed = b"", False
        self._follow(line, listener.topics)
        if news or not allowed:
            self._send(loop, line, news if allowed else b"")

    def _keep_alive(self, loop: asyncio.AbstractEventLoop) -> None:
        quiet_since, is_open = time.monotonic() - HEARTBEAT_SECONDS, self.is_open()
        for line in [line for line in self._lines if line.spoken_at < quiet_since or not is_open]:
            self._send(loop, line, line.listener.heartbeat if is_open and line.may_stay() else b"")

    def _send(self, loop: asyncio.AbstractEventLoop, line: Line, words: bytes) -> None:
        if not words or len(line.unsent) >= MOST_UNREAD:
            words = b""
            self._pass_the_door(line, joins=False)
        line.spoken_at = time.monotonic()
        loop.call_soon_threadsafe(line.put, words)

    def _pass_the_door(self, line: Line, joins: bool) -> None:
        if joins:
            self._lines.add(line)
        else:
            self._lines.discard(line)
            self._follow(line, frozenset())

    def _follow(self, line: Line, topics: frozenset[str]) -> None:
        for topic in topics - line.topics:
            self._by_topic[topic].add(line)
        for topic in line.topics - topics:
            self._by_topic[topic].discard(line)
            if not self._by_topic[topic]:
                del self._by_topic[topic]
        line.topics = topics
