"""The tie-breaks. Each gives every player a number, and the higher is the better.

To add one, declare it here with `@tiebreak`. Settings, pages, the API, exports and commands all read `TIEBREAKS`.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import TYPE_CHECKING, Literal

from games.language import gettext_noop as _

if TYPE_CHECKING:
    from tournament.competition.tally import Tally

Values = Mapping[int, Fraction]
Groups = list[list[int]]
"""The players, in groups of those who are level so far."""
Measuring = Callable[["Tally", Groups], Values]


@dataclass(frozen=True)
class Measure:
    """What players are ranked by. Its words are translated where they are shown, and `name` fits in a sentence."""

    heading: str
    name: str
    meaning: str
    values: Measuring


TIEBREAKS: dict[str, Measure] = {}


def tiebreak(heading: str, name: str, meaning: str) -> Callable[[Measuring], Measuring]:
    """The function's name is the tie-break's key, which leagues store."""
    return lambda values: TIEBREAKS.setdefault(values.__name__, Measure(heading, name, meaning, values)).values


@tiebreak(_("Wins"), _("wins"), _("First places. One that is shared counts in part."))
def wins(tally: "Tally", level: Groups) -> Values:
    return {player: tally.wins(player) for player in tally.sheet.players}


@tiebreak(
    _("Strength of schedule"), _("strength of schedule"), _("The points that a player's opponents earn in a game.")
)
def sos(tally: "Tally", level: Groups) -> Values:
    return _over_opponents(tally, {p: tally.raw_points(p) / (len(tally.earned[p]) or 1) for p in tally.sheet.players})


@tiebreak(
    _("Extended strength"), _("extended strength of schedule"), _("The strength of schedule of a player's opponents.")
)
def extended_sos(tally: "Tally", level: Groups) -> Values:
    return _over_opponents(tally, sos(tally, level))


@tiebreak(
    _("Opponents' win rate"),
    _("opponents' win rate"),
    _("The share that a player's opponents took of the points open to them."),
)
def opponents_win_rate(tally: "Tally", level: Groups) -> Values:
    floor = tally.sheet.scoring.win_rate_floor
    rates = {p: tally.raw_points(p) / most if most > 0 else floor for p, most in tally.most_possible().items()}
    return _over_opponents(tally, {player: max(rate, floor) for player, rate in rates.items()})


@tiebreak(
    _("Head to head"), _("head to head"), _("How often a player placed above the others who are level with them.")
)
def head_to_head(tally: "Tally", level: Groups) -> Values:
    def share(player: int, tied: set[int]) -> Fraction:
        halves = meetings = 0
        for table in tally.tables[player]:
            mine = table.places[table.players.index(player)]
            for other, theirs in zip(table.players, table.places, strict=True):
                if other != player and other in tied:
                    meetings += 1
                    halves += (mine < theirs) + (mine <= theirs)
        return Fraction(halves, 2 * meetings or 1)

    return {player: share(player, tied) for tied in map(set, level) for player in tied}


if TYPE_CHECKING:
    Tiebreak = str
else:
    Tiebreak = Literal[tuple(TIEBREAKS)]


def _over_opponents(tally: "Tally", values: Values) -> Values:
    """The mean over my tables of the mean over my opponents there, worked in whole numbers for speed."""
    scale = lcm(*(value.denominator for value in values.values()))
    whole = {player: value.numerator * (scale // value.denominator) for player, value in values.items()}
    unit = lcm(*{len(table.players) - 1 for table in tally.sheet.tables})
    sums: Counter[int] = Counter()
    for table in tally.sheet.tables:
        everyone = sum(whole[player] for player in table.players)
        weight = unit // (len(table.players) - 1)
        for player in table.players:
            sums[player] += (everyone - whole[player]) * weight
    return {player: Fraction(sums[player], scale * unit * (len(tally.tables[player]) or 1)) for player in values}
