"""What must hold for every game, in seeded random play."""

import json
from collections import Counter
from dataclasses import replace
from itertools import chain, pairwise
from random import Random

import pytest
from jsonschema import Draft202012Validator

from benchmarks.bots import win_share
from games.bots import choose_move
from games.deck import FACE_UP
from games.illegal import IllegalMove
from games.lines import Action
from games.match import Match
from games.narration import label, narrate, rule_applied, why_won
from games.prompts import SETTLE, prompt
from games.questions import Question
from games.record import read_record, write_record
from games.registry import GAMES
from games.steps import Give, Look, Pass
from tests.games.given import NAMES, random_positions
from tests.games.twin_suns import TWIN_SUNS

both_modes = pytest.mark.parametrize("mode", ["full", "table"])
JUNK = [None, True, -1, 7, 99, 10**30, 1.5, "", "{}", "\ud800", [], [[]], [None], [99], {}, {"9": "x"}, {"-1": [1]}]


@pytest.fixture(params=[*GAMES, TWIN_SUNS.id])
def game(request, monkeypatch):
    monkeypatch.setitem(GAMES, TWIN_SUNS.id, TWIN_SUNS)
    return request.param


def positions(game, mode="full", games=6):
    return [match for seed in range(games) for match in random_positions(game, seed, mode)]


def steps(game, mode="full", games=6):
    return [pair for seed in range(games) for pair in pairwise(random_positions(game, seed, mode))]


def viewers(match):
    return [None, *match.table.seats]


def test_cards_are_conserved(game):
    for match in positions(game, games=20):
        if match.deals:
            done = [step for _, taken in match.trail for step in taken]
            cards = Counter(chain(*match.piles))
            cards.update(face for step in done if isinstance(step, Pass) and step.to == FACE_UP for face in step.faces)
            cards.subtract(step.face for step in done if isinstance(step, Give))
            assert cards == Counter(match.table.deck.cards)


@both_modes
def test_every_listed_move_is_accepted_and_has_its_own_label(game, mode):
    for match in positions(game, mode, games=1):
        for seat in match.table.seats:
            legal = match.legal(seat)
            assert [match.play(line).line for line in legal] == legal
            assert len({label(match, line, NAMES) for line in legal}) == len(legal)


def test_a_move_that_is_not_listed_is_refused(game):
    rng = Random(1)
    moves = [line for match in positions(game) if match.to_move is not None for line in match.legal(match.to_move)]
    for match in positions(game, games=3):
        legal = [line for seat in match.table.seats for line in match.legal(seat)]
        for line in rng.sample(moves, 20):
            for tried in (line, line | {"seat": match.to_move}):
                if tried not in legal:
                    with pytest.raises(IllegalMove):
                        match.play(tried)


def test_either_a_player_or_chance_is_next_until_the_end(game):
    for match in positions(game):
        movers = [seat for seat in match.table.seats if match.legal(seat)]
        assert movers == ([] if match.to_move is None else [match.to_move])
        assert len(movers) + (match.chance(Random(1)) is not None) + match.finished == 1


def test_posting_listed_lines_finishes_a_game_at_a_table(game):
    rng = Random(1)
    for seed in range(4):
        match = random_positions(game, seed, "table")[0]
        while not match.finished:
            match = match.play(rng.choice([line for seat in match.table.seats for line in match.legal(seat)]))
        assert 1 in match.places


@both_modes
def test_replay_equals_live_state_at_every_line(game, mode):
    for seed in range(6):
        live = random_positions(game, seed, mode)
        replay = read_record(write_record(live[0].header, [match.line for match in live[1:]]).encode())
        assert (replay.status, list(replay.positions)) == ("finished", live)


@both_modes
def test_reading_and_playing_change_nothing(game, mode):
    for before, after in steps(game, mode, games=1):
        first, copy = before.view(0), repr(before)
        before.view(0)["scores"].append(1)
        assert before.play(after.line) == after
        assert (before.view(0), repr(before)) == (first, copy)


@both_modes
def test_any_json_is_played_or_refused_in_words(game, mode):
    for before, after in steps(game, mode, games=1):
        line = after.line
        without = [{other: line[other] for other in line if other != key} for key in line]
        for tried in [*JUNK, *without, *(line | {key: junk} for key in line for junk in JUNK)]:
            try:
                played = before.play(tried)
            except IllegalMove as refused:
                words = str(refused)
            else:
                words = narrate(before, played, "all", NAMES)
            assert words.encode().endswith(b".")


@both_modes
def test_unknown_keys_are_ignored_and_not_stored(game, mode):
    for before, after in steps(game, mode, games=1):
        assert before.play(after.line | {"at": "noon", "\ud800": 1}).line == after.line


def experience(match, seat):
    """All that reaches a seat's eyes, read straight from the dealer rather than through a view."""
    looks = [step for step in match.trail[-1][1] if isinstance(step, Look) and step.seat == seat]
    passed = [step for step in match.trail[-1][1] if isinstance(step, Pass) and step.to in (seat, FACE_UP)]
    return match.table, looks, passed


def output(before, after, seat):
    moves = [] if seat is None else after.legal(seat)
    bot = moves and (choose_move(after, seat, Random(1)), prompt(after, seat, [], NAMES))
    return after.view(seat), narrate(before, after, seat, NAMES), rule_applied(before, after), moves, bot


