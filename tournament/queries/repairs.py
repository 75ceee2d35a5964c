"""The referee as detective: the single slips that would explain a record in which something cannot be true.

A search takes a second or two, so it is made outside any transaction, and kept for as long as the game stands still.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached
from django.utils.translation import gettext as _

from games.lines import Line
from games.repairs import Repair, Repairs, find_repairs, other_counts
from tournament.errors import Invalid
from tournament.models import League
from tournament.state.game import Edit, GameState
from tournament.state.loading import load_game
from tournament.state.ruling_kinds import Correct, CorrectSetup, Insert, Proposal
from tournament.state.season import Season

RECORDS_COMPARED = 20
"""Of a league's latest, for the card counts."""
SEVERAL = 2


@dataclass(frozen=True)
class OtherCount:
    """Card counts, other than the league's, that would explain several of its records."""

    counts: tuple[tuple[str, int], ...]
    """By the card's name."""
    games: tuple[GameState, ...]


@cached(LRUCache(16), key=lambda game, refused=None: (game.head, json.dumps(refused, sort_keys=True)), lock=Lock())
def repairs_of(game: GameState, refused: Line | None = None) -> Repairs:
    """For the record as it stands or, with a move that was `refused`, as it would with that move at its end."""
    return find_repairs(game.opening.header, [*(step.line for step in game.steps), *filter(None, [refused])])


def find_repair(game: GameState, wanted: Mapping[str, Any], refused: Line | None = None) -> Repair:
    """The one that a caller names by its edit. They may leave out its scores."""
    for repair in repairs_of(game, refused).repairs:
        if all(wanted.get(key) == value for key, value in repair.as_json().items() if key != "scores"):
            return repair
    raise Invalid(_("That is not one of the repairs that the referee offers for this record."), "repair")


def edit_for(game: GameState, repair: Repair, refused: Line | None = None) -> tuple[Edit | None, list[Line]]:
    """What a repair does to the lines that are stored, and the lines to be played after them."""
    then, moves = [refused] if refused else [], tuple(repair.moves or ())
    if repair.options:
        return Edit(options=dict(repair.options)), then
    at = (repair.line or 0) - 2
    if repair.edit == "insert":
        return Edit(game.steps[at - 1].seq if at else game.first.seq, moves), then
    if at == len(game.steps):
        return None, list(moves)
    return Edit(game.steps[at].seq, moves, strikes=True), then


def ruling_for(game: GameState, repair: Repair, refused: Line | None = None) -> Proposal | None:
    """The ruling that makes a repair. None outside a league, or if only the refused move was wrong."""
    edit, _then = edit_for(game, repair, refused)
    if edit is None or game.setup.league is None or game.detached:
        return None
    kind = CorrectSetup if edit.options else Correct if edit.strikes else Insert
    return Proposal(kind.id, "", None, *game.table_key, move=edit.move, lines=edit.lines, options=edit.options)


def other_counts_in(league: League, season: Season) -> list[OtherCount]:
    """From the records that the referee has flagged, and those that were put right by changing a count."""
    rows = league.games.exclude(table=None).order_by("-started_at")
    amended = {ruling.game for ruling in season.rulings.values() if ruling.stands and ruling.kind.id == CorrectSetup.id}
    doubted = rows.filter(flagged=True) | rows.filter(noted=True) | rows.filter(pk__in=amended)
    explained: dict[tuple[tuple[str, int], ...], list[GameState]] = defaultdict(list)
    for game in map(load_game, doubted.values_list("pk", flat=True)[:RECORDS_COMPARED]):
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


@cached(LRUCache(256), key=lambda game: game.head, lock=Lock())
def _other_counts(game: GameState) -> list[dict[str, int]]:
    return other_counts(game.opening.header, [step.line for step in game.steps]) if game.match.findings else []
