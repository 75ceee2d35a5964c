from itertools import permutations
from random import Random

import pytest

from tournament.competition.ratings import rate
from tournament.competition.results import Played, Result


def test_whoever_keeps_placing_higher_is_rated_higher():
    ratings = rate([Played((1, 2, 3), (2, 1, 3))] * 5)
    assert ratings[2].value > ratings[1].value > ratings[3].value
    assert ratings[1].games == 5


def test_a_shared_place_rates_newcomers_alike():
    ratings = rate([Played((1, 2, 3), (1, 1, 3))])
    assert ratings[1].value == ratings[2].value > ratings[3].value


def test_one_lucky_win_does_not_top_a_long_good_record():
    ratings = rate([*[Played((1, 2), (1, 2))] * 12, *[Played((1, 2), (2, 1))], Played((3, 4), (1, 2))])
    assert ratings[1].value > ratings[3].value


@pytest.mark.parametrize("seats", [2, 3, 4, 6, 12, 24])
def test_from_equal_ratings_a_better_place_never_gains_less(seats):
    rng = Random(seats)
    for _table in range(20):
        places = Result.of([rng.randint(1, seats) for _seat in range(seats)]).places
        ratings = rate([Played(tuple(range(seats)), places)])
        for one, other in permutations(range(seats), 2):
            assert (ratings[one].value > ratings[other].value) == (places[one] < places[other])


def test_third_place_is_not_rated_above_two_winners():
    ratings = rate([Played((1, 2, 3, 4), (1, 1, 3, 4))])
    assert [ratings[player].value for player in (1, 2, 3, 4)] == [1155, 1155, 997, 892]
