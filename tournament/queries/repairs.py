"""The referee as detective: the single slips that would explain a record in which something cannot be true.

A search takes a second or two, so it is made outside any transaction, and kept for as long as the game stands still.
Taking a repair up needs no search: it is checked by replaying the record.
"""

import json
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from threading import BoundedSemaphore
from typing import Any, Literal, Self

from django.core.cache import cache
from django.utils.translation import gettext as _

from games.illegal import IllegalMove
from games.lines import Line
from games.match import Header, Match
from games.prompts import IRREGULAR, SETTLE
from games.repair_lines import LONGEST_TURN
from games.repairs import PAGE_EFFORT, Repair, Repairs, find_repairs, other_counts, repairs_of_file
from tournament.errors import Conflict, Invalid
from tournament.models import League
from tournament.queries.games import games_by_id
from tournament.state.caches import SizedCache
from tournament.state.game import Edit, GameState
from tournament.state.ruling_kinds import Correct, CorrectSetup, Insert, Proposal
from tournament.state.season import Season

RECORDS_COMPARED = 20
"""Of a league's latest, for the card counts."""
SEVERAL = 2
SEARCHES_AT_ONCE = 2
"""In one process, so that searches cannot take all of its threads."""
MINUTE, SECONDS_A_MINUTE = 60, 20
"""Of processor time in one process: for each league, and for all games outside leagues."""

_searching = BoundedSemaphore(SEARCHES_AT_ONCE)
_found = SizedCache[tuple[str, str], Repairs](50_000, lambda found: 100 + len(found.repairs) + 5 * len(found.moments))
_counts = SizedCache[str, list[dict[str, int]]](20_000, lambda found: 10 + len(found))


class RefereeBusy(Conflict):
    def __init__(self) -> None:
        super().__init__(_("The referee is searching other records just now. Try again in a moment."))


@dataclass(frozen=True)
class Slip:
    """A repair as a caller names it. `line` is counted as in the record's file, where the first move is line 2."""

    edit: Literal["insert", "replace", "remove", "options"]
    line: int | None = None
    moves: tuple[Line, ...] = ()
    options: dict[str, Any] | None = None

    @classmethod
    def of(cls, repair: Repair) -> Self:
        return cls(repair.edit, repair.line, repair.moves, repair.options or None)


@dataclass(frozen=True)
class OtherCount:
    """Card counts, other than the league's, that would explain several of its records."""

    counts: tuple[tuple[str, int], ...]
    """By the card's name."""
    games: tuple[GameState, ...]


def is_contradicted(match: Match) -> bool:
    return any(finding.kind == "contradiction" for finding in match.findings)


def repairs_of(game: GameState, refused: Line | None = None) -> Repairs:
    """For the record as it stands or, with a move that was `refused`, as it would with that move at its end."""
    if game.setup.mode != "table" or (refused is None and not is_contradicted(game.match)):
        return Repairs()
    key = game.head, json.dumps(refused, sort_keys=True)
    if (found := _found.get(key)) is None:
        with _turn_to_search(game.setup.league):
            found = _found.keep(key, find_repairs(game.opening.header, _lines(game, refused)))
    return found


def repairs_of_upload(data: bytes) -> Repairs | None:
    """For a file that was refused. None unless it is the record of a table."""
    with _turn_to_search(None):
        return repairs_of_file(data, effort=PAGE_EFFORT)


@contextmanager
def _turn_to_search(league: int | None) -> Iterator[None]:
    """Each league has its own share of the time, so that visitors' records cannot use up a judge's."""
    key = f"searching:{league}:{time.time() // MINUTE}"
    if cache.get(key, 0) >= SECONDS_A_MINUTE or not _searching.acquire(blocking=False):
        raise RefereeBusy
    began = time.thread_time()
    try:
        yield
    finally:
        _searching.release()
        cache.set(key, cache.get(key, 0) + time.thread_time() - began, 2 * MINUTE)


def check_repair(game: GameState, slip: Slip, refused: Line | None = None) -> None:
    """Refuses all but one slip of the kinds that the search tries, which turns a faulty record into a sound one."""
    header, lines = game.opening.header, _lines(game, refused)
    if _is_sound(game.match, [] if refused is None else [refused]):
        raise Invalid(_("The referee finds no fault with this record, so there is nothing to repair."), "repair")
    if not (_is_single(header, slip, len(lines)) and _explains(header, lines, slip)):
        raise Invalid(_("That is not a single slip that would explain this record."), "repair")


