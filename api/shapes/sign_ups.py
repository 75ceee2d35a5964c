from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Literal, Self, cast

from api.paging import Paging
from api.shapes.base import Body, Person, Query, Shape, about
from api.shapes.leagues import AnyGame, GameName, Slug
from api.shapes.players import Contact
from tournament.actions.sign_ups import Decision
from tournament.queries import sign_ups

Status = Annotated[
    Literal["entered", "waiting", "pending", "declined", "withdrawn"],
    about("`entered` has a place, `waiting` is on the waiting list, and `pending` waits for approval."),
]
Position = Annotated[int | None, about("On the waiting list, from 1.")]


class Description(Body, frozen=True):
    """What someone who opens the sign-up link is told."""

    description: str = ""
    place: str = ""

    example = {"description": "Four rounds and a top 16.", "place": "Hall B"}


class EventQuery(Query, frozen=True):
    secret: Annotated[str, about("The last part of the league's sign-up link.")]


class SignUpDetails(Shape, frozen=True):
    league: str
    name: str
    game: AnyGame
    game_name: GameName
    description: str
    place: str
    next_date: datetime | None
    ended: bool
    places_left: Annotated[int | None, about("Null without a cap.")]
    waiting: Annotated[int, about("How many are on the waiting list.")]
    approval: Annotated[bool, about("Whether an organiser approves each sign-up.")]


class SignedUp(Contact, frozen=True):
    status: Status
    position: Position


class RegistrationsQuery(Paging, frozen=True):
    status: Status | None = None
    paid: bool | None = None


class Registration(Person, frozen=True):
    league: str
    status: Status
    position: Position
    paid: bool
    asked_at: Annotated[datetime | None, about("Null for most of those whom staff entered.")]

    @classmethod
    def of(cls, it: sign_ups.SignUp, names: Mapping[int, str]) -> Self:
        status = cast(Status, str(it.status))
        return cls(it.player, names[it.player], it.league.slug, status, it.position, it.paid, it.asked_at)


class Registrations(Shape, frozen=True):
    sign_ups: list[Registration]


class SignUpDecision(Body, frozen=True):
    decision: Annotated[Decision, about("`let-in` gives a place at once, past the waiting list and the cap.")]


class Payment(Body, frozen=True):
    paid: bool


class SignUpWithdrawal(Body, frozen=True):
    league: Slug
