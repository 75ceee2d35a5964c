"""How one table ended."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self


@dataclass(frozen=True)
class Result:
    """Places, and scores if they are known, by seat. Equal players share a place: 1, 2, 2, 4."""

    places: tuple[int, ...]
    scores: tuple[Fraction, ...] | None = None

    @classmethod
    def of(
        cls,
        places: Sequence[int] | None = None,
        scores: Sequence[Fraction | int] | None = None,
        *,
        low_wins: bool = False,
    ) -> Self:
        """From places in any numbering, or else from scores."""
        exact = None if scores is None else tuple(map(Fraction, scores))
        if places is not None:
            return cls(_placed(places), exact)
        return cls(_placed([score if low_wins else -score for score in exact or ()]), exact)

    def agrees_with(self, other: "Result") -> bool:
        """Giving places alone does not contradict someone who gave scores too."""
        return self.places == other.places and (not self.scores or not other.scores or self.scores == other.scores)

    def against_its_scores(self, *, low_wins: bool) -> bool:
        """Whether someone is placed no better than a player whom they outscored. Parting equal scores is not that."""
        by_score = Result.of(scores=self.scores, low_wins=low_wins).places
        seats = list(zip(by_score, self.places, strict=False))
        return any(earned < other and placed >= theirs for earned, placed in seats for other, theirs in seats)

    def with_last(self, seats: Collection[int]) -> "Result":
        """These seats share the last place, and the others close up."""
        last = len(self.places) + 1
        return Result(_placed([last if seat in seats else at for seat, at in enumerate(self.places)]), self.scores)

    def reordered(self, seats: Sequence[int]) -> "Result":
        """The same result with its seats listed in another order."""
        scores = self.scores and tuple(self.scores[seat] for seat in seats)
        return Result(tuple(self.places[seat] for seat in seats), scores)


def _placed(lowest_wins: Sequence[int] | Sequence[Fraction]) -> tuple[int, ...]:
    return tuple(1 + sum(other < mine for other in lowest_wins) for mine in lowest_wins)


@dataclass(frozen=True)
class Played:
    """A table whose result counts: who sat there and where each came."""

    players: tuple[int, ...]
    places: tuple[int, ...]
