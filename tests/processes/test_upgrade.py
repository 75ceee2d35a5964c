"""A running 0.1.0 is upgraded in the middle of an evening, by the steps in docs/operating.md."""

import subprocess
import sys

import pytest

from tests.fixtures.programs import free_port
from tests.processes.installation import CHECKOUT, ROOT, Installation
from tests.processes.players import Player

pytestmark = [pytest.mark.processes, pytest.mark.long]

FIRST_RELEASE = "89ed52a"
TABLE = "leagues/pub/rounds/1/tables/1/"

# What an organiser of 0.1.0 has by half past eight. It runs on that release's code.
THE_EVENING_SO_FAR = """
from tournament.access import SYSTEM, identify
from tournament.actions import accounts, leagues, roster, tokens

league = leagues.create_league(SYSTEM, "pub", "jabbas-palace")
players = [roster.add_player(SYSTEM, league, name) for name in ("Ana", "Bo", "Cy")]
owner = identify(accounts.create_program_account(SYSTEM, "program", "organiser"))
print(tokens.create_token(owner, "tests"), *(player.link for player in players))
"""


@pytest.fixture(scope="module")
def first_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first-release")
    archive = subprocess.run(["git", "-C", ROOT, "archive", FIRST_RELEASE], capture_output=True)
    if archive.returncode:
        pytest.skip("This copy of Cantina has no history to take 0.1.0 from")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return [sys.executable, str(folder / "manage.py")]


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def old(request, first_release, tmp_path):
    servers = {}
    if request.param == "PostgreSQL":
        postgresql, redis = map(request.getfixturevalue, ("postgresql", "redis"))
        servers = {"DATABASE_URL": postgresql.url(postgresql.new_database()), "REDIS_URL": redis.url}
    with Installation(tmp_path, first_release, **servers) as installation:
        installation.output("migrate")
        yield installation


def caller(server, token):
    def call(path, body=None):
        headers = {"Authorization": f"Bearer {token}"}
        answer = server.request("GET" if body is None else "POST", f"/api/v1/{path}", headers=headers, json=body)
        assert answer.status < 300, answer.data
        return answer.json()

    return call


def test_a_game_in_mid_deal_and_a_waiting_result_go_on_after_the_upgrade(old):
    token, ana, bo, _cy = old.output("shell", "--no-imports", "--command", THE_EVENING_SO_FAR).split()
    options = "--port", free_port(), "--processes", 1
    server = old.serve(*options)
    organiser = caller(server, token)
    organiser("leagues/pub/draft/publish/", {"draft": organiser("leagues/pub/draft/", {})["revision"]})
    caller(server, ana)(f"{TABLE}result/", {"places": [2, 1, 3]})
    game = organiser("games/", {"game": "sabacc", "mode": "full", "players": ["Dee", "Eli"], "options": {"hands": 1}})
    mover, path = Player(server.url, token), f"games/{game['id']}/"
    mover.move(game["id"])
    table_before, game_before = organiser(TABLE), organiser(path)
    assert (table_before["status"], game_before["status"]) == ("waiting", "in_progress")

    old.output("backup", "before-upgrade.backup")
    server.process.terminate()
    server.process.wait()
    old.command = CHECKOUT
    for step in ("migrate", "rebuild", "verify"):
        old.output(step)
    server = old.serve(*options)

    assert organiser(TABLE)["status"] == "waiting"
    assert all(organiser(path)[key] == game_before[key] for key in ("seq", "view", "legal"))
    caller(server, bo)(f"{TABLE}result/confirm/", {})
    assert organiser("leagues/pub/standings/")["results"][0]["player"] == table_before["players"][1]["player"]
    while organiser(path)["status"] != "finished":
        mover.move(game["id"])
    server.wait_for_a_tick()
    old.output("verify")
