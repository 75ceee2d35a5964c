"""The game record: reading one to a verdict, writing one, and turning a full game into a table's record."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from games.finding import Finding
from games.illegal import IllegalMove
from games.irregular import Irregularity
from games.jsonl import Unreadable, read_lines
from games.language import gettext as _
from games.lines import Line, to_json
from games.match import Header, Match
from games.registry import rules_for

VERSION = 1

Status = Literal["finished", "in_progress", "illegal", "contradiction"]


@dataclass(frozen=True)
class Replay:
    """`lines` are the file's JSON objects after the header, up to an illegal one, and `line_numbers` say where each
    stood. `positions[0]` is the start and `positions[n]` follows `lines[n - 1]`; they go on past a contradiction.
    `line` and `reason` give the first fault."""

    status: Status
    line: int | None = None
    reason: str | None = None
    raw_header: dict[str, Any] | None = None
    lines: tuple[Line, ...] = ()
    line_numbers: tuple[int, ...] = ()
    positions: tuple[Match, ...] = ()
    # The illegal line and its reason, also where an earlier contradiction is the verdict.
    broken: tuple[int, str] | None = None

    @property
    def header(self) -> Header | None:
        return self.positions[0].header if self.positions else None

    @property
    def scores(self) -> tuple[int, ...]:
        return self.positions[-1].scores if self.positions else ()

    @property
    def places(self) -> tuple[int, ...]:
        return self.positions[-1].places if self.positions else ()

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.positions[-1].findings if self.positions else ()

    @property
    def irregularities(self) -> tuple[Irregularity, ...]:
        return self.positions[-1].irregularities if self.positions else ()

    def broken_at(self, line: int, reason: str) -> Self:
        return replace(self, status="illegal", line=line, reason=reason, broken=(line, reason))

    def file_line(self, line: int) -> int:
        """Where a finding's line stands in the file, which may have blank lines."""
        return self.line_numbers[line - 2]

    def tell(self, finding: Finding) -> str:
        players = self.positions[0].header.players
        return finding.words(players, lambda line: _("line %(number)s") % {"number": self.file_line(line)})


def read_record(data: bytes, until: int | None = None) -> Replay:
    """The verdict on any bytes at all. `until` is the last line of the file to read; the header is always read."""
    raw_header: Line | None = None
    lines: list[Line] = []
    numbers: list[int] = []
    positions: list[Match] = []
    number, broken = 1, None
    try:
        for number, line in read_lines(data, None if until is None else max(until, 1)):
            if not isinstance(line, dict):
                raise IllegalMove(_("Each line of a record must be a JSON object."))
            if positions:
                lines.append(line)
                numbers.append(number)
                positions.append(positions[-1].play(line))
            else:
                raw_header = line
                positions.append(Match.start(read_header(line)))
        if not positions:
            raise IllegalMove(_("The record is empty: its first line must be a header."))
    except IllegalMove as refusal:
        broken = number, str(refusal)
    except Unreadable as fault:
        broken = fault.line, fault.reason

    status: Status = "finished" if positions and positions[-1].finished else "in_progress"
    replay = Replay(status, None, None, raw_header, tuple(lines), tuple(numbers), tuple(positions))
    if broken:
        replay = replay.broken_at(*broken)
    for finding in replay.findings:
        if finding.kind == "contradiction":
            at, reason = replay.file_line(finding.line), replay.tell(finding)
            return replace(replay, status="contradiction", line=at, reason=reason)
    return replay


def read_header(line: Line) -> Header:
    if type(line.get("record")) is not int:
        example = f'{{"record": {VERSION}, "game": "sabacc", ...}}'
        raise IllegalMove(_("The first line must be a header, such as %(example)s."), example=example)
    if line["record"] != VERSION:
        rule = _('"record" must be %(version)s: no other version of the format is known here.')
        raise IllegalMove(rule, version=VERSION)
    for key in ("game", "mode", "players"):
        if key not in line:
            raise IllegalMove(_('The header needs "%(key)s".'), key=key)
    options, version = line.get("options", {}), line.get("rules", 1)
    if type(version) is not int or not 0 < version < 10**6:
        raise IllegalMove(_('"rules" must be a version of the game\'s rules: a whole number, counted from 1.'))
    known = {option.key for option in rules_for(line["game"], version).options}
    if isinstance(options, dict):  # Like any other key, an option that is not known here is ignored.
        options = {key: value for key, value in options.items() if key in known}
    return Header(line["game"], line["mode"], line["players"], options, version)


def header_line(header: Header) -> Line:
    game = {"record": VERSION, "game": header.game, "rules": header.rules or rules_for(header.game).version}
    return game | {"mode": header.mode, "players": list(header.players), "options": header.options}


def write_record(header: Header | Line, lines: Iterable[Line]) -> str:
    """The text of a record. To add keys to its header, pass `header_line(header) | {...}`."""
    first = header_line(header) if isinstance(header, Header) else header
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in (first, *lines))


def to_table(header: Header, lines: Sequence[Line]) -> tuple[Header, list[Line]]:
    """A game of `full` mode, as someone at the table would have recorded it."""
    if header.mode != "full":
        return header, list(lines)
    before, seen = Match.start(header), list[Line]()
    for line in lines:
        after = before.play(line)
        seen += table_lines(before, after)
        before = after
    return replace(header, mode="table"), seen


def table_lines(before: Match, after: Match) -> list[Line]:
    """What a table would record of the line between two positions of a full game."""
    assert after.move is not None
    rules = after.rules
    return [rules.split(to_json(move))[0] for move in rules.at_table(before.table, after.move, after.table)]


def settlement(match: Match) -> Line | None:
    """The `settle` line that gives the result of the deal that has just ended, if one line can."""
    move = None if match.deal_open or not match.deals else match.rules.settlement(match.table)
    return None if move is None else to_json(move)


def same_report(line: Line, other: Line) -> bool:
    """Whether two scorekeepers say the same. One of them may have given a result with its cards, and one without."""
    if line.get("do") == "settle" and ("shown" in line) != ("shown" in other):
        return line | {"shown": {}} == other | {"shown": {}}
    return line == other
