"""What each player has earned, game by game, before anyone is ranked."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from math import lcm

from tournament.competition.points import Scoring
from tournament.competition.results import Played

NOTHING = Fraction()


@dataclass(frozen=True)
class Bye:
    player: int
    table_size: int
    """Of the table that it stands in for."""


@dataclass(frozen=True)
class Scoresheet:
    """Everything that standings are made from."""

    players: Collection[int]
    tables: Sequence[Played]
    byes: Sequence[Bye] = ()
    adjustments: Mapping[int, Fraction] = field(default_factory=dict)
    scoring: Scoring = field(default_factory=Scoring)
    guests: Collection[int] = ()
    """Those of `players` who count as opponents but are not ranked."""
    days: Mapping[int, int] = field(default_factory=dict)
    """On how many days each player played, where the league gives points for that."""


class Tally:
    def __init__(self, sheet: Scoresheet) -> None:
        self.sheet = sheet
        self.earned: dict[int, list[Fraction]] = defaultdict(list)
        self.tables: dict[int, list[Played]] = defaultdict(list)
        points_for = cache(sheet.scoring.for_table)
        for table in sheet.tables:
            for player, points in zip(table.players, points_for(table.places), strict=True):
                self.earned[player].append(points)
                self.tables[player].append(table)
        for_bye = cache(sheet.scoring.for_bye)
        for bye in sheet.byes:
            self.earned[bye.player].append(for_bye(bye.table_size))

    def points(self, player: int) -> Fraction:
        earned, best_of = self.earned[player], self.sheet.scoring.best_of
        counted = sorted(earned, reverse=True)[:best_of] if best_of else earned
        return total([*counted, self.attendance(player), self.sheet.adjustments.get(player, NOTHING)])

    def attendance(self, player: int) -> Fraction:
        return self.sheet.scoring.attendance * days if (days := self.sheet.days.get(player)) else NOTHING

    def raw_points(self, player: int) -> Fraction:
        return total(self.earned[player])

    def wins(self, player: int) -> Fraction:
        won = (table for table in self.tables[player] if table.places[table.players.index(player)] == 1)
        return total(Fraction(1, table.places.count(1)) for table in won)

    def most_possible(self) -> dict[int, Fraction]:
        """What each player would have earned by winning every game that they played."""
        scoring = self.sheet.scoring
        best = cache(lambda seats: max(scoring.by_place(seats)))
        for_bye = cache(lambda seats: max(best(seats), scoring.for_bye(seats)))
        most = {
            player: total(best(len(table.players)) for table in self.tables[player]) for player in self.sheet.players
        }
        for bye in self.sheet.byes:
            most[bye.player] += for_bye(bye.table_size)
        return most


def total(values: Iterable[Fraction]) -> Fraction:
    """The exact sum. Adding whole numbers over one denominator is several times quicker than adding fractions."""
    ratios = [value.as_integer_ratio() for value in values]
    common = lcm(*(denominator for _, denominator in ratios))
    return Fraction(sum(numerator * (common // denominator) for numerator, denominator in ratios), common)
