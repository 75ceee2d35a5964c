"""What a league remembers of its imports, and how it knows a sheet again.

A file that has most of an earlier one's rows is that sheet, grown: all its answers hold. A file that only has the same
headings takes the mapping, and the other answers only if it raises the same questions.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from zlib import crc32

from django.db.models import Max

from tournament.files.imports.options import Answer, ImportOptions
from tournament.files.imports.report import Kind
from tournament.files.sheets.grid import Sheet
from tournament.files.sheets.guessing import find_header
from tournament.files.sheets.headings import Vocabulary
from tournament.files.sheets.problems import Problem
from tournament.models import Import, League

SAMPLE = 64
MOST_HEADINGS = 200
ALIKE = 0.75
MAPPING = ("column", "grid", "no_rounds", "low_game")
FOR_ONE_IMPORT = ("same", "new", "all_new", "corrected", "again", "forget", "sheet")
"""Whom a name means is remembered as the player's id, and `sheet` as the sheets that were skipped."""

Key = tuple[int, int]
"""A table's round and number."""


def short_hash(parts: Iterable[object]) -> int:
    return crc32("\t".join(map(str, parts)).casefold().encode(errors="replace"))


@dataclass(frozen=True)
class Fingerprint:
    headings: list[str]
    rows: Sequence[int]
    """A hash of each different row, in rising order."""

    @classmethod
    def of(cls, sheets: Sequence[Sheet]) -> "Fingerprint":
        headers = [find_header(sheet, Vocabulary({}), no_header=False) for sheet in sheets]
        headings = dict.fromkeys(cell[:100].casefold() for header in headers for cell in header.row.cells if cell)
        rows = (row for header in headers for row in header.below)
        hashes = (crc32("\t".join(filter(None, row.cells)).encode(errors="replace")) for row in rows)
        return cls([text.replace("\0", "") for text in headings][:MOST_HEADINGS], array("L", sorted(set(hashes))))

    @property
    def sample(self) -> list[int]:
        return list(self.rows[:SAMPLE])

    def continues(self, earlier: Import) -> bool:
        shared = sum(bisect_right(self.rows, row) - bisect_left(self.rows, row) for row in earlier.sample)
        return 2 * shared > len(earlier.sample)

    def is_headed_like(self, earlier: Import) -> bool:
        """A grid gains a column each week."""
        return len(set(self.headings).intersection(earlier.headings)) > ALIKE * len(earlier.headings)


@dataclass(frozen=True)
class Recalled:
    """The answers to start from, and those that wait until their question is asked."""

    answers: list[Answer] = field(default_factory=list)
    spare: list[Answer] = field(default_factory=list)

    def replies_to(self, problems: Iterable[Problem]) -> list[Answer]:
        offered = {(choice.option, str(choice.value)) for problem in problems for choice in problem.choices}
        return [answer for answer in self.spare if answer in offered]


class Memory:
    def __init__(self, league: League) -> None:
        self._imports = Import.objects.filter(league=league)

    @cached_property
    def imports(self) -> list[Import]:
        """The latest first. One that was taken back may still know the ids of games that it had found in the league."""
        return list(self._imports.order_by("-pk"))

    def standing(self, kind: Kind | None = None) -> list[Import]:
        return [made for made in self.imports if not made.undone and kind in (None, made.kind)]

    def next_number(self) -> int:
        return (self._imports.aggregate(last=Max("number"))["last"] or 0) + 1

    def recall(self, kind: Kind, file: Fingerprint) -> Recalled:
        earlier = self.standing(kind)
        if source := next((made for made in earlier if file.continues(made)), None):
            return Recalled([(option, value) for option, value in source.answers])
        if source := next(filter(file.is_headed_like, earlier), None):
            answers = [(option, value) for option, value in source.answers]
            mapping = [(option, value) for option, value in answers if option in MAPPING]
            if file.headings != source.headings:
                mapping = [answer for answer in mapping if not answer[1].casefold().startswith("column ")]
            return Recalled(mapping, answers)
        return Recalled()

    def encoding(self, kind: Kind) -> str | None:
        answers = (answer for made in self.standing(kind) for answer in made.answers)
        return next((value for option, value in answers if option == "encoding"), None)

    def names(self, file: Fingerprint | None = None) -> dict[str, int]:
        """Whom each name meant: in the imports of this sheet or, without one, in any."""
        found: dict[str, int] = {}
        for made in reversed(self.standing()):
            if file is None or file.continues(made):
                found |= made.names
        return found


def worth_keeping(options: ImportOptions, sheets: Sequence[str]) -> list[list[str]]:
    answers = [answer for answer in options.answers() if answer[0] not in FOR_ONE_IMPORT]
    if options.sheet and len(sheets) > 1:
        answers = [answer for answer in answers if answer[0] not in ("read_sheet", "skip_sheet")]
        wanted = options.sheet.casefold()
        answers += [("read_sheet" if name.casefold() == wanted else "skip_sheet", name) for name in sheets]
    return [list(answer) for answer in answers]


def on_top_of(recalled: Iterable[Answer], given: ImportOptions) -> ImportOptions:
    """What a person says now overrules what is remembered."""
    sheets = {name.casefold() for name in (*given.read_sheets, *given.skip_sheets, given.sheet or "")}
    kept = (it for it in recalled if it[0] not in ("read_sheet", "skip_sheet") or it[1].casefold() not in sheets)
    return ImportOptions.of([*kept, *given.answers()])


def forget_tables(imports: Iterable[Import], keys: Collection[Key]) -> None:
    for made in imports:
        kept = [entry for entry in made.tables if (entry[0], entry[1]) not in keys]
        if len(kept) < len(made.tables):
            made.tables = kept
            made.save(update_fields=["tables"])


def as_entries(ids: Mapping[Key, int]) -> list[list[int]]:
    return [[*key, hashed] for key, hashed in ids.items()]
