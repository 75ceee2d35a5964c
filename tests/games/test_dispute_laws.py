"""What must hold for every game when something goes wrong at its table, in seeded random play."""

import json
from contextlib import suppress
from itertools import islice
from random import Random
from typing import get_args

import pytest
from jsonschema import Draft202012Validator

from benchmarks.repairs import noticed_slips, repaired
from games import language, repairs
from games.illegal import IllegalMove
from games.irregular import Fate, Kind
from games.narration import label, narrate, rule_applied
from games.prompts import IRREGULAR, SETTLE
from games.record import header_line, read_record, write_record
from games.registry import GAMES
from games.repair_words import describe, groups, verdict
from games.repairs import find_repairs
from tests.games.given import NAMES, irregular, random_positions
from tests.games.made_up import MadeUp
from tests.games.test_language import NUMBERED, dialogue, english_in
from tests.games.test_laws import JUNK, tapped
from tests.games.twin_suns import TWIN_SUNS


@pytest.fixture(params=[*GAMES, TWIN_SUNS.id])
def game(request, monkeypatch):
    monkeypatch.setitem(GAMES, TWIN_SUNS.id, TWIN_SUNS)
    return request.param


def careless(game, seed, most=60):
    """Positions of a game whose scorekeeper taps at random, and often says that something went wrong."""
    rng, match = Random(seed), random_positions(game, seed, "table")[0]
    for _ in range(most):
        if match.finished:
            return
        if rng.random() < 0.3:
            line = tapped(match, rng, [IRREGULAR])
        else:
            listed = [line for seat in match.table.seats for line in match.legal(seat)]
            line = rng.choice(listed) if listed else tapped(match, rng)
        before, match = match, match.play(line)
        assert match.line == line
        yield before, match


def test_any_taps_after_something_went_wrong_lead_to_a_line_that_is_accepted_told_and_replayed(game, request):
    kinds, schema = set(), Draft202012Validator(GAMES[game].line_schema("table"))
    for seed in range(20 if request.config.getoption("--full") else 6):
        steps = list(careless(game, seed))
        for before, after in steps:
            if after.line["do"] == IRREGULAR:
                schema.validate(after.line)
                told = (
                    narrate(before, after, None, NAMES),
                    rule_applied(before, after),
                    label(before, after.line, NAMES),
                )
                assert all(words.endswith(".") for words in told)
                assert after.irregularities[-1].unchecked(NAMES) in told[0]
                assert after.view(None)["to_move"] == after.to_move
                assert all(finding.words(NAMES) for finding in after.findings)
        replay = read_record(write_record(after.header, [match.line for _, match in steps]).encode())
        assert replay.positions[-1] == after
        kinds |= {noted.kind for noted in after.irregularities}
    assert kinds == set(get_args(Kind))


def test_a_line_that_only_takes_knowledge_away_changes_no_result_and_brings_no_finding(game):
    rng, accepted = Random(1), 0
    for seed in range(30):
        real = random_positions(game, seed, "table")
        match = real[0]
        for after in real[1:]:
            seat = rng.choice(match.table.seats)
            lines = [irregular("other"), irregular("missed-draw", seat, fate="drawn-late")]
            lines += [irregular("extra-card", seat, fate=fate) for fate in ("top", "shuffled")]
            if rng.random() < 0.1 and match.deal_open and len(match.piles[-1]) > 1:
                with suppress(IllegalMove):
                    match = match.play(rng.choice(lines))
            match = match.play(after.line)
        assert (match.scores, match.places, match.findings) == (after.scores, after.places, ())
        accepted += len(match.irregularities)
    assert accepted > 20


def test_any_irregular_line_is_played_or_refused_in_words_and_play_can_go_on(game, request):
    rng, played = Random(1), 0
    faces = list(random_positions(game, 0)[0].table.deck.names)
    values = {
        "seat": [0, 1, 2, 5],
        "card": faces,
        "fate": get_args(Fate),
        "shown": [{str(seat): face} for seat in range(3) for face in faces[:3]],
        "harmless": [True, False],
        "note": ["%(player)s {0}", "\ud800", "<b>"],
    }
    for seed in range(20 if request.config.getoption("--full") else 4):
        for _, match in careless(game, seed, most=30):
            for _ in range(0 if match.finished else 25):
                keys = rng.sample(list(values), rng.randrange(4))
                line = irregular(rng.choice(get_args(Kind) * 3 + tuple(JUNK)))
                line |= {key: rng.choice(values[key] if rng.random() < 0.9 else JUNK) for key in keys}
                try:
                    after = match.play(line)
                except IllegalMove as refused:
                    words = str(refused)
                else:
                    words, played = narrate(match, after, None, NAMES), played + 1
                    if not after.finished:
                        assert not after.play(tapped(after, rng, [SETTLE])).deal_open
                        with suppress(IllegalMove):
                            narrate(after, after.play(tapped(after, rng)), None, NAMES)
                assert words.encode().endswith(b".")
    assert played > 50


