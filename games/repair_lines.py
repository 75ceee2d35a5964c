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
from games.rehearsal import Ending, Heard, Rehearsal, heard_in, is_ordered, state_of
from games.steps import Denial, Give, Lapse, Look, Tie

# So that one place with endless possibilities leaves some effort for the others.
MOST_TRIED_AT_A_LINE = 8000
LONGEST_TURN = 4

_Edit = Literal["insert", "replace"]


class Found(NamedTuple):
    edit: _Edit
    moves: tuple[Move, ...]
    last: Match


class _Turn(NamedTuple):
    """One line or more: the forms that each may take, their steps, and how the record goes on after each edit."""

    forms: tuple[Sequence[Move], ...]
    heard: Heard
    endings: dict[_Edit, Ending]
    # False if the turn goes on.
    whole: bool


class LineSearch:
    def __init__(self, rehearsal: Rehearsal, before: Match, at: int) -> None:
        self.rehearsal, self.before, self.at = rehearsal, before, at
        self.complete = True
        self._so_far = heard_in(before) if before.deal_open else ()
        self._ordered = is_ordered(self._so_far)
        self._ledgers: dict[bool, Ledger | None] = {}
        self._verdicts: dict[Hashable, bool] = {}
        # The ways to finish a turn that has reached some state.
        self._rests: dict[Hashable, list[_Turn]] = {}

    def __iter__(self) -> Iterator[Found]:
        for tried, turn in enumerate(self._turns(self.before, self._known(), LONGEST_TURN)):
            if tried == MOST_TRIED_AT_A_LINE:
                self.complete = False
                return
            for edit, ending in turn.endings.items():
                if self.explains(_without_claims(turn.heard), ending) and self.explains(turn.heard, ending):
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

    def _endings(self, after: Match, state: Hashable) -> dict[_Edit, Ending]:
        resumes: dict[_Edit, int] = {"insert": self.at, "replace": self.at + 1}
        return {edit: ending for edit, at in resumes.items() if (ending := self.rehearsal.ending(after, at, state))}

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

    def _turns(self, match: Match, known: Knowledge[Any], most_lines: int) -> Iterator[_Turn]:
        for forms in self._lines(match, known):
            if (after := self.rehearsal.play(match, forms[0])) is None:
                continue
            state, steps = state_of(after), after.trail[-1][1]
            goes_on = after.deal_open and match.rules.turns.mid_turn(after.table)
            yield _Turn((forms,), (steps,), self._endings(after, state), not goes_on)
            if goes_on and most_lines > 1 and (isinstance(forms[0], Action) or match is not self.before):
                if state not in self._rests:
                    rests = self._turns(after, _nothing_known(after), most_lines - 1)
                    self._rests[state] = [rest for rest in rests if rest.whole and rest.endings]
                for rest in self._rests[state]:
                    yield _Turn((forms, *rest.forms), (steps, *rest.heard), rest.endings, True)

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
        endings = self._endings(after, state_of(after)).values()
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
