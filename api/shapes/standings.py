from collections.abc import Mapping
from datetime import date
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Literal, Self

from msgspec import UNSET, UnsetType, defstruct, field

from api.paging import Next, Paging
from api.shapes.base import AsOf, Number, Query, Shape, about
from api.shapes.leagues import AnyGame
from tournament.competition import changes, standings
from tournament.competition.tiebreaks import TIEBREAKS, Tiebreak
from tournament.names import tidy
from tournament.queries import sittings
from tournament.queries.slices import Slice

From = Annotated[date | None, about("Count only the games played on this day or later, in the league's time zone.")]
To = Annotated[date | None, about("Count only the games played on this day or earlier.")]
OneGame = Annotated[AnyGame | None, about("Count only the tables of this game.")]
OneGameName = Annotated[str, about("Count only the tables of the game with this name, in any case.")]


class Moment(Query, frozen=True):
    as_of: AsOf = None


class SliceQuery(Moment, frozen=True):
    start: From = field(name="from", default=None)
    to: To = None
    game: OneGame = None
    game_name: OneGameName = ""

    @property
    def part(self) -> Slice:
        return Slice(self.start, self.to, self.game, tidy(self.game_name))


class StandingsQuery(Paging, frozen=True):
    as_of: AsOf = None
    through: Annotated[Number | None, about("Count only the rounds up to this one, with later corrections.")] = None
    start: From = field(name="from", default=None)
    to: To = None
    game: OneGame = None
    game_name: OneGameName = ""

    @property
    def part(self) -> Slice:
        return Slice(self.start, self.to, self.game, tidy(self.game_name))


class PlacingsQuery(Paging, frozen=True):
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
    average: Annotated[float | UnsetType, about("Points a game, if the league ranks by it or has a minimum.")] = UNSET
    qualified: Annotated[bool | UnsetType, about("Whether the player has the league's minimum of games.")] = UNSET
    games_needed: int | UnsetType = UNSET
    attendance: Annotated[float | UnsetType, about("Points for turning up. They are part of `points`.")] = UNSET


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
    undated: Annotated[int | UnsetType, about("With `from` or `to`: results left out for having no date.")] = UNSET

    example = {
        "revision": 812,
        "waiting": 0,
        "results": [
            {"rank": 1, "player": 7, "name": "Ana", "points": 97.5, "played": 2, "wins": 1.5, "sos": 31.25}
            | {"adjustment": 0, "dropped": False, "disputed": False}
        ],
        "next": None,
    }


class FinalPlace(Shape, frozen=True):
    place: Annotated[int, about("Players who came equally far, and are level in the standings, share a place.")]
    player: int
    name: str


class FinalPlacings(Shape, frozen=True):
    revision: int
    final: Annotated[bool, about("False until the season has ended or has a champion.")]
    results: list[FinalPlace]
    next: Next


class Gap(Shape, frozen=True):
    """The first measure on which the row above is ahead, with the value of each. For `qualified`, games played."""

    by: Tiebreak | Literal["points", "average", "qualified"]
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
