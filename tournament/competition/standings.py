"""Ranking a league: by points, then by each tie-break in turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Literal

from tournament.competition.points import Tiebreak
from tournament.competition.tally import Scoresheet, Tally
from tournament.competition.tiebreaks import OVER_THE_LEAGUE, Values, head_to_head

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


@dataclass(frozen=True)
class Parting:
    """The first measure on which two players differ, with the value of each."""

    by: Tiebreak | Literal["points"]
    above: Fraction
    below: Fraction


def rank_players(sheet: Scoresheet) -> tuple[Standing, ...]:
    """Best first. Players equal on everything share a rank, and stand in the order of their ids."""
    tally = Tally(sheet)
    order = sheet.scoring.tiebreaks
    points = {player: tally.points(player) for player in sheet.players}
    values = {key: OVER_THE_LEAGUE[key](tally) for key in {*ALWAYS_SHOWN, *order} if key in OVER_THE_LEAGUE}
    groups = _split([sorted(set(sheet.players).difference(sheet.guests))], points)
    for key in order:
        if key == "head_to_head":
            values[key] = {p: share for tied in groups for p, share in head_to_head(tally, set(tied)).items()}
        groups = _split(groups, values[key])

    shown = dict.fromkeys((*ALWAYS_SHOWN, *order))
    standings: list[Standing] = []
    for tied in groups:
        rank = len(standings) + 1
        for player in tied:
            adjustment = sheet.adjustments.get(player, Fraction())
            tiebreaks = {key: values[key][player] for key in shown}
            standings.append(Standing(player, rank, points[player], len(tally.earned[player]), adjustment, tiebreaks))
    return tuple(standings)


def parting(above: Standing, below: Standing, order: tuple[Tiebreak, ...]) -> Parting | None:
    """Why one player stands above another. None when they share a rank."""
    if above.points != below.points:
        return Parting("points", above.points, below.points)
    for key in order:
        if above.tiebreaks[key] != below.tiebreaks[key]:
            return Parting(key, above.tiebreaks[key], below.tiebreaks[key])
    return None


def _split(groups: list[list[int]], values: Values) -> list[list[int]]:
    value = values.__getitem__
    return [list(tied) for group in groups for _, tied in groupby(sorted(group, key=value, reverse=True), value)]
