"""Replays a table's record many times over, with small changes, and remembers what the replays have in common.

It gives the verdict that `Match.play` would, but sooner: the rules go through a deal before the ledger hears any of
it, and no contradiction is ever explained.
"""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.deck import Deck
from games.illegal import IllegalMove
from games.ledger import Ledger
from games.lines import Move
from games.match import Match
from games.steps import Lapse, Step

# The steps of each of some lines.
Heard = tuple[tuple[Step, ...], ...]

DISORDER = Lapse("order")


class Exhausted(Exception):
    """The search has used up its effort."""


class Effort:
    """Counted rather than timed, so that a record gets the same answer on any machine. A move is 1."""

    def __init__(self, most: int) -> None:
        self.left = most

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise Exhausted


class Fault(NamedTuple):
    at: int
    illegal: bool


class Ending(NamedTuple):
    """What the rest of a deal does to the cards, and the position in which the whole record then ends."""

    heard: Heard
    ordered: bool
    last: Match


def is_ordered(heard: Iterable[tuple[Step, ...]]) -> bool:
    return not any(DISORDER in steps for steps in heard)


def heard_in(match: Match) -> Heard:
    return tuple(steps for _line, steps in match.trail)


class Rehearsal:
    """`moves` are the record's lines, with None for one that is malformed. An `at` is an index into them."""

    def __init__(self, moves: Sequence[Move | None], effort: Effort) -> None:
        self.moves, self.effort = moves, effort
        self._endings: dict[Hashable, Ending | None] = {}
        self._lasts: dict[Hashable, Match | None] = {}
        self._contradictions: dict[Hashable, int | None] = {}

    def play(self, match: Match, move: Move | None) -> Match | None:
        self.effort.spend(1)
        try:
            return None if move is None else match.try_move(move)
        except IllegalMove:
            return None

    def hear(self, ledger: Ledger | None, heard: Heard) -> Ledger | None:
        """None after a contradiction."""
        for steps in heard:
            if ledger is None or ledger.blurred or ledger.abandoned:
                break
            before, ledger = ledger, ledger.after(steps)
            self.effort.spend(1 + ledger.effort - before.effort)
            if not (ledger.worlds or ledger.abandoned):
                return None
        return ledger

    def positions(self, start: Match) -> list[Match]:
        """From the start up to the first illegal line."""
        positions = [start]
        for move in self.moves:
            if (after := self.play(positions[-1], move)) is None:
                break
            positions.append(after)
        return positions

    def first_fault(self, positions: Sequence[Match], suspect: int | None = None) -> Fault | None:
        """With a `suspect`, any fault will do: an illegal line, or else a contradiction, first in that line's deal."""
        illegal = Fault(len(positions) - 1, True) if len(positions) <= len(self.moves) else None
        ends = [match for match in positions[1:] if not match.deal_open or match is positions[-1]]
        if suspect is not None:
            if illegal:
                return illegal
            ends.sort(key=lambda match: match.lines <= suspect)
        for match in ends:
            if (found := self._contradiction(match)) is not None:
                return Fault(match.lines - len(match.trail) + found, False)
        return illegal

    def ending(self, match: Match, at: int, state: Hashable = None) -> Ending | None:
        """How the record goes on from this position and this line. None if the rules or a later deal find a fault."""
        key = (at, state or state_of(match))
        if key not in self._endings:
            end, then = self._rest_of_deal(match, at)
            last = end and self._last(end, then)
            heard = heard_in(end)[len(match.trail) :] if end else ()
            self._endings[key] = Ending(heard, is_ordered(heard), last) if last else None
        return self._endings[key]

    def _rest_of_deal(self, start: Match | None, at: int) -> tuple[Match | None, int]:
        match = start
        while match and match.deal_open and at < len(self.moves):
            match, at = self.play(match, self.moves[at]), at + 1
        return match, at

    def _last(self, start: Match, at: int) -> Match | None:
        match: Match | None = start
        passed = []
        while match and at < len(self.moves):
            # Once the next deal has begun, little is left of the last one to tell two positions apart.
            match = self.play(match, self.moves[at])
            key = (at, match and state_of(match))
            if key in self._lasts:
                match = self._lasts[key]
                break
            passed.append(key)
            match, at = self._rest_of_deal(match, at + 1)
            if match and self._contradiction(match) is not None:
                match = None
        self._lasts.update(dict.fromkeys(passed, match))
        return match

    def _contradiction(self, match: Match) -> int | None:
        """Which of the latest deal's lines no order of the cards explains."""
        deck, heard = match.table.deck, heard_in(match)
        key = (deck.cards, heard)
        if key not in self._contradictions:
            self._contradictions[key] = self._first_unexplained(deck, len(match.scores), heard)
        return self._contradictions[key]

    def _first_unexplained(self, deck: Deck[Any], seats: int, heard: Heard) -> int | None:
        ledger: Ledger | None = Ledger.of(deck, seats, ordered=is_ordered(heard))
        for at, steps in enumerate(heard):
            if (ledger := self.hear(ledger, (steps,))) is None:
                return at
        return None


def state_of(match: Match) -> Hashable:
    """All that the rules go by. A table may hold a dict, so it cannot be hashed as it is."""
    return repr(replace(match.table, deck=None)), *map(len, match.piles)
