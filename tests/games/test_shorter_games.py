import pytest

from games.bots import hand_offs
from tests.games.given import after, do, start


@pytest.mark.parametrize(("seats", "tokens", "goal"), [(4, 2, 2), (4, 6, 4), (2, 6, 6), (6, 1, 1)])
def test_a_game_is_played_to_the_option_or_to_the_rules_tokens_whichever_is_fewer(seats, tokens, goal):
    game = after(start("jabbas-palace", "table", seats, tokens=tokens), *[do("settle", winners=[1])] * goal)
    assert (game.finished, game.view(None)["tokens_to_win"]) == (True, goal)


def test_hand_offs_are_estimated_from_the_options():
    assert hand_offs("sabacc", {"hands": 2}, 4) == 24
    assert 50 < hand_offs("jabbas-palace", {"agenda": "random"}, 4) < 130
    assert hand_offs("jabbas-palace", {"tokens": 2}, 4) < 50
