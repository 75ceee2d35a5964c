"""The lines of `table` mode: what a table sees of a move, and what it could report next."""

from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, permutations, product

from msgspec.structs import replace

from games.jabbas_palace.cards import ABOVE_ZERO
from games.jabbas_palace.kinds import HUNTS, NUMBERED
from games.jabbas_palace.moves import Deal, Guess, Keep, Play, Settle, Showdown
from games.jabbas_palace.palace import FACE_UP_WITH_TWO, Palace
from games.jabbas_palace.targets import legal
from games.knowledge import Knowledge
from games.lines import Move
from games.possibilities import Family, showings


def turned_up(before: Palace, move: Move, after: Palace) -> dict[int, str]:
    """The cards that a move turned face up, by the seat that held them."""
    if isinstance(move, Play) and move.card == "boba" and isinstance(move.target, int):
        return {move.target: after.played[move.seat][-1]}
    if isinstance(move, Play | Guess):
        return {seat: after.played[seat][-1] for seat in before.standing if seat not in after.standing}
    return {}


def at_table(before: Palace, move: Move, after: Palace) -> Iterator[Move]:
    if isinstance(move, Deal):
        move = replace(move, face_up=after.face_up)
    elif isinstance(move, Play | Guess):
        move = replace(move, shown=turned_up(before, move, after))
    yield move
    if after.outcome and after.outcome.hands:
        yield Showdown(dict(after.outcome.hands))


def listed(table: Palace, seat: int, known: Knowledge[str]) -> Iterator[Move]:
    """Moves that turn up no card, unless they must. Where the due line cannot be listed, a win for the seat."""
    if seat == table.to_move:
        yield from [Keep(seat)] if table.phase == "keep" else _moves(table, known)
    elif table.phase == "deal" and len(table.scores) > 2:
        yield from [Deal(seat)] if seat in table.starters else []
    elif table.phase == "showdown" and table.standing == (seat,):
        yield Showdown()
        yield from (Showdown({seat: face}) for face in known.may_hold(seat))
    elif table.phase == "deal" or (table.phase == "showdown" and seat in table.standing):
        yield Settle((seat,))


def _moves(table: Palace, known: Knowledge[str]) -> Iterator[Move]:
    for move in legal(table, known.may_hold(table.turn)):
        if isinstance(move, Play) and move.card == "boba" and isinstance(move.target, int):
            yield from (replace(move, shown={move.target: face}) for face in known.may_hold(move.target))
        elif isinstance(move, Play) and move.card == "rancor":
            for seat in table.standing:
                yield from (replace(move, shown={seat: face}) for face in known.may_hold(seat) if face in ABOVE_ZERO)
        else:
            yield move


def possible(table: Palace, known: Knowledge[str], recorded: Move | None) -> Iterator[Move | Family]:
    match table.phase:
        case "deal" if len(table.scores) == 2:
            faces = tuple(table.deck.copies)
            for first in table.starters:
                yield Family(Deal(first, face_up=faces[:1] * FACE_UP_WITH_TWO), _deals(first, faces))
        case "deal":
            yield from (Deal(first) for first in table.starters)
        case "keep":
            yield Keep(table.turn)
        case "showdown":
            yield from [Showdown()] if len(table.standing) == 1 else []
            yield from (Showdown(shown) for shown in showings(known, table.standing))
        case _:
            for move in legal(table, known.may_hold(table.turn)):
                yield move
                if isinstance(move, Play | Guess):
                    yield from (replace(move, shown=shown) for shown in _turned_up_by(move, table, known))


def _deals(first: int, faces: Sequence[str]) -> Iterator[list[Move]]:
    for face_up in combinations_with_replacement(faces, FACE_UP_WITH_TWO):
        yield [Deal(first, face_up=order) for order in dict.fromkeys(permutations(face_up))]


def _turned_up_by(move: Play | Guess, table: Palace, known: Knowledge[str]) -> Iterator[dict[int, str]]:
    if isinstance(move, Guess):
        yield from showings(known, [table.turn], NUMBERED[move.guess].faces)
    elif move.card == "rancor":
        groups = [seats for size in table.seats for seats in combinations(table.standing, size + 1)]
        for kind, seats in product(NUMBERED[1:], groups):
            yield from showings(known, seats, kind.faces)
    elif isinstance(move.target, int):
        if caught := HUNTS.get(move.card) if move.guess is None else NUMBERED[move.guess]:
            yield from showings(known, [move.target], caught.faces)
        elif move.card in ("boba", "mercenary"):
            for seat in [move.target] if move.card == "boba" else [move.seat, move.target]:
                yield from showings(known, [seat])
