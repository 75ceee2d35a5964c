"""Everything that an organiser decides about how a league is run."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from games.language import gettext_noop as _
from tournament import limits
from tournament.competition.calendar import Calendar
from tournament.competition.declaring import IN_PERSON, ONLINE, SEATED, declared_in, setting
from tournament.competition.finals import Finals
from tournament.competition.points import Scoring

OTHER_GAME = "other"
"""A game whose rules Cantina does not know, played by results."""

Venue = Literal["table", "online"]
Format = Literal["mixing", "swiss", "round-robin", "free"]
Stage = Literal["league", "knockout", "final"]

A_DAY, A_MONTH = 24 * 60, 31 * 24 * 60
"""In minutes."""


@dataclass(frozen=True)
class TableGame:
    """What is played at a table."""

    game: str = OTHER_GAME
    named: int | None = None
    """For a game played by results, the id of its name. Without one it is the league's own, or has no name."""
    low_wins: bool = False


@dataclass(frozen=True)
class Settings:
    venue: Venue = setting(
        "table",
        _("Where it is played"),
        "format",
        choices={"table": _("At real tables"), "online": _("Online, here in Cantina")},
    )
    format: Format = setting(
        "mixing",
        _("Who sits with whom"),
        "format",
        choices={
            "mixing": _("Mixing: everyone meets as many others as possible"),
            "swiss": _("Swiss: players meet those near them in the standings"),
            "round-robin": _("Round robin: everyone plays everyone, two at a table"),
            "free": _("Free: people play whom they like, and log their games"),
        },
    )
    table_size: int = setting(
        4,
        _("Players at a table"),
        "format",
        help=_("When the numbers do not divide, tables are uneven."),
        told=_("table size"),
        flag="table",
        only=SEATED,
    )
    largest_table: int | None = setting(
        None, _("Largest table"), "format", help=_("Without one, what the game allows."), only=SEATED
    )
    rounds: int | None = setting(
        None,
        _("Rounds before any finals"),
        "format",
        help=_("Seating plans ahead for this many. Without a number, one on each date."),
        told=_("number of rounds"),
        note="Before any finals. Null gives one for each date.",
        bounds=(1, limits.PLANNED_ROUNDS),
        only=SEATED,
    )
    options: dict[str, Any] = setting({}, _("The game's options"))
    scoring: Scoring = setting(Scoring(), _("Scoring (for the whole season)"))
    calendar: Calendar = setting(Calendar(), _("Dates"))
    finals: Finals = setting(Finals(), _("Finals"))

    reminder_hours: int = setting(
        24,
        _("Remind players this many hours before a date"),
        "times",
        help=_("By e-mail. 0 sends no reminder."),
        told=_("when reminders go"),
        bounds=(0, A_MONTH // 60),
    )
    check_in_minutes: int = setting(
        60,
        _("Open check-in this many minutes before"),
        "times",
        told=_("when check-in opens"),
        bounds=(0, A_DAY),
        only=SEATED | IN_PERSON,
    )
    round_minutes: int | None = setting(
        None,
        _("Minutes in a round"),
        "times",
        help=_("The timer starts when a round is published."),
        bounds=(1, A_DAY),
        only=SEATED | IN_PERSON,
    )
    confirm_minutes: int = setting(
        30,
        _("Minutes before a player's report counts"),
        "times",
        help=_("Unless someone objects, or confirms it sooner."),
        note="How long a player's result waits for an objection.",
        bounds=(1, A_MONTH),
        only=SEATED | IN_PERSON,
    )

    turn_seconds: int | None = setting(
        24 * 3600,
        _("Minutes for a turn"),
        "times",
        help=_("A day is 1440. Leave it empty for no limit. It applies to games that start from now on."),
        bounds=(60, A_MONTH * 60),
        typed_as="turn_minutes",
        unit=60,
        only=ONLINE,
    )
    on_timeout: Literal["automatic", "forfeit"] = setting(
        "automatic",
        _("When a player's time is up"),
        "times",
        told=_("the rule for slow turns"),
        choices={
            "automatic": _("Cantina makes that move for them, and marks it"),
            "forfeit": _("They forfeit the game"),
        },
        only=ONLINE,
    )
    overdue: Literal["play-out", "as-it-stands", "void", "wait"] = setting(
        "play-out",
        _("When a game is still going at the next date"),
        "times",
        told=_("the rule for unfinished games"),
        choices={
            "play-out": _("Cantina plays it out"),
            "as-it-stands": _("It counts as it stands"),
            "void": _("It is void"),
            "wait": _("The next round waits for it"),
        },
        only=ONLINE,
    )

    game_options: dict[str, dict[str, Any]] = setting(
        {}, _("Other games' options"), note="By game, for tables that play another than the league's own."
    )
    low_wins: bool = setting(
        False,
        _("The lowest score wins"),
        "format",
        help=_("For results of the league's own game that are entered from now on."),
        told=_("which score wins"),
        note="Whether the lowest score wins the league's own game.",
        only=IN_PERSON,
    )
    logged_games: bool = setting(
        False,
        _("Players may log games beside the rounds"),
        "format",
        told=_("whether players log games"),
        note="Whether players may log games beside the rounds.",
        only=SEATED,
    )

    auto_rounds: int = setting(
        0,
        _("Rounds a night that Cantina publishes by itself"),
        "times",
        help=_("The first at the date's time, each next when the last result is in. With 0, a person publishes."),
        told=_("how many rounds Cantina publishes"),
        note="Up to how many rounds a night the scheduler publishes at real tables.",
        bounds=(0, 50),
        only=SEATED | IN_PERSON,
    )
    at_time: Literal["finish-deal", "stop"] = setting(
        "finish-deal",
        _("When a round's time is up"),
        "times",
        told=_("what happens at time"),
        choices={"finish-deal": _("Tables finish the deal that they are playing"), "stop": _("Play stops at once")},
        only=SEATED | IN_PERSON,
    )
    judge_calls: bool = setting(
        False,
        _("Players can call a judge from their phones"),
        "times",
        told=_("whether players can call a judge"),
        note="Whether players can call a judge to their table.",
        only=SEATED | IN_PERSON,
    )
    cap: int | None = setting(
        None,
        _("Places"),
        "sign-up",
        help=_("Whoever signs up once they are taken joins a waiting list. Leave it empty for no limit."),
        told=_("the number of places"),
        note="How many players sign-up lets in. Later ones join a waiting list.",
        bounds=(1, limits.PLAYERS_IN_A_ROUND),
    )
    approval: bool = setting(
        False,
        _("An organiser approves each sign-up"),
        "sign-up",
        told=_("whether sign-ups need approval"),
        note="Whether an organiser approves each sign-up.",
    )
    entry_fee: bool = setting(
        False,
        _("Keep track of who has paid"),
        "sign-up",
        told=_("whether payment is tracked"),
        note="Whether the pages show who has paid.",
    )

    @property
    def free(self) -> bool:
        """Nobody is seated: people play whom they like, and log it."""
        return self.format == "free"

    @property
    def takes_logged_games(self) -> bool:
        return self.free or self.logged_games

    @property
    def check_in_lead(self) -> timedelta:
        """Capped, so that dates which lie close together do not open at once."""
        return min(timedelta(minutes=self.check_in_minutes), self.calendar.every / 2)

    @property
    def planned_rounds(self) -> int | None:
        return self.rounds or len(self.calendar.dates) or None


SETTINGS = {declared.name: declared for declared in declared_in(Settings)}
