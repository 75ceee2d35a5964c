"""What the cells of a column hold, whatever its heading says."""

from collections.abc import Callable, Sequence

from tournament.files.sheets import labels
from tournament.files.sheets.dates import is_written_as_a_date
from tournament.files.sheets.header import Header
from tournament.files.sheets.headings import SEATS, Field, heading_words
from tournament.files.sheets.numbers import could_be_a_number
from tournament.files.sheets.words import words
from tournament.limits import SEATS_AT_A_TABLE
from tournament.names import fold

PLURALS = {"players", "names", "participants", "joueurs", "jugadores", "played", "winners", "losers", "opponents"}
PLURALS |= {"others", "rest", "spieler", "teilnehmer"}
FEW = 0.1


def mostly(cells: Sequence[str], test: Callable[[str], object], share: float = 0.5) -> bool:
    return sum(1 for cell in cells if test(cell)) > share * len(cells)


def is_name(cell: str) -> bool:
    return not could_be_a_number(cell) and not labels.score_pair(cell) and not is_written_as_a_date(cell)


def holds_names(cells: Sequence[str]) -> bool:
    return mostly(cells, is_name) and not holds_verdicts(cells)


def holds_verdicts(cells: Sequence[str]) -> bool:
    unread = [cell for cell in cells if not labels.reads(labels.verdict, cell)]
    return len(unread) < len(cells) / 4 and not any(map(could_be_a_number, unread))


def holds_places(cells: Sequence[str]) -> bool:
    places = [labels.place_number(cell) for cell in cells if labels.reads(labels.place_number, cell)]
    return len(places) > len(cells) / 2 and min(places) == 1 < max(places) <= SEATS_AT_A_TABLE


def names_a_seat(header: Header, cells: Sequence[str]) -> bool:
    """Whether cells say which of the players won: by name, or by the number or colour of a seat."""
    seats = [*header.all(Field.PLAYER), *header.all(Field.PLAYERS), *header.all(Field.OPPONENT)]
    names = {fold(name) for seat in seats for cell in header.sample(seat.column) for name in _with_parts(cell)}
    names |= {fold(header.row.cell(column)) for column in header.unknown}
    numbers = {*range(1, len(seats) + 1), *(seat.meaning.seat for seat in seats)} - {None}
    by_seat = len(seats) > 1 and mostly(cells, lambda cell: seat_named(cell) in numbers)
    return by_seat or any(fold(name) in names for cell in cells for name in _with_parts(cell))


def seat_named(cell: str) -> int | None:
    """2, P2, Player B and Black are all the second."""
    match [word for word in words(cell[:40].removesuffix(".0")) if word not in ("player", "p", "seat", "wins", "won")]:
        case [word] if word.isdecimal():
            return int(word)
        case [word] if len(word) == 1 and "a" <= word <= "h" and word != "d":
            return ord(word) - ord("a") + 1
        case [word]:
            return SEATS.get(word)
    return None


def holds_lists(header: Header, column: int) -> bool:
    plural = not PLURALS.isdisjoint(heading_words(header.row.cell(column)))
    return plural and any(len(labels.listed(cell)) > 1 for cell in header.sample(column))


def holds_orders(cells: Sequence[str]) -> bool:
    return mostly(cells, lambda cell: sum(is_name(name) for name, _place in labels.in_order(cell)) > 1, 1 - FEW)


def _with_parts(cell: str) -> list[str]:
    return [cell, labels.winner_in(cell), *labels.listed(cell), *dict(labels.with_scores(cell))]
