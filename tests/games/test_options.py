from random import Random

import pytest

from games.illegal import IllegalMove
from games.jabbas_palace import JABBAS_PALACE
from games.registry import rules_for
from games.sabacc import SABACC
from tests.games.given import only, start


def test_options_are_completed_with_defaults_and_checking_again_changes_nothing():
    options = JABBAS_PALACE.check_options({"copies": {"guard": 3}})
    assert (options["agenda"], options["guess_one"], sum(options["copies"].values())) == ("exalted-one", True, 18)
    assert JABBAS_PALACE.check_options(options) == options
    assert SABACC.check_options(None) == {"hands": 3, "ranking": "simple", "draw": "then-discard"}


def test_changing_checked_options_leaves_the_defaults_alone():
    JABBAS_PALACE.check_options({})["copies"]["guard"] = 0
    assert JABBAS_PALACE.check_options({})["copies"]["guard"] == 4


@pytest.mark.parametrize(
    ("rules", "raw", "why"),
    [
        (SABACC, {"agenda": "x"}, "no option 'agenda'; its options are hands, ranking and draw"),
        (SABACC, {"hands": 0}, '"hands" must be a whole number from 1 to 99'),
        (SABACC, {"hands": True}, '"hands" must be a whole number'),
        (SABACC, {"ranking": "best"}, "\"ranking\" must be simple or named-hands, not 'best'"),
        (JABBAS_PALACE, {"guess_one": 0}, '"guess_one" must be true or false'),
        (JABBAS_PALACE, {"copies": 3}, '"copies" must be an object'),
        (JABBAS_PALACE, {"copies": {"yoda": 1}}, "\"copies\" has no 'yoda'"),
        (JABBAS_PALACE, {"copies": {"han": -1}}, '"han" must be a whole number from 0 to 99'),
        (JABBAS_PALACE, {"copies": only(["guard"] * 7)}, "a deck of 7 cards, but 6 players need 8 to 200"),
        (JABBAS_PALACE, {"copies": {"han": 99, "bib": 99}}, "a deck of 214 cards"),
    ],
)
def test_a_bad_option_is_refused_by_name(rules, raw, why):
    with pytest.raises(IllegalMove, match=why):
        rules.check_options(raw)


def test_one_games_deck_need_only_suit_its_own_table():
    copies = only(["guard"] * 5)
    assert start("jabbas-palace", "full", 3, copies=copies).view(None)["draw_pile"] == 5
    with pytest.raises(IllegalMove, match="2 players need 7"):
        start("jabbas-palace", "full", 2, copies=copies)


def test_a_random_agenda_is_drawn_for_each_game_and_a_fixed_one_is_kept():
    drawn = {JABBAS_PALACE.draw_options({"agenda": "random"}, Random(n))["agenda"] for n in range(40)}
    assert drawn == {"exalted-one", "my-kind-of-scum", "jabbas-court", "rescue-mission"}
    assert JABBAS_PALACE.draw_options({"agenda": "jabbas-court"}, Random(1))["agenda"] == "jabbas-court"


def test_an_unknown_game_is_refused():
    with pytest.raises(IllegalMove, match="not 'chess'"):
        rules_for("chess")
