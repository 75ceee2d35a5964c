"""What the referee and the words make of a `settle`."""

import pytest

from games.narration import narrate, score_words, why_placed, why_won
from games.record import same_report, settlement
from games.registry import GAMES
from tests.games.given import NAMES, after, do, palace_table, play, random_positions, refusal, spike_table, start

TYPED = do("settle", places=[2, 3, 1], shown={"0": [4, -5], "2": [3, -3]})


@pytest.mark.parametrize("keys", [{"winners": [1]}, {"winners": [0], "han": 1}])
def test_settling_a_round_for_a_player_who_is_out_is_a_finding(keys):
    game = palace_table().play(play(0, "luke", 1, shown={1: "guard"}))
    (finding,) = game.play(do("settle", **keys)).findings
    assert (finding.kind, finding.line, finding.claims) == ("contradiction", 4, (3,))
    assert finding.words(NAMES) == (
        "On move 2 Bo laid down Guard. "
        "On move 3 the result favoured Bo, who was out by then. These cannot both be true."
    )
    assert game.play(do("settle", winners=[2])).findings == ()


@pytest.mark.parametrize(
    ("places", "flagged"),
    [([1, 2, 3], True), ([1, 1, 1], True), ([2, 1, 3], True), ([3, 1, 2], False), ([2, 2, 1], False)],
)
def test_a_player_who_has_junked_may_not_be_placed_first_or_above_one_who_had_not(places, flagged):
    game = after(spike_table(3), do("junk", 0, cards=[1, 2]), do("settle", places=places))
    assert bool(game.findings) == flagged


def test_with_only_winners_recorded_the_referee_claims_nothing():
    game = start("jabbas-palace", "table", 3).play(do("settle", winners=[1]))
    assert not game.checked
    assert after(game, do("deal", first=1), do("settle", winners=[1]), do("settle", winners=[1])).checked


def test_typed_hands_keep_their_cards_and_the_reason():
    game = start("sabacc", "table", 3).play(TYPED)
    assert game.line == TYPED
    assert [seat["hand"] for seat in game.view(None)["seats"]] == [[4, -5], [], [3, -3]]
    assert why_won(game, NAMES).endswith("The winning hand beats Ana's because its total is nearer zero.")


def test_typed_hands_are_ranked_again_under_a_corrected_ranking():
    line = do("settle", places=[2, 1], shown={"0": [0, 0], "1": [1, 2, -3]})
    assert [start("sabacc", "table", 2, ranking=it).play(line).scores for it in ("simple", "named-hands")] == [
        (0, 1),
        (1, 0),
    ]


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"places": [1, 2, 3]}, "give the places [2, 3, 1]"),
        ({"shown": {"0": [0, 0], "2": [0, 1]}}, "the deck has 2"),
        ({"shown": {"0": []}}, "needs its cards"),
        ({"shown": {"5": [1, 2]}}, "no seat 5"),
    ],
)
def test_typed_hands_that_cannot_be_are_refused(keys, why):
    assert why in refusal(start("sabacc", "table", 3), TYPED | keys)


def test_a_result_agrees_with_itself_without_its_cards_but_not_with_other_cards():
    assert same_report(TYPED, do("settle", places=[2, 3, 1]))
    assert not same_report(TYPED, do("settle", places=[3, 2, 1]))
    assert not same_report(TYPED, TYPED | {"shown": {"0": [4, -6], "2": [3, -3]}})


def test_three_players_who_win_a_hand_each_are_told_why_their_places_differ():
    before = after(start("sabacc", "table", 3), do("settle", places=[1, 2, 3]), do("settle", places=[2, 1, 3]))
    game = before.play(do("settle", places=[2, 3, 1]))
    reason = "Among those who won 1 hand, the lower sum of places comes first: Ana 5, Bo 6 and Cy 7."
    assert (game.places, why_placed(game, NAMES)) == ((1, 2, 3), reason)
    assert score_words(game, 2) == "1 hand won, places add up to 7"
    assert narrate(before, game, None, NAMES).endswith(f"{reason} Ana wins the game.")


@pytest.mark.parametrize("game", GAMES)
def test_a_deals_settlement_gives_the_result_that_the_deal_had(game):
    for seed in range(10):
        positions = random_positions(game, seed, "table")
        settled = after(positions[0], *filter(None, map(settlement, positions)))
        assert (settled.scores, settled.places) == (positions[-1].scores, positions[-1].places)
