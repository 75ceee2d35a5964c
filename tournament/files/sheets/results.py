"""A file of results, gathered into numbered rounds and games that have only a date."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction

from django.utils.translation import gettext as _

from tournament.competition.format import Stage
from tournament.files.sheets import doubts, labels, offers, teams
from tournament.files.sheets.formats import open_sheets
from tournament.files.sheets.grouping import Game, Grouping, twice
from tournament.files.sheets.headings import Field
from tournament.files.sheets.layout import Layout
from tournament.files.sheets.lines import OUTSIDE_ROUNDS, Line, LineReader, RowType
from tournament.files.sheets.options import HouseRules, ReadOptions
from tournament.files.sheets.people import People, Person
from tournament.files.sheets.problems import Choice, FileRefused, Findings, Spot, quoted
from tournament.files.sheets.selection import lay_out
from tournament.files.sheets.tables import Deciding, Table

STAGES: dict[RowType, Stage] = {RowType.RESULT: "league", RowType.KNOCKOUT: "knockout", RowType.FINAL: "final"}


@dataclass
class Round:
    number: int
    spot: Spot
    stage: Stage = "league"
    played_on: date | None = None
    tables: list[Table] = field(default_factory=list)
    byes: list[Person] = field(default_factory=list)


@dataclass
class Results:
    people: dict[Person, set[int]]
    """Everyone named, and the rounds or logged games that they are in."""
    rounds: list[Round]
    adjustments: dict[Person, Fraction]
    dropped: list[Person]
    exported: bool
    """Cantina wrote the file, so its names are distinct players and its rounds are as they were played."""
    logged: list[Table] = field(default_factory=list)
    """The games that belong to no round."""
    guests: set[Person] = field(default_factory=set)
    numbers_games: bool = False
    """Each round is only a game that the club gave a number."""

    @property
    def tables(self) -> list[Table]:
        return [*(table for round in self.rounds for table in round.tables), *self.logged]


@dataclass(slots=True)
class _Entry:
    """A game or a bye, on its way into a round. One that has a problem has no table."""

    layout: Layout
    lines: list[Line]
    table: Table | None = None
    bye: bool = False


def read_results(content: bytes | str, options: ReadOptions, findings: Findings) -> Results:
    """All that could be read. What could not is in `findings`, unless it leaves nothing to go on and is raised."""
    return gather(lay_out(open_sheets(content, options, findings), options, findings), options, HouseRules(), findings)


def gather(layouts: list[Layout], options: ReadOptions, house: HouseRules, findings: Findings) -> Results:
    _check_mappings(layouts, findings)
    people, exported = People(), all(layout.header.column(Field.ROW_TYPE) for layout in layouts)
    entries: list[_Entry] = []
    lines: list[Line] = []
    for layout in layouts:
        own = list(LineReader(layout, people, options, findings).lines())
        entries += _entries(layout, own, options, house, findings)
        lines += own
    if not lines:
        findings.problem(_("There are no results under the header."), layouts[0].header.spot())

    by_round, logged = _by_round(entries, options, free=house.free and not exported)
    rounds = [_round(number, by_round[number], findings) for number in sorted(by_round)]
    for number in by_round if not (options.several_tables or exported) else ():
        _check_once_a_round(by_round[number], findings)
    _check_copies(logged, findings)
    if skipped := [entry for entry in logged if entry.bye]:
        findings.note(_("Byes were left out, since they belong to no round: %d.") % len(skipped))
    adjustments: dict[Person, Fraction] = defaultdict(Fraction)
    for line in lines:
        if line.type is RowType.ADJUSTMENT and line.person and line.score:
            adjustments[line.person] += line.score
    return Results(
        people=_appearances(lines, by_round, logged, everyone=bool(findings.problems)),
        rounds=rounds,
        adjustments=dict(adjustments),
        dropped=[line.person for line in lines if line.type is RowType.DROPPED and line.person],
        exported=exported,
        logged=[entry.table for entry in logged if entry.table],
        guests=people.guests,
        numbers_games=all(layout.numbers_games for layout in layouts),
    )


def several_tables() -> Choice:
    return Choice("several_tables", "yes", _("Players may play more than one game in a round"))


def _check_mappings(layouts: list[Layout], findings: Findings) -> None:
    for layout in layouts:
        teams.check_columns(layout)
    for layout in {tuple(layout.header.row.cells): layout for layout in reversed(layouts)}.values():
        for problem in doubts.about_players(layout) if layout.readable else offers.lacks(layout):
            findings.problem(problem.cause, problem.spot, *problem.choices)
    if not all(layout.readable for layout in layouts):
        findings.refuse_if_any()
        raise FileRefused.because(_("There are no results under the header."))


def _entries(
    layout: Layout, lines: list[Line], options: ReadOptions, house: HouseRules, findings: Findings
) -> list[_Entry]:
    placed = [line for line in lines if line.type not in OUTSIDE_ROUNDS and not line.where.lost]
    entries = [_Entry(layout, [line], bye=True) for line in placed if line.type is RowType.BYE and line.person]
    deciding = Deciding(layout, options, house, findings)
    for game in Grouping(layout, options, house, findings).games([line for line in placed if line.type in STAGES]):
        playing = [line for line in game if not (line.person and line.person.is_bye)]
        if len(game) == 2 and len(playing) == 1 and playing[0].person:  # Duels pair the odd one out with "Bye".
            entries.append(_Entry(layout, playing, bye=True))
            continue
        for problem in twice(game) if layout.row_is_a_game else ():
            findings.problem(problem.cause, problem.spot)
        if playing:
            entries.append(_Entry(layout, game, deciding.table(game)))
    deciding.finish()
    return entries


def _by_round(
    entries: list[_Entry], options: ReadOptions, *, free: bool
) -> tuple[dict[int, list[_Entry]], list[_Entry]]:
    """A round that has byes, or is one of the finals, stays a round in any case."""
    by_round: dict[int, list[_Entry]] = defaultdict(list)
    for entry in entries:
        by_round[entry.lines[0].where.round or 0].append(entry)
    loose = {0}
    if free or options.no_rounds or (not options.several_tables and _numbers_restart(by_round)):
        loose.update(
            number
            for number, held in by_round.items()
            if number > 0 and not any(entry.bye or entry.lines[0].type is not RowType.RESULT for entry in held)
        )
    logged = [entry for entry in entries if (entry.lines[0].where.round or 0) in loose]
    numbered = {number: held for number, held in by_round.items() if number > 0 and number not in loose}
    finals = [by_round[number] for number in sorted(by_round) if number < 0]
    if finals and not (numbered or logged):
        line = finals[0][0].lines[0]
        line.body.problem(_("A final needs the rounds before it in the same file."), line.row, None)
    return numbered | dict(enumerate(finals, max(numbered, default=0) + 1)), logged


def _numbers_restart(by_round: dict[int, list[_Entry]]) -> bool:
    """Whether a number comes again on another occasion, and so names no one round of the season."""
    for held in (held for number, held in by_round.items() if number > 0 and len(held) > 1):
        days: dict[object, date] = {}
        for line in (line for entry in held for line in entry.lines):
            if line.where.day and days.setdefault(line.person, line.where.day) != line.where.day:
                return not held[0].layout.header.column(Field.ROW_TYPE)
        tables = [entry.lines[0].where.table for entry in held if entry.layout.numbers_games and not entry.bye]
        if len(set(tables)) < len(tables):
            return True
    return False


def _round(number: int, entries: list[_Entry], findings: Findings) -> Round:
    first = min((entry.lines[0] for entry in entries), key=lambda line: line.row.number)
    found = Round(number, first.body.header.spot(first.row))
    found.byes = [entry.lines[0].person for entry in entries if entry.bye and entry.lines[0].person]
    games = [entry for entry in entries if not entry.bye]
    numbers = [_table_number(entry, alone=len(games) == 1) for entry in games]
    numbered = all(numbers) and len(set(numbers)) == len(numbers)
    if not numbered:
        _check_one_sheet(games, numbers, findings)
    for at, (entry, given) in enumerate(zip(games, numbers, strict=True), start=1):
        if entry.table:
            entry.table.number, entry.table.numbered = (given or at) if numbered else at, numbered
            found.tables.append(entry.table)
    found.tables.sort(key=lambda table: table.number)
    playing = [line for entry in games for line in entry.lines]
    if odd := next((line for line in playing if line.type is not playing[0].type), None):
        odd.body.problem(_("Round %d mixes finals with other tables.") % number, odd.row, None)
    if (first.where.round or 0) < 0:
        found.stage = "final" if first.where.round == labels.FINAL else "knockout"
    elif playing:
        found.stage = STAGES[playing[0].type]
    found.played_on = min((line.where.day for entry in entries for line in entry.lines if line.where.day), default=None)
    return found


def _table_number(entry: _Entry, *, alone: bool) -> int | None:
    """Beside a round, a game's number can stand for the table."""
    where = entry.lines[0].where
    if where.table or entry.layout.games_in_headings:
        return where.table
    if len(where.ids) == 1 and labels.reads(labels.table_number, where.ids[0]):
        return labels.table_number(where.ids[0])
    return 1 if alone and (entry.layout.numbers_games or (where.round or 0) < 0) else None


