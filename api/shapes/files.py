from typing import Annotated

from api.shapes.base import Shape, Upload, about
from api.shapes.standings import SliceQuery
from tournament.files.exports import Format, Subject
from tournament.files.imports import ImportOptions, Kind
from tournament.files.sheets.options import DateOrder, DecimalMark


class ExportQuery(SliceQuery, frozen=True):
    subject: Subject = Subject.RESULTS
    format: Format = Format.CSV


class Spreadsheet(Upload, frozen=True):
    """A CSV, TSV or xlsx file. The fields after `kind` answer the `choices` that a problem offers."""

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


class ImportReport(Shape, frozen=True):
    kind: Kind
    revision: int
    saved: bool
    added: Additions
    unchanged: Annotated[int, about("The file's results, or a roster's players, that the league has already.")]
    newcomers: list[str]
    notes: list[str]
    problems: list[FileProblem]
