"""League points for one table."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from tournament.competition.tiebreaks import Tiebreak as Tiebreak

Scheme = Literal["share", "places", "wins"]

SHARE_FOR_FIRST = 60


@dataclass(frozen=True)
class Scoring:
    scheme: Scheme = "share"
    places: tuple[tuple[Fraction, ...], ...] = ()
    """For `places`: a list of points for each table size."""
    win: Fraction = Fraction(3)
    shared_win: Fraction = Fraction(1)
    loss: Fraction = Fraction(0)
    bye: Fraction | None = None
    """None gives the mean of a table."""
    best_of: int | None = None
    tiebreaks: tuple[Tiebreak, ...] = ("wins", "sos")
    win_rate_floor: Fraction = Fraction(33, 100)

    def by_place(self, seats: int) -> tuple[Fraction, ...]:
        """What each place earns at a table where none is shared."""
        if self.scheme == "wins":
            return (self.win, *[self.loss] * (seats - 1))
        if self.scheme == "places" and (listed := [points for points in self.places if len(points) == seats]):
            return listed[0]
        return tuple(Fraction(SHARE_FOR_FIRST * beaten, seats - 1) for beaten in reversed(range(seats)))

    def for_table(self, places: tuple[int, ...]) -> tuple[Fraction, ...]:
        """What each seat earns. Those who share a place get the mean of the places that they cover."""
        if self.scheme == "wins":
            first = self.win if places.count(1) == 1 else self.shared_win
            return tuple(first if place == 1 else self.loss for place in places)
        points = self.by_place(len(places))
        return tuple(_mean(points[place - 1 : place - 1 + places.count(place)]) for place in places)

    def for_bye(self, table_size: int) -> Fraction:
        return _mean(self.by_place(table_size)) if self.bye is None else self.bye


def _mean(points: tuple[Fraction, ...]) -> Fraction:
    return sum(points, Fraction()) / len(points)
