"""Disputes, and what judges decide."""

from dataclasses import dataclass
from datetime import datetime

from tournament.competition.results import Result
from tournament.log.league_events import RulingMade
from tournament.state.rounds import Table
from tournament.state.ruling_kinds import KINDS, Kind


@dataclass(frozen=True)
class Statement:
    """Something that someone said, with the id of the note that holds the words."""

    author: str
    at: datetime
    note: int
    revision: int


@dataclass(frozen=True)
class Ruling:
    terms: RulingMade
    reason: Statement
    result_before: Result | None = None
    """What the table had confirmed at the time. Reversing a rewind brings it back."""
    reversal: Statement | None = None
    table_before: Table | None = None

    @property
    def kind(self) -> Kind:
        return KINDS[self.terms.kind]

    @property
    def game(self) -> str | None:
        """The record that the table had."""
        return self.table_before.game if self.table_before else None

    @property
    def number(self) -> int:
        return self.terms.ruling

    @property
    def stands(self) -> bool:
        return self.reversal is None


@dataclass(frozen=True)
class Dispute:
    number: int
    round: int
    table: int
    move: int | None
    claim: Statement
    answers: tuple[Statement, ...] = ()
    rulings: frozenset[int] = frozenset()
    """Those that stand."""
    game: str | None = None
    """The record that the table had, which `move` is a line of."""

    @property
    def table_key(self) -> tuple[int, int]:
        return self.round, self.table

    @property
    def open(self) -> bool:
        return not self.rulings
