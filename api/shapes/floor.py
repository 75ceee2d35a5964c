from datetime import datetime
from typing import Annotated, Self

from api.paging import Paging
from api.shapes.base import Body, Number, Person, PlayerId, Shape, Whole, about
from api.shapes.rounds import Result
from tournament.queries.floor import ShownCall, ShownWarning
from tournament.state import publishing
from tournament.state.season import Season


class Pause(Body, frozen=True):
    paused: bool


class ExtraTime(Body, frozen=True):
    minutes: Annotated[Whole, about("In all, after the end of the round. 0 takes the extra time away.")]


class Counting(Body, frozen=True):
    seen: Annotated[Result | None, about("Count the game only if it still stands like this.")] = None


class Publishing(Shape, frozen=True):
    rounds_tonight: Annotated[int, about("How many have been published since check-in opened, by anyone.")]
    automatic: Annotated[bool, about("Whether the next round is one that Cantina publishes, unless it is held.")]
    held: bool
    due_at: Annotated[datetime | None, about("Null while Cantina waits for a result or for enough players.")]

    @classmethod
    def of(cls, season: Season) -> Self:
        rounds, automatic = len(publishing.tonights_rounds(season)), publishing.has_rounds_left(season)
        return cls(rounds, automatic, publishing.is_held(season), publishing.publishes_at(season))


class PublishingChange(Body, frozen=True):
    held: bool


class CallsQuery(Paging, frozen=True):
    open: Annotated[bool | None, about("Whether the call still waits for someone to take it.")] = None


class Call(Shape, frozen=True):
    """A player's latest call from one table."""

    league: str
    round: int
    table: int
    caller: Person
    at: datetime
    open: bool
    taken_by: Annotated[str | None, about("A name. Null while it is open, and if it was withdrawn.")]

    @classmethod
    def of(cls, shown: ShownCall) -> Self:
        call, caller = shown.call, Person(shown.player, shown.name)
        return cls(shown.league.slug, call.round, call.table, caller, call.at, call.open, shown.taken_by or None)


class Calls(Shape, frozen=True):
    calls: list[Call]


class WarningsQuery(Paging, frozen=True):
    player: Number | None = None


class PlayerWarning(Person, frozen=True):
    number: int
    reason: str
    disqualifies: bool
    stands: Annotated[bool, about("False once it is withdrawn.")]
    author: str
    at: datetime

    @classmethod
    def of(cls, shown: ShownWarning) -> Self:
        return cls(**vars(shown))


class NewWarning(Body, frozen=True):
    player: PlayerId
    reason: str
    disqualify: Annotated[bool, about("Also drops the player, who cannot return until it is withdrawn.")] = False

    example = {"player": 7, "reason": "Looked at the deck."}


class GivenWarning(Shape, frozen=True):
    warning: PlayerWarning
    earlier: Annotated[list[PlayerWarning], about("The player's other warnings that stand, oldest first.")]
