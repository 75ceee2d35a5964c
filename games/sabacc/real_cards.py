"""The lines of `table` mode: what a table sees of a move, and what it could report next."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, islice, permutations

from msgspec.structs import replace

from games.knowledge import Knowledge
from games.lines import Move
from games.possibilities import Family
from games.sabacc.cards import VALUES
from games.sabacc.moves import Deal, Junk, Reshuffle, Roll, Settle, Showdown
from games.sabacc.spike import MOST_CARDS, Spike
from games.sabacc.turn import choices

_PIPS = range(1, 7)
# A larger hand can be junked in too many ways to try them all.
_MOST_JUNKED = 3


def at_table(before: Spike, move: Move, after: Spike) -> Iterator[Move]:
    if isinstance(move, Deal) or (isinstance(move, Roll) and move.dice[0] == move.dice[1]):
        move = replace(move, top=after.top)
    yield move
    if after.outcome and after.outcome.hands:
        yield Showdown(dict(after.outcome.hands))


def listed(table: Spike, seat: int, known: Knowledge[int]) -> Iterator[Move]:
    """All but junking and the showdown, which have too many forms; a win for the seat stands in for the latter."""
    if seat == table.to_move:
        yield from choices(table, known.may_hold(seat))
    elif table.phase == "deal" and seat in table.next_dealers():
        yield from (Deal(seat, top=top) for top in VALUES)
    elif table.phase == "reshuffle" and seat == table.dealer:
        yield Reshuffle()
    elif table.phase == "roll" and seat == table.dealer:
        for low, high in combinations_with_replacement(_PIPS, 2):
            yield from (
                Roll((low, high), top) for top in (known.may_hold(table.standing[-1]) if low == high else [None])
            )
    elif table.phase == "showdown" and seat in table.standing:
        yield Settle(tuple(1 if other == seat else 2 for other in table.seats))


def possible(table: Spike, known: Knowledge[int], recorded: Move | None) -> Iterator[Move | Family]:
    if table.phase == "reshuffle" or table.maybe_short:
        yield Reshuffle()
    if (seat := table.to_move) is not None:
        yield from choices(table, known.may_hold(seat))
        if table.phase == "turn" and known.cards[seat]:
            yield from (_junks(seat, top, known, recorded) for top in known.may_hold(seat))
    elif table.phase == "deal":
        yield from (Deal(dealer, top=top) for dealer in table.next_dealers() for top in VALUES)
    elif table.phase == "roll":
        rolls = [[Roll((one, other)) for one, other in permutations(_PIPS, 2)]]
        rolls += [[Roll((pips, pips), top) for pips in _PIPS] for top in known.may_hold(table.standing[-1])]
        yield from (Family(alike[0], [alike]) for alike in rolls)
    elif table.phase == "showdown":
        sample = Showdown({seat: (0,) * len(known.cards[seat]) for seat in table.standing})
        near = _mistyped(recorded.shown, table) if isinstance(recorded, Showdown) else []
        yield Family(sample, ([Showdown(shown)] for shown in near), whole=False)


def _junks(seat: int, top: int, known: Knowledge[int], recorded: Move | None) -> Family:
    covered = len(known.cards[seat]) - 1
    sample = Junk(seat, (top,) * (covered + 1))
    hands = combinations_with_replacement(known.may_hold(seat), covered)
    if covered < _MOST_JUNKED:
        return Family(sample, ([Junk(seat, (*order, top)) for order in sorted(set(permutations(it)))] for it in hands))
    near = [recorded.cards, *_one_card_off(recorded.cards)] if isinstance(recorded, Junk) else []
    some = dict.fromkeys(cards for cards in (*near, *((*it, top) for it in islice(hands, 20))) if cards[-1:] == (top,))
    return Family(sample, ([Junk(seat, cards)] for cards in some), whole=False)


def _mistyped(shown: dict[int, tuple[int, ...]], table: Spike) -> Iterator[dict[int, tuple[int, ...]]]:
    """The showdowns that are one card away from this one, or that have two seats' hands the other way round."""
    for seat in shown.keys() & table.standing:
        yield from (shown | {seat: hand} for hand in _one_card_off(shown[seat]))
    for seat, other in combinations(table.seats, 2):
        swap = {seat: other, other: seat}
        yield dict(sorted((swap.get(holder, holder), hand) for holder, hand in shown.items()))


def _one_card_off(hand: tuple[int, ...]) -> list[tuple[int, ...]]:
    if len(hand) > 2 * MOST_CARDS:
        return []
    changed = [(*hand[:at], card, *hand[at + 1 :]) for at in range(len(hand) + 1) for card in VALUES]
    return [*dict.fromkeys([*changed, *(hand[:at] + hand[at + 1 :] for at in range(len(hand)))])]
