"""The bot in docs/api.md, run as a reader would run it."""

import subprocess
import sys

import pytest

from tests.api.manual import examples
from tests.fixtures.programs import free_port
from tests.processes import inside
from tests.processes.players import Player
from tests.processes.servers import wait_until

pytestmark = pytest.mark.processes


@pytest.mark.long
def test_the_bot_announces_turns_outlives_a_restart_and_posts_the_standings(laptop):
    game, links = laptop.python(inside.online_table)
    options = "--only", "web", "--processes", 1, "--port", free_port()
    server, chat = laptop.serve(*options), laptop.folder / "chat"
    command, variables = [sys.executable, "-I", "-c", *examples("py")], {"CANTINA": server.url, "LEAGUE": "cup"}

    def state():
        return server.get(f"/api/v1/games/{game}/").json()

    def the_turn_is_announced():
        now = state()
        words = f"{now['players'][now['to_move']]}, it is your turn: {server.url}/games/{game}/\n"
        wait_until(lambda: chat.read_text().endswith(words), words)
        return now["to_move"]

    with chat.open("w") as output, subprocess.Popen(command, env=variables | {"TOKEN": links[0]}, stdout=output) as bot:
        try:
            first = the_turn_is_announced()
            server.kill()
            server = laptop.serve(*options)
            while state()["to_move"] == first:
                Player(server.url, links[first]).move(game)
            the_turn_is_announced()
            assert len(chat.read_text().splitlines()) == 2

            while (seat := state()["to_move"]) is not None:
                Player(server.url, links[seat]).move(game)
            rows = server.get("/api/v1/leagues/cup/standings/").json()["results"]
            table = "".join(f"{row['rank']}. {row['name']}: {row['points']:g}\n" for row in rows)
            assert [row["played"] for row in rows] == [1, 1]
            wait_until(lambda: chat.read_text().endswith(table), "the standings are posted")
        finally:
            bot.kill()

    refused = subprocess.run(command, env=variables | {"TOKEN": "wrong"}, capture_output=True, text=True, timeout=60)
    assert "401" in refused.stderr
