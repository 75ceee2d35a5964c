"""Which game a row belongs to: its round, table, date and ids, also where it leaves them to the rows above."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property
from itertools import pairwise

from django.utils.translation import gettext as _

from tournament.files.sheets import labels
from tournament.files.sheets.dates import DateColumn, could_be_a_date, is_written_as_a_date
from tournament.files.sheets.grid import BLANKS, Row
from tournament.files.sheets.header import Body
from tournament.files.sheets.headings import Field
from tournament.files.sheets.layout import Layout, SeatColumns
from tournament.files.sheets.offers import role_choice
from tournament.files.sheets.options import ReadOptions
from tournament.files.sheets.problems import BadCell, Choice, quoted
from tournament.limits import NAME_LENGTH
from tournament.names import tidy


@dataclass(slots=True)
class Where:
    round: int | None = None
    """Negative for a round of the finals that has a name and no number."""
    table: int | None = None
    ids: tuple[str, ...] = ()
    day: date | None = None
    moment: str = ""
    """The date as it is written, which may have a time."""
    game_name: str = ""
    lost: bool = False
    """The round or the table has been reported as a problem."""
    after_a_gap: bool = False
    written_anew: bool = False
    """The row says where it belongs, and the one above left that out."""


class Whereabouts:
    def __init__(self, layout: Layout, body: Body, options: ReadOptions) -> None:
        self._layout, self._body = layout, body
        self._round_column = layout.ids[0] if layout.numbers_games else layout.round
        self._id_columns = () if layout.numbers_games else layout.ids
        self._carries = not layout.exported
        lone = [cells[0] for row in body.rows if not layout.date and len(cells := list(filter(None, row.cells))) == 1]
        headed = [*layout.titles, *map(layout.header.row.cell, layout.grid), *lone]
        self._read_date = cache(DateColumn([*body.cells(layout.date), *headed], options.dates).read)
        self._read_round = cache(labels.round_number)
        self._read_table = cache(labels.table_reader(body.cells(layout.table)))
        self._read_game_name = cache(_game_name)
        self._round = labels.named_round(layout.title)
        self._table: int | None = None
        self._finals_number: str | None = None
        self._round_lost = self._table_lost = self._round_offered = False
        self._section_day = "" if layout.date else next(filter(is_written_as_a_date, layout.titles), "")
        self._ditto = {at for at in (layout.date, layout.game_name) if at and self._carries and self._says_ditto(at)}
        self._ids = ("",) * len(self._id_columns)
        self._above: list[Row] = []
        self._last, self._last_number = Where(), 0

    def heads_a_section(self, text: str, *, named: bool) -> bool:
        """Follows a row that only says "Round 3", "Final", "Table 2" or a date. Among the names, R2 may be a player."""
        title = self._layout.title
        if (
            named
            and labels.is_terse(text)
            and not (title and labels.is_terse(title))
            and not is_written_as_a_date(text)
        ):
            return False
        if number := labels.named_round(text):
            self._enter_round(number)
            self._finals_number = None
        elif table := labels.named_table(text):
            self._table = table
        elif not self._layout.date and is_written_as_a_date(text):
            self._section_day = text
        else:
            return False
        return True

    def of(self, row: Row, below: Row | None, *, bye: bool, heading: bool = False) -> Where:
        layout, last = self._layout, self._last
        self._find_round(row, below, heading=heading)
        if not bye:
            self._find_table(row, below, heading=heading)
            self._find_ids(row, below, heading=heading)
        where = Where(self._round, None if bye else self._table, self._ids)
        where.lost = self._round_lost or (self._table_lost and not bye)
        same_game = (where.round, where.table, where.ids) == (last.round, last.table, last.ids)
        where.moment = self._cell_or_above(row, layout.date, last.moment, same_game) or self._section_day
        if where.moment:
            where.day = (
                last.day if where.moment == last.moment and last.day else self._day(row, layout.date, where.moment)
            )
        if name := self._cell_or_above(row, layout.game_name, last.game_name, same_game):
            where.game_name = self._body.read(row, layout.game_name, self._read_game_name, name) or ""
        if self._above:
            where.after_a_gap = row.number > self._last_number + 1
            where.written_anew = any(row.cell(at) and not self._above[-1].cell(at) for at in layout.keys) and not any(
                map(self._above[-1].cell, layout.keys)
            )
        if heading:
            self._ditto.update(filter(row.cell, layout.keys))
        else:
            self._last_number = row.number
        if not bye:
            self._above = [*self._above[-1:], row]
        if where != last or not (where.round and where.table):  # The rows of one table share one, which saves memory.
            self._last = where
        return self._last

    def in_grid(self, row: Row, where: Where, seat: SeatColumns) -> Where:
        """The heading of the column says which game."""
        column, header = seat.outcome, self._layout.header
        text = header.row.cell(column)
        if is_written_as_a_date(text):
            return replace(where, ids=(*where.ids, str(column)), moment=text, day=self._day(header.row, column, text))
        if column in self._layout.grid_tables:
            round, tables = self._layout.grid_tables[column]
            return replace(where, round=round, table=self._body.read(row, tables, labels.table_number))
        number = where.round or labels.named_round(text)
        return replace(where, round=number, ids=(*where.ids, str(column)))

    def _find_round(self, row: Row, below: Row | None, *, heading: bool) -> None:
        body, column = self._body, self._round_column
        cell, in_finals = row.cell(column), (self._round or 0) < 0
        if cell and in_finals and self._finals_number in (None, cell) and labels.named_round(cell) not in labels.FINALS:
            self._finals_number = cell  # Under a heading such as "Final", the rows may still count their round.
        elif cell:
            self._enter_round(self._read(row, column))
            self._round_lost, self._finals_number = self._round is None, cell
        elif not self._carries:
            self._enter_round(None)
        elif column and not heading and not in_finals:
            self._round_lost |= self._round is None
            if self._round is None or self._left_out_by_mistake(column, below):
                body.problem(
                    _("The round is missing.") if self._layout.round else _("The game is missing."), row, column
                )

    def _read(self, row: Row, column: int | None) -> int | None:
        try:
            return self._read_round(row.cell(column))
        except BadCell as bad:
            offer = [] if self._round_offered or not column else [role_choice(self._layout.header, column, Field.GAME)]
            self._body.problem(str(bad), row, column, *offer)
            self._round_offered = True
            return None

    def _enter_round(self, number: int | None) -> None:
        if number != self._round:
            self._table, self._table_lost = None, False
        self._round, self._round_lost = number, False

    def _find_table(self, row: Row, below: Row | None, *, heading: bool) -> None:
        body, layout = self._body, self._layout
        if row.cell(layout.table):
            self._table = body.read(row, layout.table, self._read_table)
            self._table_lost = self._table is None
        elif layout.table and layout.row_is_a_game:
            self._table, self._table_lost = None, False
        elif layout.table and not heading and not self._round_lost and (self._table or (self._round or 0) >= 0):
            self._table_lost |= self._table is None
            if self._table is None or self._left_out_by_mistake(layout.table, below):
                body.problem(_("The table is missing."), row, layout.table)

    def _find_ids(self, row: Row, below: Row | None, *, heading: bool) -> None:
        if not self._id_columns:
            return
        cells = [row.cell(column).casefold().removesuffix(".0") for column in self._id_columns]
        if self._layout.row_is_a_game:
            self._ids = tuple(cells)
            return
        self._ids = tuple(cell or above for cell, above in zip(cells, self._ids, strict=True))
        if not (heading or any(cells)) and self._left_out_by_mistake(self._id_columns[0], below):
            self._body.problem(_("The game is missing."), row, self._id_columns[0])

    def _left_out_by_mistake(self, column: int, below: Row | None) -> bool:
        """In a column that is filled on every row, a gap between two values could belong to either."""
        return bool(below and self._written_out(column) and below.cell(column) not in ("", self._above[1].cell(column)))

    def _written_out(self, column: int) -> bool:
        if len(self._above) < 2:
            return False
        first, second = ([row.cell(self._round_column), row.cell(column)] for row in self._above)
        return first == second and bool(second[1])

    def _cell_or_above(self, row: Row, column: int | None, above: str, same_game: bool) -> str:
        """A date or a name of a game. Left empty, it may mean "as above" or "none"."""
        if not column or (cell := row.cell(column)):
            return cell if column and cell.lower() not in BLANKS else ""
        if column in self._ditto or not self._carries:
            return above if self._carries else ""
        keyed = self._layout.table or self._layout.ids
        return (
            above if same_game and not self._layout.row_is_a_game and (keyed or not self._written_out(column)) else ""
        )

    def _says_ditto(self, column: int) -> bool:
        """Whether the sheet writes a value once for several games: it never repeats one, and often leaves it out."""
        others = [at for at in self._layout.keys if at != column]
        cells, key = [], [""] * len(others)
        if all(row.cell(column) for row in self._body.rows):
            return False
        for row in self._body.rows:
            before, key = key, [row.cell(at) or above for at, above in zip(others, key, strict=True)]
            if key != before or self._layout.row_is_a_game:
                cells.append(row.cell(column))
        if any(one and one == other for one, other in pairwise(cells)):
            return False
        followed = sum(1 for one, other in pairwise(cells) if one and not other)
        return followed > 1 or (followed == 1 and not any(cells[1:]) and len(cells) > 2)

    @cached_property
    def _if_not_dates(self) -> tuple[Choice, ...]:
        """A column of days that have no year still tells the games apart."""
        header, column = self._layout.header, self._layout.date
        if column and not any(map(could_be_a_date, header.sample(column))):
            return (role_choice(header, column, Field.GAME),)
        return ()

    def _day(self, row: Row, column: int | None, text: str) -> date | None:
        try:
            return self._read_date(text)
        except BadCell as bad:
            choices = bad.choices or (self._if_not_dates if column == self._layout.date else ())
            if row.cell(column) or text != self._last.moment:
                self._body.problem(str(bad), row, column, *choices)
            return None


def _game_name(cell: str) -> str:
    if len(cell) > 10 * NAME_LENGTH or len(name := tidy(cell)) > NAME_LENGTH:
        raise BadCell(
            _("%(name)s is too long for a game's name, which has at most %(most)d characters.")
            % {"name": quoted(cell), "most": NAME_LENGTH}
        )
    return name
