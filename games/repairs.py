"""The referee as detective: every single slip that would explain a table's record which is illegal or contradictory."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any, Literal

from msgspec import Struct

from games.illegal import IllegalMove
from games.irregular import Irregular
from games.jsonl import Unreadable, read_lines
from games.lines import Line, Move, to_json
from games.match import Header, Match
from games.record import read_header
from games.registry import rules_for
from games.rehearsal import Effort, Exhausted, Fault, Rehearsal
from games.repair_lines import LineSearch
from games.repair_options import OptionSearch

# How much a search may do, in moves tried: when somebody waits for a page, and for a file.
PAGE_EFFORT = 150_000
FILE_EFFORT = 1_500_000

Edit = Literal["insert", "replace", "remove", "options"]


class Repair(Struct, frozen=True):
    """One edit after which the whole record replays with no fault. An insertion goes before `line`."""

    edit: Edit
    line: int | None
    moves: tuple[Line, ...]
    # Each replaces the header's option of that name. `card` is the one whose count that changes, if any.
    options: dict[str, Any]
    scores: tuple[int, ...]
    places: tuple[int, ...]
    finished: bool
    # How far the edit strays from what was recorded. The lowest is the likeliest.
    oddness: float
    card: str = ""

    def as_json(self) -> dict[str, Any]:
        keys = {"edit": self.edit, "line": self.line, "moves": list(self.moves), "options": self.options}
        return {key: value for key, value in keys.items() if value} | {"scores": list(self.scores)}


@dataclass(frozen=True)
class Repairs:
    """Likeliest first. `fault` is the line of the record's first fault."""

    repairs: tuple[Repair, ...] = ()
    complete: bool = True
    fault: int | None = None
    header: Header | None = field(default=None, repr=False)
    # By line: the position before it, which has no referee, and the line as it was read. Only words need them.
    moments: Mapping[int, tuple[Match, Move | None]] = field(default_factory=dict, repr=False)

    @property
    def agree(self) -> bool:
        return self.complete and len({repair.scores for repair in self.repairs}) <= 1


def find_repairs(
    header: Header, lines: Sequence[object], effort: int = PAGE_EFFORT, numbers: Sequence[int] | None = None
) -> Repairs:
    """`numbers` say where each line stands in its file; otherwise the first is line 2."""
    if header.mode != "table":
        return Repairs()
    search = _Search(header, lines, numbers or range(2, len(lines) + 2), effort)
    try:
        search.run()
    except Exhausted:
        search.complete = False
    search.found.sort(key=lambda repair: (repair.oddness, -(repair.line or 0)))
    moments = dict(zip(search.numbers, zip(search.positions, search.moves, strict=False), strict=False))
    return Repairs(tuple(search.found), search.complete, search.fault, header, moments)


def repairs_of_file(data: bytes, until: int | None = None, effort: int = FILE_EFFORT) -> Repairs | None:
    """None unless it is the record of a table. A line that cannot be read is one more slip to be explained."""
    try:
        (_number, raw), *rest = read_lines(data, until, lenient=True)
        header = read_header(raw) if isinstance(raw, dict) else None
    except (IllegalMove, Unreadable, ValueError):
        return None
    if header is None or header.mode != "table":
        return None
    return find_repairs(header, [line for _number, line in rest], effort, [number for number, _line in rest])


def other_counts(header: Header, lines: Sequence[object], effort: int = PAGE_EFFORT) -> list[dict[str, int]]:
    """Counts under which a faulty record has no fault: one card's by one or two, or one copy as another card."""
    search, found = _Search(header, lines, range(2, len(lines) + 2), effort), list[dict[str, int]]()
    try:
        if header.mode == "table" and (fault := search.first_fault()):
            found.extend(search.recounts(fault))
    except Exhausted:
        pass
    return found


