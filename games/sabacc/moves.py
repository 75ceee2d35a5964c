"""The lines of a record of Sabacc."""

from typing import Annotated

from msgspec import Meta, field

from games.language import gettext_noop as _
from games.lines import BY_SEAT, Action, Mode, Move, Seat

Value = Annotated[int, Meta(ge=-10, le=10)]
Values = Annotated[tuple[Value, ...], Meta(description=_("a list of cards, each from -10 to 10"))]
Top = Annotated[Value | None, Meta(description=_("the top discard, a card from -10 to 10"))]
Die = Annotated[int, Meta(ge=1, le=6)]
Hands = Annotated[
    dict[Seat, Values], Meta(description=_('the cards of each seat, such as {"0": [3, -3]}'), extra_json_schema=BY_SEAT)
]


class Deal(Move, frozen=True):
    hidden = ("deck",)
    told = ("top",)

    dealer: Seat
    deck: Values = ()
    top: Top = None

    @classmethod
    def needs(cls, mode: Mode) -> tuple[str, ...]:
        return cls.keys(mode)


class Draw(Action, frozen=True):
    pass


class Discard(Action, frozen=True):
    card: Annotated[Value | None, Meta(description=_("a card from -10 to 10, or null to keep them all"))]


class Swap(Action, frozen=True):
    card: Annotated[Value, Meta(description=_("a card from -10 to 10"))]


class Stand(Action, frozen=True):
    pass


class Junk(Action, frozen=True):
    cards: Values


class Roll(Move, frozen=True):
    told = ("top",)

    dice: Annotated[tuple[Die, Die], Meta(description=_("two numbers from 1 to 6"))]
    top: Top = None


class Reshuffle(Move, frozen=True):
    hidden = ("deck",)

    deck: Values = ()


class Showdown(Move, frozen=True):
    modes = ("table",)

    shown: Hands


class Settle(Move, frozen=True):
    modes = ("table",)

    places: Annotated[tuple[Annotated[int, Meta(ge=1, le=8)], ...], Meta(description=_("a list of each seat's place"))]
    shown: Hands = field(default_factory=dict)


MOVES = (Deal, Draw, Discard, Swap, Stand, Junk, Roll, Reshuffle, Showdown, Settle)
