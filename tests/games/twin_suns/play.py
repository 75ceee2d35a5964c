"""Twin Suns: everyone gets one card and may change it once. The highest card scores, and two points win."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from games.cards import Cards
from games.deck import Deck
from games.illegal import IllegalMove
from games.language import gettext as _
from games.language import gettext_noop
from games.lines import BY_SEAT, Action, Move, Seat
from games.table import Table
from games.turns import Turns

NAME = {
    1: gettext_noop("Sun 1"),
    2: gettext_noop("Sun 2"),
    3: gettext_noop("Sun 3"),
    4: gettext_noop("Sun 4"),
    5: gettext_noop("Sun 5"),
}
DECK = Deck.of(dict.fromkeys(NAME, 2), NAME)

Sun = Annotated[int, Meta(ge=1, le=5, description=gettext_noop("a card from 1 to 5"))]


class Deal(Move, frozen=True):
    hidden = ("deck",)

    deck: Annotated[tuple[Sun, ...], Meta(description=gettext_noop("a list of cards"))] = ()


class Hold(Action, frozen=True):
    pass


class Change(Action, frozen=True):
    card: Sun


class Showdown(Move, frozen=True):
    modes = ("table",)

    shown: Annotated[dict[Seat, Sun], Meta(description=gettext_noop("each seat's card"), extra_json_schema=BY_SEAT)]


class Settle(Move, frozen=True):
    modes = ("table",)

    winners: Annotated[tuple[Seat, ...], Meta(description=gettext_noop("a list of seat numbers"))]


class Sky(Table[int], frozen=True, kw_only=True):
    goal: int
    changed: tuple[int, ...] = ()
    shown: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()


def start(options: Mapping[str, Any], seats: int, goal: int = 2) -> Sky:
    return Sky(deck=DECK, scores=(0,) * seats, goal=goal)


def chance(table: Sky, cards: Cards[int], rng: Random) -> Deal:
    return Deal(tuple(rng.sample(DECK.cards, len(DECK.cards))))


def legal(table: Sky, hand: Sequence[int]) -> Iterator[Action]:
    assert table.to_move is not None
    yield Hold(table.to_move)
    yield from (Change(table.to_move, card) for card in hand)


def apply(table: Sky, move: Move, cards: Cards[int]) -> Sky:
    match move:
        case Deal() if not table.deal_open:
            cards.shuffle(move.deck)
            for seat in table.seats:
                cards.draw(seat)
            return replace(_cleared(table), deal_open=True, to_move=0)
        case Action():
            table.check_turn(move.seat)
            if isinstance(move, Change):
                cards.play(move.seat, move.card)
                cards.draw(move.seat)
                table = replace(table, changed=(*table.changed, move.card))
            if move.seat + 1 in table.seats:
                return replace(table, to_move=move.seat + 1)
            return _showdown(table, cards) if cards.all_known else replace(table, to_move=None)
        case Showdown() if table.deal_open and table.to_move is None:
            table.check_seats(move.shown)
            cards.hear({seat: (card,) for seat, card in move.shown.items()})
            return _showdown(table, cards)
        case Settle():
            table.check_seats(move.winners)
            return _award(table if table.deal_open else _cleared(table), move.winners)
    raise IllegalMove(_('A "%(verb)s" is not due now.'), verb=move.verb())


class SkyTurns(Turns[Sky]):
    def skip_turn(self, table: Sky, cards: Cards[int]) -> Sky:
        """Turns go round only once."""
        assert table.to_move is not None
        return replace(table, to_move=table.to_move + 1 if table.to_move + 1 in table.seats else None)


def _cleared(table: Sky) -> Sky:
    return replace(table, deals=table.deals + 1, changed=(), shown=(), winners=())


def _showdown(table: Sky, cards: Cards[int]) -> Sky:
    shown = tuple(cards.show(seat)[0] for seat in table.seats)
    return _award(replace(table, shown=shown), tuple(seat for seat in table.seats if shown[seat] == max(shown)))


def _award(table: Sky, winners: tuple[int, ...]) -> Sky:
    scores = tuple(score + (seat in winners) for seat, score in enumerate(table.scores))
    return replace(table, scores=scores, winners=winners, deal_open=False, to_move=None, finished=table.goal in scores)