def _check_one_sheet(games: list[_Entry], numbers: list[int | None], findings: Findings) -> None:
    """A sheet for each season, each from round 1, must not be run together."""
    seen: dict[object, _Entry] = {}
    for entry, number in zip(games, numbers, strict=True):
        for mark in [number] if number else [line.person for line in entry.lines]:
            if (first := seen.setdefault(mark, entry)).layout is not entry.layout:
                names = [each.layout.header.sheet.name for each in (first, entry)]
                findings.problem(
                    _("The sheet %s has this round and table too. Import one sheet at a time.") % quoted(names[0]),
                    entry.layout.header.spot(entry.lines[-1].row),
                    *(Choice("sheet", name, name) for name in names),
                )
                return


def _check_once_a_round(entries: list[_Entry], findings: Findings) -> None:
    """Where only the table tells a round's games apart, or each player has their own row about an opponent."""
    seen: dict[object, tuple[_Entry, Line]] = {}
    for entry in sorted(entries, key=lambda entry: entry.lines[0].row.number):
        layout = entry.layout
        if not entry.bye and ((layout.ids and not layout.numbers_games) or not (layout.table or layout.one_sided)):
            continue
        for line in (line for line in entry.lines if line.person):
            other, earlier = seen.setdefault((id(layout), line.person, line.where.game_name), (entry, line))
            if other is not entry and line.person:
                details = {"name": quoted(line.person.name), "other": earlier.body.header.spot(earlier.row)}
                findings.problem(
                    _("%(name)s is in this round twice: see %(other)s.") % details, line.spot(), several_tables()
                )


