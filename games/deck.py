"""A deck, the piles that its cards can lie in, and the kinds of card that rules ask about."""

from collections.abc import Callable, Mapping
from typing import Final, Generic, Self, TypeVar

from msgspec import Struct

from games.language import gettext

Face = str | int
F = TypeVar("F", str, int)

# A pile is a seat's hand (0, 1, ...) or one of these, which index a list of all piles from its end.
Pile = int
DRAW_PILE: Final = -1
ASIDE: Final = -2
DISCARDS: Final = -3
# Cards that an irregular line has put out of play.
GONE: Final = -4
SHARED_PILES: Final = 4
# Not a pile: where a card goes when it is shown to everyone, after which the game's own state keeps track of it.
FACE_UP: Final = -100


class Kind(Struct, frozen=True):
    """What a rule can ask about a hidden card. `words()` completes "their card is ..."."""

    words: Callable[[], str]
    faces: frozenset[Face]


class Deck(Struct, Generic[F], frozen=True):
    copies: Mapping[F, int]
    # In English; `name` translates.
    names: Mapping[F, str]
    cards: tuple[F, ...]

    @classmethod
    def of(cls, copies: Mapping[F, int], names: Mapping[F, str]) -> Self:
        present = {face: count for face, count in copies.items() if count}
        return cls(present, names, tuple(sorted(face for face, count in present.items() for _ in range(count))))

    def name(self, face: F) -> str:
        return gettext(self.names[face])
