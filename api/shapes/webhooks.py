from datetime import datetime
from typing import Annotated, Literal, Self, cast

from api.shapes.base import Body, Shape, about
from tournament import models

Form = Literal["json", "discord"]
Turns = Annotated[bool, about("Whether it is also told whose turn it is in online games.")]


class NewWebhook(Body, frozen=True):
    url: str
    form: Form = "json"
    turns: Turns = False

    example = {"url": "https://club.example/cantina"}


class WebhookChange(Body, frozen=True):
    turns: Turns


class Webhook(Shape, frozen=True):
    id: int
    url: str
    form: Form
    secret: Annotated[str, about("Signs each call, as the Standard Webhooks specification says.")]
    revision: Annotated[int, about("The league's events up to here have been dealt with.")]
    failures: Annotated[int, about("In a row.")]
    stopped: Annotated[bool, about("Whether it is gone, or has failed for so long that Cantina has stopped trying.")]
    turns: Turns

    @classmethod
    def of(cls, hook: models.Webhook) -> Self:
        form, stopped = cast(Form, hook.form), not hook.due_at
        return cls(hook.pk, hook.url, form, hook.secret, hook.revision, hook.failures, stopped, hook.turns)


class Delivery(Shape, frozen=True):
    at: datetime
    revision: int
    events: Annotated[int, about("How many events and turns it carried. A test has none.")]
    status: Annotated[int | None, about("The target's HTTP status, if it answered.")]
    error: Annotated[str | None, about("Null if it was delivered.")]

    @classmethod
    def of(cls, attempt: models.Delivery) -> Self:
        return cls(attempt.at, attempt.revision, attempt.events, attempt.status, attempt.error or None)


class MailFailure(Shape, frozen=True):
    """The letters that failed for one reason."""

    cause: str
    readers: Annotated[list[str], about("The names of the players and accounts that they were for.")]
    next_try: Annotated[datetime | None, about("Null if they will never be sent.")]