def _check_copies(logged: list[_Entry], findings: Findings) -> None:
    """A copy of a sheet, kept as a backup, would count every game twice."""
    by_sheet: dict[str, set[object]] = defaultdict(set)
    for entry in logged if logged and logged[0].layout is not logged[-1].layout else ():
        if table := entry.table:
            by_sheet[entry.layout.header.sheet.name].add((table.played_on, table.people, table.result))
    earlier: set[object] = set()
    for name, games in by_sheet.items():
        if 2 * len(games & earlier) > len(games):
            cause = _("Most games of this sheet are in another sheet too.")
            findings.problem(cause, Spot(name), Choice("skip_sheet", name, _("Skip %s") % quoted(name)))
        earlier |= games


def _appearances(
    lines: list[Line], by_round: dict[int, list[_Entry]], logged: list[_Entry], *, everyone: bool
) -> dict[Person, set[int]]:
    """Those in rows that were left out are not among them, unless the file has problems and so may yet change."""
    found: dict[Person, set[int]] = {line.person: set() for line in lines if line.person and not line.person.is_bye}
    occasions: list[tuple[int, Game]] = [
        (n, it.lines) for n, held in by_round.items() for it in held if it.table or it.bye or everyone
    ]
    occasions += [(-at, entry.lines) for at, entry in enumerate(logged, start=1) if entry.table or everyone]
    for occasion, game in occasions:
        for line in game:
            if line.person:
                found.setdefault(line.person, set()).add(occasion)
    listed = {line.person for line in lines if line.type in OUTSIDE_ROUNDS}
    return {person: rounds for person, rounds in found.items() if rounds or everyone or person in listed}
