"""Computer players. A bot gets what a person in its seat would get, and no more."""

import json
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, islice
from random import Random
from typing import Any

from games.game import Game
from games.illegal import IllegalMove
from games.language import gettext as _
from games.lines import Line, Move, to_json
from games.match import Header, Match
from games.registry import rules_for

Player = Callable[[Match, int, Random], Line]

_MOVES_SAMPLED = 400
_MOST_LINES = 5000


def choose_move(match: Match, seat: int, rng: Random) -> Line:
    return match.rules.bot(match.view(seat), [to_json(move) for move in _moves(match, seat)], rng)


def random_move(match: Match, seat: int, rng: Random) -> Line:
    """A kind of move at random, then one of that kind, so that the many ways to junk a hand do not swamp the rest."""
    moves = _moves(match, seat)
    verb = rng.choice(sorted({move.verb() for move in moves}))
    return to_json(rng.choice([move for move in moves if move.verb() == verb]))


def play_out(match: Match, rng: Random, player: Player = choose_move) -> Iterator[Match]:
    """Every further position of a game in `full` mode, with `player` in all seats."""
    while not match.finished:
        line = match.chance(rng) if match.to_move is None else player(match, match.to_move, rng)
        if line is None:
            raise IllegalMove(_("Bots cannot play with real cards."))
        match = match.play(line)
        yield match


def hand_offs(game: str, options: object, seats: int) -> int:
    """About how often a game passes from one player to another: the mean of a few games between bots."""
    rules = rules_for(game)
    return _hand_offs(rules, json.dumps(rules.check_options(options, seats), sort_keys=True), seats)


@lru_cache(maxsize=64)
def _hand_offs(rules: Game[Any, Any], options: str, seats: int) -> int:
    rng, games, movers = Random(0), 0, list[int]()
    while len(movers) < _MOVES_SAMPLED:
        header = Header(rules.id, "full", ("",) * seats, rules.draw_options(json.loads(options), rng, seats))
        positions = islice(play_out(Match.start(header), rng), _MOST_LINES)
        movers += [seat for seat, _run in groupby(match.to_move for match in positions if match.to_move is not None)]
        games += 1
    return round(len(movers) / games)


def _moves(match: Match, seat: int) -> list[Move]:
    if match.header.mode != "full":
        raise IllegalMove(_("Bots cannot play with real cards."))
    match.table.check_turn(seat)
    return match.moves(seat)
