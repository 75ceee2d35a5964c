"""Part of a season, and ranking by average."""

import csv
from collections import Counter, defaultdict
from datetime import date
from fractions import Fraction
from json import loads

import pytest
import time_machine
from django.core.management import CommandError

from tests.command_line import cantina
from tests.files.importing import results
from tests.pages.visits import words
from tests.samples import SAMPLES, needs_samples
from tournament.actions import calendar
from tournament.actions.plays import log_game
from tournament.competition.points import Scoring
from tournament.queries.progress import winners_by
from tournament.queries.slices import Slice

MARCH = "from=2020-03-01&to=2020-03-31"


def log(run, day, *names, **game):
    places = range(1, len(names) + 1)
    return log_game(run.organiser, run.league, run.add(*names), places=places, played_on=day, **game)


def table_of(arguments="", *keys):
    rows = loads(cantina(f"standings club --json {arguments}"))["results"]
    return [tuple(row[key] for key in ("name", *(keys or ["points"]))) for row in rows]


@pytest.fixture
def run(new_league):
    run = new_league(format="free")
    log(run, date(2020, 2, 29), "Ana", "Bo")
    log(run, date(2020, 3, 1), "Bo", "Cy", game_name="Azul")
    log(run, date(2020, 3, 31), "Bo", "Ana", "Cy")
    log(run, date(2020, 4, 1), "Dee", "Bo", game_name="Azul")
    return run


def test_a_range_includes_both_its_days_and_lists_only_those_who_played(run):
    assert table_of("--from 2020-03-01 --to 2020-03-31") == [("Bo", 120), ("Ana", 30), ("Cy", 0)]
    assert table_of("--from 2020-04-01") == [("Dee", 60), ("Bo", 0)]
    assert table_of("--to 2020-02-29") == [("Ana", 60), ("Bo", 0)]
    assert table_of("--from 2021-01-01") == []


def test_one_game_is_found_in_any_case_and_within_dates(run):
    assert dict(table_of("--game-name aZUL")) == {"Bo": 60, "Dee": 60, "Cy": 0}
    assert table_of("--game-name Azul --to 2020-03-31") == [("Bo", 60), ("Cy", 0)]


def test_the_page_embed_export_api_and_command_agree(run, client, tmp_path):
    api = client.get(f"/api/v1/leagues/club/standings/?{MARCH}").json()
    assert api == loads(cantina("standings club --json --from 2020-03-01 --to 2020-03-31"))
    cantina("export club standings", tmp_path / "march.csv", "--from=2020-03-01", "--to=2020-03-31")
    written = (tmp_path / "march.csv").read_bytes()
    assert written.splitlines()[1].startswith(b"1,Bo,120,2,")
    assert client.get(f"/leagues/club/export/standings.csv?{MARCH}").content == written
    assert client.get(f"/api/v1/leagues/club/export/?subject=standings&{MARCH}").content == written
    for page in ("", "embed/"):
        text = client.get(f"/leagues/club/{page}?{MARCH}").text
        assert ("March 2020" in text, "Cy" in text, "Dee" in text) == (True, True, False)
    explained = client.get(f"/api/v1/leagues/club/standings/{run.id('Bo')}/?{MARCH}").json()
    assert [outing["points"] for outing in explained["outings"]] == [60, 60]


def test_a_late_ruling_counts_in_the_month_of_its_game_but_not_at_an_earlier_revision(run):
    before = run.season.revision
    run.rule("penalty", round=20200331, table=1, player=run.id("Bo"), points=Fraction(100))
    march = "--from 2020-03-01 --to 2020-03-31"
    assert table_of(march) == [("Ana", 30), ("Bo", 20), ("Cy", 0)]
    assert table_of(f"{march} --as-of {before}")[0] == ("Bo", 120)
    assert dict(table_of("--from 2020-04-01"))["Bo"] == 0


def test_the_page_lists_each_months_winner(run, client):
    page = words(client.get("/leagues/club/"))
    assert "April 2020 Dee 60 points March 2020 Bo 120 points February 2020 Ana 60 points" in page


def test_a_night_belongs_to_its_day_in_the_leagues_time_zone(new_league):
    with time_machine.travel("2027-04-01 03:00+00:00"):
        run = new_league(players=4, calendar=calendar.plan_calendar(None, "America/Los_Angeles", None, None))
        run.finish(*run.seat())
    assert (len(table_of("--to 2027-03-31")), table_of("--from 2027-04-01")) == (4, [])


@pytest.mark.parametrize(
    ("start", "end", "why"), [("2020-04-01", "2020-03-01", "before it starts"), ("2020-02-30", "2020-03-01", "date")]
)
def test_a_bad_range_is_refused_in_words(run, client, start, end, why):
    with pytest.raises(CommandError, match=why):
        table_of(f"--from {start} --to {end}")
    for path in ("/leagues/club/", "/leagues/club/embed/", "/api/v1/leagues/club/standings/"):
        response = client.get(f"{path}?from={start}&to={end}")
        assert (response.status_code in (400, 422), why in response.text) == (True, True)


def test_by_average_those_short_of_the_minimum_come_last_and_are_told_what_they_need(new_league, client):
    run = new_league(format="free", scoring=Scoring(rank_by="average", min_games=2))
    for names in (["Cy", "Bo"], ["Ana", "Bo"], ["Bo", "Ana", "Dee"], ["Bo", "Dee"]):
        log(run, date(2020, 3, 1), *names)
    assert table_of("", "points", "average", "qualified", "games_needed") == [
        ("Ana", 90, 45, True, 0),
        ("Bo", 120, 30, True, 0),
        ("Dee", 0, 0, True, 0),
        ("Cy", 60, 60, False, 1),
    ]
    assert "1 more game" in words(client.get("/leagues/club/"))
    lines = client.get("/leagues/club/export/standings.csv").text.splitlines()
    assert (lines[0][-30:], lines[-1][-8:]) == ("average,qualified,games_needed", ",60,no,1")


def test_turning_up_earns_points_once_a_day(new_league):
    run = new_league(format="free", scoring=Scoring(attendance=Fraction(5)))
    for day in (1, 1, 2):
        log(run, date(2020, 3, day), "Ana", "Bo")
    assert table_of("", "points", "attendance") == [("Ana", 190, 10), ("Bo", 10, 10)]


@needs_samples
def test_the_sample_club_has_a_champion_for_each_year(new_league, client):
    run, path = new_league(), SAMPLES / "club-results.csv"
    results(run, path.read_bytes())
    tables, points = defaultdict(list), defaultdict(Counter)
    for row in csv.DictReader(path.read_text("utf-8").splitlines()):
        tables[int(row["date"][:4]), row["round"], row["table"]].append((row["player"], int(row["place"])))
    for (year, *_where), seats in tables.items():
        for name, place in seats:
            halves = sum(2 * (other > place) + (other == place) for _name, other in seats) - 1
            points[year][name] += Fraction(30 * halves, len(seats) - 1)
    champions = {year: earned.most_common(1)[0] for year, earned in points.items()}
    found = {it.days.start.year: it.winners for it in winners_by(run.season, Slice.year_of)}
    assert len(champions) >= 8
    page = words(client.get("/leagues/club/"))
    for year, (name, earned) in champions.items():
        assert [(winner.player, winner.points) for winner in found[year]] == [(run.id(name), earned)]
        assert table_of(f"--from {year}-01-01 --to {year}-12-31")[0] == (name, float(earned))
        assert f"All of {year} {name}" in page
