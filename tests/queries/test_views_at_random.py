"""Slices and series after random results, rulings and reversals, held against sums made by other code."""

from collections import Counter
from datetime import date, timedelta
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest
import time_machine

from tests.actions.test_rulings_at_random import act_at_random, from_scratch
from tournament.access import SYSTEM
from tournament.actions.plays import log_game
from tournament.actions.series import SeriesPlan, create_series
from tournament.queries.series import series_table
from tournament.queries.slices import Slice, sliced, slices_by_game

FIRST = date(2027, 1, 1)
DAY = timedelta(days=1)


def figures(season):
    return Counter(
        {
            (it.player, name): value
            for it in season.standings
            for name, value in {"games": it.played, "wins": it.tiebreaks["wins"], "points": it.points}.items()
            if value
        }
    )


def added_up(run, parts):
    sums = Counter()
    for part in parts:
        sums.update(figures(sliced(run.league, run.season, part)))
    return Counter({key: value for key, value in sums.items() if value})


@pytest.mark.parametrize("seed", range(4))
def test_slices_that_part_a_season_add_up_to_it(new_league, seed):
    rng, slips = Random(seed), {}
    with time_machine.travel(FIRST, tick=False) as clock:
        run = new_league(players=7, logged_games=True)
        for _step in range(40):
            clock.shift(rng.choice([0, 1, 9]) * DAY)
            act_at_random(rng, run, slips)
            if rng.random() < 0.4:
                players, game = rng.sample(list(run.season.players), 3), rng.choice(["", "Azul", "Hive"])
                log_game(SYSTEM, run.league, players, scores=[rng.randrange(3) for _ in players], game_name=game)
            cuts = sorted(FIRST + days * DAY for days in rng.sample(range(150), 3))
            ranges = [Slice(start, end and end - DAY) for start, end in pairwise([None, *cuts, None])]
            assert added_up(run, ranges) == figures(run.season)
    games = slices_by_game(run.league, run.season)
    assert len(games) == 3
    assert added_up(run, games) == figures(run.season)
    assert sum(bool(sliced(run.league, run.season, part).tables) for part in ranges) > 1


def earned_in(run, slips, for_places):
    rows = {player: row for player, row in from_scratch(run.season.players, slips.values()).items() if any(row[1:3])}
    if not for_places:
        return {player: row[1] for player, row in rows.items()}
    ranks, prizes = sorted(row[0] for row in rows.values()), [*for_places, *[0] * len(rows)]
    covered = {player: [prizes[at] for at, rank in enumerate(ranks) if rank == row[0]] for player, row in rows.items()}
    return {player: Fraction(sum(prizes), len(prizes)) for player, prizes in covered.items()}


@pytest.mark.parametrize(
    ("seed", "for_places", "best"), [(0, (), None), (1, (), 2), (2, (25, 18, 15), None), (3, (9, 6, 4, 3, 1), 1)]
)
def test_a_series_equals_a_sum_from_scratch(new_league, seed, for_places, best):
    rng = Random(seed)
    legs = [(new_league(slug=slug, players=7), {}, Fraction(rng.randint(1, 6), 2)) for slug in "abc"]
    plan = SeriesPlan("", [(run.league, weight) for run, _slips, weight in legs], for_places, best)
    series = create_series(SYSTEM, "tour", plan)
    for _step in range(60):
        act_at_random(rng, *rng.choice(legs)[:2])
        earned = [(earned_in(run, slips, for_places), weight) for run, slips, weight in legs]
        sums = {
            player: sum(sorted((own[player] * weight for own, weight in earned if player in own), reverse=True)[:best])
            for player in legs[0][0].season.players
        }
        expected = {it: (1 + sum(other > sums[it] for other in sums.values()), sums[it]) for it in sums}
        assert {row.player: (row.rank, row.points) for row in series_table(SYSTEM, series).rows} == expected
