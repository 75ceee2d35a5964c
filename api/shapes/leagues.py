from datetime import datetime, timedelta
from typing import Annotated, Self, cast

from django.utils.translation import gettext as _
from msgspec import UNSET, Meta, UnsetType

from api.paging import Paging
from api.shapes.base import Body, Number, Person, PlayerId, Shape, about
from api.shapes.settings import Settings
from games.registry import GAMES
from tournament import models
from tournament.actions.calendar import plan_calendar
from tournament.competition import calendar
from tournament.competition.format import OTHER_GAME, Venue
from tournament.errors import Invalid
from tournament.queries.dates import reached_early
from tournament.state.season import Season

AnyGame = Annotated[str, Meta(max_length=40, pattern="^[-a-z0-9]+$", extra_json_schema={"enum": [*GAMES, OTHER_GAME]})]
GameName = Annotated[str, about("What the game is called, if `game` is `other`. Empty for no name.")]
Slug = Annotated[str, Meta(pattern="^[-a-zA-Z0-9_]{1,50}$", description="The league's part of every address.")]
LocalTime = Annotated[
    str,
    Meta(examples=["2027-03-25T19:30"], description="ISO 8601. Without an offset it is read from the league's clock."),
]


def moment(text: LocalTime, field: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise Invalid(_("Give a date and time like 2027-03-25T19:30, with or without an offset."), field) from None


class LeaguesQuery(Paging, frozen=True):
    game: AnyGame | None = None
    ended: bool | None = None


class LeagueSummary(Shape, frozen=True):
    slug: str
    name: str
    game: AnyGame
    game_name: GameName
    venue: Venue
    public: bool
    revision: int
    players: int
    rounds: Annotated[int, about("How many have been published.")]
    open_disputes: int
    ended: bool
    next_date: datetime | None

    @classmethod
    def of(cls, league: models.League) -> Self:
        summary = league.summary
        names = league.slug, league.name, summary.game, league.game_name, cast(Venue, summary.venue), league.public
        counts = summary.revision, summary.players, summary.rounds, summary.open_disputes
        return cls(*names, *counts, summary.ended, summary.next_date)


class Calendar(Shape, frozen=True):
    time_zone: str
    dates: tuple[datetime, ...]
    next_date: datetime | None
    every_seconds: int
    skipped: Annotated[tuple[datetime, ...], about("Their days stay free when the dates are replaced.")]
    reached_early: Annotated[tuple[datetime, ...], about("Dates that were used up while the server's clock was ahead.")]

    @classmethod
    def of(cls, season: Season) -> Self:
        planned = season.settings.calendar
        early = reached_early(season)
        return cls(planned.zone, planned.dates, season.next_date, planned.every_seconds, planned.skipped, early)


class Absence(Shape, frozen=True):
    date: datetime
    players: Annotated[list[Person], about("Those who have said that they will miss it.")]


class Absences(Shape, frozen=True):
    dates: Annotated[list[Absence], about("Every date that has yet to begin.")]


class AbsenceChange(Body, frozen=True):
    player: PlayerId
    date: LocalTime
    away: Annotated[bool, about("False says that they can come after all.")] = True


class League(LeagueSummary, frozen=True):
    settings: Settings
    calendar: Calendar
    champion: Annotated[Person | None, about("The winner of the final.")]


class CalendarPlan(Body, frozen=True):
    """Rounds at even intervals. Whole days keep the time on the clock when summer time starts or ends."""

    time_zone: str = "UTC"
    first_round: LocalTime | None = None
    every_seconds: Number = 7 * 24 * 3600
    rounds: Number = 1

    example = {"time_zone": "Europe/London", "first_round": "2027-03-25T19:30", "rounds": 6}

    def planned(self) -> calendar.Calendar:
        first = None if self.first_round is None else moment(self.first_round, "first_round")
        return plan_calendar(first, self.time_zone, timedelta(seconds=self.every_seconds), self.rounds)


class NewLeague(Body, frozen=True):
    slug: Slug
    game: AnyGame
    game_name: GameName = ""
    name: Annotated[str, about("Without one, the slug.")] = ""
    public: bool = True
    settings: Settings | None = None
    calendar: CalendarPlan | None = None

    example = {"slug": "spring", "game": "sabacc", "name": "Spring league", "settings": {"table_size": 4}}


class NextSeason(Body, frozen=True):
    slug: Slug
    name: str = ""
    end_this: Annotated[bool, about("Ends this season too, so that it opens no more dates and reminds nobody.")] = False


class LeagueChange(Body, frozen=True):
    name: str | UnsetType = UNSET
    game_name: GameName | UnsetType = UNSET
    public: bool | UnsetType = UNSET
    ended: Annotated[bool, about("An ended season seats no more rounds. Rulings stay possible.")] | UnsetType = UNSET
    settings: Settings | UnsetType = UNSET

    example = {"settings": {"scoring": {"tiebreaks": ["head_to_head", "wins"]}}}


class NewDate(Body, frozen=True):
    date: Annotated[LocalTime | None, about("Without one, the next in the league's rhythm.")] = None


class ComingDate(Body, frozen=True):
    date: LocalTime


class MovedDate(ComingDate, frozen=True):
    to: LocalTime


class SignUpLink(Shape, frozen=True):
    open: bool
    secret: Annotated[str, about("The last part of the sign-up link.")]


class SignUpChange(Body, frozen=True):
    open: bool
    new_link: Annotated[bool, about("Whether to stop the old link from working.")] = False
