from datetime import datetime
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Literal, Self

from msgspec import Meta

from api.paging import Paging
from api.shapes.base import Body, Line, Number, PlayerId, Shape, about
from api.shapes.rounds import Result
from tournament import limits
from tournament.queries import disputes as queries
from tournament.state.ruling_kinds import KINDS

if TYPE_CHECKING:
    RulingKind = str
else:
    RulingKind = Literal[tuple(KINDS)]

ADDED = about("Added to the player's total: above zero for a bonus, below zero for a penalty.")
Lines = Annotated[tuple[Line, ...], Meta(max_length=limits.LINES_IN_A_CORRECTION)]


class DisputesQuery(Paging, frozen=True):
    open: bool | None = None
    round: Number | None = None


class RulingsQuery(Paging, frozen=True):
    stands: bool | None = None
    round: Number | None = None


class Statement(Shape, frozen=True):
    author: str
    at: datetime
    text: str

    @classmethod
    def of(cls, said: queries.Said) -> Self:
        return cls(said.author, said.at, said.text)


class Dispute(Shape, frozen=True):
    number: int
    round: int
    table: int
    game_id: str | None
    move_seq: Annotated[int | None, about("The `seq` of the disputed move. Null when the result is disputed.")]
    open: bool
    opened_at: datetime
    statements: Annotated[list[Statement], about("The claim, then the answers. Only the table and judges get them.")]
    rulings: Annotated[list[int], about("Those that stand.")]

    @classmethod
    def of(cls, case: queries.Case) -> Self:
        it, said = case.dispute, [Statement.of(said) for said in case.statements]
        game = it.game if it.move else case.table.game
        return cls(it.number, *case.table.key, game, it.move, it.open, it.claim.at, said, sorted(it.rulings))


class Matter(Shape, frozen=True):
    """A table that waits for a judge."""

    league: str
    round: int
    table: int
    game_id: str | None
    players: Annotated[tuple[str, ...], about("Names, in the order of the table's seats. Its game may have another.")]
    player_ids: Annotated[tuple[int, ...], about("In the same order.")]
    contradictions: list[str]
    disputes: list[Dispute]
    irregularities: Annotated[list[str], about("What its record says went wrong at the table.")]
    doubts: Annotated[list[str], about("Why its record may be another table's, or was changed without a judge.")]

    @classmethod
    def of(cls, matter: queries.Matter) -> Self:
        words, cases = [remark.words for remark in matter.remarks], [Dispute.of(case) for case in matter.cases]
        table = matter.table
        others = ([remark.words for remark in remarks] for remarks in (matter.irregularities, matter.doubts))
        return cls(matter.league.slug, *table.key, table.game, matter.names, table.players, words, cases, *others)


class Ruling(Shape, frozen=True):
    number: int
    kind: RulingKind
    words: str
    stands: bool
    round: int | None
    table: int | None
    dispute: int | None
    move_seq: Annotated[int | None, about("The `seq` of the move that is rewound to, corrected or inserted after.")]
    player: int | None
    points: Annotated[Fraction | None, ADDED]
    result: Result | None
    reason: Statement
    reversal: Statement | None
    game_id: Annotated[str | None, about("The record that it changed, if any.")]
    particulars: Annotated[str, about("What it changed in that record, in both versions.")]

    @classmethod
    def of(cls, decision: queries.Decision) -> Self:
        terms, reversal = decision.ruling.terms, decision.reversal
        return cls(
            terms.ruling,
            terms.kind,
            decision.title,
            decision.ruling.stands,
            *(terms.round, terms.table, terms.dispute, terms.move, terms.player, terms.points),
            Result.of(terms.result) if terms.result else None,
            Statement.of(decision.reason),
            Statement.of(reversal) if reversal else None,
            decision.particulars.game if decision.particulars else None,
            decision.particulars.words if decision.particulars else "",
        )


class NewDispute(Body, frozen=True):
    round: Number
    table: Number
    reason: str
    move_seq: Annotated[Number | None, about("The `seq` of a move. Without one, the result is meant.")] = None

    example = {"round": 1, "table": 2, "reason": "Bo and I were entered the wrong way round."}


class Answer(Body, frozen=True):
    text: str


class Adjustment(Body, frozen=True):
    player: PlayerId
    points: Annotated[Fraction, ADDED]
    reason: str

    example = {"player": 7, "points": -2.5, "reason": "Half an hour late."}
