from datetime import date
from json import loads

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.club import NAMES
from tests.command_line import cantina
from tests.pages.visits import words
from tournament.access import ANONYMOUS, SYSTEM
from tournament.actions import results
from tournament.actions.plays import log_game
from tournament.actions.series import SeriesPlan, create_series
from tournament.competition import ratings as model
from tournament.competition.finals import Finals
from tournament.competition.results import Result
from tournament.queries import outcomes, ratings
from tournament.queries.ratings import club_ratings
from tournament.state import loading


@pytest.fixture
def upset(new_league):
    """Ana to Ida are seeded in that order, and the worst seed wins every table of the finals."""
    run = new_league(table_size=2, finals=Finals(8, knockout=True))
    run.table(1, *NAMES[:9])
    for _round in range(3):
        for table in run.seat(finals=True):
            results.enter_result(SYSTEM, run.league, *table.key, Result.of(scores=table.players))
    return run


def test_the_eighth_seed_who_wins_the_final_is_placed_first_everywhere(upset, client):
    placings = client.get("/api/v1/leagues/club/placings/").json()
    assert placings == loads(cantina("placings club --json"))
    order = ["Hal", "Gus", "Eli", "Fay", "Ana", "Bo", "Cy", "Dee", "Ida"]
    assert [(row["place"], row["name"]) for row in placings["results"]] == list(enumerate(order, 1))
    assert client.get("/leagues/club/export/placings.csv").text.splitlines()[1] == "1,Hal,8"
    for path in ("placings/", "placings/embed/"):
        text = client.get(f"/leagues/club/{path}").text
        assert sorted(order, key=lambda name: text.index(f">{name}<")) == order
    assert "Final placings" in words(client.get("/leagues/club/"))
    assert "Champion" in words(client.get(f"/players/{upset.id('Hal')}/"))
    assert "2nd" in words(client.get(f"/players/{upset.id('Gus')}/"))
    assert [(name, row.standing.rank) for name, row in upset.rows().items()] == [
        *zip(NAMES, range(1, 10), strict=False)
    ]


def test_a_ruling_on_the_final_changes_the_placings_but_not_their_past(upset):
    before = upset.season.revision
    upset.rule("forfeit", round=4, table=1, player=upset.id("Hal"))
    assert cantina("placings club").split()[2:6] == ["1", "Gus", "2", "Hal"]
    assert cantina(f"placings club --as-of {before}").split()[2:4] == ["1", "Hal"]


def test_a_no_show_that_is_ruled_a_forfeit_is_not_rated(new_league):
    run = new_league()
    run.table(1, "Ana", "Bo", places=False)
    run.rule("forfeit", round=1, table=1, player=run.id("Bo"))
    assert (run.points(), club_ratings(ANONYMOUS)) == ({"Ana": 60, "Bo": 0}, {})


def test_those_who_came_are_rated_among_themselves(new_league):
    run = new_league()
    run.table(1, "Ana", "Bo", "Cy", places=False)
    run.rule("forfeit", round=1, table=1, player=run.id("Ana"))
    run.finish(run.season.tables[1, 1])
    rated = club_ratings(ANONYMOUS)
    assert rated.keys() == {run.id("Bo"), run.id("Cy")}
    assert rated[run.id("Bo")].value > rated[run.id("Cy")].value


def test_ratings_that_are_carried_on_equal_those_made_afresh(new_league, monkeypatch):
    run, rated, rate = new_league(format="free"), [], model.BradleyTerryFull.rate
    players = run.add("Ana", "Bo", "Cy")
    monkeypatch.setattr(model.BradleyTerryFull, "rate", lambda *args, **more: rated.append(1) or rate(*args, **more))
    costs = []
    for day, places in [(5, [1, 2, 3]), (6, [3, 1, 2]), (7, [2, 1, 3]), (1, [3, 2, 1]), (8, [1, 1, 3])]:
        log_game(SYSTEM, run.league, players, places=places, played_on=date(2020, 3, day))
        rated.clear()
        carried_on = club_ratings(ANONYMOUS)
        costs.append(len(rated))
        ratings.kept.clear()
        assert carried_on == club_ratings(ANONYMOUS)
    assert costs == [1, 1, 1, 4, 1]
    run.rule("void", round=20200306, table=1)
    assert {rating.games for rating in club_ratings(ANONYMOUS).values()} == {4}


def test_each_game_has_its_page_of_ratings_and_a_career_draws_the_curve(new_league, client):
    run = new_league(format="free")
    ana, bo, cy = run.add("Ana", "Bo", "Cy")
    for players, game in [([ana, bo], "Azul"), ([ana, bo], "Azul"), ([cy, ana], "Hive")]:
        log_game(SYSTEM, run.league, players, places=[1, 2], game_name=game)
    new_league(slug="secret", public=False).table(1, "Zed", "Ana")
    usual, hive = (words(client.get(f"/ratings/{query}")) for query in ("", "?game_name=hive"))
    assert (usual.index("Ana") < usual.index("Bo"), "Cy" in usual, "Zed" in usual) == (True, False, False)
    assert hive.index("Cy") < hive.index("Ana")
    assert client.get(f"/players/{ana}/").text.count("<polyline") == 1


@pytest.mark.parametrize("path", ["/players/{ana}/", "/series/tour{seasons}/"])
def test_many_seasons_take_no_more_queries_than_few_and_leave_the_live_one_in_memory(new_league, client, path):
    live, past, counts = new_league(), [], []
    for seasons in (3, 20):
        while len(past) < seasons:
            past.append(new_league(slug=f"past{len(past)}"))
            past[-1].table(1, "Ana", "Bo")
        create_series(SYSTEM, f"tour{seasons}", SeriesPlan("", [(run.league, 1) for run in past]))
        for kept in (loading.seasons.kept, outcomes.kept):
            kept.clear()
        in_play = live.season
        with CaptureQueriesContext(connection) as queries:
            assert client.get(path.format(ana=live.id("Ana"), seasons=seasons)).status_code == 200
        counts.append(len(queries))
        assert live.season is in_play
        assert not any(loading.seasons.kept.get(run.league.stream_id) for run in past)
    assert counts[0] == counts[1]


def test_two_lucky_games_earn_a_rating_but_no_rank(new_league, client):
    run = new_league(format="free")
    *regulars, lucky = run.add("Ana", "Bo", "Cy", "Dee", "Eli", "Zed")
    for players in [regulars, regulars[::-1]] * 2 + [[lucky, *regulars]] * 2:
        log_game(SYSTEM, run.league, players, places=range(1, len(players) + 1))
    rated = club_ratings(ANONYMOUS)
    assert max(rated, key=lambda player: rated[player].value) == lucky
    page = words(client.get("/ratings/"))
    assert ("A rank takes 5 games." in page, "1 Ana" in page) == (True, True)
    assert f"– Zed {rated[lucky].value} 2 The club rating" in page
