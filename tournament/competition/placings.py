"""Final placings: one order from first to last, in which the finals come before the league table."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, TypeVar

from tournament.competition.standings import Standing

T = TypeVar("T")


class Finish(NamedTuple):
    """How far one finalist came. The lower is the better."""

    rounds_short: int
    """How many rounds of the finals came after the player's last."""
    beaten: bool
    place: int = 0
    """At the table where they were beaten."""
    precedence: int = 0
    """Where the organiser put them among those who shared that place."""


@dataclass(frozen=True)
class Place:
    place: int
    standing: Standing
    finalist: bool

    @property
    def player(self) -> int:
        return self.standing.player


def final_order(standings: Sequence[Standing], finishes: Mapping[int, Finish]) -> tuple[Place, ...]:
    """The league table parts those who came equally far. Players who are level there too share a place."""

    def merit(standing: Standing) -> tuple[int, ...]:
        finish = finishes.get(standing.player)
        return (0, *finish, standing.rank) if finish else (1, standing.rank)

    ordered = shared_ranks((merit(standing), standing) for standing in sorted(standings, key=merit))
    return tuple(Place(place, standing, standing.player in finishes) for place, standing in ordered)


def shared_ranks(best_first: Iterable[tuple[Hashable, T]]) -> Iterator[tuple[int, T]]:
    """Puts a rank in the place of each item's merit: 1, 2, 2, 4."""
    for _merit, group in groupby(enumerate(best_first, 1), lambda entry: entry[1][0]):
        level = list(group)
        yield from ((level[0][0], item) for _number, (_same, item) in level)
