from datetime import datetime
from typing import Annotated

from api.shapes.base import Body, Number, Shape, Upload, about
from api.shapes.standings import SliceQuery
from tournament.files.exports import Format, Subject
from tournament.files.imports import ImportOptions, Kind
from tournament.files.sheets.options import DateOrder, DecimalMark, GridCells, Parting, Sides, Trust


class ExportQuery(SliceQuery, frozen=True):
    subject: Subject = Subject.RESULTS
    format: Format = Format.CSV


class Spreadsheet(Upload, frozen=True):
    """A CSV, xlsx, xls or ods file, or a BG Stats export. The fields after `kind` answer a problem's `choices`."""

    kind: Kind = Kind.RESULTS
    dates: DateOrder | None = None
    decimal: DecimalMark | None = None
    encoding: str = ""
    sheet: str = ""
    no_header: bool = False
    several_tables: bool = False
    all_new: bool = False
    places_only: bool = False
    column: Annotated[list[str], about("Each is a heading and what it holds, like `Hero=player`.")] = []
    same: Annotated[list[str], about("Each is a name in the file and whom it means, like `Jon=John`.")] = []
    new: Annotated[list[str], about("Names that look like a known player's, but are someone else's.")] = []
    trust: Annotated[Trust | None, about("Which decides, where the places contradict the scores.")] = None
    low_wins: Annotated[bool | None, about("Whether the lowest score wins. Without it, as in the league.")] = None
    low_game: Annotated[list[str], about("Names of games in which the lowest score wins.")] = []
    grid: GridCells | None = None
    rows: Parting | None = None
    sides: Sides | None = None
    leave_out: bool = False
    unfinished_last: bool = False
    no_rounds: bool = False
    read_sheet: list[str] = []
    skip_sheet: list[str] = []
    corrected: Annotated[bool | None, about("Whether to take back games that the sheet no longer has.")] = None
    again: Annotated[bool, about("The games are new, even where the league has games just like them.")] = False
    forget: Annotated[bool, about("Do not use the answers of earlier imports.")] = False

    def options(self) -> ImportOptions:
        return ImportOptions.among(self.given())


class Choice(Shape, frozen=True):
    """Send the file again with the field `option` set to `value`."""

    option: str
    value: str
    label: str


class FileProblem(Shape, frozen=True):
    sheet: str | None
    row: int | None
    column: str | None
    heading: str | None
    cause: str
    choices: list[Choice]


class Additions(Shape, frozen=True):
    players: int
    rounds: int
    results: int
    byes: int
    adjustments: int
    drops: int
    addresses: int


class ColumnRole(Shape, frozen=True):
    """To change it, send `column` as `COLUMN=ROLE`."""

    sheet: str | None
    column: str
    role: str


class RememberedAnswer(Shape, frozen=True):
    option: str
    value: str


class ImportReport(Shape, frozen=True):
    kind: Kind
    revision: int
    saved: bool
    added: Additions
    unchanged: Annotated[int, about("The file's results, or a roster's players, that the league has already.")]
    newcomers: list[str]
    notes: list[str]
    problems: list[FileProblem]
    number: Annotated[int | None, about("Of the import. None if it changes nothing.")]
    taken_back: Annotated[int, about("Games that a corrected sheet no longer has, or has in another form.")]
    mapping: list[ColumnRole]
    remembered: Annotated[list[RememberedAnswer], about("The answers that came from an earlier import.")]


class PastImport(Shape, frozen=True):
    number: int
    at: datetime
    kind: Kind
    added: Additions
    undone: bool


class PastImports(Shape, frozen=True):
    results: list[PastImport]


class UndoImport(Body, frozen=True):
    revision: Annotated[Number | None, about("The preview's. If the league has moved on, the answer is 409.")] = None


class UndoReport(Shape, frozen=True):
    number: int
    revision: int
    saved: bool
    removed: Additions
    restored: Annotated[int, about("Games that the import took back as corrected, and that count again.")]
    notes: list[str]
