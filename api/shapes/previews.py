from fractions import Fraction
from typing import Annotated, Literal, Self

from django.utils.translation import gettext as _

from api.shapes.base import Body, Line, Number, Person, PlayerId, Shape, about, people
from api.shapes.judging import ADDED, RulingKind
from api.shapes.rounds import Result
from api.shapes.standings import Change
from tournament.actions import rulings, verdicts
from tournament.errors import Invalid
from tournament.queries.people import names_of
from tournament.state.rounds import Table, TableStatus
from tournament.state.ruling_kinds import KINDS, REVERSE


class Proposal(Body, frozen=True, kw_only=True):
    kind: RulingKind | Literal["reverse"]
    reason: str
    dispute: Annotated[Number | None, about("Closes this dispute, and supplies its round, table and move.")] = None
    round: Number | None = None
    table: Number | None = None
    move_seq: Annotated[Number | None, about("For `rewind` and `correct`: the `seq` of a move.")] = None
    move: Annotated[Line | None, about("For `correct`: what the move really was. Null strikes it.")] = None
    result: Annotated[Result | None, about("For `set-result`.")] = None
    player: Annotated[PlayerId | None, about("For `forfeit`, `penalty` and `bonus`.")] = None
    points: Annotated[Fraction | None, ADDED] = None
    ruling: Annotated[Number | None, about("For `reverse`.")] = None

    example = {"kind": "set-result", "dispute": 1, "result": {"places": [2, 1, 3]}, "reason": "The slip says so."}

    def proposed(self, *, low_wins: bool = False) -> verdicts.Proposal:
        return verdicts.Proposal(
            kind=self.kind,
            reason=self.reason,
            dispute=self.dispute,
            round=self.round,
            table=self.table,
            move=self.move_seq,
            line=self.move,
            result=self.result.placed(low_wins=low_wins) if self.result else None,
            player=self.player,
            points=self._size_of_points(),
            ruling=self.ruling,
        )

    def _size_of_points(self) -> Fraction | None:
        if KINDS.get(self.kind, REVERSE).sign >= 0:
            return self.points
        if not self.points or self.points > 0:
            raise Invalid(_("Give a penalty as a number of points below zero."), "points")
        return -self.points


class NewRuling(Proposal, frozen=True, kw_only=True):
    token: Annotated[str, about("From the preview of this same proposal.")]

    example = {"kind": "void", "round": 1, "table": 2, "reason": "A card was missing.", "token": "0-6f1c9a"}


class Outcome(Shape, frozen=True):
    status: TableStatus
    result: Result | None

    @classmethod
    def of(cls, table: Table | None) -> Self | None:
        return cls(table.status, Result.of(table.result) if table.result else None) if table else None


class Misfit(Shape, frozen=True):
    """The first later move that a correction makes illegal. It is struck, with all that follow."""

    seq: int
    reason: str


class Preview(Shape, frozen=True):
    """What a ruling would do, or has done."""

    token: str
    ruling: Annotated[int, about("The number of the ruling that is made or reversed.")]
    table_before: Outcome | None
    table_after: Outcome | None
    changes: Annotated[list[Change], about("The players whose rank or points change.")]
    into_cut: list[Person]
    out_of_cut: list[Person]
    struck: Annotated[tuple[int, ...], about("The `seq` of each move that leaves the record.")]
    restored: Annotated[tuple[int, ...], about("The `seq` of each move that comes back to it.")]
    misfit: Misfit | None
    contradictions: Annotated[int, about("How many the referee finds in the record afterwards.")]

    @classmethod
    def of(cls, preview: rulings.Preview) -> Self:
        names = names_of({*(change.player for change in preview.changes), *preview.into_cut, *preview.out_of_cut})
        return cls(
            preview.token,
            preview.ruling,
            Outcome.of(preview.table_before),
            Outcome.of(preview.table_after),
            [Change.of(change, names) for change in preview.changes],
            people(preview.into_cut, names),
            people(preview.out_of_cut, names),
            preview.struck,
            preview.restored,
            Misfit(preview.misfit.seq, preview.misfit.reason) if preview.misfit else None,
            sum(finding.kind == "contradiction" for finding in preview.findings),
        )
