"""The repairs that change one of a record's options."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from games.illegal import IllegalMove
from games.match import Header, Match
from games.options import RANDOM, Option
from games.rehearsal import Fault, Rehearsal

# A number is moved no further once this many values in a row have failed at the same line.
PATIENCE = 6


class Changed(NamedTuple):
    option: Option
    # The option's new value, which of its counts that changes, and how many steps it is from the old one.
    value: Any
    card: str
    distance: int
    last: Match


class OptionSearch:
    def __init__(self, rehearsal: Rehearsal, header: Header, suspect: int) -> None:
        self.rehearsal, self.header, self.suspect = rehearsal, header, suspect
        self.given: Mapping[str, Any] = header.options if isinstance(header.options, Mapping) else {}

    def changes(self, option: Option) -> Iterator[Changed]:
        now = self.given.get(option.key, option.default)
        if option.kind == "counts":
            for card in option.for_each:
                yield from self._counts(option, card)
        elif option.kind == "number":
            for number, distance, last in self._numbers(option, now, lambda number: number):
                yield Changed(option, number, "", distance, last)
        else:
            choices: list[object] = [choice for choice in option.one_of if choice != RANDOM]
            for value in choices or [True, False]:
                if isinstance(last_or_fault := self.replay(option, value), Match):
                    yield Changed(option, value, "", 1, last_or_fault)

    def counts_given(self, option: Option) -> dict[str, Any]:
        given = self.given.get(option.key)
        return dict(given) if isinstance(given, Mapping) else {}

    def replay(self, option: Option, value: object) -> Match | Fault | None:
        """The last position with this value, or a fault. None if no game can even start with it."""
        self.rehearsal.effort.spend(10)
        try:
            start = Match.start(replace(self.header, options={**self.given, option.key: value}))
        except IllegalMove:
            return None
        positions = self.rehearsal.positions(start)
        return self.rehearsal.first_fault(positions, self.suspect) or positions[-1]

    def _counts(self, option: Option, card: str) -> Iterator[Changed]:
        assert isinstance(option.default, Mapping)
        given = self.counts_given(option)
        now = given.get(card, option.default[card])
        for count, distance, last in self._numbers(option, now, lambda count: given | {card: count}):
            yield Changed(option, given | {card: count}, card, distance, last)

    def _numbers(self, option: Option, now: object, value: Callable[[int], object]) -> Iterator[tuple[int, int, Match]]:
        assert option.range
        low, high = option.range
        start = min(max(now, low - 1), high + 1) if type(now) is int else low - 1
        for numbers in (range(start - 1, low - 1, -1), range(start + 1, high + 1)):
            for number, last in self._walk(numbers, lambda number: self.replay(option, value(number))):
                yield number, abs(number - start), last

    def _walk(self, numbers: range, replay: Callable[[int], Match | Fault | None]) -> Iterator[tuple[int, Match]]:
        """Outwards from the recorded number. If the farthest ends as a near one does, so do all between them."""
        faults: list[Fault] = []
        farthest: list[Match | Fault | None] = []
        for at, number in enumerate(numbers):
            found = replay(number)
            if isinstance(found, Match):
                faults.clear()
                farthest = farthest or [replay(numbers[-1])]
                if isinstance(farthest[0], Match) and _result(farthest[0]) == _result(found):
                    yield from ((later, found) for later in numbers[at:])
                    return
                yield number, found
            elif found:
                faults.append(found)
                if faults[-PATIENCE:] == [found] * PATIENCE:
                    return


def _result(match: Match) -> tuple[object, ...]:
    return match.scores, match.places, match.finished
