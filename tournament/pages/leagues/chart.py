"""The season as a race between its leaders: a lane for each rank, and a line for each player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tournament.queries.progress import Ranks
from tournament.queries.standings import Row

LEADERS = 8
LANE = 32
"""In pixels, as in leagues.css. Across, the chart is in percent, so that it stretches and its text does not."""
LEFT, RIGHT = 14, 90


@dataclass(frozen=True)
class Stop:
    x: int
    y: int
    when: str
    rank: int


@dataclass(frozen=True)
class Line:
    name: str
    stops: tuple[Stop, ...]
    name_y: int

    @property
    def legs(self) -> list[tuple[Stop, Stop]]:
        return list(pairwise(self.stops))


@dataclass(frozen=True)
class Chart:
    lines: tuple[Line, ...]
    lanes: dict[str, int]
    """Label -> y."""
    axis: list[tuple[str, int]]
    """Each label with its x."""
    height: int


def season_chart(rows: Sequence[Row], ranks: Ranks, labels: Mapping[int, tuple[str, str]]) -> Chart | None:
    """`labels` has each round's label for the axis, and its name in a sentence."""
    if not ranks:
        return None
    leaders = [row for row in rows if row.standing.played][:LEADERS]
    xs = {number: LEFT + (RIGHT - LEFT) * index // (len(ranks) - 1) for index, number in enumerate(ranks)}
    lowest = len(leaders) + 1  # One more lane takes every rank below the leaders'.

    def stops_of(player: int) -> tuple[Stop, ...]:
        ranked = ((number, rank) for number in ranks if (rank := ranks[number].get(player)))
        return tuple(Stop(xs[number], _y(min(rank, lowest)), labels[number][1], rank) for number, rank in ranked)

    lines = tuple(Line(row.name, stops_of(row.standing.player), _y(lane)) for lane, row in enumerate(leaders, 1))
    lanes = {str(rank): _y(rank) for rank in range(1, lowest)}
    if any(stop.rank >= lowest for line in lines for stop in line.stops):
        lanes[f"{lowest}+"] = _y(lowest)
    axis = [(labels[number][0], x) for number, x in xs.items()]
    if not all(label.isdigit() for label, _x in axis):  # Dates are wide, so a phone has room for two.
        axis = [axis[0], axis[-1]]
    return Chart(lines, lanes, axis, height=(len(lanes) + 1) * LANE)


def _y(lane: int) -> int:
    return lane * LANE - LANE // 2