class _Search:
    def __init__(self, header: Header, lines: Sequence[object], numbers: Sequence[int], effort: int) -> None:
        self.header, self.numbers = header, numbers
        self.rules = rules_for(header.game, header.rules)
        self.moves = [self._read(line) for line in lines]
        self.rehearsal = Rehearsal(self.moves, Effort(effort))
        self.positions: list[Match] = []
        self.found: list[Repair] = []
        self.fault: int | None = None
        self.complete = True

    def first_fault(self) -> Fault | None:
        """A header that is refused is a fault before the first line."""
        try:
            start = Match.start(self.header)
        except IllegalMove:
            return Fault(-1, True)
        self.positions = self.rehearsal.positions(start)
        return self.rehearsal.first_fault(self.positions)

    def run(self) -> None:
        if (fault := self.first_fault()) is None:
            return
        self.fault = 1 if fault.at < 0 else self.numbers[fault.at]
        searches = [LineSearch(self.rehearsal, self.positions[at], at) for at in self._places(fault)]
        for search in searches:
            self._remove(search)
        options = OptionSearch(self.rehearsal, self.header, fault.at)
        # No option makes sense of a line that is malformed.
        for option in self.rules.options if None not in self.moves else ():
            for change in options.changes(option):
                oddness = 2 + change.distance / 2 if change.card else 1 + change.distance / 2
                self._add("options", None, (), change.last, oddness, {option.key: change.value}, change.card)
        for search in searches:
            self._insert_or_replace(search)

    def recounts(self, fault: Fault) -> Iterator[dict[str, int]]:
        search = OptionSearch(self.rehearsal, self.header, fault.at)
        for option in self.rules.options:
            if isinstance(option.default, Mapping) and self.positions:
                now = self.positions[0].header.options[option.key]
                tries = [{card: now[card] + more} for more in (1, -1, 2, -2) for card in now]
                if not fault.illegal:  # Only the ledger can tell two decks of one size apart.
                    tries += [{card: now[card] + 1, other: now[other] - 1} for card, other in permutations(now, 2)]
                yield from (counts for counts in tries if isinstance(search.replay(option, now | counts), Match))

    def _read(self, line: object) -> Move | None:
        try:
            return self.rules.grammars["table"].read(line)
        except IllegalMove:
            return None

    def _places(self, fault: Fault) -> Iterator[int]:
        """Where a slip could lie, from the fault backwards.

        A deal hands on only its scores and who begins the next. So the slip is in the fault's own deal, or in the last
        one that was dealt if the fault is between two, or anywhere if the game ended too soon.
        """
        refused = len(self.positions) - 1
        if refused < len(self.moves) and any(isinstance(move, Irregular) for move in self.moves[refused:]):
            # An irregular line beyond the illegal one may yet withdraw a contradiction.
            fault = Fault(refused, True)
        anywhere = fault.at >= 0 and self.positions[fault.at].finished
        dealt = not fault.illegal
        for at in range(fault.at, -1, -1):
            yield at
            if self.moves[at] is None:
                return
            if self.positions[at].deal_open:
                dealt = True
            elif dealt and not anywhere:
                return

    def _remove(self, search: LineSearch) -> None:
        at, before = search.at, search.before
        if (ending := self.rehearsal.ending(before, at + 1)) and search.explains((), ending):
            doubled = self.moves[at] in (*self.moves[max(at - 1, 0) : at], *self.moves[at + 1 : at + 2])
            self._add("remove", at, (), ending.last, 0 if doubled else 2.5)

    def _insert_or_replace(self, search: LineSearch) -> None:
        move = self.moves[search.at]
        recorded = {} if move is None else to_json(move)
        for edit, moves, last in search:
            lines = tuple(map(to_json, moves))
            oddness = 1.25 if edit == "insert" else _differences(recorded, lines[0]) + len(lines) - 1
            self._add(edit, search.at, lines, last, oddness)
        self.complete &= search.complete

    def _add(
        self,
        edit: Edit,
        at: int | None,
        moves: tuple[Line, ...],
        last: Match,
        oddness: float,
        options: dict[str, Any] | None = None,
        card: str = "",
    ) -> None:
        line = None if at is None else self.numbers[at]
        repair = Repair(edit, line, moves, options or {}, last.scores, last.places, last.finished, oddness, card)
        self.found.append(repair)


def _differences(one: object, other: object) -> int:
    """How many taps would have had to go astray. A line that stays as it was is only repeated, so counts as one."""

    def count(one: object, other: object) -> int:
        if isinstance(one, list) and isinstance(other, list):
            return count(dict(enumerate(one)), dict(enumerate(other)))
        if isinstance(one, dict) and isinstance(other, dict):
            return sum(count(one.get(key), other.get(key)) for key in one | other)
        return int(one != other)

    return max(count(one, other), 1)
