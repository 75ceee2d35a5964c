"""What the length of a turn means for the length of an online round."""

from dataclasses import dataclass
from datetime import timedelta

from games.bots import hand_offs
from games.registry import GAMES
from tournament.state.season import Season

USUAL_TURNS = (timedelta(minutes=10), timedelta(hours=1), timedelta(hours=4), timedelta(days=1))


@dataclass(frozen=True)
class Pace:
    seats: int
    turns: int
    """About how many a game has, as bots play it."""
    turn_limit: timedelta | None
    between_dates: timedelta | None

    @property
    def longest(self) -> timedelta | None:
        """A game in which every turn takes all its time."""
        return self.turn_limit and self.turn_limit * self.turns

    @property
    def turn_that_fits(self) -> timedelta | None:
        """The mean turn with which a game ends by the next date."""
        return self.between_dates and self.between_dates / self.turns

    @property
    def may_overrun(self) -> bool:
        return self.between_dates is not None and (self.longest is None or self.longest > self.between_dates)

    @property
    def examples(self) -> list[tuple[timedelta, timedelta]]:
        """Lengths of a turn, each with the length of a game."""
        limit = self.turn_limit
        lengths = [turn for turn in USUAL_TURNS if limit is None or turn < limit] + ([limit] if limit else [])
        return [(turn, turn * self.turns) for turn in lengths]


def pace_of(season: Season) -> Pace | None:
    """None unless the league plays online."""
    settings, game = season.settings, (season.next_game or season.own_game).game
    if not season.online or settings.free or game not in GAMES:
        return None
    seats = min(max(settings.table_size, GAMES[game].min_seats), GAMES[game].max_seats)
    return Pace(
        seats,
        hand_offs(game, season.options_for(game), seats),
        timedelta(seconds=settings.turn_seconds) if settings.turn_seconds else None,
        settings.calendar.every if settings.calendar.dates else None,
    )
