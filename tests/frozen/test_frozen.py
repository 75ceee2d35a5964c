"""What each release stored still opens, whole. Mend the code, never these files."""

import gzip
import json
import sqlite3
from contextlib import closing
from io import StringIO
from pathlib import Path

import pytest
from django.conf import global_settings
from django.core.management import call_command

from tests.club import PASSWORD
from tests.processes.installation import Installation
from tournament.log import codec
from tournament.models import Game, Stream

RELEASES = sorted(found.parent for found in Path(__file__).parent.glob("*/expected.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def expected(release):
    return json.loads((release / "expected.json").read_text())


def thaw(release, folder):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "cantina.sqlite3").write_bytes(gzip.decompress((release / "cantina.sqlite3.gz").read_bytes()))
    return closing(sqlite3.connect(folder / "cantina.sqlite3"))


def assert_still(now, then):
    """A later release may add fields."""
    assert now["revision"] == then["revision"]
    for row, old in zip(now["results"], then["results"], strict=True):
        assert row.items() >= old.items()


def keys_in(data, path=""):
    if isinstance(data, dict):
        return {found for key, value in data.items() for found in (f"{path}.{key}", *keys_in(value, f"{path}.{key}"))}
    return {found for value in data for found in keys_in(value, path)} if isinstance(data, list) else set()


@each_release
def test_every_key_that_it_stored_is_still_read(release, tmp_path):
    """The decoder passes over keys that it does not know, so a field renamed without an upcast would be reset."""
    with thaw(release, tmp_path) as database:
        events = database.execute("SELECT type, version, data FROM tournament_event").fetchall()
    unread = set()
    for name, version, data in events:
        stored = json.loads(data)
        for older in range(version, codec.TYPES[name].VERSION):
            stored = codec.UPCASTS[name, older](stored)
        read = json.loads(json.dumps(codec.to_plain(codec.decode(name, version, data, ""))))
        unread |= keys_in(stored, name) - keys_in(read, name)
    assert unread == set()


def test_every_version_of_every_event_type_is_frozen_somewhere(tmp_path):
    frozen = set()
    for release in RELEASES:
        with thaw(release, tmp_path / release.name) as database:
            frozen.update(database.execute("SELECT type, version FROM tournament_event"))
    assert frozen >= {(name, kind.VERSION) for name, kind in codec.TYPES.items()} != set()


@each_release
def test_its_database_migrates_verifies_and_gives_the_same_standings(release, tmp_path):
    cantina = Installation(tmp_path)
    with thaw(release, cantina.data) as database:
        cantina.output("migrate")
        with pytest.raises(sqlite3.IntegrityError, match="never changed"):
            database.execute("DELETE FROM tournament_event")
    cantina.output("verify")
    for slug, standings in expected(release)["standings"].items():
        assert_still(json.loads(cantina.output("standings", slug, "--json")), standings)


@each_release
def test_its_backup_restores_with_its_accounts_tokens_games_and_history(release, transactional_db, client, settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    call_command("restore", str(release / "club.backup"), stdout=StringIO())
    call_command("verify", stdout=StringIO())
    bearer = {"Authorization": f"Bearer {expected(release)['token']}"}
    assert client.post("/sign-in/", {"username": "olive", "password": PASSWORD}).status_code == 302
    for slug, standings in expected(release)["standings"].items():
        assert_still(client.get(f"/api/v1/leagues/{slug}/standings/", headers=bearer).json(), standings)
        assert client.get(f"/leagues/{slug}/history/").status_code == 200
    for slug, table in expected(release).get("series", {}).items():
        rows = client.get(f"/api/v1/series/{slug}/standings/", headers=bearer).json()["results"]
        assert all(row.items() >= old.items() for row, old in zip(rows, table["results"], strict=True))
    games = len(expected(release)["records"])
    assert (Game.objects.count(), Stream.objects.count()) == (games, games + len(expected(release)["standings"]))
    for game in Game.objects.all():
        assert client.get(f"/games/{game.id}/replay/").status_code == 200


@each_release
def test_its_records_replay_to_the_same_verdicts_with_their_chains_intact(release, tmp_path):
    verdicts = Installation(tmp_path).run("replay", *sorted((release / "records").iterdir()), "--json").stdout
    for verdict, then in zip(map(json.loads, verdicts.splitlines()), expected(release)["records"], strict=True):
        assert verdict.items() >= then.items()
        assert verdict["status"] != "illegal"
