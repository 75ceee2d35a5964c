from datetime import datetime
from typing import Annotated, Literal, Self, cast

from api.shapes.base import Body, Person, PlayerId, Shape, about
from tournament import models

LeagueRole = Literal["host", "judge"]


class Appointment(Shape, frozen=True):
    id: int
    role: LeagueRole
    player: Annotated[Person | None, about("A player who hosts by their own private link.")]
    account: Annotated[str | None, about("A username.")]
    until: Annotated[datetime | None, about("Null is the whole season.")]

    @classmethod
    def of(cls, held: models.Appointment) -> Self:
        player = Person(held.player.pk, held.player.name) if held.player else None
        account = held.user.username if held.user else None
        return cls(held.pk, cast(LeagueRole, str(held.role)), player, account, held.until)


class Appointments(Shape, frozen=True):
    staff: list[Appointment]


class NewAppointment(Body, frozen=True):
    """Give a `player` or an `account`."""

    role: LeagueRole = "host"
    player: Annotated[PlayerId | None, about("One of the league's members. A player can only host.")] = None
    account: Annotated[str | None, about("A username. It takes a token that is not tied to one league.")] = None
    one_night: Annotated[bool, about("For tonight or else the next date, and not for the season.")] = False

    example = {"player": 7, "one_night": True}


class NewInvitation(Body, frozen=True):
    role: LeagueRole


class Invitation(Shape, frozen=True):
    path: Annotated[str, about("Of a page on this site that makes one account. It works once, for a week.")]
