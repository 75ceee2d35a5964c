"""The part of a view that is the same in every game, and the view of a game that adds only the hands."""

from typing import Any, Generic, Literal

from msgspec import Struct

from games.deck import F, Face
from games.knowledge import Knowledge
from games.table import Table


class Overview(Struct, frozen=True):
    game: str
    mode: Literal["full", "table"]
    # Whose view it is; null for the public's and for the view of everything.
    seat: int | None
    deal: int
    deal_open: bool
    finished: bool
    to_move: int | None
    scores: tuple[int, ...]
    places: tuple[int, ...]


class Unseen(Struct, Generic[F], frozen=True):
    """How many copies of a card the viewer cannot place."""

    card: F
    count: int


def unseen(known: Knowledge[F]) -> tuple[Unseen[F], ...]:
    return tuple(Unseen(face, count) for face, count in known.unseen.items())


class Hand(Struct, frozen=True):
    seat: int
    hand: tuple[Face | None, ...]


class HandsView(Struct, frozen=True):
    seats: tuple[Hand, ...]


def hands_view(table: Table[Any], known: Knowledge[Any]) -> HandsView:
    return HandsView(tuple(Hand(seat, known.cards[seat]) for seat in table.seats))
