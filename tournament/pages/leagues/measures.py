"""What players are ranked by, in words."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop as _

from tournament.competition.standings import Parting
from tournament.competition.tiebreaks import TIEBREAKS, Measure
from tournament.queries.wording import points_in_words

MOST_DECIMALS = 12
NAMES = {"points": _("points"), "average": _("average"), "qualified": _("games played")}


@dataclass(frozen=True)
class Gap:
    """A parting, with enough decimals to show that its two values differ."""

    parting: Parting
    decimals: int

    @property
    def tiebreak(self) -> Measure | None:
        return TIEBREAKS.get(self.parting.by)

    @property
    def name(self) -> str:
        return self.tiebreak.name if self.tiebreak else NAMES[self.parting.by]


def gap_of(parting: Parting) -> Gap:
    telling = (
        decimals
        for decimals in range(2, MOST_DECIMALS)
        if points_in_words(parting.above, decimals) != points_in_words(parting.below, decimals)
    )
    return Gap(parting, next(telling, MOST_DECIMALS))
