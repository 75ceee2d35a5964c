"""Where a sheet of results keeps each thing, as follows from the roles of its columns."""

import re
from dataclasses import dataclass
from functools import cached_property

from tournament.files.sheets import labels
from tournament.files.sheets.contents import holds_lists, mostly
from tournament.files.sheets.header import Header
from tournament.files.sheets.headings import LOOSE, Field, Heading, heading_words
from tournament.files.sheets.options import GridCells
from tournament.files.sheets.people import name_columns

LAST = 1000
"""The finish of a loser."""
SHARING = ("co", "joint", "tied", "shared", "extra")
A_SHARED_WIN = re.compile(rf"(?i)\b({'|'.join(SHARING)})")
HEAD_COUNT = re.compile(r"((n|no|num|number|total) (of )?)?players|player ?count|table size|pod size")
LEADING_ROUND = re.compile(r"\D{1,20}\d+(?= [^\W\d])")


@dataclass(frozen=True)
class SeatColumns:
    name: tuple[int, ...]
    score: int | None = None
    place: int | None = None
    result: int | None = None
    finish: int | None = None
    """The place of whoever is named in a column such as "2nd"."""
    listed: bool = False
    """The cells hold several players."""

    @property
    def outcome(self) -> int | None:
        """In a grid, the seat's one column."""
        return self.score or self.place or self.result


