"""Rounds and their tables."""

from dataclasses import dataclass, field
from datetime import date as Day
from datetime import datetime
from functools import cached_property
from typing import Literal

from tournament import limits
from tournament.competition.finals import Cut
from tournament.competition.format import Stage, TableGame
from tournament.competition.results import Played, Result
from tournament.competition.seating import Seating
from tournament.log.league_events import RulingMade
from tournament.state.ruling_kinds import KINDS, Outcome

TableStatus = Literal["playing", "waiting", "disagreement", "confirmed", "void"]

UNDATED_ROUND = 10_000_000


def round_of_day(day: Day | None) -> int:
    """The round that holds a day's logged games: 20270325 for 25 March 2027. So seated rounds still count 1, 2, 3."""
    return int(f"{day:%Y%m%d}") if day else UNDATED_ROUND


def is_logged(round: int) -> bool:
    return round > limits.ROUND_NUMBER


def day_of_round(round: int) -> Day | None:
    return Day(round // 10_000, round // 100 % 100, round % 100) if round > UNDATED_ROUND else None


@dataclass(frozen=True)
class Report:
    """One player's word on the result: their version of it, or an objection."""

    player: int
    at: datetime
    result: Result | None
    note: int | None = None
    author: str = field(default="", compare=False)


@dataclass(frozen=True)
class Table:
    round: int
    number: int
    players: tuple[int, ...]
    game: str | None = None
    reports: tuple[Report, ...] = ()
    confirmed: Result | None = None
    """As played, before any ruling."""
    rulings: tuple[RulingMade, ...] = ()
    """Those that stand, oldest first."""
    precedence: tuple[int, ...] = ()
    """The organiser's order for players who end a finals table level."""
    first_settled: int | None = None
    """The revision at which the table first had an outcome."""
    playing_since: datetime | None = None
    """When its game began, or last went on after the table had had an outcome."""
    plays: TableGame | None = None
    """None is the league's own game."""
    logged_by: int | None = None
    said: tuple[tuple[int, str], ...] = field(default=(), compare=False)
    """Every report and objection ever made here, as its player and its event's type. They have a limit."""

    @property
    def logged(self) -> bool:
        return is_logged(self.round)

    @property
    def key(self) -> tuple[int, int]:
        return self.round, self.number

    @property
    def forfeited(self) -> frozenset[int]:
        """Seats."""
        out = {ruling.player for ruling in self.rulings if KINDS[ruling.kind].forfeits}
        return frozenset(seat for seat, player in enumerate(self.players) if player in out)

    @cached_property
    def outcome(self) -> Outcome:
        """What counts, once the rulings are applied in order."""
        outcome: Outcome = self.confirmed
        if not self.rulings:
            return outcome
        for ruling in self.rulings:
            outcome = KINDS[ruling.kind].outcome(ruling, outcome, self.confirmed)
        left = len(self.players) - len(self.forfeited)
        if outcome == "void" or not left:
            return "void"
        if outcome is None and left == 1:
            outcome = Result((1,) * len(self.players))
        return outcome.with_last(self.forfeited) if isinstance(outcome, Result) else None

    @property
    def result(self) -> Result | None:
        return self.outcome if isinstance(self.outcome, Result) else None

    @cached_property
    def played(self) -> Played | None:
        return Played(self.players, self.result.places) if self.result else None

    @property
    def settled(self) -> bool:
        return self.outcome is not None

    @property
    def begun(self) -> bool:
        return bool(self.game or self.reports or self.confirmed or self.first_settled or self.rulings)

    @property
    def agreed(self) -> Result | None:
        """The result that every report so far gives, with scores if any has them."""
        results = [report.result for report in self.reports if report.result]
        if not results or len(results) < len(self.reports):
            return None
        fullest = max(results, key=lambda result: result.scores is not None)
        return fullest if all(fullest.agrees_with(result) for result in results) else None

    @property
    def versions(self) -> dict[Result, tuple[int, ...]]:
        """Each different result that has been reported, the earliest first, with those who gave it."""
        said = [(report.player, report.result) for report in self.reports if report.result]
        scored = [result for _player, result in said if result.scores]
        versions: dict[Result, tuple[int, ...]] = {}
        for player, result in said:
            fullest = result if result.scores else next(filter(result.agrees_with, scored), result)
            versions[fullest] = (*versions.get(fullest, ()), player)
        return versions

    @property
    def dissenters(self) -> tuple[int, ...]:
        """In a disagreement, those who must answer again: all who have spoken, but for a version that leads."""
        if self.status != "disagreement":
            return ()
        most, second, *_others = (*sorted(self.versions.values(), key=len, reverse=True), (), ())
        leading = most if len(most) > len(second) else ()
        return tuple(report.player for report in self.reports if report.player not in leading)

    @property
    def status(self) -> TableStatus:
        if self.settled:
            return "confirmed" if self.result else "void"
        if self.reports:
            return "waiting" if self.agreed else "disagreement"
        return "playing"


@dataclass(frozen=True)
class Round:
    number: int
    stage: Stage
    tables: tuple[int, ...]
    """Their numbers."""
    byes: tuple[int, ...]
    table_size: int
    """The league's when the round was published. A default bye is the mean of such a table."""
    date: Day
    """For an undated round, the day on which it was entered."""
    published_at: datetime
    revision: int
    draft: int | None = None
    cut: Cut | None = None
    advancing: int = 1
    ends_at: datetime | None = None
    undated: bool = False
    plays: TableGame | None = None
    """What a table that joins the round plays. None is the league's own game."""
    among: frozenset[int] = frozenset()
    """For a round of the finals, who was there when it was published."""

    @property
    def logged(self) -> bool:
        """Whether it only holds the games that were logged for one day."""
        return is_logged(self.number)

    @property
    def played_on(self) -> Day | None:
        return None if self.undated else self.date


@dataclass(frozen=True)
class Draft:
    seating: Seating
    stage: Stage
    cut: Cut | None
    revision: int
    """Names this version of the draft, so that nobody publishes one that they have not seen."""
    author: str
    """Of this version."""

    @property
    def players(self) -> frozenset[int]:
        return self.seating.players


@dataclass(frozen=True)
class CheckIn:
    opened_at: datetime
    present: frozenset[int] = frozenset()
    draft_at: datetime | None = None
    """When the scheduler will draft the night's first round, unless someone does so sooner."""
