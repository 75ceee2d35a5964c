"""A sheet's header row, and the rows beneath it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from django.utils.translation import gettext as _

from tournament.files.sheets import labels, limits
from tournament.files.sheets.asides import Verdict, verdict_on
from tournament.files.sheets.grid import BLANKS, Row, Sheet
from tournament.files.sheets.headings import LOOSE, Field, Heading, Meaning
from tournament.files.sheets.problems import BadCell, Choice, Findings, Spot, column_letter, quoted

MOST_OFFERED = 12
SAMPLE = 200

T = TypeVar("T")


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    row: Row
    headings: list[Heading]

    def all(self, field: Field) -> list[Heading]:
        return [heading for heading in self.headings if heading.meaning.field is field]

    def best(self, field: Field) -> list[int]:
        """The columns with the best wording for a field, from left to right."""
        plain_ones = [heading for heading in self.all(field) if heading.meaning.seat is None]
        best = min((heading.meaning.preference for heading in plain_ones), default=0)
        return [heading.column for heading in plain_ones if heading.meaning.preference == best]

    def column(self, field: Field) -> int | None:
        return next(iter(self.best(field)), None)

    def spot(self, row: Row | None = None, column: int | None = None) -> Spot:
        return Spot(self.sheet.name, (row or self.row).number, column, self.row.cell(column))

    @cached_property
    def below(self) -> list[Row]:
        return self.sheet.rows[bisect_right(self.sheet.rows, self.row.number, key=attrgetter("number")) :]

    @cached_property
    def width(self) -> int:
        return max(len(row.cells) for row in [self.row, *self.below[:SAMPLE]])

    @cached_property
    def unknown(self) -> list[int]:
        """The columns that have no role, and have not been left out on purpose."""
        known = {heading.column for heading in self.headings}
        return [column for column in range(1, self.width + 1) if column not in known]

    def ignores(self, column: int) -> bool:
        return any(heading.column == column for heading in self.all(Field.IGNORE))

    def sample(self, column: int) -> list[str]:
        """The first cells of a column that say something."""
        cells = (row.cell(column) for row in self._sampled)
        return [cell for cell in cells if cell not in BLANKS and cell != self.row.cell(column)]

    @cached_property
    def _sampled(self) -> list[Row]:
        return [row for row in self.below[:SAMPLE] if sum(map(bool, row.cells)) > 1]

    def name_of(self, column: int) -> str:
        """As `--column` takes it."""
        text = self.row.cell(column)
        alike = [cell for cell in self.row.cells if cell.casefold() == text.casefold()]
        return text if text and len(alike) == 1 else f"column {column_letter(column)}"

    def with_roles(self, columns: Sequence[int], field: Field) -> "Header":
        kept = [heading for heading in self.headings if heading.column not in columns]
        added = [Heading(column, self.row.cell(column), Meaning(field, LOOSE)) for column in columns]
        return replace(self, headings=sorted([*kept, *added], key=attrgetter("column")))


class Body:
    """The rows under a header. Reading a cell through it turns a failure into a problem at that cell."""

    def __init__(self, header: Header, names: Sequence[int], used: Iterable[int | None], findings: Findings) -> None:
        self.header = header
        self.findings = findings
        self._names = names
        self._used = {column for column in used if column}
        self._headings = [(column, header.row.cell(column).casefold()) for column in self._used]
        self.titles = [row for row in header.sheet.rows[: limits.HEADER_WITHIN] if row.number < header.row.number]
        self.rows = header.below
        if len(self.rows) > limits.MOST_ROWS:
            raise limits.too_many_rows()
        self._check_headings()
        for row in self.titles:
            if not any(map(labels.named_round, row.cells)):
                self.skip(row)
        self.rows = [row for row in self.rows if not self._repeats_header(row) and self._fits(row)]

    def cells(self, *columns: int | None) -> Iterator[str]:
        return (text for column in columns if column for row in self.rows if (text := row.cell(column)))

    def read(self, row: Row, column: int | None, reader: Callable[[str], T], part: str = "") -> T | None:
        """The cell, or that part of it. None when it is empty or wrong."""
        if not (text := part or row.cell(column)):
            return None
        try:
            return reader(text)
        except BadCell as bad:
            self.problem(str(bad), row, column, *bad.choices)
            return None

    def problem(self, cause: str, row: Row, column: int | None, *choices: Choice) -> None:
        self.findings.problem(cause, self.header.spot(row, column), *choices)

    def skip(self, row: Row) -> None:
        first = next(cell for cell in row.cells if cell)
        self.findings.note(_("Skipped %(where)s: %(text)s") % {"where": self.header.spot(row), "text": quoted(first)})

    def sets_aside(self, row: Row) -> bool:
        """Skips a total or a note, and reports a row that could as well be a player's."""
        verdict = verdict_on(row, self._names, self._used)
        if verdict is Verdict.ASIDE:
            self.skip(row)
        elif verdict is Verdict.UNCLEAR:
            column = next(column for column in self._names if row.cell(column))
            cause = _("%s could be a player, or part of a note or total. Delete the row, or write it like the others.")
            self.problem(cause % quoted(row.cell(column)), row, column)
        return verdict is not Verdict.ORDINARY

    def _check_headings(self) -> None:
        for heading in self.header.headings:
            twins = self.header.best(heading.meaning.field)
            if heading.column in twins[1:] and twins[0] in self._used and heading.column not in self._used:
                names = map(self.header.name_of, (heading.column, twins[0]))
                choices = (
                    Choice("column", f"{name}={Field.IGNORE}", _("Leave %s out") % quoted(name)) for name in names
                )
                self.problem(_("Two columns have this role. Leave one out."), self.header.row, heading.column, *choices)
        if unused := [text for at, text in enumerate(self.header.row.cells, start=1) if text and at not in self._used]:
            self.findings.note(_("Columns left out: %s.") % ", ".join(map(quoted, unused)))

    def _repeats_header(self, row: Row) -> bool:
        return all(row.cell(column).casefold() == heading for column, heading in self._headings)

    def _fits(self, row: Row) -> bool:
        """A stray comma, as in a score of 1,5, pushes the rest of its row under the wrong headings."""
        width = len(self.header.row.cells)
        if self.header.sheet.separator in ("", "\t") or not any(row.cells[width:]):
            return True
        if self.sets_aside(row):
            return False
        cause = _("The row has more cells than the header. Put quotes around a value that contains %s.")
        self.problem(cause % quoted(self.header.sheet.separator), row, width + 1)
        return False
