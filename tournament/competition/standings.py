"""Ranking a league: by points or by average, then by each tie-break in turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Literal

from tournament.competition.tally import NOTHING, Scoresheet, Tally
from tournament.competition.tiebreaks import TIEBREAKS, Groups, Tiebreak, Values

ALWAYS_SHOWN: tuple[Tiebreak, ...] = ("wins", "sos")


@dataclass(frozen=True)
class Standing:
    player: int
    rank: int
    points: Fraction
    played: int
    adjustment: Fraction
    """Bonuses less penalties; part of `points`."""
    tiebreaks: Mapping[Tiebreak, Fraction]
    """The league's own, and always `wins` and `sos`."""
    attendance: Fraction = NOTHING
    """Points for turning up; part of `points`."""
    counted: int = 0
    """How many of the games that were played add to `points`."""
    needs: int = 0
    """How many more games would bring the player to the league's minimum."""
    by_average: bool = False
    """Whether the league ranks by that."""

    @property
    def average(self) -> Fraction:
        return self.points / (self.counted or 1)

    @property
    def ranked_on(self) -> Fraction:
        """The figure that the league ranks by, before any tie-break."""
        return self.average if self.by_average else self.points


@dataclass(frozen=True)
class Parting:
    """The first measure on which two players differ, with the value of each. For `qualified` those are games played."""

    by: Tiebreak | Literal["points", "average", "qualified"]
    above: Fraction
    below: Fraction


def rank_players(sheet: Scoresheet) -> tuple[Standing, ...]:
    """Best first. Players equal on everything share a rank, and stand in the order of their ids."""
    tally, scoring, members = Tally(sheet), sheet.scoring, sorted(set(sheet.players).difference(sheet.guests))
    order, shown = scoring.tiebreaks, dict.fromkeys((*ALWAYS_SHOWN, *scoring.tiebreaks))
    points, played = {p: tally.points(p) for p in members}, {p: len(tally.earned[p]) for p in members}
    counted = {p: min(games, scoring.best_of or games) for p, games in played.items()}
    needs = {p: max(scoring.min_games - games, 0) for p, games in played.items()}
    by_average = scoring.rank_by == "average"

    groups = [[p for p in members if not needs[p]], [p for p in members if needs[p]]]
    groups = _split(groups, {p: points[p] / (counted[p] or 1) for p in members} if by_average else points)
    values = {key: TIEBREAKS[key].values(tally, groups) for key in shown if key not in order}
    for key in order:
        values[key] = TIEBREAKS[key].values(tally, groups)
        groups = _split(groups, values[key])

    standings: list[Standing] = []
    for tied in groups:
        rank = len(standings) + 1
        for p in tied:
            figures = points[p], played[p], sheet.adjustments.get(p, NOTHING), {key: values[key][p] for key in shown}
            standings.append(Standing(p, rank, *figures, tally.attendance(p), counted[p], needs[p], by_average))
    return tuple(standings)


def parting(above: Standing, below: Standing, order: tuple[Tiebreak, ...]) -> Parting | None:
    """Why one player stands above another. None when they share a rank."""
    if below.needs and not above.needs:
        return Parting("qualified", Fraction(above.played), Fraction(below.played))
    if above.by_average and above.average != below.average:
        return Parting("average", above.average, below.average)
    if not above.by_average and above.points != below.points:
        return Parting("points", above.points, below.points)
    for key in order:
        if above.tiebreaks[key] != below.tiebreaks[key]:
            return Parting(key, above.tiebreaks[key], below.tiebreaks[key])
    return None


def _split(groups: Groups, values: Values) -> Groups:
    value = values.__getitem__
    return [list(tied) for group in groups for _, tied in groupby(sorted(group, key=value, reverse=True), value)]