@dataclass(frozen=True)
class Layout:
    header: Header
    grid_cells: GridCells | None = None

    @cached_property
    def round(self) -> int | None:
        return self.header.column(Field.ROUND)

    @cached_property
    def table(self) -> int | None:
        return self.header.column(Field.TABLE)

    @cached_property
    def date(self) -> int | None:
        return self.header.column(Field.DATE)

    @cached_property
    def game_name(self) -> int | None:
        return self.header.column(Field.GAME_NAME)

    @cached_property
    def exported(self) -> bool:
        """Cantina wrote it, and so every row says all that holds for it."""
        return bool(self.header.column(Field.ROW_TYPE) and self.game_name)

    @cached_property
    def ids(self) -> tuple[int, ...]:
        return tuple(heading.column for heading in self.header.all(Field.GAME))

    @cached_property
    def grid(self) -> tuple[int, ...]:
        return tuple(heading.column for heading in self.header.all(Field.GRID))

    @cached_property
    def grid_tables(self) -> dict[int, tuple[int, int]]:
        """For a grid's column such as "R1 Score": its round, and the column headed "R1 Table"."""
        row = self.header.row
        tables = {number: (number, at) for at in self.header.unknown if (number := labels.table_of_round(row.cell(at)))}
        rounds = ((at, [word for word in heading_words(row.cell(at)) if word.isdecimal()]) for at in self.grid)
        return {at: tables[int(said[0])] for at, said in rounds if len(said) == 1 and int(said[0]) in tables}

    @cached_property
    def titles(self) -> list[str]:
        """The line above the header, and the sheet's name. "Week 3 Xmas" is also tried as "Week 3"."""
        header, name = self.header, self.header.sheet.name
        above = [row for row in header.sheet.rows[:200] if row.number < header.row.number][-1:]
        return [*(cell for row in above for cell in row.cells if cell), name, *LEADING_ROUND.findall(name)[:1]]

    @cached_property
    def title(self) -> str:
        """What gives the first rows their round, where no column does. A sheet of the finals says so in any case."""
        rounds = [title for title in self.titles if labels.named_round(title)]
        return next((title for title in rounds if not self.round or (labels.named_round(title) or 0) < 0), "")

    @cached_property
    def numbers_games(self) -> bool:
        """A club that has no rounds, but counts its games. Each is then a round."""
        if self.round or self.title or len(self.ids) != 1 or self.header.all(Field.GAME)[0].meaning.preference >= LOOSE:
            return False
        named = [column for seat in self.seats for column in seat.name]
        cells = {row.cell(self.ids[0]) for row in self.header.below if all(map(row.cell, named[:2]))}
        cells -= {"", self.header.row.cell(self.ids[0])}
        return all(labels.reads(labels.round_number, cell) for cell in cells)

    @cached_property
    def seats(self) -> tuple[SeatColumns, ...]:
        header = self.header
        players, opponents = _players(header), _several(header, Field.OPPONENT)
        finishers = [*_finishers(header), *_several(header, Field.LOSER)]
        own_outcome = any(len(header.best(field)) == 1 for field in (Field.SCORE, Field.PLACE, Field.RESULT))
        if order := header.column(Field.ORDER):
            return (SeatColumns((order,), header.column(Field.SCORE), order, listed=True),)
        if lists := header.column(Field.PLAYERS):
            scores = lists if _scored_in_the_list(header, lists) else header.column(Field.SCORE)
            return (SeatColumns((lists,), scores, header.column(Field.PLACE), listed=True),)
        if self.grid and not name_columns(header):
            return tuple(self._in_grid(column, (column,)) for column in self.grid)
        if finishers and len(players) + len(opponents) > 0 and all(it.meaning.seat not in (None, 1) for it in players):
            return _finishing(header, [*finishers, *players, *opponents])
        if len(players) > 1 or (players and opponents):
            return _side_by_side(header, players, opponents)
        if len(finishers) > 1 and not (players and own_outcome and self._tells_games_apart):
            return _finishing(header, finishers)
        names = name_columns(header)
        if self.grid:
            return tuple(self._in_grid(column, names) for column in self.grid)
        score, place, result = map(header.column, (Field.SCORE, Field.PLACE, Field.RESULT))
        return (SeatColumns(names, score, place, result),)

    def _in_grid(self, column: int, name: tuple[int, ...]) -> SeatColumns:
        if self.grid_cells is GridCells.WINS:
            return SeatColumns(name, result=column)
        return SeatColumns(name, place=column) if self.grid_cells is GridCells.PLACES else SeatColumns(name, column)

    @cached_property
    def names_in_headings(self) -> bool:
        """A grid with a column for each player."""
        return bool(self.grid) and self.seats[0].name == self.grid[:1]

    @cached_property
    def games_in_headings(self) -> bool:
        return bool(self.grid) and not self.names_in_headings and self.grid[0] == self.seats[0].outcome

    @cached_property
    def row_is_a_game(self) -> bool:
        return (len(self.seats) > 1 or self.seats[0].listed) and not self.games_in_headings

    @cached_property
    def one_sided(self) -> bool:
        """A row is one player's account of a game, so the others may have a row for it too."""
        return self.row_is_a_game and bool(self.header.all(Field.OPPONENT)) and not self.seats[0].finish

    @cached_property
    def verdicts(self) -> dict[int, int]:
        """Columns such as Winner that stand beside the players' own, with the finish that each gives."""
        named = {column for seat in self.seats for column in seat.name}
        naming = [*_finishers(self.header), *_several(self.header, Field.LOSER)]
        return {it.column: _finish(it) for it in naming if it.column not in named}

    @cached_property
    def duel_result(self) -> int | None:
        """One result for two players, as the first would tell it."""
        duel = (
            self.row_is_a_game and len(self.seats) == 2 and not any(seat.result or seat.finish for seat in self.seats)
        )
        return self.header.column(Field.RESULT) if duel else None

    @cached_property
    def one_flag(self) -> bool:
        """A column such as "Player 2 won" speaks for both sides of a duel."""
        duel = self.row_is_a_game and len(self.seats) == 2 and not (self.one_sided or self.grid)
        return duel and sum(bool(seat.result) for seat in self.seats) == 1

    @cached_property
    def duel_score(self) -> int | None:
        """Both scores in one cell, as in 21-15."""
        column = self.header.column(Field.SCORE) if self.row_is_a_game and len(self.seats) == 2 else None
        return column if column and mostly(self.header.sample(column), labels.score_pair) else None

    @cached_property
    def draw(self) -> int | None:
        beside_a_winner = self.header.column(Field.RESULT) if self.seats[0].finish else None
        return self.header.column(Field.DRAW) or beside_a_winner

    @cached_property
    def keys(self) -> tuple[int, ...]:
        """All the columns that tell games apart."""
        return tuple(filter(None, (self.round, self.table, *self.ids, self.date, self.game_name)))

    @property
    def _tells_games_apart(self) -> bool:
        return bool(self.keys or self.title)

    @property
    def identifies_games(self) -> bool:
        return self._tells_games_apart or self.row_is_a_game or self.games_in_headings

    @cached_property
    def columns(self) -> set[int]:
        """Those that are read."""
        extras = map(self.header.column, (Field.ROW_TYPE, Field.ADJUSTMENT, Field.LOW_WINS, Field.GUEST))
        seats = [column for seat in self.seats for column in (*seat.name, seat.score, seat.place, seat.result)]
        outcome = (*self.verdicts, self.duel_result, self.duel_score, self.draw)
        tables = (column for _round, column in self.grid_tables.values())
        return set(filter(None, (*self.keys, *tables, *seats, *outcome, *extras)))

    @cached_property
    def unread(self) -> list[int]:
        """Columns that have cells, and are neither read nor left out on purpose."""
        header = self.header
        spare = (at for at in range(1, header.width + 1) if at not in self.columns and not header.ignores(at))
        return [at for at in spare if header.sample(at)]

    @cached_property
    def head_count(self) -> int | None:
        """A column that says how many played."""
        said = ((at, " ".join(heading_words(self.header.row.cell(at)))) for at in self.header.unknown)
        return next((at for at, heading in said if HEAD_COUNT.fullmatch(heading)), None)

    @cached_property
    def left_out(self) -> list[int]:
        """Columns that could tell games apart, and are not read: those with no role, and a role's second best."""
        telling = (Field.ROUND, Field.TABLE, Field.DATE, Field.GAME_NAME, Field.PLAYER)
        seconds = (it.column for field in telling for it in self.header.all(field) if it.column not in self.columns)
        return sorted([*self.header.unknown, *seconds])

    @property
    def roles(self) -> dict[int, str]:
        """For each column that has a heading or cells, as `--column` takes it. A role may still lack its partner."""
        header = self.header
        known = {
            it.column: it.meaning.role
            for it in header.headings
            if it.column in self.columns or it.meaning.stated or not self.readable
        }
        columns = (at for at in range(1, header.width + 1) if header.row.cell(at) or header.sample(at))
        return {column: known.get(column, Field.IGNORE.value) for column in columns}

    @property
    def has_players(self) -> bool:
        return all(seat.name for seat in self.seats)

    @property
    def has_outcome(self) -> bool:
        told = [bool(seat.outcome or seat.finish) for seat in self.seats]
        duel = self.duel_result or self.duel_score or self.one_flag
        return bool(self.verdicts or duel or all(told) or (self.one_sided and told[0]))

    @property
    def readable(self) -> bool:
        return self.has_players and self.has_outcome


