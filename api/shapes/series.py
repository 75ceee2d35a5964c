from fractions import Fraction
from typing import Annotated, Self

from msgspec import Meta

from api.shapes.base import Body, Number, Person, PlayerId, Shape, Whole, about
from api.shapes.leagues import Slug
from tournament import limits, models
from tournament.actions.series import MOST_LEAGUES, MOST_PLACES

SeriesSlug = Annotated[str, Meta(pattern="^[-a-zA-Z0-9_]{1,50}$", description="The series' part of its addresses.")]
Points = Annotated[
    list[Fraction], Meta(max_length=MOST_PLACES), about("What each final place earns. If empty, league points add up.")
]
Best = Annotated[Number | None, about("Count only this many of each player's best leagues.")]
Promote = Annotated[Whole | None, about("The leagues are divisions, highest first, and this many go up and down.")]


class SeriesLeague(Body, frozen=True):
    league: Slug
    weight: Annotated[Fraction | None, about("What its points are multiplied by. Without one, 1.")] = None


class SeriesPlan(Body, frozen=True):
    leagues: Annotated[list[SeriesLeague], Meta(max_length=MOST_LEAGUES)]
    name: Annotated[str, about("Without one, the slug.")] = ""
    points: Points = []
    best: Best = None
    promote: Promote = None


class NewSeries(SeriesPlan, frozen=True, kw_only=True):
    slug: SeriesSlug

    example = {"slug": "tour", "leagues": [{"league": "may"}, {"league": "june", "weight": 2}], "points": [25, 18, 15]}


class Series(Shape, frozen=True):
    slug: str
    name: str
    leagues: Annotated[list[SeriesLeague], about("Those that you may see.")]
    points: Points
    best: Best
    promote: Promote

    @classmethod
    def of(cls, series: models.Series) -> Self:
        leagues = [SeriesLeague(entry.league.slug, Fraction(entry.weight)) for entry in series.entries.all()]
        return cls(series.slug, series.name, leagues, list(map(Fraction, series.points)), series.best, series.promote)


class SeriesShare(Shape, frozen=True):
    """What one league gave the player."""

    league: str
    place: Annotated[int, about("Among those who took part, finals included.")]
    points: Annotated[float, about("With the league's weight.")]
    counts: Annotated[bool, about("False when only the best leagues count, and this is not among them.")]


class SeriesStanding(Shape, frozen=True):
    rank: Annotated[int, about("Players who are level on points share a rank.")]
    player: int
    name: str
    points: float
    leagues: list[SeriesShare]


class DivisionMove(Person, frozen=True):
    division: Annotated[int, about("Where the player is now. The highest division is 1.")]
    place: int
    goes_to: int
    close: Annotated[bool, about("Whether someone who shares the place would go elsewhere.")]


class DivisionMoves(Shape, frozen=True):
    results: list[DivisionMove]


class DivisionChoice(Body, frozen=True):
    player: PlayerId
    goes_to: Annotated[Number | None, about("Null leaves the player out of the next season.")]


class NextDivisions(Body, frozen=True):
    slug: SeriesSlug
    name: Annotated[str, about("Without one, the slug.")] = ""
    players: Annotated[
        list[DivisionChoice], Meta(max_length=limits.PLAYERS_IN_A_LEAGUE), about("Changes to the proposal.")
    ] = []
    end_old: Annotated[bool, about("Whether to end the old divisions' seasons.")] = False
