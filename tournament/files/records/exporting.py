"""A game as a record file."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.lines import Line, to_json
from games.record import header_line, write_record
from tournament.log import chain, store
from tournament.log.game_events import LinePlayed
from tournament.log.stamps import KEY, Chain, OtherEvent, Stamp
from tournament.queries.games import is_sealed, lines_with_notes, seat_names
from tournament.state.game import GameState
from tournament.state.loading import game_stream
from tournament.state.rounds import day_of_round, is_logged


def export_record(game: GameState) -> str:
    """The lines that stand, under today's names. It stops short of a deal that is still being played."""
    stream = game_stream(game.id)
    rows = list(store.rows(stream, until=game.seq))
    header = header_line(replace(game.opening.header, players=seat_names(game)))
    header[KEY] = to_json(Chain(stream, game.seq, game.head, tuple(_other_events(game, rows))))
    steps = [step for step in game.steps if not is_sealed(game, step.seq)]
    lines = zip(steps, lines_with_notes(steps), strict=True)
    return write_record(header, (_stamped(line, rows[step.seq - 1]) for step, line in lines))


def record_filename(game: GameState) -> str:
    setup = game.setup
    round, table = game.table_key
    seated = f"round-{round}-table-{table}-" if setup.league else ""
    where = f"{day_of_round(round) or 'undated'}-game-{table}-" if is_logged(round) else seated
    return f"{setup.game}-{where}{game.id[:8]}.jsonl"


def _other_events(game: GameState, rows: Sequence[chain.Row]) -> Iterator[OtherEvent]:
    """A correction is among them though its line stands, because it also says where that line belongs."""
    plain_lines = {step.seq for step in game.steps if isinstance(step.entry.event, LinePlayed)}
    previous = chain.START
    for row in rows:
        if row.seq not in plain_lines:
            data = json.loads(row.data)
            yield OtherEvent(row.seq, row.type, row.version, row.at, row.author, data, previous, row.hash, row.digest)
        previous = row.hash


def _stamped(line: Line, row: chain.Row) -> Line:
    data = json.loads(row.data)
    del data["line"]
    salt = json.loads(row.secret)["salt"] if row.secret else ""
    stamp = Stamp(row.seq, row.type, row.version, row.at, row.author, data, row.hash, salt)
    return {"do": line["do"]} | line | {KEY: to_json(stamp)}
