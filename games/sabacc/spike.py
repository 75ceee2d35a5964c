"""What everyone at a table of Corellian Spike can see."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from games.table import Table, places_by

ROUNDS = 3
FIRST_CARDS = 2
MOST_CARDS = FIRST_CARDS + ROUNDS

Phase = Literal["deal", "turn", "discard", "roll", "reshuffle", "showdown", "over"]


class Outcome(Struct, frozen=True):
    places: tuple[int, ...]
    # The hands that were compared: none if all but one junked, and None if only places were reported.
    hands: Mapping[int, tuple[int, ...]] | None


class Spike(Table[int], frozen=True, kw_only=True):
    hands: int
    ranking: str
    rounds: int
    discard_first: bool
    place_sums: tuple[int, ...]
    phase: Phase = "deal"
    # Of the latest hand; None until a deal has named one.
    dealer: int | None = None
    round: int = 0
    # Who has not junked, and who has yet to finish a turn in this round, both from the dealer's left.
    standing: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    # How many cards each seat is to be dealt again after doubles.
    owed: tuple[int, ...] = ()
    # Whether the seat to move has discarded, and must now draw.
    discarded: bool = False
    # How many moves that nobody caught may have taken a card, and whether the real pile may have run out because of it.
    unseen_draws: int = 0
    maybe_short: bool = False
    top: int | None = None
    dice: tuple[int, int] | None = None
    outcome: Outcome | None = None

    def places(self) -> tuple[int, ...]:
        return places_by([(-wins, total) for wins, total in zip(self.scores, self.place_sums, strict=True)])

    def next_dealers(self) -> list[int]:
        return list(self.seats) if self.dealer is None else [(self.dealer + 1) % len(self.scores)]
