from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Literal, Self

from msgspec import UNSET, UnsetType, defstruct

from api.paging import Next, Paging
from api.shapes.base import AsOf, Number, Query, Shape, about
from tournament.competition import changes, standings
from tournament.competition.tiebreaks import TIEBREAKS, Tiebreak
from tournament.queries import sittings


class StandingsQuery(Paging, frozen=True):
    as_of: AsOf = None
    through: Annotated[Number | None, about("Count only the rounds up to this one, with later corrections.")] = None


class Moment(Query, frozen=True):
    as_of: AsOf = None


class _Standing(Shape, frozen=True):
    """One row. `wins` and `sos` are always there, and the other tie-breaks when the league uses them."""

    rank: Annotated[int, about("Players who are level on everything share a rank.")]
    player: int
    name: str
    points: float
    played: int
    wins: float
    sos: float
    adjustment: Annotated[float, about("Bonuses less penalties. It is part of `points`.")]
    dropped: bool
    disputed: Annotated[bool, about("Whether one of the player's tables is under dispute.")]


if TYPE_CHECKING:
    Standing = _Standing
else:
    _optional = [(key, float | UnsetType, UNSET) for key in TIEBREAKS if key not in standings.ALWAYS_SHOWN]
    Standing = defstruct("Standing", _optional, bases=(_Standing,), namespace={"__doc__": _Standing.__doc__})


class Standings(Shape, frozen=True):
    revision: Annotated[int, about("How many events the league has had. All pages of one reading share it.")]
    waiting: Annotated[int, about("Results that are entered but not confirmed, and so count nowhere.")]
    results: list[Standing]
    next: Next

    example = {
        "revision": 812,
        "waiting": 0,
        "results": [
            {"rank": 1, "player": 7, "name": "Ana", "points": 97.5, "played": 2, "wins": 1.5, "sos": 31.25}
            | {"adjustment": 0, "dropped": False, "disputed": False}
        ],
        "next": None,
    }


class Gap(Shape, frozen=True):
    """The first measure on which the row above is ahead, with the value of each."""

    by: Tiebreak | Literal["points"]
    above: Fraction
    below: Fraction


class Outing(Shape, frozen=True):
    round: int
    table: Annotated[int | None, about("Null for a bye.")]
    place: int | None
    points: Fraction | None
    counts: Annotated[bool, about("False when only the best results count, and this is not among them.")]

    @classmethod
    def of(cls, outing: sittings.Outing) -> Self:
        table = outing.sitting.table.number if outing.sitting else None
        return cls(outing.round.number, table, outing.place, outing.points, outing.counts)


class Explanation(Shape, frozen=True):
    revision: int
    standing: Standing
    below_by: Annotated[Gap | None, about("Null at the top, and within a shared rank.")]
    outings: list[Outing]


class Position(Shape, frozen=True):
    rank: int
    points: Fraction

    @classmethod
    def of(cls, standing: standings.Standing) -> Self:
        return cls(standing.rank, standing.points)


class Change(Shape, frozen=True):
    player: int
    name: str
    before: Annotated[Position | None, about("Null for a player who had not joined.")]
    after: Position

    @classmethod
    def of(cls, change: changes.Change, names: Mapping[int, str]) -> Self:
        before = Position.of(change.before) if change.before else None
        return cls(change.player, names[change.player], before, Position.of(change.after))
