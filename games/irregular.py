"""The line that says what went wrong at a real table. It is the same in every game."""

import unicodedata
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from games.deck import DRAW_PILE, Deck, Face
from games.illegal import IllegalMove
from games.language import gettext as _
from games.language import gettext_noop
from games.lines import BY_SEAT, Move, Seat
from games.phrases import Names, either, named, quoted, sentences
from games.steps import Lapse

LONGEST_NOTE = 300
MOST_IN_A_GAME = 100

Kind = Literal[
    "out-of-turn",
    "skipped",
    "extra-card",
    "missed-draw",
    "exposed",
    "unseen-move",
    "missing-card",
    "pile-ran-out",
    "other",
]
Fate = Literal["kept", "top", "bottom", "shuffled", "removed", "drawn-late", "short", "grew", "junked"]

_KIND = gettext_noop(
    "out-of-turn, skipped, extra-card, missed-draw, exposed, unseen-move, missing-card, pile-ran-out or other"
)
_SHOWN = gettext_noop("the card of each seat, by the seat's number")


class Irregular(Move, frozen=True):
    modes = ("table",)

    kind: Annotated[Kind, Meta(description=_KIND)]
    seat: Annotated[Seat | None, Meta(description=gettext_noop("a seat number, counted from 0"))] = None
    card: Annotated[str | int | None, Meta(description=gettext_noop("a card of this game"))] = None
    fate: Annotated[Fate | None, Meta(description=gettext_noop("a word for what became of the card"))] = None
    shown: Annotated[dict[Seat, str | int], Meta(description=_SHOWN, extra_json_schema=BY_SEAT)] = field(
        default_factory=dict
    )
    harmless: Annotated[bool, Meta(description=gettext_noop("true or false"))] = False
    note: Annotated[
        str, Meta(max_length=LONGEST_NOTE, description=gettext_noop("a text of 300 characters at most"))
    ] = ""


# For each kind, the keys that it needs and those that it may have. Any kind may have a note.
_KEYS: dict[Kind, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "out-of-turn": (("seat",), ()),
    "skipped": (("seat",), ()),
    "extra-card": (("seat", "fate"), ("card",)),
    "missed-draw": (("seat", "fate"), ()),
    "exposed": (("card",), ("seat",)),
    "unseen-move": (("seat", "card"), ("shown", "fate")),
    "missing-card": ((), ("card",)),
    "pile-ran-out": ((), ()),
    "other": ((), ("seat", "harmless")),
}
FATES: dict[Kind, dict[Fate, str]] = {
    "extra-card": {
        "kept": gettext_noop("They kept it."),
        "top": gettext_noop("A card went back on top of the draw pile."),
        "bottom": gettext_noop("A card went under the draw pile."),
        "shuffled": gettext_noop("A card was shuffled back into the draw pile."),
        "removed": gettext_noop("A card was put out of play."),
    },
    "missed-draw": {
        "drawn-late": gettext_noop("They drew it later."),
        "short": gettext_noop("They played on without it."),
    },
    "unseen-move": {
        "grew": gettext_noop("Their hand grew by a card."),
        "junked": gettext_noop("They gave up their hand."),
    },
}


def check_keys(line: Irregular, deck: Deck[Any]) -> None:
    """Refuses a line that makes no sense at any moment of any deal."""
    needed, optional = _KEYS[line.kind]
    values = {"seat": line.seat, "card": line.card, "fate": line.fate}
    for key, value in (values | {"shown": line.shown or None, "harmless": line.harmless or None}).items():
        if value is None and key in needed:
            raise IllegalMove(_('A line of the kind "%(kind)s" needs "%(key)s".'), kind=line.kind, key=key)
        if value is not None and key not in needed + optional:
            raise IllegalMove(_('A line of the kind "%(kind)s" takes no "%(key)s".'), kind=line.kind, key=key)
    if line.fate and line.fate not in FATES[line.kind]:
        rule = _('In a line of the kind "%(kind)s", "fate" must be %(fates)s.')
        raise IllegalMove(rule, kind=line.kind, fates=either(FATES[line.kind]))
    for face in (line.card, *line.shown.values()):
        if face is not None and face not in deck.names:
            raise IllegalMove(_("There is no card %(given)s in this game."), given=quoted(str(face)))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in "".join(line.note.split())):
        raise IllegalMove(_("The note holds a character that cannot be shown."))