def _players(header: Header) -> list[Heading]:
    """Seats are numbered in the headings (Player 1, Player 2), or else by repeating them (Name, Name)."""
    numbered = sorted(_numbered(header, Field.PLAYER).values(), key=lambda heading: heading.meaning.seat or 0)
    plain = [heading for heading in header.all(Field.PLAYER) if heading.column in header.best(Field.PLAYER)]
    stated = [heading for heading in plain if heading.meaning.stated]
    if len(numbered) > 1 and numbered[0].meaning.seat != 2:
        return [*numbered, *stated]
    if plain and len(numbered) == 1 and not (numbered[0].meaning.stated or stated):
        second = numbered[0].meaning.seat == 2 and numbered[0].meaning.preference < LOOSE
        return [*plain, *numbered] if second and not header.all(Field.TABLE) else plain
    return sorted([*plain, *numbered], key=lambda heading: heading.column)


def _scored_in_the_list(header: Header, column: int) -> bool:
    """As in "Ana 61, Bo 48". But if the winner is given as "Sam 2", the figure is part of the name."""
    cells, winners = header.sample(column), (header.sample(it.column) for it in header.all(Field.FINISHER))
    whole = {part for cell in cells for part in labels.listed(cell)}
    told = any(map(header.column, (Field.SCORE, Field.PLACE)))
    return not told and mostly(cells, labels.with_scores) and all(map(whole.isdisjoint, winners))


