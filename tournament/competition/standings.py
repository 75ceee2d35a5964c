"""Ranking a league: by points, then by each tie-break in turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Literal

from games.language import gettext_noop as _
from tournament.competition.tally import Scoresheet, Tally
from tournament.competition.tiebreaks import TIEBREAKS, Groups, Measure, Tiebreak, Values

ALWAYS_SHOWN: tuple[Tiebreak, ...] = ("wins", "sos")
POINTS = Measure(
    _("Points"),
    _("points"),
    _("Earned at the tables, with any bonuses and penalties."),
    lambda tally, level: {player: tally.points(player) for player in tally.sheet.players},
)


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
    order, shown = sheet.scoring.tiebreaks, dict.fromkeys((*ALWAYS_SHOWN, *sheet.scoring.tiebreaks))
    points = POINTS.values(tally, [])
    groups = _split([sorted(set(sheet.players).difference(sheet.guests))], points)
    values = {key: TIEBREAKS[key].values(tally, groups) for key in shown if key not in order}
    for key in order:
        values[key] = TIEBREAKS[key].values(tally, groups)
        groups = _split(groups, values[key])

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


def _split(groups: Groups, values: Values) -> Groups:
    value = values.__getitem__
    return [list(tied) for group in groups for _, tied in groupby(sorted(group, key=value, reverse=True), value)]
