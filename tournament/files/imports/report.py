"""What an import understood, and what it adds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import chain
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournament.competition.standings import Standing
from tournament.files.sheets.layout import Layout
from tournament.files.sheets.problems import Problem
from tournament.files.sheets.results import Round
from tournament.files.sheets.roster import Member
from tournament.files.sheets.tables import Table


class Kind(StrEnum):
    RESULTS = "results"
    ROSTER = "roster"


@dataclass
class Additions:
    """Counts of what the league does not have yet."""

    players: int = 0
    rounds: int = 0
    results: int = 0
    byes: int = 0
    adjustments: int = 0
    drops: int = 0
    addresses: int = 0

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __str__(self) -> str:
        return ", ".join(words % count for words, count in self._wordings() if count) or _("nothing")

    def _wordings(self) -> Iterator[tuple[str, int]]:
        yield ngettext("%d player", "%d players", self.players), self.players
        yield ngettext("%d round", "%d rounds", self.rounds), self.rounds
        yield ngettext("%d result", "%d results", self.results), self.results
        yield ngettext("%d bye", "%d byes", self.byes), self.byes
        yield ngettext("%d adjustment", "%d adjustments", self.adjustments), self.adjustments
        yield ngettext("%d drop-out", "%d drop-outs", self.drops), self.drops
        yield ngettext("%d e-mail address", "%d e-mail addresses", self.addresses), self.addresses


@dataclass(frozen=True)
class Outlook:
    """A row of the standings that would follow."""

    name: str
    standing: Standing


@dataclass
class Report:
    kind: Kind
    revision: int = 0
    saved: bool = False
    added: Additions = field(default_factory=Additions)
    unchanged: int = 0
    """The file's results, or a roster's players, that the league has already."""
    newcomers: list[str] = field(default_factory=list)
    """Those whom the club did not know."""
    notes: list[str] = field(default_factory=list)
    problems: tuple[Problem, ...] = ()
    rounds: list[Round] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)
    number: int | None = None
    """What the import is called, or would be. None if it changes nothing."""
    taken_back: int = 0
    """Games that a corrected sheet no longer has, or has in another form."""
    remembered: list[tuple[str, str]] = field(default_factory=list)
    """The answers that came from an earlier import."""
    layouts: list[Layout] = field(default_factory=list)
    logged: list[Table] = field(default_factory=list)
    outlook: Callable[[], list[Outlook]] = list
    """Works out the standings that would follow a preview."""

    @property
    def tables(self) -> Iterator[Table]:
        return chain((table for round in self.rounds for table in round.tables), self.logged)

    @property
    def changes(self) -> bool:
        return bool(self.added or self.taken_back)

    @property
    def mapping(self) -> list[dict[str, str | None]]:
        """Each column of the sheets that are read, with its role."""
        return [
            {"sheet": layout.header.sheet.name or None, "column": layout.header.name_of(column), "role": role}
            for layout in self.layouts
            for column, role in layout.roles.items()
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind.value,
            "revision": self.revision,
            "saved": self.saved,
            "added": dict(vars(self.added)),
            "unchanged": self.unchanged,
            "number": self.number,
            "taken_back": self.taken_back,
            "mapping": self.mapping,
            "remembered": [{"option": option, "value": value} for option, value in self.remembered],
            "newcomers": self.newcomers,
            "notes": self.notes,
            "problems": [problem.as_json() for problem in self.problems],
        }