def test_changing_cards_that_a_seat_has_not_seen_changes_nothing_that_it_is_told(game):
    rng, other_hands = Random(1), 0
    for seed in range(60):
        real = random_positions(game, seed % 20)
        seat, deck = rng.choice(viewers(real[0])), list(real[1].line["deck"])
        near, far = rng.randrange(len(real[0].scores) + 4), rng.randrange(len(deck))
        deck[near], deck[far] = deck[far], deck[near]
        twin = real[0]
        for before, after in pairwise(real):
            try:
                twin_before, twin = twin, twin.play(after.line | ({"deck": deck} if after.lines == 1 else {}))
            except IllegalMove:
                break
            if experience(twin, seat) != experience(after, seat) or after.deals > 1:
                break
            assert output(twin_before, twin, seat) == output(before, after, seat)
            other_hands += any(twin.piles[other] != after.piles[other] for other in after.table.seats)
    assert other_hands > 10


def test_what_a_viewer_knows_is_true_and_includes_their_own_hand(game):
    for match in positions(game, games=4):
        for viewer in viewers(match)[:3] if match.deals else []:
            known = match.knowledge(viewer)
            for pile, cards in enumerate(match.piles):
                unknown = Counter(cards)
                unknown.subtract(known.known(pile))
                assert len(known.cards[pile]) == len(cards)
                assert min(unknown.values(), default=0) >= 0
                assert set(+unknown) <= set(() if pile == viewer else known.could_be[pile])


def test_a_seat_that_does_not_exist_sees_what_the_public_sees(game):
    for before, after in steps(game, games=1):
        for seat in (-1, -2, -3, 99):
            assert (after.view(seat), after.legal(seat)) == (after.view(None), [])
            assert narrate(before, after, seat, NAMES) == narrate(before, after, None, NAMES)


def test_a_table_sees_the_same_game_as_the_online_public(game):
    for seed in range(4):
        full, table = (
            [match.view(None) | {"mode": ""} for match in random_positions(game, seed, mode)]
            for mode in ("full", "table")
        )
        assert full == [view for view in table if view in full]


def test_random_games_as_table_records_give_the_same_result_and_are_never_flagged(game, request):
    for seed in range(500 if request.config.getoption("--full") else 200):
        full, table = (random_positions(game, seed, mode)[-1] for mode in ("full", "table"))
        assert (table.finished, table.scores, table.places, table.findings) == (True, full.scores, full.places, ())


def test_the_hidden_keys_of_a_line_are_those_that_a_table_lacks(game):
    rules = GAMES[game]
    table_keys = {(match.line["do"], key) for match in positions(game, "table") if match.line for key in match.line}
    for _, match in steps(game):
        public, hidden = rules.split(match.line)
        assert public | hidden == match.line
        assert {key for key in match.line if (match.line["do"], key) not in table_keys} == hidden.keys()


@both_modes
def test_lines_views_and_options_match_their_schemas(game, mode):
    rules = GAMES[game]
    schemas = (rules.line_schema(mode), rules.view_schema(), rules.options_schema())
    for schema in schemas:
        Draft202012Validator.check_schema(schema)
    assert "$ref" not in json.dumps(schemas)
    lines, views, options = map(Draft202012Validator, schemas)
    options.validate(rules.check_options({}))
    views.validate(positions(game, mode)[0].view("all"))
    for before, match in steps(game, mode, games=2):
        lines.validate(match.line)
        views.validate(match.view([None, 0, "all"][match.lines % 3]))
        assert mode == "table" or isinstance(match.move, Action) == (before.to_move is not None)
    assert not views.is_valid(match.view(None) | {"extra": 1})
    assert not lines.is_valid({"do": "settle"})


@both_modes
def test_every_line_has_words_and_every_deal_a_reason(game, mode):
    for before, after in steps(game, mode, games=2):
        assert rule_applied(before, after).endswith(".")
        assert bool(why_won(after, NAMES)) != after.deal_open
        for viewer in (None, 0, "all"):
            story = narrate(before, after, viewer, NAMES)
            assert why_won(after, NAMES) in story
            assert story.endswith("the game.") == after.finished
            assert not any(name in story + json.dumps(after.view(viewer)) for name in after.header.players)


def tapped(match, rng, answers=()):
    step = prompt(match, match.to_move, answers, NAMES)
    while isinstance(step, Question):
        assert not step.error
        assert len({choice.value for choice in step.choices}) == len(step.choices)
        typed = [f"{len(step.answers)} -{len(step.answers)}"] if step.example else []
        answers = [*step.answers, rng.choice([choice.value for choice in step.choices] + typed)]
        step = prompt(match, match.to_move, answers, NAMES)
    return step


@both_modes
def test_any_taps_lead_to_a_line_that_is_accepted(game, mode):
    rng = Random(1)
    for match in positions(game, mode, games=3):
        if not match.finished and (mode == "table" or match.to_move is not None):
            for answers in ([], [], [SETTLE])[: 3 if mode == "table" else 2]:
                line = tapped(match, rng, answers)
                assert match.play(line).line == line


def test_the_bot_clearly_beats_random_play(game):
    assert win_share(game, seats=4, games=200 if game == TWIN_SUNS.id else 60) > 0.33


def test_names_play_no_part_in_a_game(game):
    real = random_positions(game, 0)
    match = Match.start(replace(real[0].header, players=("{}",) * len(real[0].scores)))
    for after in real[1:]:
        match = match.play(after.line)
        assert match.view("all") == after.view("all")