def test_a_single_slip_is_among_the_repairs_and_each_repair_replays_to_its_scores(game, request):
    rng = Random(1)
    for slip in islice(noticed_slips(game, Random(1)), 15 if request.config.getoption("--full") else 3):
        found = find_repairs(slip.header, slip.lines)
        assert any(map(slip.undone_by, found.repairs))
        assert sum(len(group.repairs) for group in groups(found, NAMES)) == len(found.repairs)
        for repair in rng.sample(found.repairs, min(len(found.repairs), 8)):
            replay = read_record(write_record(*repaired(slip.header, slip.lines, repair)).encode())
            assert (replay.reason, replay.scores, replay.places) == (None, repair.scores, repair.places)


def test_the_search_and_the_referee_agree_on_records_with_irregular_lines(game, request):
    rng, checked = Random(1), 0
    for seed in range(30 if request.config.getoption("--full") else 8):
        *_, (_, last) = steps = list(careless(game, seed, most=9))
        lines = [match.line for _, match in steps]
        del lines[rng.randrange(len(lines))]
        found = find_repairs(last.header, lines, effort=8000)
        assert found.fault == read_record(write_record(last.header, lines).encode()).line
        for repair in rng.sample(found.repairs, min(len(found.repairs), 5)):
            replay = read_record(write_record(*repaired(last.header, lines, repair)).encode())
            assert (replay.reason, replay.scores) == (None, repair.scores)
            checked += 1
    assert checked > 10


def spoiled(value, rng, faces):
    """The same JSON, with one part of it swapped for junk or for another card."""
    if value and isinstance(value, dict) and rng.random() < 0.9:
        key = rng.choice(list(value))
        return value | {key: spoiled(value[key], rng, faces)}
    if value and isinstance(value, list) and rng.random() < 0.7:
        return [*value[1:], spoiled(value[0], rng, faces)]
    return rng.choice(rng.choice([JUNK, faces, range(-1, 4)]))


def test_any_damage_to_a_careless_record_gets_a_verdict_and_repairs_that_can_be_told(game, request, monkeypatch):
    monkeypatch.setattr(repairs, "FILE_EFFORT", 1500)
    rng, told = Random(1), 0
    for seed in range(12 if request.config.getoption("--full") else 6):
        *_, (_, last) = steps = list(careless(game, seed, most=rng.choice([4, 12, 40])))
        sound = [header_line(last.header), *(match.line for _, match in steps)]
        for at in [0] * 4 + rng.choices(range(len(sound)), k=8):
            lines = [*sound[:at], spoiled(sound[at], rng, list(last.table.deck.names)), *sound[at + 1 :]]
            data = "\n".join(map(json.dumps, lines)).encode()
            if read_record(data).reason and (found := repairs.repairs_of_file(data)):
                said = [verdict(found, NAMES), *(group.words for group in groups(found, NAMES))]
                assert all(words.encode().endswith(b".") for words in said)
                told += len(json.loads(json.dumps([repair.as_json() for repair in found.repairs])))
    assert told > 10


def test_all_that_is_said_of_a_dispute_is_translated(game, monkeypatch):
    rng, steps = Random(1), list(careless(game, 1))
    searches = [find_repairs(slip.header, slip.lines) for slip in islice(noticed_slips(game, Random(3)), 2)]
    monkeypatch.setattr(language, "_translator", MadeUp())
    said = [words for before, _ in steps for words in dialogue(before, rng, NUMBERED, [IRREGULAR])]
    for found in searches:
        said.append(verdict(found, NUMBERED))
        for group in groups(found, NUMBERED):
            said += [group.words, group.outcome, describe(found, group.repairs[0], NUMBERED)]
    assert english_in(said) == set()
