"""Which of openskill's models to rate by: python -m benchmarks.ratings RESULTS.csv

The file has a row for each player at each table, in the order of play, with `round`, `table`, `player` and `place`.
"""

import csv
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, groupby, product
from math import log
from pathlib import Path
from statistics import mean

from openskill.models import MODELS

SEATS = range(2, 13)
LEAST_CHANCE = 1e-9


def chances(model, tables: list[list[tuple[str, int]]]) -> Iterator[float]:
    """For each pair at each table who did not tie, the chance that the model gave the higher of them beforehand."""
    skill = defaultdict(model.rating)
    for table in tables:
        for (higher, above), (lower, below) in combinations(sorted(table, key=lambda seat: seat[1]), 2):
            if above < below:
                yield model.predict_win([[skill[higher]], [skill[lower]]])[0]
        rated = model.rate([[skill[player]] for player, _ in table], ranks=[place for _, place in table])
        skill.update((player, team[0]) for (player, _), team in zip(table, rated, strict=True))


def every_result() -> Iterator[list[int]]:
    for seats in SEATS:
        for shared in product([False, True], repeat=seats - 1):
            places = [1]
            for level in shared:
                places.append(places[-1] if level else len(places) + 1)
            yield places


def puts_a_winner_below_a_loser(model, places: list[int]) -> bool:
    values = [team[0].ordinal() for team in model.rate([[model.rating()] for _ in places], ranks=places)]
    winners = places.count(1)
    return any(value > min(values[:winners]) + 1e-9 for value in values[winners:])


def main(path: str) -> None:
    rows = csv.DictReader(Path(path).read_text(encoding="utf-8-sig").splitlines())
    grouped = groupby(rows, lambda row: (row["round"], row["table"]))
    tables = [[(row["player"], int(row["place"])) for row in table] for _, table in grouped]
    print("| Model | Pairs called right | Log loss | Results with a winner below a loser |\n|---|---|---|---|")
    for model in (kind() for kind in MODELS):
        given = list(chances(model, tables))
        right = mean((chance > 0.5) + (chance == 0.5) / 2 for chance in given)
        loss = mean(-log(max(chance, LEAST_CHANCE)) for chance in given)
        wrong = sum(puts_a_winner_below_a_loser(model, places) for places in every_result())
        print(f"| `{type(model).__name__}` | {right:.1%} | {loss:.3f} | {wrong:,} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