def _numbered(header: Header, field: Field) -> dict[int, Heading]:
    worst_first = sorted(header.all(field), key=lambda heading: -heading.meaning.preference)
    return {heading.meaning.seat: heading for heading in worst_first if heading.meaning.seat is not None}


def _several(header: Header, field: Field) -> list[Heading]:
    wanted = {*header.best(field), *(heading.column for heading in _numbered(header, field).values())}
    return [heading for heading in header.all(field) if heading.column in wanted]


def _finishers(header: Header) -> list[Heading]:
    best = {seat: heading.meaning for seat, heading in _numbered(header, Field.FINISHER).items()}
    every = header.all(Field.FINISHER)
    shared = any(it.meaning.stated and A_SHARED_WIN.search(it.text) for it in every)
    chosen = (it for it in every if it.meaning == best[it.meaning.seat or 1] or (shared and not it.meaning.preference))
    return sorted(chosen, key=_finish)


def _finish(heading: Heading) -> int:
    return (heading.meaning.seat or 1) if heading.meaning.field is Field.FINISHER else LAST


def _side_by_side(header: Header, players: list[Heading], opponents: list[Heading]) -> tuple[SeatColumns, ...]:
    names, theirs = [*players, *opponents], [it.column for it in _several(header, Field.OPPONENT_SCORE)]
    given = dict(zip(opponents, theirs, strict=False))
    scores, places, results = (
        _paired(header, field, names, given if field is Field.SCORE else {})
        for field in (Field.SCORE, Field.PLACE, Field.RESULT)
    )
    return tuple(
        SeatColumns((it.column,), scores.get(it), places.get(it), results.get(it), None, _listed(header, it))
        for it in names
    )


def _finishing(header: Header, names: list[Heading]) -> tuple[SeatColumns, ...]:
    by_finish = _numbered(header, Field.FINISHER_SCORE)
    given = {it: by_finish[_finish(it)].column for it in names if _finish(it) in by_finish}
    theirs = [it.column for field in (Field.LOSER_SCORE, Field.OPPONENT_SCORE) for it in _several(header, field)]
    given |= dict(zip((it for it in names if _finish(it) == LAST), theirs, strict=False))
    scores = _paired(header, Field.SCORE, names, given)
    scores = scores if len(scores) > 1 else {}  # The winner's score alone is no score of the game.
    return tuple(
        SeatColumns((it.column,), scores.get(it), finish=_finish(it), listed=_listed(header, it)) for it in names
    )


def _listed(header: Header, heading: Heading) -> bool:
    return heading.meaning.field is not Field.PLAYER and holds_lists(header, heading.column)


def _paired(header: Header, field: Field, names: list[Heading], given: dict[Heading, int]) -> dict[Heading, int]:
    """Each player's column for a field: by its number, or in the same order, or else the next to their right."""
    numbered, found = _numbered(header, field), dict(given)
    for at, name in enumerate(names, start=1):
        seat = name.meaning.seat if name.meaning.field in (Field.PLAYER, Field.FINISHER) else None
        if name not in found and (own := numbered.pop(at if seat is None else seat, None)):
            found[name] = own.column
    plain = [
        it for it in header.best(field) if field is not Field.SCORE or not mostly(header.sample(it), labels.score_pair)
    ]
    lacking = sorted((name for name in names if name not in found), key=lambda heading: heading.column)
    if len(plain) == len(lacking):
        return found | dict(zip(lacking, plain, strict=True))
    if len(plain) == 1 and names[-1].meaning.field is Field.OPPONENT:
        return {names[0]: plain[0]} | found if field is not Field.RESULT or len(names) > 2 else found
    for column in plain if len(plain) > 1 else ():
        if left := [name for name in lacking if name.column < column]:
            found.setdefault(left[-1], column)
    return found
