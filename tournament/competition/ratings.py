"""The club rating, which runs across seasons: Weng and Lin's Bradley-Terry model with full pairing, from openskill."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from openskill.models import BradleyTerryFull

from tournament.competition.results import Played

NEWCOMER = 1000
SCALE = 20


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float
    sigma: float
    games: int

    @property
    def value(self) -> int:
        """Skill less three times the doubt about it, so that one lucky night does not top the list."""
        return round(NEWCOMER + SCALE * (self.mu - 3 * self.sigma))


def rate(tables: Iterable[Played]) -> dict[int, Rating]:
    """Everyone's rating after these tables, given in the order in which they were played."""
    return {player: rating for rated in rate_each(tables) for player, rating in rated.items()}


def rate_each(tables: Iterable[Played], earlier: Mapping[int, Rating] | None = None) -> Iterator[dict[int, Rating]]:
    """For each table in turn, the ratings with which its players leave it."""
    model = BradleyTerryFull()
    newcomer = Rating(model.mu, model.sigma, 0)
    ratings = dict(earlier or {})
    for table in tables:
        before = [ratings.get(player, newcomer) for player in table.players]
        teams = [[model.rating(rating.mu, rating.sigma)] for rating in before]
        after = model.rate(teams, ranks=list(map(float, table.places)))
        rated = {
            player: Rating(new.mu, new.sigma, old.games + 1)
            for player, old, [new] in zip(table.players, before, after, strict=True)
        }
        ratings.update(rated)
        yield rated
