"""The booklet's way to draw: any discard comes before the new card is seen."""

from random import Random

import pytest

from games.bots import choose_move
from games.prompts import prompt
from tests.games.given import NAMES, after, do, hands, refusal, spike_deal, spike_table, start


def online(hand=(9, 1)):
    return start("sabacc", "full", 2, draw="discard-first").play(spike_deal([hand, [2, 3]], draws=[-1]))


def test_a_discard_is_followed_by_the_draw_and_nothing_else():
    game = online().play(do("discard", 0, card=9))
    assert game.legal(0) == [do("draw", 0)]
    assert "must now draw" in refusal(game, do("stand", 0))
    game = game.play(do("draw", 0))
    assert (hands(game)[0], game.view(None)["top"], game.to_move) == ([1, -1], 9, 1)


@pytest.mark.parametrize("dealt", [online(), spike_table(draw="discard-first")], ids=["full", "table"])
def test_a_card_that_is_drawn_is_kept(dealt):
    game = dealt.play(do("draw", 0))
    assert (len(hands(game)[0]), game.to_move) == (3, 1)
    assert refusal(game, do("discard", 0, card=-1)) == "It is Bo's turn, not Ana's."
    assert "only before drawing" in refusal(dealt.play(do("discard", 0, card=9)), do("discard", 0, card=1))
    assert "simply draws" in refusal(dealt, do("discard", 0, card=None))


def test_without_the_option_nobody_discards_first():
    assert "draw, swap, stand or junk" in refusal(spike_table(), do("discard", 0, card=1))


def test_the_buttons_lead_to_the_discard_and_then_the_draw():
    line = prompt(online(), 0, ["discard", "9"], NAMES)
    assert prompt(after(online(), line), 0, ["draw"], NAMES) == do("draw", 0)


def test_the_bot_gives_up_its_worst_card_before_drawing():
    assert choose_move(online((10, 9)), 0, Random(1)) == do("discard", 0, card=10)
