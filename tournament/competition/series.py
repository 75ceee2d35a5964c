"""Several leagues under one table, and who moves between divisions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from tournament.competition.placings import Place, shared_ranks
from tournament.competition.tally import total


@dataclass(frozen=True)
class Leg:
    """One league of a series."""

    places: Sequence[Place]
    weight: Fraction = Fraction(1)


@dataclass(frozen=True)
class Share:
    """What one league gave one player."""

    leg: int
    """The league's index in the series."""
    place: int
    """Among those who took part."""
    earned: Fraction
    points: Fraction
    """`earned`, times the league's weight."""
    counts: bool = True
    """False when only the best leagues count, and this is not among them."""


@dataclass(frozen=True)
class SeriesStanding:
    rank: int
    player: int
    points: Fraction
    shares: tuple[Share, ...]


def rank_series(legs: Sequence[Leg], points: Sequence[Fraction] = (), best: int | None = None) -> list[SeriesStanding]:
    """Best first. Players level on points share a rank. Without `points` for places, league points are added up."""
    shares: dict[int, list[Share]] = {place.player: [] for leg in legs for place in leg.places}
    for index, leg in enumerate(legs):
        for player, place, earned in _earnings(leg.places, points):
            shares[player].append(Share(index, place, earned, earned if leg.weight == 1 else earned * leg.weight))
    marked = {player: _best_marked(own, best) for player, own in shares.items()}
    sums = {player: total(share.points for share in own if share.counts) for player, own in marked.items()}
    ranked = shared_ranks((sums[player], player) for player in sorted(sums, key=lambda player: (-sums[player], player)))
    return [SeriesStanding(rank, player, sums[player], marked[player]) for rank, player in ranked]


def rank_divisions(divisions: Sequence[Sequence[Place]]) -> list[SeriesStanding]:
    """One ladder, on which each division comes after the one above it. Points are those of the player's division."""
    ladder = [((leg, it.place), (leg, it)) for leg, places in enumerate(_apart(divisions)) for it in places]
    return [
        SeriesStanding(rank, it.player, points, (Share(leg, it.place, points, points),))
        for rank, (leg, it) in shared_ranks(ladder)
        for points in [it.standing.points]
    ]


def _apart(divisions: Sequence[Sequence[Place]]) -> Iterator[list[Place]]:
    """A player who is in several divisions is taken to be in the highest."""
    seen: set[int] = set()
    for places in divisions:
        yield [place for place in places if place.player not in seen]
        seen.update(place.player for place in places)


def _earnings(places: Iterable[Place], points: Sequence[Fraction]) -> Iterator[tuple[int, int, Fraction]]:
    """Someone who entered but never played takes no place. Level players split the places that they cover."""
    played = [place for place in places if place.standing.played or place.finalist or place.standing.points]
    ranked = list(shared_ranks((place.place, place) for place in played))
    level = Counter(rank for rank, _place in ranked)
    for rank, place in ranked:
        earned = total(points[rank - 1 : rank - 1 + level[rank]]) / level[rank] if points else place.standing.points
        yield place.player, rank, earned


def _best_marked(shares: Sequence[Share], best: int | None) -> tuple[Share, ...]:
    if not best or len(shares) <= best:
        return tuple(shares)
    counted = {share.leg for share in sorted(shares, key=lambda share: share.points, reverse=True)[:best]}
    return tuple(share if share.leg in counted else replace(share, counts=False) for share in shares)


@dataclass(frozen=True)
class Move:
    """Where a player would be next season. Divisions count from 0, the highest."""

    player: int
    division: int
    place: int
    goes_to: int
    close: bool
    """Whether someone who shares the place goes elsewhere, so that the organiser should look."""


def propose_moves(divisions: Sequence[Sequence[Place]], promote: int) -> list[Move]:
    """Between each two divisions as many go up as down, and never more than half of either."""
    tables = list(_apart(divisions))
    swaps = [min(promote, len(upper) // 2, len(lower) // 2) for upper, lower in pairwise(tables)]
    moves: list[Move] = []
    for division, (places, up, down) in enumerate(zip(tables, [0, *swaps], [*swaps, 0], strict=False)):
        goals = [division - (index < up) + (index >= len(places) - down) for index in range(len(places))]
        fates = defaultdict(set)
        for place, goal in zip(places, goals, strict=True):
            fates[place.place].add(goal)
        moves += (
            Move(place.player, division, place.place, goal, len(fates[place.place]) > 1)
            for place, goal in zip(places, goals, strict=True)
        )
    return moves