def _lines(game: GameState, refused: Line | None) -> list[Line]:
    return [*(step.line for step in game.steps), *([] if refused is None else [refused])]


def _is_single(header: Header, slip: Slip, lines: int) -> bool:
    if slip.edit != "options":
        plain = not slip.options and all(move.get("do") not in (SETTLE, IRREGULAR) for move in slip.moves)
        most = range(1) if slip.edit == "remove" else range(1, LONGEST_TURN + 1)
        return plain and len(slip.moves) in most and slip.line in range(2, lines + 2)
    if slip.moves or not slip.options or len(slip.options) > 1:
        return False
    [(key, value)] = slip.options.items()
    now = header.options.get(key)
    if isinstance(now, dict) and isinstance(value, dict):
        return sum(value.get(card) != count for card, count in now.items()) == 1
    return True


def _explains(header: Header, lines: list[Line], slip: Slip) -> bool:
    if slip.edit != "options" and slip.line:
        lines[slip.line - 2 : slip.line - 2 + (slip.edit != "insert")] = slip.moves
    try:
        return _is_sound(Match.start(replace(header, options=header.options | (slip.options or {}))), lines)
    except IllegalMove:
        return False


def _is_sound(match: Match, lines: Sequence[Line]) -> bool:
    try:
        for line in lines:
            match = match.play(line)
    except IllegalMove:
        return False
    return not is_contradicted(match)


def edit_for(game: GameState, slip: Slip, refused: Line | None = None) -> tuple[Edit | None, list[Line]]:
    """What a repair does to the lines that are stored, and the lines to be played after them."""
    then = [] if refused is None else [refused]
    if slip.edit == "options":
        return Edit(options=slip.options), then
    at = (slip.line or 0) - 2
    if slip.edit == "insert":
        return Edit(game.steps[at - 1].seq if at else game.first.seq, slip.moves), then
    if at == len(game.steps):
        return None, list(slip.moves)
    return Edit(game.steps[at].seq, slip.moves, strikes=True), then


def ruling_for(game: GameState, slip: Slip, refused: Line | None = None) -> Proposal | None:
    """The ruling that makes a repair. None outside a league, or if only the refused move was wrong."""
    edit, _then = edit_for(game, slip, refused)
    if edit is None or game.setup.league is None or game.detached:
        return None
    kind = CorrectSetup if edit.options else Correct if edit.strikes else Insert
    return Proposal(kind.id, "", None, *game.table_key, move=edit.move, lines=edit.lines, options=edit.options)


def other_counts_in(league: League, season: Season) -> list[OtherCount]:
    """From the records that the referee has flagged, and those that were put right by changing a count."""
    rows = league.games.exclude(table=None).order_by("-started_at")
    amended = {ruling.game for ruling in season.rulings.values() if ruling.stands and "options" in ruling.kind.fields}
    doubted = rows.filter(flagged=True) | rows.filter(noted=True) | rows.filter(pk__in=amended)
    explained: dict[tuple[tuple[str, int], ...], list[GameState]] = defaultdict(list)
    latest = games_by_id(list(doubted.values_list("pk", flat=True)[:RECORDS_COMPARED]))
    for game in sorted(latest.values(), key=lambda game: game.table_key):
        rules = game.opening.rules
        for option in (option for option in rules.options if option.kind == "counts"):
            usual = rules.check_options(season.options_for(rules.id))[option.key]
            first = game.setup_changes[0].before.options[option.key] if game.setup_changes else None
            now = game.opening.header.options[option.key]
            corrected = [{card: count for card, count in now.items() if count != first[card]}] if first else []
            for counts in (*corrected, *_other_counts(game)):
                if any(usual[card] != count for card, count in counts.items()):
                    explained[tuple((dict(option.counts)[card], counts[card]) for card in sorted(counts))].append(game)
    most = max(map(len, explained.values()), default=0)
    return [OtherCount(counts, tuple(games)) for counts, games in explained.items() if len(games) == most >= SEVERAL]


def _other_counts(game: GameState) -> list[dict[str, int]]:
    """While the referee is busy, a record is left for a later look."""
    if is_contradicted(game.match) and _counts.get(game.head) is None:
        with suppress(RefereeBusy), _turn_to_search(game.setup.league):
            _counts.keep(game.head, other_counts(game.opening.header, _lines(game, None)))
    return _counts.get(game.head) or []
