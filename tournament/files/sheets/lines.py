"""The rows of a sheet of results, as what each says of each player."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cache, cached_property, partial

from django.utils.translation import gettext as _

from tournament.files.sheets import asides, labels
from tournament.files.sheets.grid import BLANKS, Row
from tournament.files.sheets.header import Body
from tournament.files.sheets.headings import Field
from tournament.files.sheets.layout import Layout, SeatColumns
from tournament.files.sheets.numbers import NumberColumn
from tournament.files.sheets.options import ReadOptions
from tournament.files.sheets.people import People, Person
from tournament.files.sheets.problems import BadCell, FileRefused, Findings, Spot, quoted
from tournament.files.sheets.whereabouts import Where, Whereabouts
from tournament.limits import SEATS_AT_A_TABLE

SCORE_OF = re.compile(
    r"^(scores?|points|pts|vp|place)[ _:]+|(['’]s)?[ _]+\(?(scores?|points|pts|vp|place)\)?$", re.IGNORECASE
)
ABSENT = BLANKS | {"x", "dnp", "absent", "na"}
BEHIND_ALL = 10**9
"""The place of a player who did not finish, until it is known how many did."""


class RowType(StrEnum):
    """What a row of exported results is, when it is not a seat at a league table."""

    RESULT = "result"
    KNOCKOUT = "knockout"
    FINAL = "final"
    BYE = "bye"
    ADJUSTMENT = "adjustment"
    ENROLLED = "enrolled"
    DROPPED = "dropped"


OUTSIDE_ROUNDS = (RowType.ADJUSTMENT, RowType.ENROLLED, RowType.DROPPED)


@dataclass(slots=True, eq=False)
class Line:
    """What a row says of one player. A value is None where its cell is empty, or has been reported as a problem."""

    body: Body
    row: Row
    columns: SeatColumns
    type: RowType
    person: Person | None
    where: Where
    score: Fraction | None = None
    place: int | Fraction | None = None
    verdict: int | None = None
    faulty: bool = False
    """A cell of the outcome has been reported."""

    def spot(self, column: int | None = None) -> Spot:
        return self.body.header.spot(self.row, column or self.columns.name[0])


class LineReader:
    """Goes down a sheet, passing over what is not a result."""

    def __init__(self, layout: Layout, people: People, options: ReadOptions, findings: Findings) -> None:
        if len(layout.seats) > SEATS_AT_A_TABLE and not layout.grid:
            cause = _("There are columns for more than %d players at a table.") % SEATS_AT_A_TABLE
            raise FileRefused.because(cause, layout.header.spot())
        self._layout, self._people = layout, people
        self._name_columns = list(dict.fromkeys(column for seat in layout.seats for column in seat.name))
        self._outcome_columns = [at for seat in layout.seats for at in (seat.score, seat.place, seat.result) if at]
        self._body = body = Body(layout.header, self._name_columns, layout.columns, findings)
        self._row_type, self._adjustment, self._guest = map(
            layout.header.column, (Field.ROW_TYPE, Field.ADJUSTMENT, Field.GUEST)
        )
        numbers = body.cells(self._adjustment, *(seat.score for seat in layout.seats))
        usual_mark = layout.header.sheet.usual_decimal_mark
        self._read_number = cache(NumberColumn(numbers, options.decimal, usual_mark, findings).read)
        self._read_place, self._read_verdict = cache(partial(_place, options)), cache(labels.verdict)
        self._whereabouts = Whereabouts(layout, body, options)
        self._duel = layout.duel_score or layout.duel_result or layout.one_flag

    def lines(self) -> Iterator[Line]:
        for title in filter(self._is_result, self._body.titles):
            self._body.problem(_("This looks like a result. Move it below the header."), title, None)
        rows = self._body.rows
        for row, below in zip(rows, [*rows[1:], None], strict=False):
            if self._is_aside(row):
                continue
            kind = self._body.read(row, self._row_type, _row_type) or RowType.RESULT
            lines = [self._outside_rounds(row, kind)] if kind in OUTSIDE_ROUNDS else self._at_table(row, below, kind)
            if self._guest and not self._layout.row_is_a_game and self._body.read(row, self._guest, labels.flag):
                self._people.guests.update(line.person for line in lines if line.person)
            yield from lines

    def _is_aside(self, row: Row) -> bool:
        """Totals, remarks, and headings such as "Round 3" between the tables."""
        layout, body = self._layout, self._body
        if self._is_placed(row):
            return False
        named = any(map(row.cell, self._name_columns))
        filled = [cell for cell in row.cells if cell]
        alone = filled[0] if len(filled) == 1 else ""
        if alone and self._whereabouts.heads_a_section(alone, named=named):
            return True
        if self._gives_units(row) or (asides.is_prose(alone) if named else len(alone.split()) > 4):
            body.skip(row)
        elif self._names_a_regular(row, filled[0]):
            return False
        elif body.sets_aside(row):
            return True
        elif named or any(map(row.cell, self._outcome_columns)):
            return False
        elif any(map(str.isdigit, "".join(map(row.cell, layout.keys)))):
            self._whereabouts.of(row, None, bye=False, heading=True)
        else:
            body.skip(row)
        return True

    def _is_placed(self, row: Row) -> bool:
        """Whether the row says for itself where its player belongs."""
        numbered = any(row.cell(column)[-1:].isdigit() for column in self._layout.keys)
        if self._layout.date and asides.STAMP.match(row.cells[0].lower()):
            return False
        return bool(numbered or row.cell(self._row_type)) and any(map(row.cell, self._name_columns))

    def _is_result(self, row: Row) -> bool:
        named = any(asides.could_be_a_name(row.cell(column)) for column in self._name_columns)
        return named and self._is_placed(row) and any(row.cell(at)[:1].isdigit() for at in self._outcome_columns)

    def _names_a_regular(self, row: Row, opening: str) -> bool:
        """Whoever has a seat elsewhere in the sheet is a player, even if they are called Total."""
        return opening in map(row.cell, self._name_columns) and opening.casefold() in self._regulars

    @cached_property
    def _regulars(self) -> set[str]:
        placed = filter(self._is_placed, self._body.rows)
        return {row.cell(column).casefold() for row in placed for column in self._name_columns}

    def _gives_units(self, row: Row) -> bool:
        """A second row of header, such as "-, -, -, points"."""
        if row is not self._body.rows[0] or any(map(str.isdigit, "".join(row.cells))):
            return False
        no_round = row.cell(self._layout.round).strip("()[]") in BLANKS and not row.cell(self._row_type)
        return no_round and all(asides.is_unit(row.cell(column)) for column in self._name_columns)

    def _outside_rounds(self, row: Row, kind: RowType) -> Line:
        seat = self._layout.seats[0]
        if kind is RowType.ADJUSTMENT and not row.cell(self._adjustment):
            self._body.problem(_("The adjustment is missing."), row, self._adjustment or self._row_type)
        points = self._body.read(row, self._adjustment, self._read_number)
        return Line(self._body, row, seat, kind, self._person(row, seat), Where(), score=points)

    def _at_table(self, row: Row, below: Row | None, kind: RowType) -> list[Line]:
        body, layout = self._body, self._layout
        all_byes = kind is RowType.BYE or labels.is_bye(row.cell(layout.table))
        seats = [seat for seat in layout.seats if self._is_taken(row, seat)]
        byes = [
            all_byes or labels.is_bye(row.cell(seat.score) or row.cell(seat.place or seat.result)) for seat in seats
        ]
        where = self._whereabouts.of(row, below, bye=all(byes))
        if row.cell(self._adjustment):
            body.problem(_('An adjustment needs a row of its own, of the type "adjustment".'), row, self._adjustment)
        lines = []
        for seat, bye in zip(seats, byes, strict=True):
            here = self._whereabouts.in_grid(row, where, seat) if layout.games_in_headings else where
            if seat.listed:
                lines += self._listed(Line(body, row, seat, kind, None, here))
            elif bye:
                lines.append(Line(body, row, seat, RowType.BYE, self._person(row, seat), here))
            else:
                line = Line(body, row, seat, kind, self._person(row, seat), here)
                lines.append(self._with_outcome(line, row.cell(seat.score), row.cell(seat.place)))
        if self._duel and len(lines) == 2:
            self._read_duel(row, *lines)
        return lines

    def _is_taken(self, row: Row, seat: SeatColumns) -> bool:
        """Sheets with a row for each table have more seats than most tables need. A formula may leave 0 in those."""
        if self._layout.grid:
            return row.cell(seat.outcome).lower() not in ABSENT
        if not self._layout.row_is_a_game or row.cell(seat.name[0]).lower() not in BLANKS:
            return True
        return not {row.cell(seat.score), row.cell(seat.place)} <= BLANKS | {"0", "0.0"}

    def _with_outcome(self, line: Line, score: str, place: str) -> Line:
        body, row, seat = self._body, line.row, line.columns
        if score:
            line.score = body.read(row, seat.score, self._read_number, score)
        if place:
            line.place = body.read(row, seat.place, self._read_place, place)
        if result := seat.result and row.cell(seat.result):
            line.verdict = body.read(row, seat.result, self._read_verdict)
        unread = (score and line.score is None) or (place and line.place is None) or (result and line.verdict is None)
        line.faulty = bool(unread)
        return line

    def _listed(self, line: Line) -> list[Line]:
        """Several names in one cell. Their scores or places, if any, are listed in the same order."""
        body, row, seat = self._body, line.row, line.columns
        names = labels.listed(row.cell(seat.name[0]))
        scores, places = (labels.listed(row.cell(at)) for at in (seat.score, seat.place))
        if seat.place in seat.name:
            ordered = labels.in_order(row.cell(seat.place))
            names, places = [name for name, _place in ordered], [str(place) for _name, place in ordered]
        elif seat.score in seat.name:
            scored = labels.with_scores(row.cell(seat.score)) or [(name, "") for name in names]
            names, scores = [name for name, _score in scored], [score for _name, score in scored]
        scores, places = (figures or [""] * len(names) for figures in (scores, places))
        if len(names) > SEATS_AT_A_TABLE or not len(names) == len(scores) == len(places):
            body.problem(_("Each of these players needs one figure, and a table takes 24 at most."), row, seat.name[0])
            return []
        return [
            self._with_outcome(replace(line, person=self._people.named(name, body, row, seat.name[0])), score, place)
            for name, score, place in zip(names, scores, places, strict=True)
        ]

    def _read_duel(self, row: Row, first: Line, second: Line) -> None:
        body, layout = self._body, self._layout
        if row.cell(layout.duel_result) and not labels.is_bye(row.cell(layout.duel_result)):
            first.verdict = body.read(row, layout.duel_result, self._read_verdict)
            second.verdict = None if first.verdict is None else labels.WON - first.verdict
            first.faulty |= first.verdict is None
        told, other = (first, second) if first.columns.result else (second, first)
        if layout.one_flag and told.verdict is not None:
            other.verdict = labels.WON - told.verdict
        if row.cell(layout.duel_score):
            first.score, second.score = body.read(row, layout.duel_score, self._read_pair) or (None, None)
            first.faulty |= first.score is None

    def _read_pair(self, cell: str) -> tuple[Fraction, Fraction]:
        if not (pair := labels.score_pair(cell)):
            raise BadCell(_("%s is not a pair of scores, such as 21-15.") % quoted(cell))
        return self._read_number(pair[0]), self._read_number(pair[1])

    def _person(self, row: Row, seat: SeatColumns) -> Person | None:
        if self._layout.names_in_headings:
            row = self._layout.header.row
            return self._people.named(SCORE_OF.sub("", row.cell(seat.name[0])), self._body, row, seat.name[0])
        if (name := " ".join(filter(None, map(row.cell, seat.name)))) not in BLANKS:
            return self._people.named(name, self._body, row, seat.name[0])
        self._body.problem(_("The player's name is missing."), row, seat.name[0])
        return None


def _place(options: ReadOptions, cell: str) -> int | Fraction:
    """0 is no place, but a row with it may be one that holds no game."""
    if options.unfinished_last and labels.is_unfinished(cell):
        return BEHIND_ALL
    return 0 if cell in ("0", "0.0", "0,0") else labels.place_number(cell)


def _row_type(cell: str) -> RowType:
    try:
        return RowType(cell.lower())
    except ValueError:
        raise BadCell(
            _("%(cell)s is none of: %(types)s.") % {"cell": quoted(cell), "types": ", ".join(RowType)}
        ) from None
