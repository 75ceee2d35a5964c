"""Answers the rules' questions in `table` mode, from what the line says was shown."""

from collections.abc import Iterable, Mapping, Sequence

from games.cards import Cards
from games.deck import DRAW_PILE, F, Kind, Pile
from games.illegal import IllegalMove, Who
from games.language import gettext as _
from games.language import ngettext


class Testimony(Cards[F]):
    """Takes every answer on trust, refusing only what anyone at the table could see is wrong."""

    __slots__ = ()
    all_known = False

    def draw(self, seat: int, count: int = 1) -> None:
        # After an irregular line the pile may be shorter than a game's rules ever expect.
        if count > self.count(DRAW_PILE):
            raise IllegalMove(_("There is no card left in the draw pile."))
        super().draw(seat, count)

    def check_holds(self, seat: int, face: F | None) -> None:
        """Nobody can see into a hand; that is for the referee."""

    def lowest(self, seats: Iterable[int], numbers: Mapping[F, int]) -> int | None:
        faces = (face for seat in seats for face in self.shown.get(seat, ()))
        return min((numbers[face] for face in faces if face in numbers), default=None)

    def highest(self, seat: int) -> F:
        return self._faces(seat, 1)[0]

    def _take(self, seat: int, face: F | None) -> None:
        self.piles[seat] = self.piles[seat][1:]

    def _faces(self, pile: Pile, count: int) -> tuple[F, ...]:
        faces = self.shown.pop(pile, ())
        if len(faces) == count:
            return faces
        if pile == DRAW_PILE:
            rule = ngettext(
                "The line must name the %(count)s card turned face up, but it names %(given)s.",
                "The line must name the %(count)s cards turned face up, but it names %(given)s.",
                count,
            )
            raise IllegalMove(rule, count=count, given=len(faces))
        rule = ngettext(
            "%(player)s must show %(count)s card, but the line shows %(given)s.",
            "%(player)s must show %(count)s cards, but the line shows %(given)s.",
            count,
        )
        raise IllegalMove(rule, player=Who(pile), count=count, given=len(faces))

    def _holds(self, seat: int, kind: Kind) -> bool:
        for face in self.shown.get(seat, ()):
            if face not in kind.faces:
                rule = _("%(card)s is not %(kind)s, so this move does not make %(player)s show it.")
                raise IllegalMove(rule, card=self.deck.name(face), kind=kind.words(), player=Who(seat))
        return seat in self.shown

    def _tied(self, seat: int, other: int, kinds: tuple[Kind, ...]) -> bool:
        return seat not in self.shown and other not in self.shown

    def _shuffled(self, pile: Pile, order: Sequence[F]) -> tuple[None, ...]:
        return (None,) * self.count(pile)
