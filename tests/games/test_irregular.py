"""Irregular lines: what they do, what is refused, what is still checked, and how they are asked for and told."""

import pytest

from games.irregular import MOST_IN_A_GAME
from games.narration import narrate
from games.prompts import IRREGULAR, prompt
from games.record import read_record, write_record
from tests.games.given import (
    NAMES,
    after,
    do,
    irregular,
    only,
    palace,
    palace_table,
    play,
    refusal,
    spike_table,
    stand_out,
    start,
)

BO_IS_OUT = play(0, "luke", 1, shown={1: "guard"})
NOT_A_FIVE = play(0, "guard", 2, 5)
CY_HAS_A_FIVE = play(1, "luke", 2, shown={2: "boba"})


def pile(match):
    return match.view(None)["draw_pile"]


def test_a_turn_out_of_order_moves_the_drawn_card_too_and_play_goes_on_from_there():
    before = palace_table(4).play(play(0, "han"))
    game = before.play(irregular("out-of-turn", 2))
    assert (game.to_move, pile(game)) == (2, pile(before))
    assert [len(seat["hand"]) for seat in game.view(None)["seats"]] == [1, 1, 2, 1]
    assert game.play(play(2, "bib")).to_move == 3


def test_in_sabacc_the_round_goes_on_from_the_seat_that_played_early():
    game = after(spike_table(4), irregular("out-of-turn", 2), do("stand", 2), do("stand", 3))
    assert game.view(None)["phase"] == "roll"
    assert game.play(irregular("out-of-turn", 0)).to_move == 0


def test_a_player_whose_turn_is_skipped_stays_protected():
    game = after(palace_table(), play(0, "bib"), play(1, "han"), play(2, "crumb", 1), irregular("skipped", 0))
    assert "protected" in refusal(game, play(1, "luke", 0))


@pytest.mark.parametrize(("fate", "taken"), [("kept", 1), ("removed", 1), ("top", 0), ("bottom", 0), ("shuffled", 0)])
def test_the_pile_is_counted_by_what_became_of_an_extra_card(fate, taken):
    for before in (palace_table(), spike_table(3)):
        assert pile(before.play(irregular("extra-card", 1, fate=fate))) == pile(before) - taken


def test_the_referee_goes_on_checking_after_a_line_that_hides_nothing():
    for line in (irregular("extra-card", 0, fate="removed"), irregular("other", harmless=True)):
        game = after(palace_table(), NOT_A_FIVE, line, CY_HAS_A_FIVE)
        assert [finding.line for finding in game.findings] == [5]
        assert game.irregularities[0].unchecked(NAMES) == ""


def test_a_hand_with_a_card_too_many_is_not_checked_but_other_hands_and_the_count_are():
    game = after(palace_table(), NOT_A_FIVE, irregular("extra-card", 2, fate="kept"))
    assert "no longer checks what Cy holds" in game.irregularities[0].unchecked(NAMES)
    assert game.play(CY_HAS_A_FIVE).findings == ()
    assert after(game, play(1, "han"), play(2, "han")).findings
    assert after(palace_table(), NOT_A_FIVE, irregular("extra-card", 0, fate="kept"), CY_HAS_A_FIVE).findings


def test_a_sabacc_hand_with_a_card_too_many_is_shown_with_it():
    game = stand_out(spike_table().play(irregular("extra-card", 0, fate="kept", card=7)))
    assert game.play(do("showdown", shown={"0": [7, -7, 1], "1": [2, 3]})).scores == (1, 0)
    assert game.play(do("showdown", shown={"0": [6, -7, 1], "1": [2, 3]})).findings


def test_an_exposed_card_is_evidence():
    game = after(palace_table(), irregular("exposed", 2, card="boba"), NOT_A_FIVE)
    assert game.findings[0].words(NAMES).startswith("On move 2 Cy was seen to hold Boba Fett. On move 3 Cy said")


def test_anything_else_stops_the_checks_for_its_own_deal_only():
    game = after(palace_table(), NOT_A_FIVE, irregular("other", note="Cards fell"), CY_HAS_A_FIVE)
    assert game.findings == ()
    assert after(game, do("settle", winners=[0]), do("deal", first=0), NOT_A_FIVE, CY_HAS_A_FIVE).findings


def test_a_missing_card_withdraws_a_finding_that_rested_on_the_size_of_the_pile():
    # Luke is known to lie under the pile. With a card missing he comes up a turn early.
    deck = only(["leia", "luke", "han", "han", "han", "han", "han", "han"])
    lines = [play(0, "han"), irregular("extra-card", 2, fate="bottom", card="luke"), play(1, "han"), play(2, "luke", 0)]
    game = after(palace_table(copies=deck), *lines)
    assert game.findings
    game = game.play(irregular("pile-ran-out"))
    assert (game.findings, game.view(None)["phase"]) == ((), "showdown")


