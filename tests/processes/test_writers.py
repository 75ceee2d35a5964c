"""No acknowledged move is lost or stored twice, whatever happens to the web server, the database or the disk."""

import os
import shutil
import sqlite3
import subprocess
import uuid
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, suppress

import psycopg
import pytest

from tests.fixtures.programs import free_port
from tests.processes import inside
from tests.processes.installation import Installation
from tests.processes.listeners import Listener
from tests.processes.players import Player, crowd
from tests.processes.servers import wait_until

pytestmark = pytest.mark.processes


@pytest.fixture
def listen():
    """Keeps a listener on a game. What it gives back checks that it has missed nothing."""
    with ExitStack() as stack:

        def listen(server, game):
            listener = stack.enter_context(Listener(server.url, f"/api/v1/games/{game}/stream/"))
            return lambda: listener.hears(server.get(f"/api/v1/games/{game}/").json()["seq"])

        yield listen


def assert_exactly_these_are_stored(cantina, acknowledged):
    def in_order(moves):
        return sorted(moves, key=lambda move: move[:2])

    assert acknowledged
    assert in_order(cantina.python(inside.stored_moves)) == in_order(acknowledged)
    cantina.output("verify")


def wait_for_more_moves(server, token, game):
    watcher = Player(server.url, token)
    before = watcher.choose(game)["seq"]
    wait_until(lambda: watcher.choose(game)["seq"] > before + 2, "the game has moved on")


def test_eight_processes_post_to_the_same_and_to_different_games(cantina, full, listen):
    token, (shared, *own) = cantina.python(inside.long_games, 9)
    server, each = cantina.serve("--only", "web"), 50 if full else 15
    assert_heard = listen(server, shared)
    with crowd(server.url, token, [[shared, game] for game in own], each, cantina.folder) as players:
        acknowledged, answers = players.outcome()

    assert_heard()
    assert len(acknowledged) == 8 * each
    assert set(answers) == {200, 201, 409}
    assert_exactly_these_are_stored(cantina, acknowledged)


def test_pages_are_read_while_eight_writers_wait_for_a_long_import_to_let_go_of_sqlite(laptop):
    token, _games = laptop.python(inside.long_games, 0)
    server = laptop.serve("--only", "web", "--processes", 1)

    def post(path, **body):
        return server.request("POST", f"/api/v1/{path}", json=body, headers={"Authorization": f"Bearer {token}"}).status

    assert post("leagues/", slug="club", game="other") == 201
    with closing(sqlite3.connect(*laptop.data.glob("*.sqlite3"))) as importing, ThreadPoolExecutor(8) as phones:
        importing.execute("BEGIN IMMEDIATE")
        writes = [phones.submit(post, "leagues/club/players/", name=f"Player {number}") for number in range(8)]
        wait(writes, timeout=0.5)
        assert [server.get(path).status for path in ("/leagues/club/", "/api/v1/leagues/club/standings/")] == [200, 200]
        assert not any(write.done() for write in writes)
        importing.rollback()
    assert [write.result() for write in writes] == [201] * 8


@pytest.mark.long
def test_the_web_server_is_killed_under_load(cantina, listen):
    token, games = cantina.python(inside.long_games, 12)
    options = "--only", "web", "--port", free_port()
    server = cantina.serve(*options)
    assert_heard = listen(server, games[0])
    with crowd(server.url, token, [games] * 4, 1_000, cantina.folder) as players:
        for _ in range(8):
            wait_for_more_moves(server, token, games[0])
            server.kill()
            server = cantina.serve(*options)
    acknowledged, answers = players.outcome()

    assert_heard()
    assert answers["no answer"]
    assert set(answers) <= {200, 201, 409, "no answer"}
    assert_exactly_these_are_stored(cantina, acknowledged)


@pytest.mark.long
def test_postgresql_crashes_under_load_and_comes_back(cluster, postgresql, listen):
    token, games = cluster.python(inside.long_games, 4)
    server = cluster.serve("--processes", 1)
    assert_heard = listen(server, games[0])
    with crowd(server.url, token, [games] * 2, 1_000, cluster.folder) as players:
        wait_for_more_moves(server, token, games[0])
        postgresql.crash()
        try:
            page, api, health = (server.get(path) for path in ("/", "/api/v1/leagues/", "/healthz"))
            command = cluster.run("verify")
        finally:
            postgresql.start()
        wait_for_more_moves(server, token, games[0])
    acknowledged, answers = players.outcome()

    assert_heard()
    for refusal in (page, api, health):
        assert (refusal.status, refusal.headers["Retry-After"]) == (503, "5")
        assert b"The database is not answering" in refusal.data
    assert command.returncode == 1
    assert command.stderr.startswith("Cannot use the database")
    assert set(answers) <= {200, 201, 409, 503}
    server.wait_for_a_tick()
    assert "Traceback" not in server.log()
    assert_exactly_these_are_stored(cluster, acknowledged)


@pytest.fixture
def small_disk(postgresql):
    """A real file system of 32 MB, where PostgreSQL's user can reach it."""
    disk = postgresql.folder / f"disk-{uuid.uuid4().hex}"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", disk], capture_output=True).returncode:
        pytest.skip("only root on Linux can mount a small disk to fill")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.fixture(params=["laptop", "cluster"])
def on_a_small_disk(request, small_disk, tmp_path, migrated_folder, postgresql):
    variables = {"CANTINA_DATA": str(shutil.copytree(migrated_folder, small_disk / "data"))}
    if request.param == "laptop":
        with Installation(tmp_path, **variables) as installation:
            yield installation
        return
    (small_disk / "tables").mkdir()
    shutil.chown(small_disk / "tables", postgresql.user)
    with psycopg.connect(postgresql.url("template1"), autocommit=True) as connection:
        connection.execute(f"CREATE TABLESPACE small LOCATION '{small_disk}/tables'")
        connection.execute("CREATE DATABASE cramped TEMPLATE postgres TABLESPACE small")
        with Installation(tmp_path, DATABASE_URL=postgresql.url("cramped"), **variables) as installation:
            yield installation
        connection.execute("DROP DATABASE cramped WITH (FORCE)")
        connection.execute("DROP TABLESPACE small")


@pytest.mark.long
def test_the_disk_fills_up_and_is_cleared(on_a_small_disk, small_disk, listen):
    cantina = on_a_small_disk
    token, (game,) = cantina.python(inside.long_games, 1)
    server = cantina.serve("--processes", 1)
    player = Player(server.url, token)
    assert_heard = listen(server, game)
    player.move(game)
    server.wait_for_a_tick()

    with suppress(OSError), (small_disk / "clutter").open("wb", buffering=0) as clutter:
        for _ in range(2**15):
            clutter.write(os.urandom(2**12))
    for _ in range(500):  # The database may have a little room left in its own files.
        body, key = player.choose(game), uuid.uuid4().hex
        if (answer := player.post_once(game, body, key)).status != 201:
            break
    assert answer.status == 503
    assert "disk is full" in answer.json()["detail"]
    assert server.get("/").status == 200

    (small_disk / "clutter").unlink()
    assert player.post_once(game, body, key).status == 201
    assert_heard()
    server.wait_for_a_tick()
    assert_exactly_these_are_stored(cantina, player.acknowledged)
