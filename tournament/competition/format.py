"""Everything that an organiser decides about how a league is run."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, Literal

from tournament.competition.calendar import Calendar
from tournament.competition.finals import Finals
from tournament.competition.points import Scoring

OTHER_GAME = "other"
"""A game whose rules Cantina does not know, played by results."""

Venue = Literal["table", "online"]
Format = Literal["mixing", "swiss", "round-robin", "free"]
Stage = Literal["league", "knockout", "final"]


@dataclass(frozen=True)
class TableGame:
    """What is played at a table."""

    game: str = OTHER_GAME
    named: int | None = None
    """For a game played by results, the id of its name. Without one it is the league's own, or has no name."""
    low_wins: bool = False


@dataclass(frozen=True)
class Settings:
    venue: Venue = "table"
    format: Format = "mixing"
    table_size: int = 4
    largest_table: int | None = None
    """None allows what the game allows."""
    rounds: int | None = None
    """How many rounds are planned before any finals. None gives one for each date."""
    options: dict[str, Any] = field(default_factory=dict)
    game_options: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By game, for tables that play another than the league's own."""
    low_wins: bool = False
    logged_games: bool = False
    """Whether players may log games beside the rounds."""
    scoring: Scoring = field(default_factory=Scoring)
    calendar: Calendar = field(default_factory=Calendar)
    finals: Finals = field(default_factory=Finals)

    reminder_hours: int = 24
    """How long before a date players are reminded. 0 sends no reminder."""
    check_in_minutes: int = 60
    round_minutes: int | None = None
    confirm_minutes: int = 30
    """How long a player's report waits for an objection."""

    turn_seconds: int | None = 24 * 3600
    on_timeout: Literal["automatic", "forfeit"] = "automatic"
    overdue: Literal["play-out", "as-it-stands", "void", "wait"] = "play-out"
    """What becomes of an online game that is still going when the next round is due."""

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
