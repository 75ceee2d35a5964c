"""Nothing that a process keeps grows without end, or outlives what it shows."""

import pytest
from django.core.management import call_command
from django.db import transaction

from tests.api.calling import Caller
from tournament.actions import people
from tournament.models import Placing, Player
from tournament.queries import editions
from tournament.state.caches import SizedCache

STANDINGS = "/api/v1/leagues/club/standings/"


def test_what_was_used_longest_ago_makes_room_and_a_huge_value_takes_only_half():
    cache = SizedCache(10, len)
    for key in "abc":
        cache.keep(key, "xxx")
    cache.get("a")
    cache.keep("huge", "x" * 1000)
    assert [key for key in ("a", "b", "c", "huge") if cache.get(key)] == ["a", "huge"]


def test_a_long_address_counts_towards_the_room_that_its_answer_takes(monkeypatch):
    monkeypatch.setattr(editions, "kept", SizedCache(50_000, lambda entry: entry[2]))
    edition, keys = editions.Edition(True, "1"), [f"{number}" * 8000 for number in range(10)]
    for key in keys:
        editions.remembered(key, edition, lambda: b"old")
    assert [editions.remembered(key, edition, lambda: b"new") for key in (keys[-1], keys[0])] == [b"old", b"new"]


@pytest.mark.parametrize("path", [STANDINGS, "/leagues/club/"])
def test_a_database_that_went_back_in_time_does_not_bring_back_what_was_kept(new_league, organiser, client, path):
    run = new_league()
    run.table(1, "Ana", "Bo")
    with transaction.atomic():
        people.rename_player(organiser, run.player("Ana"), "Annika")
        assert "Annika" in client.get(path).text
        transaction.set_rollback(True)
    people.rename_player(organiser, run.player("Ana"), "Anouk")
    assert "Anouk" in client.get(path).text


def test_after_a_rebuild_standings_and_ratings_are_those_of_the_database(new_league, client):
    run = new_league()
    run.table(1, "Ana", "Bo")
    Placing.objects.update(place=1)
    Caller().read("ratings/")
    etag = client.get(STANDINGS)["ETag"]
    Player.objects.filter(name="Ana").update(name="Anouk")
    call_command("rebuild")
    assert "Anouk" in client.get(STANDINGS, headers={"If-None-Match": etag}).text
    first, second = Caller().read("ratings/")["results"]
    assert first["rating"] > second["rating"]
