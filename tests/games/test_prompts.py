from itertools import pairwise
from statistics import mean

import pytest

from games.illegal import IllegalMove
from games.prompts import SETTLE, prompt
from games.questions import Question
from games.registry import GAMES
from tests.games.given import NAMES, do, palace, palace_table, play, random_positions, spike_table


def ask(match, *answers):
    return prompt(match, match.to_move, answers, NAMES)


def all_lines(match, answers=()):
    step = ask(match, *answers)
    if not isinstance(step, Question):
        yield step, len(answers)
        return
    for choice in step.choices:
        if choice.value != SETTLE:
            yield from all_lines(match, (*answers, choice.value))


def test_a_player_is_offered_their_cards_with_their_effects():
    question = ask(palace("luke han bib", "guard"))
    assert [(choice.label, choice.card) for choice in question.choices] == [
        ("Guard", "guard"),
        ("Luke Skywalker", "luke"),
    ]
    assert "palace card" in question.choices[1].hint


@pytest.mark.parametrize("game", GAMES)
def test_a_players_taps_reach_every_legal_move_but_the_order_of_junked_cards(game):
    def plain(lines):
        return {str(line | {"cards": line.get("cards", [])[-1:]}) for line in lines}

    for match in random_positions(game, 0):
        if match.to_move is not None:
            assert plain(line for line, _ in all_lines(match)) == plain(match.legal(match.to_move))


def test_a_scorekeeper_can_enter_every_turn_of_a_real_game_in_about_three_taps():
    taps = []
    for before, after in pairwise(random_positions("jabbas-palace", 0, "table")):
        if before.to_move is not None and after.line.get("card") != "rancor":
            first = [after.line["card"]] if "card" in after.line else []
            taps.append(next(count for line, count in all_lines(before, first) if line == after.line))
    assert mean(taps) <= 3


def test_the_rancor_may_put_out_several():
    line = ask(palace_table(), "rancor", "2", "0", "none", "c3po", "guard")
    assert line == play(0, "rancor", shown={0: "c3po", 2: "guard"})


def test_a_question_with_one_answer_takes_no_tap():
    assert ask(palace_table(2), "crumb") == play(0, "crumb", 1)


def test_an_answer_that_does_not_fit_brings_its_question_back():
    question = ask(palace_table(), "guard", "0", "5")
    assert (question.text, question.answers) == ("Guard: on whom?", ("guard",))
    assert "not one of the choices" in question.error


def test_a_scorekeeper_can_fall_back_to_the_winners_but_a_player_cannot():
    assert ask(palace_table(), SETTLE, "2", "0", "none", "1") == do("settle", winners=[0, 2], han=1)
    assert ask(palace("luke han bib", "guard"), SETTLE).error


def test_typed_sabacc_hands_are_ranked_with_the_reason_before_they_are_recorded():
    answers = SETTLE, "hands", "4 -5", "junk", "3, -3"
    assert "Cy wins the hand. The winning hand beats Ana's because its total" in ask(spike_table(3), *answers).text
    assert ask(spike_table(3), *answers, "record") == do("settle", places=[2, 3, 1], shown={"0": [4, -5], "2": [3, -3]})


def test_typed_hands_cannot_hold_more_copies_than_the_deck():
    question = ask(spike_table(3), SETTLE, "hands", "0 0", "0 1")
    assert (question.error, question.answers[-1]) == ("That makes 3 cards of 0, but the deck has 2.", "0 0")


def test_sabacc_places_can_be_tapped_with_ties():
    assert ask(spike_table(4), SETTLE, "places", "2", "0", "tie", "3", "1", "record") == do(
        "settle", places=[2, 4, 1, 2]
    )


@pytest.mark.parametrize("seat", [1, None])
def test_nobody_is_shown_the_choices_of_the_seat_to_move(seat):
    with pytest.raises(IllegalMove):
        prompt(palace("luke han bib", "guard"), seat, [], NAMES)
