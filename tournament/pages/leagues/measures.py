"""What players are ranked by, in words."""

from dataclasses import dataclass

from tournament.competition.standings import POINTS, Parting
from tournament.competition.tiebreaks import TIEBREAKS, Measure
from tournament.queries.wording import points_in_words

MOST_DECIMALS = 12
MEASURES = {"points": POINTS, **TIEBREAKS}


@dataclass(frozen=True)
class Gap:
    """A parting, with enough decimals to show that its two values differ."""

    measure: Measure
    parting: Parting
    decimals: int


def gap_of(parting: Parting) -> Gap:
    telling = (
        decimals
        for decimals in range(2, MOST_DECIMALS)
        if points_in_words(parting.above, decimals) != points_in_words(parting.below, decimals)
    )
    return Gap(MEASURES[parting.by], parting, next(telling, MOST_DECIMALS))
