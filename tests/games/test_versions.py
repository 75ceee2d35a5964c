"""A corrected rule is a new version beside the old one, and every game keeps the version that it began with."""

import json
from functools import partial
from random import Random

import pytest

from games import language
from games.bots import play_out
from games.jabbas_palace import JABBAS_PALACE, round
from games.match import Header, Match
from games.record import header_line, read_record, to_table, write_record
from games.registry import GAMES, rules_for
from tests.games.given import NAMES, do
from tests.games.made_up import MadeUp
from tests.games.twin_suns import LONGER_SUNS, TWIN_SUNS


def record(header, *lines):
    return read_record(write_record(header, lines).encode())


def header(game, **keys):
    return {"record": 1, "game": game, "mode": "table", "players": ["Ana", "Bo"]} | keys


def test_a_record_is_replayed_by_the_version_that_it_names_and_by_the_first_if_it_names_none(monkeypatch):
    monkeypatch.setitem(GAMES, TWIN_SUNS.id, LONGER_SUNS)
    wins = [do("settle", winners=[0])] * 2
    statuses = [record(header("twin-suns", **keys), *wins).status for keys in ({}, {"rules": 1}, {"rules": 2})]
    assert statuses == ["finished", "finished", "in_progress"]


def test_a_new_game_takes_the_newest_version_and_its_records_say_so(monkeypatch):
    monkeypatch.setitem(GAMES, TWIN_SUNS.id, LONGER_SUNS)
    for version, goal in ((None, 3), (1, 2)):
        first = Match.start(Header("twin-suns", "full", NAMES[:2], {}, version))
        text = write_record(*to_table(first.header, [match.line for match in play_out(first, Random(1))]))
        assert json.loads(text.splitlines()[0])["rules"] == (version or 2)
        assert max(read_record(text.encode()).scores) == goal


@pytest.mark.parametrize("version", [2, 0, -1, "1", 1.0, True, None, [1], 10**30])
def test_an_unknown_version_is_illegal_and_the_reason_says_so(version):
    replay = record(header("sabacc", rules=version))
    assert (replay.status, replay.line) == ("illegal", 1)
    assert '"rules"' in replay.reason
    assert "version" in replay.reason.lower()


def test_each_version_keeps_its_own_constants_and_default_options(monkeypatch):
    second = JABBAS_PALACE.revised(start=partial(round.start, goals={2: 1}), defaults={"agenda": "jabbas-court"})
    monkeypatch.setitem(GAMES, second.id, second.revised(title="Third"))
    views = [record(header(second.id, rules=version)).positions[0].view(None) for version in (1, 2, 3)]
    found = [(view["agenda"], view["tokens_to_win"]) for view in views]
    assert found == [("exalted-one", 6), ("jabbas-court", 1), ("jabbas-court", 1)]
    assert rules_for(second.id, 1) is JABBAS_PALACE
    assert header_line(Header(second.id, "table", NAMES[:2], {}))["rules"] == 3


def test_a_version_keeps_its_words_in_english_whatever_language_it_is_made_in(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(language, "_translator", MadeUp())
        second = JABBAS_PALACE.revised()
    assert (second.title, second.options[0].label) == ("Jabba's Palace", "Agenda")
