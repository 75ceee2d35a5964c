from tests.command_line import cantina
from tests.scheduler import mismatches


def test_the_whole_demo_adds_a_drop_in_league_and_a_series_once(db, client):
    assert "/leagues/demo-cafe/" in cantina("demo", "--all")
    assert "already" in cantina("demo", "--all")
    days = client.get("/api/v1/leagues/demo-cafe/rounds/").json()["results"]
    assert [len(day["tables"]) for day in days] == [2] * 8
    assert len({table["game_name"] for day in days for table in day["tables"]}) > 1
    members = client.get("/api/v1/leagues/demo-cafe/standings/").json()["results"]
    assert sum(row["played"] for row in members) == 16 * 4 - 1  # One seat was a guest's.
    [series] = client.get("/api/v1/series/").json()["results"]
    rows = client.get(f"/api/v1/series/{series['slug']}/standings/").json()["results"]
    assert len(rows) == 11
    assert mismatches() == []


def test_the_demos_dispute_shows_what_would_explain_its_record(db, client):
    cantina("demo")
    page = client.get("/leagues/demo-palace/disputes/1/")
    assert page.context["explanation"].suggestions
    assert "would explain the record" in page.text
