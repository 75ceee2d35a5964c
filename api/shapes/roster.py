from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Self

from django.utils import timezone

from api.paging import Paging
from api.shapes.base import Body, Number, Person, PlayerIds, Shape, about, people
from tournament.state.season import Season


class RosterQuery(Paging, frozen=True):
    dropped: bool | None = None
    guest: bool | None = None


class Entrant(Person, frozen=True):
    dropped: bool
    checked_in: bool
    guest: Annotated[bool, about("A guest counts as an opponent, but is neither ranked nor seated.")]

    @classmethod
    def of(cls, season: Season, player: int, names: Mapping[int, str]) -> Self:
        here = season.doors_open(timezone.now()) and player in season.available
        return cls(player, names[player], player in season.dropped, here, player in season.guests)


class NewPlayer(Body, frozen=True):
    name: str
    email: str = ""
    namesake: Annotated[bool, about("Says that this is not the club's player of the same name.")] = False

    example = {"name": "Ana"}


class Players(Body, frozen=True):
    players: PlayerIds


class Bots(Body, frozen=True):
    number: Number


class Entrants(Shape, frozen=True):
    players: list[Entrant]


class EntrantChange(Body, frozen=True):
    dropped: bool


class Joining(Body, frozen=True):
    secret: Annotated[str, about("The last part of the league's sign-up link.")]


class SignUp(Joining, frozen=True):
    name: str
    email: str = ""
    namesake: Annotated[bool, about("A name that the club knows makes a second player, or with false a 409.")] = True


class WalkIn(Body, frozen=True):
    name: str

    example = {"name": "Kit"}


class CheckIn(Shape, frozen=True):
    open: bool
    opened_at: datetime | None
    present: list[Person]

    @classmethod
    def of(cls, season: Season, names: Mapping[int, str]) -> Self:
        if season.check_in is None or not season.doors_open(timezone.now()):
            return cls(False, None, [])
        return cls(True, season.check_in.opened_at, people(sorted(season.check_in.present), names))


class CheckInChange(Body, frozen=True):
    open: bool
