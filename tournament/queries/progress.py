"""How a season went: the ranks round by round, and who topped each month and year."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from tournament.competition.standings import Standing, rank_players
from tournament.competition.tally import Scoresheet
from tournament.queries.slices import Slice, day_of_ruling, narrowed
from tournament.queries.standings import scored_rounds
from tournament.state.caches import SizedCache
from tournament.state.rounds import Round
from tournament.state.rulings import Ruling
from tournament.state.season import Season

MOST_STOPS = 10
# Each stop ranks the whole league again, so a very large one gets fewer.
TABLES_TO_RANK = 20_000

Ranks = Mapping[int, Mapping[int, int]]
"""Round -> player -> rank after it. Those who had not yet played have no entry."""


@dataclass(frozen=True)
class Period:
    """A month or a year, with the players who ranked first in it."""

    days: Slice
    winners: tuple[Standing, ...]


@dataclass(frozen=True)
class _Ranking:
    ranks: dict[int, int]
    winners: tuple[Standing, ...]
    tables: int


_kept: SizedCache[object, _Ranking] = SizedCache(1_000_000, lambda it: 50 + 5 * len(it.ranks) + it.tables)


def ranks_by_round(season: Season) -> Ranks:
    """At rounds spread evenly from the first to the latest. Empty until there are two to compare."""
    rounds = scored_rounds(season)
    if len(rounds) < 2:
        return {}
    stops = min(len(rounds), MOST_STOPS, max(2, TABLES_TO_RANK // len(season.tables)))
    chosen = [rounds[round(stop * (len(rounds) - 1) / (stops - 1))] for stop in range(stops)]
    earlier = {number: _ranking(season.scoresheet(number)).ranks for number in chosen[:-1]}
    return earlier | {rounds[-1]: _ranks(season.standings)}


def winners_by(season: Season, period_of: Callable[[date], Slice]) -> list[Period]:
    """For `Slice.month_of` or `Slice.year_of`, latest first. Empty until there are two to tell apart."""
    rounds: dict[Slice, list[Round]] = defaultdict(list)
    rulings: dict[Slice, list[Ruling]] = defaultdict(list)
    for round in season.rounds_in_order(finals=False):
        if round.played_on:
            rounds[period_of(round.played_on)].append(round)
    if len(rounds) < 2:
        return []
    for ruling in season.rulings.values():
        if day := day_of_ruling(season, ruling):
            rulings[period_of(day)].append(ruling)
    latest_first = sorted(rounds, key=lambda days: days.start or date.min, reverse=True)
    ranked = ((days, _ranking(narrowed(season, rounds[days], rulings[days]).scoresheet())) for days in latest_first)
    return [Period(days, ranking.winners) for days, ranking in ranked if ranking.tables and ranking.winners]


def _ranks(standings: Iterable[Standing]) -> dict[int, int]:
    return {standing.player: standing.rank for standing in standings if standing.played}


def _ranking(sheet: Scoresheet) -> _Ranking:
    """Kept, because tonight's results leave the earlier rounds and months as they were."""

    def rank() -> _Ranking:
        standings = rank_players(sheet)
        winners = tuple(standing for standing in standings if standing.rank == 1)
        return _Ranking(_ranks(standings), winners, len(sheet.tables))

    parts = (sheet.players, sheet.tables, sheet.byes, sheet.adjustments.items(), sheet.guests, sheet.days.items())
    return _kept.get_or_make((*map(tuple, parts), sheet.scoring), rank)
