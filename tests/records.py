"""Records to test with, and tables that have them."""

import json
from functools import cache
from random import Random

from games.bots import play_out
from games.match import Header, Match
from games.record import to_table, write_record
from tournament.actions.games import start_scorekeeping
from tournament.actions.moves import make_move
from tournament.files.records import attach_record
from tournament.queries.games import find_game

TRIO = ("Ana", "Bo", "Cy")
OPTIONS = {"jabbas-palace": {"agenda": "exalted-one"}, "sabacc": {"hands": 2}}

DENIAL = (
    {"do": "deal", "first": 0},
    {"do": "play", "seat": 0, "card": "luke", "target": 1},
    {"do": "play", "seat": 1, "card": "rancor", "shown": {"1": "guard"}},
    {"do": "play", "seat": 2, "card": "bib"},
)
"""Bo tells Luke that he holds no palace card, and then lays down two."""


@cache
def bot_record(game="jabbas-palace", mode="table", names=TRIO, seed=1):
    header = Header(game, "full", names, OPTIONS[game])
    lines = [match.line for match in play_out(Match.start(header), Random(seed))]
    return write_record(*(to_table(header, lines) if mode == "table" else (header, lines))).encode()


def table_record(lines, names=TRIO):
    return write_record(Header("jabbas-palace", "table", names, OPTIONS["jabbas-palace"]), lines).encode()


def parsed(record):
    return [json.loads(line) for line in record.splitlines()]


def joined(lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def recorded_table(run, record=None, round=1):
    """Seats Ana, Bo and Cy, has the organiser attach a record of their game, and gives the game."""
    run.table(round, *TRIO, places=False)
    table = run.season.rounds[round].tables[-1]
    return attach_record(run.organiser, run.league, round, table, record or bot_record(run.season.game))


@cache
def bot_lines(seed, names=TRIO, game="jabbas-palace", **options):
    """The moves of a game with real cards."""
    header = Header(game, "full", names, options)
    return tuple(to_table(header, [match.line for match in play_out(Match.start(header), Random(seed))])[1])


def keep_score(run, lines, round=1, table=1, by="Ana"):
    """Has a player record these lines at a table, after any that it has, and gives the game."""
    actor = run.actor(by)
    game = find_game(actor, start_scorekeeping(actor, run.league, round, table))
    for line in lines:
        game = make_move(actor, game.id, game.seq, line).game
    return game


def scored_table(run, lines, round=1):
    """Seats Ana, Bo and Cy at the round's next table, where Ana records these lines."""
    run.table(round, *TRIO, places=False)
    return keep_score(run, lines, round, run.season.rounds[round].tables[-1])


def lines_of(game):
    return [step.line for step in game.steps]
