"""Input past a stated limit is refused in words, by a server that has little memory to spare."""

import re
import shutil
import sys

import pytest

from tests.processes import inside
from tests.processes.installation import CHECKOUT, Installation

pytestmark = [pytest.mark.processes, pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory so")]

GAME = {"game": "sabacc", "mode": "full"}
CALENDAR = {"first_round": "2099-03-25T19:30:00", "time_zone": "UTC", "rounds": 10**9}


def capped(megabytes):
    return ["sh", "-c", f'ulimit -d {megabytes}000 && exec "$@"', "sh", *CHECKOUT]


def upload(content, **fields):
    return {"fields": {"file": ("upload", content.encode()), **fields}}


CASES = {
    "a large body": ("games/", {"body": " " * 2**21}, "1 MB"),
    "a large file": ("records/", upload(" " * 21 * 2**20), "20 MB"),
    "a deep body": ("games/", {"body": '{"options":{"hands":' + "[" * 500_000}, "nested"),
    "a deep record": ("records/", upload("[" * 500_000), "20"),
    "a long record": ("records/", upload("{}\n" * 3_000_000), "5 MB|5,000,000"),
    "a long sheet": (
        "leagues/club/import/",
        upload("round,table,player,score\n" + "1,1,A,1\n" * 1_000_000),
        "200,?000",
    ),
    "a crowded table": ("games/", {"json": GAME | {"players": ["A"] * 100_000}}, "players"),
    "a crowded league": (
        "leagues/club/import/",
        upload("player\n" + "".join(f"Player {number}\n" for number in range(10_001)), kind="roster"),
        "10,?000",
    ),
    "an endless season": ("leagues/", {"json": {"slug": "long", "game": "other", "calendar": CALENDAR}}, "500"),
}


def test_each_limit_is_named_and_the_server_carries_on(tmp_path, migrated_folder, subtests):
    with Installation(tmp_path, capped(400)) as cantina:
        shutil.copytree(migrated_folder, cantina.data)
        token, _games = cantina.python(inside.long_games, 0)
        server = cantina.serve("--only", "web", "--processes", 1)

        def post(path, **body):
            return server.request("POST", f"/api/v1/{path}", headers={"Authorization": f"Bearer {token}"}, **body)

        assert post("leagues/", json={"slug": "club", "game": "other"}).status == 201
        for name, (path, body, words) in CASES.items():
            with subtests.test(name):
                answer = post(path, **body)
                assert answer.status in {400, 409, 413}
                assert re.search(words, answer.json()["detail"])
        assert server.get("/api/v1/leagues/club/standings/").json()["revision"] == 1
        assert "ERROR" not in server.log()


@pytest.mark.long
def test_the_longest_sheet_is_imported_within_500_mb(tmp_path, migrated_folder):
    with Installation(tmp_path, capped(500)) as cantina:
        shutil.copytree(migrated_folder, cantina.data)
        rows = (f"{row // 200 + 1},{row % 200 // 4 + 1},Player {row % 200},{row % 7}\n" for row in range(200_000))
        (tmp_path / "long.csv").write_text("round,table,player,score\n" + "".join(rows))
        cantina.output("create_league", "club", "--game", "other")
        assert "50000 results" in cantina.output("import_results", "club", "long.csv")
