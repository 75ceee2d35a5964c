import json

import pytest
from django.core.management import CommandError, call_command

from tests.records import DENIAL, bot_record, joined, parsed, table_record
from tests.samples import SAMPLES, needs_samples
from tournament.files.records import export_record, upload_record


@pytest.fixture
def replay(tmp_path, capsys):
    """Runs the command on records, given as bytes, and gives its output and its complaint."""

    def run(*arguments):
        for number, argument in enumerate(arguments):
            if isinstance(argument, bytes):
                (tmp_path / str(number)).write_bytes(argument)
        given = [tmp_path / str(n) if isinstance(argument, bytes) else argument for n, argument in enumerate(arguments)]
        try:
            call_command("replay", *given)
        except CommandError as error:
            return capsys.readouterr().out, str(error)
        return capsys.readouterr().out, None

    return run


@needs_samples
def test_every_sample_has_its_expected_outcome_in_order(replay):
    expected = json.loads((SAMPLES / "records" / "expected.json").read_text())
    output, complaint = replay("--json", *(SAMPLES / "records" / name for name in expected))
    for answer, wanted in zip(parsed(output), expected.values(), strict=True):
        assert {key: answer[key] for key in wanted} == wanted
    assert "jabba-out-of-turn-full.jsonl: Line 3" in complaint


def test_a_game_is_told_in_words_and_never_called_verified(replay):
    output, complaint = replay(bot_record())
    assert "    2  Round 1 is dealt" in output
    assert output.endswith("The game is finished.\nNo contradiction found.\n")
    assert complaint is None


def test_until_stops_before_a_contradiction(replay):
    assert "Contradiction at line 4" in replay(table_record(DENIAL))[1]
    output, complaint = replay(table_record(DENIAL), "--until", "3", "--json")
    assert (json.loads(output)["status"], complaint) == ("in_progress", None)


def test_a_seat_is_told_only_its_own_cards(replay):
    record = bot_record("sabacc", "full")
    assert "Ana draws" in replay(record, "--until", "2")[0]
    output, _ = replay(record, "--until", "2", "--seat", "1")
    assert "Bo draws" in output
    assert "Ana draws" not in output


def test_a_seat_or_line_that_cannot_be_is_refused(replay):
    assert "has no seat 3" in replay(bot_record(), "--seat", "3")[1]
    assert "--until must be 1 or more" in replay(bot_record(), "--until", "0")[1]


def test_a_missing_file_keeps_its_place_among_the_answers(replay):
    output, complaint = replay("--json", "nowhere.jsonl", bot_record())
    assert [answer["status"] for answer in parsed(output)] == ["illegal", "finished"]
    assert complaint == "nowhere.jsonl: The file cannot be read: No such file or directory."


def test_the_chain_is_checked_and_its_head_shown(replay, organiser):
    game = upload_record(organiser, bot_record())
    lines = parsed(export_record(game))
    assert f"Its head is {game.head}." in replay(joined(lines))[0]
    assert "does not reach its head" in replay(joined(lines[:9]))[0]
    output, complaint = replay(joined(lines[:4] + lines[5:]), "--json")
    assert json.loads(output).items() >= {"status": "illegal", "line": 5}.items()
    assert "removed or moved" in complaint


def test_repairs_are_listed_as_json_for_a_faulty_record_of_a_table_only(replay):
    output, complaint = replay(table_record(DENIAL), bot_record(), "--repairs", "--json")
    faulty, sound = parsed(output)
    assert (faulty["status"], faulty["repairs_complete"], faulty["repairs_agree"]) == ("contradiction", True, True)
    other_target = DENIAL[1] | {"target": 2}
    assert {"edit": "replace", "line": 3, "moves": [other_target], "scores": [0, 0, 0]} in faulty["repairs"]
    assert "repairs" not in sound
    assert "Contradiction at line 4" in complaint
    assert "repairs" not in json.loads(replay(table_record(DENIAL), "--json")[0])


def test_repairs_are_told_in_groups_as_what_would_explain_the_record(replay):
    output, _ = replay(table_record(DENIAL), "--repairs")
    assert "Every slip that would explain this record gives the same scores." in output
    assert output.count("A mistap at line 3 would explain the record.") == 1


def test_an_irregular_line_is_told_with_what_goes_unchecked(replay):
    record = table_record([DENIAL[0], {"do": "irregular", "kind": "other", "note": "Cards fell"}, *DENIAL[1:]])
    output, complaint = replay(record)
    assert "The note says: “Cards fell”." in output
    assert complaint is None
    answer = json.loads(replay(record, "--json")[0])
    assert answer["unchecked"] == ["Line 3: The referee does not check the rest of this deal."]
    assert [(it["line"], it["kind"]) for it in answer["irregular"]] == [(3, "other")]


def test_nothing_is_claimed_of_a_record_of_winners_alone(replay):
    output, _ = replay(table_record([{"do": "settle", "winners": [0]}]))
    assert "nothing to check" in output
    assert "No contradiction" not in output
