"""What a player may do in a turn."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from msgspec.structs import replace

from games.cards import Cards
from games.deck import DISCARDS, DRAW_PILE
from games.illegal import IllegalMove, Who
from games.language import gettext as _
from games.language import ngettext
from games.lines import Action
from games.sabacc.moves import Discard, Draw, Junk, Stand, Swap
from games.sabacc.spike import Phase, Spike


def act(table: Spike, move: Action, cards: Cards[int]) -> Spike:
    seat = move.seat
    match move:
        case Draw():
            if cards.count(DRAW_PILE):
                return finish_draw(table, cards)
            if not cards.count(DISCARDS):
                raise IllegalMove(_("There is no card left to draw."))
            return replace(table, phase="reshuffle", to_move=None)
        case Discard(card=card) if table.discard_first:
            if card is None:
                raise IllegalMove(_("To keep every card, %(player)s simply draws."), player=Who(seat))
            return replace(cover(table, seat, card, cards), discarded=True)
        case Discard(card=int(card)):
            table = cover(table, seat, card, cards)
        case Swap():
            assert table.top is not None
            cards.play(seat, move.card)
            cards.give(seat, table.top)
            table = replace(table, top=move.card)
        case Junk():
            table = _junk(table, move, cards)
    return end_turn(table)


def _junk(table: Spike, junk: Junk, cards: Cards[int]) -> Spike:
    count = cards.count(junk.seat)
    if len(junk.cards) != count:
        rule = ngettext(
            "To junk, %(player)s must lay down %(count)s card.",
            "To junk, %(player)s must lay down all %(count)s cards.",
            count,
        )
        raise IllegalMove(rule, player=Who(junk.seat), count=count)
    for card in junk.cards:
        table = cover(table, junk.seat, card, cards)
    return leave(table, junk.seat)


def leave(table: Spike, seat: int) -> Spike:
    return replace(table, standing=tuple([other for other in table.standing if other != seat]))


def end_turn(table: Spike) -> Spike:
    waiting = table.waiting[1:]
    phase: Phase = "turn" if waiting else "roll"
    return replace(table, waiting=waiting, phase=phase, to_move=waiting[0] if waiting else None, discarded=False)


def finish_draw(table: Spike, cards: Cards[int]) -> Spike:
    cards.draw(table.waiting[0])
    table = watch_pile(table, cards)
    return end_turn(table) if table.discard_first else replace(table, phase="discard", to_move=table.waiting[0])


def watch_pile(table: Spike, cards: Cards[int]) -> Spike:
    """After cards are drawn. If moves that nobody caught took the last ones, the table has reshuffled unnoticed."""
    if not table.unseen_draws or cards.count(DRAW_PILE) >= table.unseen_draws:
        return table
    cards.lapse("deal")
    return replace(table, maybe_short=True)


def cover(table: Spike, seat: int, card: int, cards: Cards[int]) -> Spike:
    """The seat's card becomes the top discard."""
    assert table.top is not None
    cards.give(DISCARDS, table.top)
    cards.play(seat, card)
    return replace(table, top=card)


def choices(table: Spike, faces: Sequence[int]) -> Iterator[Action]:
    """Every move but junking, for a hand that has these faces."""
    seat, cards = table.waiting[0], sorted(set(faces))
    if table.phase == "discard":
        yield from (Discard(seat, card) for card in (None, *cards))
    elif table.discarded:
        yield Draw(seat)
    else:
        yield from (Draw(seat), Stand(seat), *(Swap(seat, card) for card in cards))
        if table.discard_first:
            yield from (Discard(seat, card) for card in cards)


def legal(table: Spike, hand: Sequence[int]) -> Iterator[Action]:
    yield from choices(table, hand)
    if table.phase == "turn" and not table.discarded:
        yield from (Junk(table.waiting[0], order) for order in sorted(set(permutations(hand))))
