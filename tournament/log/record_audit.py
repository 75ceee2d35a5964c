"""Reading a record, and holding it against the hash chain that it carries. No database is needed."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from games.lines import Line
from games.match import Match
from games.record import Replay, read_record
from tournament.log import chain
from tournament.log.game_events import (
    GameStarted,
    LineInserted,
    LinePlayed,
    RecordAmended,
    SetupCorrected,
    order_before,
)
from tournament.log.stamps import KEY, Chain, Stamp, row_of


@dataclass(frozen=True)
class Checked:
    replay: Replay
    """A line that the chain disowns is illegal, and the replay stops before it."""
    head: str | None = None
    """The head that the record names, if it carries a chain that holds."""
    reaches_head: bool = False
    """False for a record that is cut short. Only one that reaches the head is vouched for by it."""
    stream: str | None = None
    first_hash: str | None = None
    players: tuple[int, ...] = ()
    """By seat, their ids on the server that the record came from. Only that server can hold the names against them."""
    stray_stamps: bool = False
    """Its lines came from a download, but its header has lost the chain."""


class _Altered(Exception):
    def __init__(self, line: int, reason: str) -> None:
        self.line, self.reason = line, reason


def check_record(data: bytes, until: int | None = None) -> Checked:
    replay = read_record(data, until)
    if not replay.positions or not replay.raw_header or KEY not in replay.raw_header:
        return Checked(replay, stray_stamps=any(KEY in line for line in replay.lines))
    try:
        carried, order = _read_header(replay.raw_header[KEY], replay.positions[0])
        _check_lines(carried, order, replay)
    except _Altered as fault:
        return Checked(read_record(data, fault.line - 1).broken_at(fault.line, fault.reason))
    if replay.broken:
        # In a plain record an earlier contradiction would be the verdict, but an export has no illegal lines.
        return Checked(replay.broken_at(*replay.broken))
    source = carried.stream, carried.events[0].hash, tuple(_setup_of(carried)["players"])
    return Checked(replay, carried.head, len(replay.lines) == len(order), *source)


def _read_header(raw: object, opening: Match) -> tuple[Chain, list[int]]:
    try:
        carried = msgspec.convert(raw, Chain)
        if _holds_together(carried) and _starts(carried, opening):
            return carried, _order_of_lines(carried)
    except (ValueError, LookupError, TypeError):
        pass
    raise _Altered(1, _("The header was altered: it does not match the record's hash chain."))


def _holds_together(carried: Chain) -> bool:
    seqs, claims = [event.seq for event in carried.events], _claimed_hashes(carried)
    return seqs == sorted(set(seqs)) and all(
        event.seq <= carried.length
        and claims[event.seq] == {chain.link(event.previous, carried.stream, row_of(event, event.data, event.digest))}
        for event in carried.events
    )


def _setup_of(carried: Chain) -> dict[str, Any]:
    """How the game began, as last corrected."""
    corrections = [event.data for event in carried.events if event.type == SetupCorrected.TYPE]
    setup = carried.events[0].data | {key: data[key] for data in corrections[-1:] for key in ("options", "players")}
    return setup | {"players": msgspec.convert(setup["players"], list[int])}


def _starts(carried: Chain, opening: Match) -> bool:
    event = carried.events[0]
    if (event.seq, event.type, event.previous) != (1, GameStarted.TYPE, chain.START):
        return False
    setup, header = _setup_of(carried), opening.header
    # A later version may know more options, and fills in their defaults.
    options = {key: header.options.get(key) for key in setup["options"]}
    told = (header.game, header.rules, header.mode, len(header.players), options)
    return told == (setup["game"], setup["rules_version"], setup["mode"], len(setup["players"]), setup["options"])


def _claimed_hashes(carried: Chain) -> dict[int, set[str]]:
    """Whatever the header says that an event's hash is, by seq."""
    claims = defaultdict(set, {carried.length: {carried.head}})
    for event in carried.events:
        claims[event.seq].add(event.hash)
        claims[event.seq - 1].add(event.previous)
    return claims


def _order_of_lines(carried: Chain) -> list[int]:
    """The seq of each line that the whole record must have."""
    others = {event.seq: event for event in carried.events}
    slots: dict[int, tuple[int, ...]] = {}
    struck: set[int] = set()
    for seq in range(1, carried.length + 1):
        event = others.get(seq)
        if event is None or event.type == LinePlayed.TYPE:
            slots[seq] = (seq,)
        elif event.type in (RecordAmended.TYPE, LineInserted.TYPE, SetupCorrected.TYPE):
            struck.update(event.data["struck"])
            struck.difference_update(event.data["restored"])
            if event.type == LineInserted.TYPE:
                slots[seq] = order_before(event.data["before"] and slots[event.data["before"]], seq)
            elif event.data["line"]:
                slots[seq] = slots[event.data["replaces"]]
    return sorted(slots.keys() - struck, key=slots.__getitem__)


def _check_lines(carried: Chain, order: list[int], replay: Replay) -> None:
    claims, in_header = _claimed_hashes(carried), {event.seq for event in carried.events}
    previous = {event.seq: event.previous for event in carried.events}
    previous |= {event.seq + 1: event.hash for event in carried.events}
    for index, (number, line) in enumerate(zip(replay.line_numbers, replay.lines, strict=True)):
        stamp = _stamp_of(line)
        if stamp is None or index >= len(order):
            raise _Altered(number, _("This line was added or altered: it is not part of the record's hash chain."))
        if stamp.seq != order[index]:
            words = _("A line was removed or moved: the hash chain has event %(due)s here, not event %(found)s.")
            raise _Altered(number, words % {"due": order[index], "found": stamp.seq})
        found = chain.link(previous.get(stamp.seq, ""), carried.stream, _stored(replay.positions[0], line, stamp))
        # A correction that posed as a plain line would bring back the line that it struck.
        in_its_role = stamp.type == LinePlayed.TYPE or stamp.seq in in_header
        if {stamp.hash, *claims[stamp.seq]} != {found} or not in_its_role:
            raise _Altered(number, _("This line was altered: it does not match the record's hash chain."))
        previous[stamp.seq + 1] = found


def _stamp_of(line: Line) -> Stamp | None:
    try:
        return msgspec.convert(line.get(KEY), Stamp)
    except ValueError:
        return None


def _stored(opening: Match, line: Line, stamp: Stamp) -> chain.Row:
    """The row that would have held this line. Keys that the rules ignore are ignored here too, as is a note."""
    rules, mode = opening.rules, opening.header.mode
    keys = {"do", *(key for move in rules.moves if move.verb() == line.get("do") for key in move.__struct_fields__)}
    known: dict[str, Any] = {key: value for key, value in line.items() if key in keys and key != "note"}
    public, hidden = rules.split(known) if mode == "full" else (known, {})
    digest = chain.sha256(chain.seal(hidden, stamp.salt)) if hidden else ""
    return row_of(stamp, stamp.data | {"line": public}, digest)
