"""League points for one table."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from games.language import gettext_noop as _
from tournament import limits
from tournament.competition.declaring import SEATED, setting
from tournament.competition.tiebreaks import Tiebreak as Tiebreak

Scheme = Literal["share", "places", "wins"]
PointsByPlace = tuple[tuple[Fraction, ...], ...]
Tiebreaks = tuple[Tiebreak, ...]

SHARE_FOR_FIRST = 60
BY_WINS = {"scheme": ("wins",)}


@dataclass(frozen=True)
class Scoring:
    scheme: Scheme = setting(
        "share",
        _("Points for a table"),
        "scoring",
        choices={
            "share": _("By opponents beaten: 60 for first, 0 for last, evenly in between"),
            "places": _("My own points for each place"),
            "wins": _("For a win, a shared win and a loss"),
        },
    )
    places: PointsByPlace = setting(
        (),
        _("Points for each place"),
        "scoring",
        help=_("One list for each table size, such as 60, 48, 24, 12. Other sizes score by opponents beaten."),
        note="For the `places` scheme: a list for each table size.",
        typed_as="points",
        only={"scheme": ("places",)},
    )
    win: Fraction = setting(Fraction(3), _("A win"), "scoring", only=BY_WINS)
    shared_win: Fraction = setting(Fraction(1), _("A shared win"), "scoring", only=BY_WINS)
    loss: Fraction = setting(Fraction(0), _("A loss"), "scoring", only=BY_WINS)
    bye: Fraction | None = setting(
        None,
        _("A bye"),
        "scoring",
        help=_("Without a number, the mean of a table."),
        note="Null gives the mean of a table.",
        only=SEATED,
    )
    best_of: int | None = setting(
        None,
        _("Count only each player's best"),
        "scoring",
        help=_("Without a number, every result counts."),
        note="Count only this many of each player's best results.",
        bounds=(1, limits.ROUND_NUMBER),
        flag="best",
    )
    tiebreaks: Tiebreaks = setting(("wins", "sos"), _("Tie-breaks, in order"), "scoring")
    win_rate_floor: Fraction = setting(
        Fraction(33, 100),
        _("Floor for opponents' win rate"),
        "scoring",
        help=_("Only that tie-break uses it: 0.33 is usual."),
        bounds=(0, 1),
    )
    rank_by: Literal["total", "average"] = setting(
        "total",
        _("Rank players by"),
        "scoring",
        choices={"total": _("Their total"), "average": _("Their average for a game, which is fair to irregulars")},
    )
    min_games: int = setting(
        0,
        _("Games needed to qualify"),
        "scoring",
        help=_("Players with fewer come after all who have enough."),
        note="Players with fewer games come after all who have enough.",
        bounds=(0, limits.PLAYERS_IN_A_LEAGUE),
    )
    attendance: Fraction = setting(
        Fraction(0), _("Points for turning up"), "scoring", help=_("For each day on which a player plays.")
    )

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