@pytest.mark.parametrize(
    ("before", "line", "why"),
    [
        ([BO_IS_OUT], irregular("out-of-turn", 1), "Bo is already out of this deal."),
        ([BO_IS_OUT], irregular("exposed", 1, card="han"), "Bo is already out"),
        ([], irregular("out-of-turn", 0), "It is Ana's turn anyway."),
        ([], irregular("out-of-turn", 7), "There is no seat 7"),
        ([], irregular("out-of-turn"), 'needs "seat"'),
        ([], irregular("out-of-turn", 1, card="han"), 'takes no "card"'),
        ([], irregular("skipped", 2), "It is Ana's turn, not Cy's."),
        ([], irregular("cheated", 1), '"kind" must be out-of-turn, skipped'),
        ([], irregular("extra-card", 1, fate="short"), '"fate" must be kept, top, bottom, shuffled or removed'),
        ([], irregular("exposed", 1, card="yoda"), "There is no card 'yoda'"),
        ([], irregular("unseen-move", 0, card="bib", shown={"1": "han"}), "must not be shown"),
        ([], irregular("unseen-move", 0, card="bib", fate="junked"), 'takes no "fate"'),
        ([], irregular("other", note="x" * 301), "300 characters at most"),
        ([], irregular("other", note="\x1b[2J"), "cannot be shown"),
        ([play(0, "lando", 1)], irregular("out-of-turn", 2), "Finish the turn"),
        ([do("settle", winners=[0])], irregular("out-of-turn", 2), "while a deal is being played"),
        ([irregular("pile-ran-out")], irregular("pile-ran-out"), "The showdown comes next anyway."),
        ([irregular("pile-ran-out")], irregular("out-of-turn", 1), "no card left"),
        ([irregular("other")] * MOST_IN_A_GAME, irregular("other"), "at most 100 irregular lines"),
    ],
)
def test_a_line_that_makes_no_sense_is_refused_in_words(before, line, why):
    assert why in refusal(after(palace_table(), *before), line)


def test_an_online_game_has_no_irregular_lines():
    assert "real cards" in refusal(palace("luke han bib", "guard"), irregular("out-of-turn", 1))
    assert prompt(palace("luke han bib", "guard"), 0, [IRREGULAR], NAMES).error


def test_a_line_is_told_with_what_is_no_longer_checked():
    before = palace_table()
    game = before.play(irregular("unseen-move", 0, card="guard", shown={"2": "luke"}, note="Too\nloud"))
    assert narrate(before, game, None, NAMES) == (
        "Nobody caught Ana's move, which left Guard face up. It cost Cy their card, Luke Skywalker. "
        "The note says: “Too loud”. The referee cannot check what that move did."
    )


def test_a_record_with_irregular_lines_has_no_fault_and_lists_them():
    lines = [do("deal", first=0), irregular("out-of-turn", 2), play(2, "han")]
    replay = read_record(write_record(start("jabbas-palace", "table", 3).header, lines).encode())
    assert (replay.status, [(it.line, it.kind) for it in replay.irregularities]) == (
        "in_progress",
        [(3, "out-of-turn")],
    )


@pytest.mark.parametrize(
    ("answers", "line"),
    [
        (["out-of-turn", "2"], irregular("out-of-turn", 2)),
        (["skipped"], irregular("skipped", 0)),
        (["extra-card", "1", "kept", "none"], irregular("extra-card", 1, fate="kept")),
        (["exposed", "pile", "luke"], irregular("exposed", card="luke")),
        (["unseen-move", "boba", "1", "han"], irregular("unseen-move", 0, card="boba", shown={"1": "han"})),
        (["other", "no", " Bo  left "], irregular("other", harmless=True, note="Bo left")),
    ],
)
def test_a_few_taps_say_what_went_wrong(answers, line):
    assert prompt(palace_table(), None, [IRREGULAR, *answers], NAMES) == line


def test_only_what_fits_the_moment_is_offered_and_anything_else_needs_its_note():
    def offered(match, *answers):
        return [choice.value for choice in prompt(match, None, [IRREGULAR, *answers], NAMES).choices]

    assert offered(start("sabacc", "table", 2)) == ["other"]
    assert offered(palace_table(4).play(BO_IS_OUT), "out-of-turn") == ["0", "3"]
    assert "Say what happened" in prompt(palace_table(), None, [IRREGULAR, "other", "no", " "], NAMES).error


def test_hearing_a_deal_again_keeps_the_findings_of_earlier_deals():
    flagged = after(palace_table(), NOT_A_FIVE, CY_HAS_A_FIVE, do("settle", winners=[0]), do("deal", first=0))
    game = after(flagged, play(0, "han"), irregular("missed-draw", 0, fate="drawn-late"))
    assert game.findings == flagged.findings != ()
