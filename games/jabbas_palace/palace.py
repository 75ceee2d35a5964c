"""What everyone at a table of Jabba's Palace can see."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from games.jabbas_palace.cards import NUMBERS
from games.table import Table, places_by

TOKENS_TO_WIN = {2: 6, 3: 5, 4: 4, 5: 3, 6: 3}
FACE_UP_WITH_TWO = 3

# Named after the line that is due.
Phase = Literal["deal", "play", "guess", "trade", "keep", "showdown", "over"]


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    han: tuple[int, ...]
    # The cards shown at the end; None if the round was settled.
    hands: Mapping[int, str] | None


class Palace(Table[str], frozen=True, kw_only=True):
    agenda: str
    guess_one: bool
    # The tokens that win the game.
    goal: int
    # Who may start the next round.
    starters: tuple[int, ...]
    # The cards lying in front of each seat.
    played: tuple[tuple[str, ...], ...]
    phase: Phase = "deal"
    first: int = 0
    turn: int = 0
    # Whom C-3PO or Lando picked, until the turn is over.
    target: int = 0
    # How many cards Leia must put back.
    extra: int = 0
    standing: tuple[int, ...] = ()
    protected: frozenset[int] = frozenset()
    # Whether the start of this turn ended its player's protection.
    was_protected: bool = False
    face_up: tuple[str, ...] = ()
    outcome: Outcome | None = None

    def places(self) -> tuple[int, ...]:
        return places_by([-min(score, self.goal) for score in self.scores])

    def choosable(self) -> list[int]:
        return [seat for seat in self.standing if seat != self.turn and seat not in self.protected]

    def guesses(self) -> list[int]:
        return [number for number in NUMBERS if self.guess_one or number != 1]
