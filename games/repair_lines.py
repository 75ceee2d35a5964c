"""The repairs that insert or replace a line at one place in a record."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from games.irregular import Irregular
from games.knowledge import Knowledge, knowledge
from games.ledger import Ledger
from games.lines import Action, Move
from games.match import Match
from games.possibilities import Family
from games.prompts import every_line
from games.rehearsal import Ending, Heard, Rehearsal, heard_in, is_ordered
from games.steps import Denial, Give, Lapse, Look, Tie

# So that one place with endless possibilities leaves some effort for the others.
MOST_TRIED_AT_A_LINE = 8000
LONGEST_TURN = 4


class Found(NamedTuple):
    edit: Literal["insert", "replace"]
    moves: tuple[Move, ...]
    last: Match


class _Turn(NamedTuple):
    """One line or a whole turn: for each of its lines the forms that it may take, and where they lead."""

    forms: tuple[Sequence[Move], ...]
    after: Match


class LineSearch:
    def __init__(self, rehearsal: Rehearsal, before: Match, at: int) -> None:
        self.rehearsal, self.before, self.at = rehearsal, before, at
        self.complete = True
        self._so_far = heard_in(before) if before.deal_open else ()
        self._ordered = is_ordered(self._so_far)
        self._ledgers: dict[bool, Ledger | None] = {}
        self._verdicts: dict[Hashable, bool] = {}

    def __iter__(self) -> Iterator[Found]:
        for tried, turn in enumerate(self._turns(self.before, self._known(), ())):
            if tried == MOST_TRIED_AT_A_LINE:
                self.complete = False
                return
            heard = heard_in(turn.after)[-len(turn.forms) :]
            for edit, ending in self._endings(turn.after):
                if self.explains(_without_claims(heard), ending) and self.explains(heard, ending):
                    for moves in product(*turn.forms):
                        self.rehearsal.effort.spend(1)
                        yield Found(edit, moves, ending.last)

    def explains(self, heard: Heard, ending: Ending) -> bool:
        """Whether some order of the cards explains the deal so far, then these steps, and then the ending."""
        key = (heard, id(ending))
        if key not in self._verdicts:
            ledger = self._ledger(self._ordered and ending.ordered)
            self._verdicts[key] = self.rehearsal.hear(ledger, heard + ending.heard) is not None
        return self._verdicts[key]

    def _endings(self, after: Match) -> Iterator[tuple[Literal["insert", "replace"], Ending]]:
        if ending := self.rehearsal.ending(after, self.at):
            yield "insert", ending
        if ending := self.rehearsal.ending(after, self.at + 1):
            yield "replace", ending

    def _ledger(self, ordered: bool) -> Ledger | None:
        if ordered not in self._ledgers:
            fresh = Ledger.of(self.before.table.deck, len(self.before.scores), ordered=ordered)
            self._ledgers[ordered] = self.rehearsal.hear(fresh, self._so_far)
        return self._ledgers[ordered]

    def _known(self) -> Knowledge[Any]:
        """What the cards could be here. An irregular line further on may yet cast doubt on the draw pile."""
        later = self.rehearsal.moves[self.at :]
        ledger = self._ledger(self._ordered and not any(isinstance(move, Irregular) for move in later))
        if ledger is None or ledger.blurred or ledger.abandoned or not self.before.deal_open:
            return _nothing_known(self.before)
        return knowledge(ledger, self.before.table.deck, [len(pile) for pile in self.before.piles])

    def _turns(self, match: Match, known: Knowledge[Any], begun: tuple[Sequence[Move], ...]) -> Iterator[_Turn]:
        for forms in self._lines(match, known):
            if (after := self.rehearsal.play(match, forms[0])) is None:
                continue
            so_far = (*begun, forms)
            goes_on = after.deal_open and isinstance(so_far[0][0], Action) and match.rules.turns.mid_turn(after.table)
            if not (begun and goes_on):
                yield _Turn(so_far, after)
            if goes_on and len(so_far) < LONGEST_TURN:
                yield from self._turns(after, _nothing_known(after), so_far)

    def _lines(self, match: Match, known: Knowledge[Any]) -> Iterator[Sequence[Move]]:
        if match.finished:
            return
        possible, recorded = match.rules.possible, self.rehearsal.moves[self.at]
        lines: Iterable[Move | Family] = (
            possible(match.table, known, recorded) if possible else every_line(match, known)
        )
        for line in lines:
            if not isinstance(line, Family):
                yield (line,)
            elif self._might_fit(match, line.sample):
                self.complete &= line.whole
                yield from line.forms

    def _might_fit(self, match: Match, sample: Move) -> bool:
        if (after := self.rehearsal.play(match, sample)) is None:
            return False
        endings = [ending for _edit, ending in self._endings(after)]
        if not isinstance(sample, Action):
            return bool(endings)
        steps = (replace(step, remembered=False) if isinstance(step, Give) else step for step in after.trail[-1][1])
        blank = ((Lapse("cards", (sample.seat,)), *steps),)
        return any(self.explains(blank, ending) for ending in endings)


def _without_claims(heard: Heard) -> Heard:
    """Many lines differ only in what they claim, and if the record fails without a claim it fails with any."""
    return tuple(tuple(step for step in steps if not isinstance(step, Denial | Tie | Look)) for steps in heard)


def _nothing_known(match: Match) -> Knowledge[Any]:
    faces = tuple(match.table.deck.names)
    return Knowledge(match.piles, [faces] * len(match.piles), dict.fromkeys(faces, len(match.scores)))
