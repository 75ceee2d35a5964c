"""The answers to what an import may ask."""

import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self, TypeVar

from django.utils.translation import gettext as _

from tournament.errors import Invalid
from tournament.files.sheets.options import DateOrder, DecimalMark, GridCells, Parting, ReadOptions, Sides, Trust
from tournament.files.sheets.problems import quoted

Listed = TypeVar("Listed", bound=StrEnum)
Answer = tuple[str, str]
"""An option and its value, as a problem's choices give them."""

SWITCHES = (
    "no_header",
    "places_only",
    "several_tables",
    "all_new",
    "leave_out",
    "unfinished_last",
    "no_rounds",
    "again",
    "forget",
)
YES_OR_NO = ("low_wins", "corrected")
ONE_OF: dict[str, type[StrEnum]] = {
    "dates": DateOrder,
    "decimal": DecimalMark,
    "trust": Trust,
    "grid": GridCells,
    "rows": Parting,
    "sides": Sides,
}
TEXTS = ("encoding", "sheet")
LISTS = {
    "same": "same",
    "new": "new",
    "low_game": "low_games",
    "read_sheet": "read_sheets",
    "skip_sheet": "skip_sheets",
}
NAMES = (*SWITCHES, *YES_OR_NO, *ONE_OF, *TEXTS, "column", *LISTS)
MOST_ANSWERS = 20_000


@dataclass(frozen=True)
class ImportOptions(ReadOptions):
    same: tuple[str, ...] = ()
    """Each is "Jon=John": a name in the file, and the player whom it means."""
    new: tuple[str, ...] = ()
    """Names that look like a known player's, but are someone else's."""
    all_new: bool = False
    corrected: bool | None = None
    """Whether games that have changed or gone since the sheet was last imported are taken back."""
    again: bool = False
    """The file's games were played anew, even where the league has games just like them."""
    forget: bool = False
    """The answers that were given for earlier files are not used."""

    @classmethod
    def of(cls, answers: Iterable[Answer]) -> Self:
        """Empty values count as not given, and of two answers to one question the later counts."""
        given: dict[str, list[str]] = defaultdict(list)
        for count, (option, value) in enumerate(answers):
            if option not in NAMES:
                raise Invalid(_("An import has no option %s.") % quoted(option))
            if count == MOST_ANSWERS:
                raise Invalid(_("An import takes at most %s answers.") % f"{MOST_ANSWERS:,}")
            if "\0" in value or value.encode(errors="replace").decode() != value:
                raise Invalid(_("The answer %s has characters that cannot be stored.") % quoted(value), option)
            if value:
                given[option].append(value)
        last = {option: values[-1] for option, values in given.items()}
        fields: dict[str, Any] = {"columns": dict(map(_column, given["column"]))}
        fields |= {option: _is_yes(last[option]) for option in (*SWITCHES, *YES_OR_NO) if option in last}
        fields |= {option: _one_of(kind, last.get(option), option) for option, kind in ONE_OF.items()}
        fields |= {option: last.get(option) for option in TEXTS}
        fields |= {field: tuple(dict.fromkeys(given[option])) for option, field in LISTS.items()}
        return cls(**fields)

    @classmethod
    def among(cls, fields: Mapping[str, object]) -> Self:
        """From a command's flags or a request's fields, where an option that can be repeated is a list."""
        given = {name: fields[name] for name in NAMES if fields.get(name) is not None}
        lists = {name: value if isinstance(value, list) else [value] for name, value in given.items()}
        return cls.of((name, str(value)) for name, values in lists.items() for value in values)

    def answers(self) -> Iterator[Answer]:
        """What `of` would make these options from."""
        yield from ((option, "yes") for option in SWITCHES if getattr(self, option))
        yield from ((it, "yes" if said else "no") for it in YES_OR_NO if (said := getattr(self, it)) is not None)
        yield from ((option, str(value)) for option in (*ONE_OF, *TEXTS) if (value := getattr(self, option)))
        yield from (("column", f"{heading}={role}") for heading, role in self.columns.items())
        yield from ((option, value) for option, field in LISTS.items() for value in getattr(self, field))


def as_flag(option: str, value: str) -> str:
    """An answer as a command takes it."""
    if option == "low_wins":
        return "--low-wins" if _is_yes(value) else "--high-wins"
    flag = "--" + option.replace("_", "-")
    return flag if option in SWITCHES else f"{flag}={shlex.quote(value)}"


def _is_yes(value: str) -> bool:
    return value.lower() not in ("no", "false", "0")


def _one_of(kind: type[Listed], value: str | None, option: str) -> Listed | None:
    try:
        return kind(value) if value else None
    except ValueError:
        details = {"option": option, "values": ", ".join(kind)}
        raise Invalid(_("%(option)s must be one of: %(values)s.") % details, option) from None


def _column(answer: str) -> tuple[str, str]:
    heading, _equals, usual = answer.rpartition("=")
    if not heading:
        raise Invalid(_('Give a column as its heading and what it holds, like "Hero=player".'), "column")
    return heading, usual
