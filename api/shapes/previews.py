from fractions import Fraction
from typing import Annotated, Literal, Self

from django.utils.translation import gettext as _

from api.shapes.base import Body, Line, Number, Options, Person, PlayerId, PlayerIds, Shape, about, people
from api.shapes.games import Check
from api.shapes.judging import ADDED, Lines, RulingKind
from api.shapes.rounds import Result
from api.shapes.standings import Change
from tournament.actions import rulings, verdicts
from tournament.errors import Invalid
from tournament.files.records.uploading import Attachment
from tournament.queries.people import names_of
from tournament.state.rounds import Table, TableStatus
from tournament.state.ruling_kinds import KINDS, REVERSE

MOVE_SEQ = about(
    "For `rewind` and `correct`: the `seq` of a move. For `insert`: that of the move to insert after, where 1 is the "
    "start of the game and null its end."
)


class Proposal(Body, frozen=True, kw_only=True):
    kind: RulingKind | Literal["reverse"]
    reason: str
    dispute: Annotated[Number | None, about("Closes this dispute, and supplies its round, table and move.")] = None
    round: Number | None = None
    table: Number | None = None
    move_seq: Annotated[Number | None, MOVE_SEQ] = None
    move: Annotated[Line | None, about("For `insert`, or `correct`: what the move really was. Null strikes it.")] = None
    result: Annotated[Result | None, about("For `set-result`.")] = None
    player: Annotated[PlayerId | None, about("For `forfeit`, `penalty` and `bonus`.")] = None
    points: Annotated[Fraction | None, ADDED] = None
    ruling: Annotated[Number | None, about("For `reverse`.")] = None
    moves: Annotated[Lines, about("In place of `move`, where there are several.")] = ()
    options: Annotated[Options | None, about("For `correct-setup`. Each replaces the option of that name.")] = None
    order: Annotated[PlayerIds | None, about("For `correct-setup`: who really sat in each of the game's seats.")] = None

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
            lines=self.moves,
            options=self.options,
            order=None if self.order is None else tuple(self.order),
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
    """The first later move that a correction makes illegal. It is struck, with the rest of its deal."""

    seq: int
    reason: str


class FinalsEffect(Shape, frozen=True):
    """Who goes on from a table of the finals, and who is champion, before the ruling and after it."""

    through_before: list[Person]
    through_after: list[Person]
    champion_before: Person | None
    champion_after: Person | None
    next_round: Annotated[int | None, about("A later round that is published already. See its `misseated`.")]

    @classmethod
    def of(cls, change: rulings.FinalsChange) -> Self:
        (before, after), champions = change.through, change.champion
        names = names_of({*before, *after, *filter(None, champions)})
        was, now = (Person(player, names[player]) if player else None for player in champions)
        return cls(people(before, names), people(after, names), was, now, change.next_round)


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
    added: Annotated[list[Line], about("The lines that are new to the record.")]
    finals: FinalsEffect | None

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
            list(preview.added_lines),
            FinalsEffect.of(preview.finals) if preview.finals else None,
        )


class AttachmentPreview(Shape, frozen=True):
    """What attaching a record would do."""

    moves: int
    result: Annotated[Result | None, about("The record's own, by the table's seats. Null if it is not finished.")]
    table_before: Outcome | None
    table_after: Outcome | None
    remarks: Annotated[list[str], about("What the judges' queue would say of it.")]
    checks: list[Check]

    @classmethod
    def of(cls, would: Attachment) -> Self:
        result, remarks = Result.of(would.result) if would.result else None, [it.words for it in would.remarks]
        before, after = Outcome.of(would.before), Outcome.of(would.after)
        return cls(len(would.game.steps), result, before, after, remarks, Check.of(would.game))
