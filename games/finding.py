"""What the referee has to say, and its words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from games.deck import DRAW_PILE, FACE_UP, GONE, Deck, Face
from games.language import gettext as _
from games.phrases import Names, listed, sentences
from games.steps import Denial, Exposure, Give, Misreport, Pass, Step, Tie

# Steps, each with its line number.
Evidence = tuple[tuple[int, Step], ...]


def move_number(line: int) -> str:
    return _("move %(number)s") % {"number": line - 1}


@dataclass(frozen=True)
class Finding:
    """Lines are counted as in a record, where line 1 is the header. `claims` are the earlier lines that clash.

    It holds no words, because a game's state is kept and read in any language.
    """

    kind: Literal["contradiction", "too_complex"]
    line: int
    claims: tuple[int, ...] = ()
    evidence: Evidence = field(default=(), repr=False)
    deck: Deck[Any] = field(default=Deck({}, {}, ()), repr=False, compare=False)
    # The faces that have been seen more often than the deck has them.
    overdrawn: tuple[Face, ...] = field(default=(), repr=False)
    # Whether the referee has given up on the later deals too.
    for_good: bool = field(default=False, repr=False)

    def words(self, names: Names, where: Callable[[int], str] = move_number) -> str:
        """`where` says what to call a line number."""
        if self.kind == "too_complex":
            deal = _("From %(move)s on, this deal is too complex to check.") % {"move": where(self.line)}
            return sentences(deal, _("So is the rest of the game.") if self.for_good else "")
        if isinstance(self.evidence[-1][1], Misreport):
            verdict = _("These cannot both be true.")
        elif len(self.evidence) == 1:
            verdict = _("With the cards already seen, this cannot be true.")
        else:
            verdict = _("With the cards already seen, these cannot all be true.")
        return sentences(*self._story(names, where), *map(self._copies, self.overdrawn), verdict)

    def _story(self, names: Names, where: Callable[[int], str]) -> Iterator[str]:
        said: dict[int, list[str]] = {}
        for line, step in self.evidence:
            said.setdefault(line, []).append(self._told(step, names))
        for line, clauses in said.items():
            # Translators: "move 3" or "line 4", then a list of whole clauses such as "Ana picked up +5".
            yield _("On %(move)s %(events)s.") % {"move": where(line), "events": listed(dict.fromkeys(clauses))}

    def _copies(self, face: Face) -> str:
        words = _("Copies of %(card)s in the deck: %(count)s.")
        return words % {"card": self.deck.name(face), "count": self.deck.copies.get(face, 0)}

    def _told(self, step: Step, names: Names) -> str:
        match step:
            case Denial(seat, kind):
                words = _("%(player)s said that their card was not %(kind)s")
                return words % {"player": names[seat], "kind": kind.words()}
            case Tie((seat, other), _kinds):
                words = _("%(player)s and %(other)s said that their cards were level")
                return words % {"player": names[seat], "other": names[other]}
            case Exposure(pile, face):
                return self._exposed(pile, self.deck.name(face), names)
            case Misreport(seat):
                return _("the result favoured %(player)s, who was out by then") % {"player": names[seat]}
            case Give(seat, face):
                return _("%(player)s picked up %(card)s") % {"player": names[seat], "card": self.deck.name(face)}
            case Pass(source, to, faces) if to == FACE_UP:
                cards = listed(map(self.deck.name, faces))
                if source == DRAW_PILE:
                    return _("the deal turned up %(cards)s") % {"cards": cards}
                return _("%(player)s laid down %(cards)s") % {"player": names[source], "cards": cards}
        assert isinstance(step, Pass)
        return _("%(player)s handed their card to %(other)s") % {"player": names[step.source], "other": names[step.to]}

    def _exposed(self, pile: int, card: str, names: Names) -> str:
        if pile >= 0:
            return _("%(player)s was seen to hold %(card)s") % {"player": names[pile], "card": card}
        words = _("%(card)s was out of play") if pile == GONE else _("%(card)s was seen in the draw pile")
        return words % {"card": card}
