from datetime import date as Day
from fractions import Fraction
from typing import Annotated, Literal, Self, cast

from msgspec import UNSET, UnsetType

from api.paging import Paging
from api.shapes.base import Body, Person, PlayerId, Shape, about
from api.shapes.leagues import AnyGame, GameName
from api.shapes.rounds import Table
from tournament import models
from tournament.competition.format import Stage
from tournament.queries import careers

Topic = Literal["date", "seat", "turn", "result", "ruling"]


class PlayersQuery(Paging, frozen=True):
    search: Annotated[str, about("Part of a name.")] = ""
    external_id: Annotated[str | None, about("Only the player who has exactly this one.")] = None


class RatingsQuery(Paging, frozen=True):
    game: Annotated[AnyGame | None, about("Count only the tables of this game.")] = None
    game_name: Annotated[str, about("Which `other` game, in any case. Without it, `other` is those with no name.")] = ""


class Caller(Shape, frozen=True):
    account: Annotated[str | None, about("The username, for a token of an organiser or a judge.")]
    role: Literal["organiser", "judge"] | None
    player: Person | None
    read_only: bool
    league: Annotated[str | None, about("The one league that the token is for.")]
    hosts: Annotated[list[str] | UnsetType, about("The leagues that have made the caller a host, if any.")] = UNSET
    judges: Annotated[list[str] | UnsetType, about("Those that have made them a judge, if any.")] = UNSET


class Engagement(Shape, frozen=True):
    league: str
    table: Table
    to_move: bool
    to_confirm: bool


class Agenda(Shape, frozen=True):
    tables: list[Engagement]


class ClubPlayer(Person, frozen=True):
    external_id: Annotated[str | UnsetType, about("What another program knows them by, if anything.")] = UNSET

    @classmethod
    def of(cls, player: models.Player) -> Self:
        return cls(player.pk, player.name, player.external_id or UNSET)


class Contact(Person, frozen=True, kw_only=True):
    """What only the player and the club's organisers may know."""

    email: str
    wants_mail: bool
    secret: Annotated[str, about("The player's token. Their private link is `/p/SECRET/`.")]
    muted_news: Annotated[list[Topic] | UnsetType, about("What they want no mail about, if anything.")] = UNSET
    discord_id: Annotated[str | UnsetType, about("If they have given one.")] = UNSET

    @classmethod
    def of(cls, player: models.Player) -> Self:
        return cls(
            player.pk,
            player.name,
            email=player.email,
            wants_mail=player.wants_mail,
            secret=player.link,
            muted_news=player.muted_news or UNSET,
            discord_id=player.discord_id or UNSET,
        )


class ContactChange(Body, frozen=True):
    email: Annotated[str, about("Empty for none.")]
    wants_mail: bool = True
    muted_news: Annotated[list[Topic] | UnsetType, about("What they want no mail about. Unchanged if absent.")] = UNSET
    discord_id: Annotated[str | UnsetType, about("Only the player can add one. Empty removes it.")] = UNSET


class Renaming(Body, frozen=True):
    name: str | UnsetType = UNSET
    external_id: Annotated[str | UnsetType, about("What another program knows them by. Empty removes it.")] = UNSET

    example = {"name": "Anna"}


class Merger(Body, frozen=True):
    merged: Annotated[PlayerId, about("The entry that disappears into this one.")]
    even_if_playing: Annotated[bool, about("Without it, two who are at unfinished tables just now get a 409.")] = False


class Campaign(Shape, frozen=True):
    league: str
    rank: int
    points: Fraction
    played: int
    dropped: bool
    champion: bool
    place: Annotated[int | UnsetType, about("In the final placings. Absent until the season is finished.")] = UNSET

    @classmethod
    def of(cls, campaign: careers.Campaign) -> Self:
        row, place = campaign.standing, campaign.place or UNSET
        return cls(campaign.league.slug, row.rank, row.points, row.played, campaign.dropped, campaign.champion, place)


class Rivalry(Person, frozen=True):
    """How often the player placed above, level with and below this opponent."""

    above: int
    level: int
    below: int


class GameRating(Shape, frozen=True):
    game: AnyGame
    game_name: GameName
    rating: int
    games: int

    @classmethod
    def of(cls, rated: careers.GameRating) -> Self:
        return cls(rated.game, rated.game_name, rated.rating.value, rated.rating.games)


class Career(Person, frozen=True):
    leagues: list[Campaign]
    ratings: list[GameRating]
    rivals: list[Rivalry]


class Placing(Shape, frozen=True):
    league: str
    round: int
    table: int
    stage: Stage
    date: Day
    place: int
    seats: int

    @classmethod
    def of(cls, row: models.Placing) -> Self:
        return cls(row.league.slug, row.round, row.table, cast(Stage, row.stage), row.date, row.place, row.seats)


class Rating(Person, frozen=True):
    rating: Annotated[int, about("A newcomer starts at 1000.")]
    mu: Annotated[float, about("The estimate of skill.")]
    sigma: Annotated[float, about("The doubt about that estimate.")]
    games: int