_TOLD: dict[Kind, str] = {
    "out-of-turn": gettext_noop("%(player)s takes the next turn out of order, and play goes on from there."),
    "skipped": gettext_noop("%(player)s's turn is skipped."),
    "extra-card": gettext_noop("%(player)s drew a card too many."),
    "missed-draw": gettext_noop("%(player)s drew a card too few."),
    "exposed": gettext_noop("One of %(player)s's cards is exposed by accident."),
    "unseen-move": gettext_noop("Nobody caught %(player)s's move, which left %(card)s face up."),
    "missing-card": gettext_noop("A card is missing from the deck."),
    "pile-ran-out": gettext_noop("The draw pile has run out early, so the hands are shown now."),
    "other": gettext_noop("Something went wrong that concerns %(player)s."),
}
_TOLD_OF_NOBODY: dict[Kind, str] = {
    "exposed": gettext_noop("The top card of the draw pile is exposed by accident."),
    "other": gettext_noop("Something went wrong at the table."),
}


def headline(line: Irregular, deck: Deck[Any], names: Names) -> str:
    words = _TOLD_OF_NOBODY.get(line.kind) if line.seat is None else None
    values = {"player": "" if line.seat is None else names[line.seat], "card": _name(line.card, deck)}
    return _(words or _TOLD[line.kind]) % values


def _name(face: Face | None, deck: Deck[Any]) -> str:
    return "" if face is None else deck.name(face)


class Irregularity(Struct, frozen=True):
    """An irregular line of a record. Lines are counted as in a finding, and like a finding it holds no words."""

    line: int
    move: Irregular
    deck: Deck[Any]
    lapses: tuple[Lapse, ...]

    @property
    def kind(self) -> Kind:
        return self.move.kind

    def words(self, names: Names) -> str:
        """What happened."""
        return sentences(headline(self.move, self.deck, names), *self._details(names))

    def unchecked(self, names: Names) -> str:
        """What the referee has stopped checking because of it, if anything."""
        return sentences(*dict.fromkeys(words for lapse in self.lapses for words in _lapsed(lapse, names)))

    def _details(self, names: Names) -> Iterator[str]:
        move = self.move
        if move.fate:
            yield _(FATES[move.kind][move.fate])
        if move.card is not None and move.kind != "unseen-move":
            yield _("The card is %(card)s.") % {"card": self.deck.name(move.card)}
        for seat, face in move.shown.items():
            yield _("It cost %(player)s their card, %(card)s.") % {"player": names[seat], "card": self.deck.name(face)}
        if move.harmless:
            yield _("No card was moved.")
        if note := " ".join(move.note.split()):
            yield _("The note says: “%(note)s”.") % {"note": note}


_LAPSES = {
    "move": gettext_noop("The referee cannot check what that move did."),
    "order": gettext_noop("The referee no longer checks the order of the draw pile in this deal."),
    "size": gettext_noop("The size of the draw pile is in doubt, so the referee will stop checking if it runs low."),
    "deal": gettext_noop("The referee does not check the rest of this deal."),
}


def _lapsed(lapse: Lapse, names: Names) -> Iterator[str]:
    players = {"players": named((pile for pile in lapse.piles if pile >= 0), names)}
    if lapse.what == "hand":
        yield _("In this deal the referee no longer checks what %(players)s holds, but still counts cards.") % players
    elif lapse.what == "cards":
        if players["players"]:
            yield _("The referee forgets what it knew of the cards held by %(players)s.") % players
        if DRAW_PILE in lapse.piles:
            yield _("The referee forgets what it knew of the draw pile.")
    else:
        yield _(_LAPSES[lapse.what])
