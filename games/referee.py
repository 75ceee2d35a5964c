"""Follows a table's record and finds the first line of each deal that no order of the cards explains."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from games.deck import Deck, F
from games.explanation import explain
from games.finding import Finding
from games.ledger import Ledger
from games.steps import Lapse, Trail

# The ledger limits the work for one deal. These limit it for a whole game, however many deals a record has.
MOST_GAME_EFFORT = 100_000
MOST_FINDINGS = 100

_DISORDER = Lapse("order")


class Referee(Struct, frozen=True):
    ledger: Ledger
    findings: tuple[Finding, ...] = ()
    effort: int = 0
    retired: bool = False
    # False for as long as the record has only reported results.
    saw_cards: bool = False

    def after(self, trail: Trail, deck: Deck[F], seats: int) -> Self:
        """The referee who has heard the trail's last line too. After one finding a deal is checked no further."""
        steps = trail[-1][1]
        if len(trail) == 1:
            opened = replace(self, ledger=Ledger.of(deck, seats), saw_cards=self.saw_cards or bool(steps))
            return opened._hears(trail, deck, seats)
        if _DISORDER not in steps or not self.ledger.ordered or self.retired:
            return self._hears(trail, deck, seats)
        earlier = tuple(finding for finding in self.findings if finding.line < trail[0][0])
        referee = replace(self, ledger=Ledger.of(deck, seats, ordered=False), findings=earlier)
        for heard in range(len(trail)):
            referee = referee._hears(trail[: heard + 1], deck, seats)
        return referee

    def _hears(self, trail: Trail, deck: Deck[F], seats: int) -> Self:
        (line, steps), before = trail[-1], self.ledger
        if self.retired:
            return replace(self, ledger=replace(before, worlds=frozenset()).after(steps))
        ledger = before.after(steps)
        referee = replace(self, ledger=ledger, effort=self.effort + ledger.effort - before.effort)
        if before.blurred or not before.worlds or ledger.abandoned:
            return referee
        if referee.effort > MOST_GAME_EFFORT or len(self.findings) >= MOST_FINDINGS:
            return replace(referee, retired=True)._finds(Finding("too_complex", line, for_good=True))
        if not ledger.worlds:
            return referee._finds(*explain(before, Ledger.of(deck, seats, ordered=before.ordered), deck, trail))
        return referee._finds(Finding("too_complex", line)) if ledger.blurred else referee

    def _finds(self, finding: Finding, effort: int = 0) -> Self:
        return replace(self, findings=(*self.findings, finding), effort=self.effort + effort)
