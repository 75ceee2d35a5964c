"""The hidden cards, as the rules handle them during one line.

The rules never read a hidden card: they move cards and ask questions. Online the `Dealer` answers from the deck. At a
real table the `Testimony` of the record answers, and the referee checks afterwards that the answers can all be true.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic

from games.deck import ASIDE, DISCARDS, DRAW_PILE, FACE_UP, Deck, F, Kind, Pile
from games.illegal import IllegalMove, Who
from games.language import gettext as _
from games.steps import (
    Denial,
    Doubt,
    Exposure,
    Give,
    Lapse,
    Look,
    Misreport,
    Pass,
    Raise,
    Recount,
    Reshuffle,
    Step,
    Tie,
)


class Cards(ABC, Generic[F]):
    __slots__ = ("deck", "piles", "shown", "steps")
    all_known: ClassVar[bool]

    def __init__(self, deck: Deck[F], piles: Iterable[tuple[F | None, ...]]) -> None:
        self.deck: Deck[F] = deck
        self.piles: list[tuple[F | None, ...]] = list(piles)
        self.steps: list[Step] = []
        self.shown: dict[Pile, tuple[F, ...]] = {}

    def count(self, pile: Pile) -> int:
        return len(self.piles[pile])

    def move(self, source: Pile, to: Pile, count: int = 1) -> None:
        """Move the top cards face down. Only a player who gets them sees them."""
        piles = self.piles
        faces = piles[source][:count]
        piles[source] = piles[source][count:]
        piles[to] += faces
        self.steps.append(Pass(source, to, faces))

    def draw(self, seat: int, count: int = 1) -> None:
        self.move(DRAW_PILE, seat, count)

    def set_aside(self) -> None:
        self.move(DRAW_PILE, ASIDE)

    def trade(self, seat: int, other: int) -> None:
        given, taken = self.count(seat), self.count(other)
        self.move(seat, other, given)
        self.move(other, seat, taken)

    def play(self, seat: int, face: F) -> None:
        """The seat lays down a card of its choice, face up."""
        self._take(seat, face)
        self.steps.append(Pass(seat, FACE_UP, (face,), True))

    def bury(self, seat: int, face: F | None) -> None:
        """The seat puts a card of its choice under the draw pile, unseen."""
        self._take(seat, face)
        self.piles[DRAW_PILE] += (face,)
        self.steps.append(Pass(seat, DRAW_PILE, (face,), True))

    def give(self, to: Pile, face: F) -> None:
        """A face-up card goes into a hand or a pile."""
        self.piles[to] += (face if self.all_known else None,)
        self.steps.append(Give(to, face))

    def look(self, seat: int, pile: Pile) -> None:
        self.steps.append(Look(seat, pile, self.piles[pile][0] if self.all_known else None))

    def turn_up(self, count: int) -> tuple[F, ...]:
        """Turn the top of the draw pile face up."""
        faces = self._faces(DRAW_PILE, count)
        self.piles[DRAW_PILE] = self.piles[DRAW_PILE][count:]
        self.steps.append(Pass(DRAW_PILE, FACE_UP, faces))
        return faces

    def show(self, seat: int) -> tuple[F, ...]:
        """The seat lays its whole hand face up."""
        faces = self._faces(seat, len(self.piles[seat]))
        self.piles[seat] = ()
        self.steps.append(Pass(seat, FACE_UP, faces, True))
        return faces

    def holds(self, seat: int, kind: Kind) -> bool:
        """Is the seat's card of this kind? After a yes, the rules must have it shown."""
        if self._holds(seat, kind):
            return True
        self.deny(seat, kind)
        return False

    def deny(self, seat: int, kind: Kind) -> None:
        """Everyone learns that the seat has no card of this kind."""
        self.steps.append(Denial(seat, kind))

    def tied(self, seat: int, other: int, kinds: tuple[Kind, ...]) -> bool:
        """Are the two seats' cards of the same kind? After a no, the rules must have one of them shown."""
        if not self._tied(seat, other, kinds):
            return False
        self.steps.append(Tie((seat, other), kinds))
        return True

    def reshuffle(self, order: Sequence[F]) -> None:
        """Put the discards under the draw pile, in this order if it is known."""
        self.piles[DRAW_PILE] += self._shuffled(DISCARDS, order)
        self.piles[DISCARDS] = ()
        self.steps.append(Reshuffle())

    def shuffle(self, order: Sequence[F]) -> None:
        """Start a deal with the whole deck, in this order if it is known."""
        self.piles[DRAW_PILE] = self._shuffled(DRAW_PILE, order)

    def give_up(self, seat: int, to: Pile) -> None:
        """At a real table, the seat puts a card of its choice under this pile, unseen."""
        self._take(seat, None)
        self.piles[to] += (None,)
        self.steps.append(Pass(seat, to, (None,), True))

    def expose(self, pile: Pile, face: F, places: Iterable[int]) -> None:
        self.steps.append(Exposure(pile, face, tuple(places)))

    def raise_last(self, pile: Pile) -> None:
        self.piles[pile] = self.piles[pile][-1:] + self.piles[pile][:-1]
        self.steps.append(Raise(pile))

    def recount(self) -> None:
        self.piles[DRAW_PILE] += (None,)
        self.steps.append(Recount())

    def lapse(self, what: Doubt, *piles: Pile) -> None:
        """Tell the referee what it can no longer check."""
        self.steps.append(Lapse(what, piles))

    def misreport(self, seat: int) -> None:
        """Tell the referee that a reported result favours this seat, though it is out."""
        self.steps.append(Misreport(seat))

    def hear(self, shown: Mapping[Pile, tuple[F, ...]]) -> None:
        """Take note of the cards that a table's line says were turned up."""
        self.shown.update(shown)

    def close(self) -> None:
        """End the line, refusing it if it showed a card that no rule asked for."""
        for pile in self.shown:
            if pile == DRAW_PILE:
                raise IllegalMove(_("This line turns up no cards from the draw pile."))
            rule = _("Nothing in this line turns %(player)s's card face up, so it must not be shown.")
            raise IllegalMove(rule, player=Who(pile))

    @abstractmethod
    def check_holds(self, seat: int, face: F | None) -> None:
        """Refuse the line if the seat is known not to have this card."""

    @abstractmethod
    def lowest(self, seats: Iterable[int], numbers: Mapping[F, int]) -> int | None:
        """The lowest number among the seats' cards, which the rules must then have shown. Other faces do not count."""

    @abstractmethod
    def highest(self, seat: int) -> F:
        """The seat's highest card."""

    @abstractmethod
    def _take(self, seat: int, face: F | None) -> None: ...

    @abstractmethod
    def _faces(self, pile: Pile, count: int) -> tuple[F, ...]: ...

    @abstractmethod
    def _holds(self, seat: int, kind: Kind) -> bool: ...

    @abstractmethod
    def _tied(self, seat: int, other: int, kinds: tuple[Kind, ...]) -> bool: ...

    @abstractmethod
    def _shuffled(self, pile: Pile, order: Sequence[F]) -> tuple[F | None, ...]: ...
