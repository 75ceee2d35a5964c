from typing import Annotated, Literal, Self

from msgspec import Meta

from api.shapes.base import Body, Line, Number, Options, PlayerIds, Query, Shape, about
from api.shapes.games import Seq
from api.shapes.judging import Lines, RulingKind
from games import lines, repairs
from games.phrases import Names
from games.repair_words import describe, groups, verdict
from games.repairs import Repairs as Found
from tournament.queries import repairs as queries
from tournament.state.game import GameState

REFUSED = "A move that was refused. The repairs are then those after which it could be made."


class RepairsQuery(Query, frozen=True):
    move: Annotated[str, Meta(max_length=2_000, description=f"{REFUSED} Give it as JSON.")] = ""


class Slip(Shape, frozen=True, kw_only=True):
    """One edit of a record. A repair can be sent back as it was read."""

    edit: Literal["insert", "replace", "remove", "options"]
    line: Annotated[Number | None, about("Counted as in the record, whose first line is its header.")] = None
    moves: Annotated[Lines, about("What goes before `line`, or takes its place.")] = ()
    options: Annotated[Options | None, about("Each replaces the game's option of that name.")] = None

    def named(self) -> queries.Slip:
        return queries.Slip(self.edit, self.line, self.moves, self.options)


class RulingTerms(Shape, frozen=True):
    """Add a `reason`, and this is a proposal for a ruling."""

    kind: RulingKind
    round: int | None
    table: int | None
    move_seq: int | None
    moves: tuple[Line, ...]
    options: Options | None


class Repair(Slip, frozen=True, kw_only=True):
    """One edit after which the whole record replays with no fault."""

    scores: tuple[int, ...]
    places: tuple[int, ...]
    words: str
    group: Annotated[int, about("Its place in `groups`, counted from 0.")]
    ruling: Annotated[RulingTerms | None, about("Null outside a league, or if only the refused move was wrong.")]


class RepairGroup(Shape, frozen=True):
    """Repairs that differ only in detail."""

    words: str
    outcome: str


class Repairs(Shape, frozen=True):
    """The single slips that would explain a record, likeliest first. None of them is known to have happened."""

    seq: int
    repairs: list[Repair]
    repairs_complete: Annotated[bool, about("False if the search was cut short.")]
    repairs_agree: Annotated[bool, about("Whether it is complete, and all its repairs give the same `scores`.")]
    verdict: Annotated[str, about("The same in words. Empty if there is nothing to explain.")]
    groups: list[RepairGroup]

    @classmethod
    def of(cls, game: GameState, found: Found, names: Names, refused: lines.Line | None) -> Self:
        alike = groups(found, names)
        group_of = {id(repair): number for number, group in enumerate(alike) for repair in group.repairs}

        def told(repair: repairs.Repair) -> Repair:
            slip = queries.Slip.of(repair)
            it = queries.ruling_for(game, slip, refused)
            return Repair(
                **vars(slip),
                scores=repair.scores,
                places=repair.places,
                words=describe(found, repair, names),
                group=group_of[id(repair)],
                ruling=RulingTerms(it.kind, it.round, it.table, it.move, it.lines, it.options) if it else None,
            )

        words = verdict(found, names) if found.fault or not found.complete else ""
        summary = [RepairGroup(group.words, group.outcome) for group in alike]
        return cls(game.seq, list(map(told, found.repairs)), found.complete, found.agree, words, summary)


class NewRepair(Body, frozen=True):
    seq: Seq
    repair: Slip
    move: Annotated[Line | None, about("The refused move that the repair was for. It is then made too.")] = None

    example = {"seq": 9, "repair": {"edit": "remove", "line": 7}}


class NewSetup(Body, frozen=True):
    seq: Seq
    order: Annotated[PlayerIds | None, about("How the players really sit, clockwise.")] = None
    options: Annotated[Options | None, about("In a league, only those that it leaves to a draw.")] = None

    example = {"seq": 1, "order": [8, 7, 9]}
