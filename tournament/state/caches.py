"""Keeping what was costly to work out, within a bound on its size."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class SizedCache(Generic[Key, Value]):
    """Threads may share it. What was used longest ago goes first.

    No value counts for more than half of the budget, so that a huge league is still kept, and leaves room for others.
    """

    def __init__(self, budget: int, size_of: Callable[[Value], int]) -> None:
        self._kept: LRUCache[Key, Value] = LRUCache(budget, lambda value: min(size_of(value), budget // 2))
        self._lock = Lock()

    def get(self, key: Key) -> Value | None:
        with self._lock:
            return self._kept.get(key)

    def keep(self, key: Key, value: Value) -> Value:
        with self._lock:
            self._kept[key] = value
        return value

    def get_or_make(self, key: Key, make: Callable[[], Value]) -> Value:
        found = self.get(key)
        return self.keep(key, make()) if found is None else found

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
