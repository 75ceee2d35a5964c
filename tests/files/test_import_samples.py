"""Results in the shapes that clubs keep them, by command and on the page."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from tests.command_line import cantina
from tests.samples import SAMPLES, needs_samples
from tournament.files.imports.options import as_flag

pytestmark = [needs_samples, pytest.mark.django_db]

# Games played and won, and the answers that are needed, in the order in which they are asked for.
RIGHT = {
    "dated-games.csv": ("Ana 2/1, Bo 3/1, Cy 3/0, Di 2/1", []),
    "finishers.csv": ("Ana 3/2, Bo 3/1, Cy 2/0, Di 2/0", []),
    "winner-loser.csv": ("Ana 3/2, Bo 2/0, Cy 1/1", []),
    "win-or-loss.csv": ("Ana 2/1, Bo 2/1, Cy 2/0", []),
    "named-games.csv": ("Ana 1/1, Bo 2/1, Cy 2/0", []),
    "averaged-places.csv": ("Ana 2/1, Bo 2/1, Cy 2/0", []),
    "each-game-from-both-sides.csv": ("Ana 2/2, Bo 2/1, Cy 2/0, Di 2/1", []),
    "form-answers.csv": ("Ana 3/2, Bo 3/1", []),
    "two-games-a-night.csv": ("Ana 2/1, Bo 2/1, Cy 2/1, Dee 2/1", []),
    "one-table.csv": ("Ana 2/1, Bo 2/1, Cy 2/0", []),
    "several-games.csv": ("Ana 2/1, Bo 3/2, Cy 2/0", []),
    "bg-stats.json": ("Ana 2/2, Bo 2/0", []),
    "rank-is-turn-order.csv": ("Ana 3/0, Bo 3/2, Cy 3/1", [("trust", "score")]),
    "grid.csv": ("Ana 2/1, Bo 3/2, Cy 3/0", [("grid", "scores")]),
    "starting-rows.csv": ("Ana 1/1, Bo 1/0, Cy 1/0", [("column", "Owner=player"), ("leave_out", "yes")]),
    "low-wins.csv": ("Ana 1/1, Bo 1/0, Cy 1/0", []),
}
UNASKED = {"low-wins.csv": [("low_wins", "yes")]}


def standings():
    return sorted(json.loads(cantina("standings club --json"))["results"], key=lambda row: row["name"])


def record():
    return ", ".join(f"{row['name']} {row['played']}/{row['wins']:g}" for row in standings())


@pytest.mark.parametrize("format", ["", "--format free"])
@pytest.mark.parametrize("name", RIGHT)
def test_by_command_and_then_again_with_no_answers(name, format):
    cantina(f"create_league club --game other {format}")
    file, (right, answers) = SAMPLES / "sheets" / name, RIGHT[name]
    flags = [as_flag(*answer) for answer in UNASKED.get(name, [])]
    for answer in answers:
        with pytest.raises(CommandError) as refusal:
            cantina("import_results club", file, *flags)
        flags.append(as_flag(*answer))
        assert f"    {flags[-1]}  " in str(refusal.value)
    cantina("import_results club", file, *flags)
    assert record() == right
    assert "Nothing to add" in cantina("import_results club", file)
    cantina("undo_import club")
    assert record() == ""


@pytest.mark.parametrize("name", RIGHT)
def test_on_the_page(name, client, organiser_user):
    cantina("create_league club --game other --format free")
    client.force_login(organiser_user)
    address, (right, answers) = "/leagues/club/import/", RIGHT[name]
    file = SimpleUploadedFile(name, (SAMPLES / "sheets" / name).read_bytes())
    page = client.post(address, {"kind": "results", "file": file})
    posted = {"kind": "results", "carried": page.context["carried"], "answer": []}
    for answer in map("=".join, [*UNASKED.get(name, []), *answers]):
        assert f'value="{answer}"' in page.text
        posted["answer"].append(answer)
        page = client.post(address, posted)
    foreseen = {row.name: (row.standing.played, row.standing.points) for row in page.context["outlook"]}
    assert client.post(address, posted | {"save": "yes"}).status_code == 302
    assert record() == right
    assert {row["name"]: (row["played"], row["points"]) for row in standings()} == foreseen


def test_averaged_places_share_their_points():
    cantina("create_league club --game other")
    cantina("import_results club", SAMPLES / "sheets" / "averaged-places.csv")
    assert [row["points"] for row in standings()] == [60, 75, 45]


def test_each_table_keeps_its_game_and_its_scores(client):
    cantina("create_league club --game other --format free")
    for name in ("several-games.csv", "finishers.csv"):
        cantina("import_results club", SAMPLES / "sheets" / name)
    tables = [
        table for round in client.get("/api/v1/leagues/club/rounds/").json()["results"] for table in round["tables"]
    ]
    games = [(table["game"], table["game_name"] or "") for table in tables if table["played_on"]]
    assert games == [("sabacc", ""), ("other", "Catan"), ("other", "Catan")]
    scores = [[seat["score"] for seat in table["players"]] for table in tables if not table["played_on"]]
    assert scores == [[10, 7, 7, 4], [11, 9, 3], [10, 6, 5]]
