"""A bot that looks one card ahead and steers its total to zero. It never junks, which can only lose."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

import msgspec

from games.lines import Line
from games.sabacc.view import SpikeView


def choose(view: Mapping[str, Any], legal: Sequence[Line], rng: Random) -> Line:
    table = msgspec.convert(view, SpikeView)
    hand = [card for card in table.seats[legal[0]["seat"]].hand if card is not None]
    total, size = sum(hand), len(hand)
    discard_first = {"draw", "discard"} <= {move["do"] for move in legal}

    def expected(miss_with: Callable[[int], float]) -> float:
        unseen = sum(left.count for left in table.unseen)
        return sum(left.count * miss_with(left.card) for left in table.unseen) / max(unseen, 1)

    def after_drawing(card: int) -> float:
        discards = () if discard_first else (*hand, card)
        return min([_miss(total + card, size + 1), *(_miss(total + card - held, size) for held in discards)])

    def miss(move: Line) -> float:
        if move["do"] == "draw":
            return expected(after_drawing)
        if move["do"] == "discard" and discard_first:
            return expected(lambda card: _miss(total - move["card"] + card, size))
        if move["do"] == "swap":
            return _miss(total - move["card"] + table.top, size)
        return _miss(total, size) if move.get("card") is None else _miss(total - move["card"], size - 1)

    return min((move for move in legal if move["do"] != "junk"), key=lambda move: (miss(move), rng.random()))


def _miss(total: int, size: int) -> float:
    """How far a hand is from winning. A negative total and fewer cards lose ties."""
    return abs(total) + 0.4 * (total < 0) - 0.05 * size
