from fractions import Fraction
from json import loads

import pytest
from django.core.management import CommandError

from tests.command_line import cantina
from tests.pages.visits import signed_in
from tournament.access import ANONYMOUS, SYSTEM
from tournament.actions import people, roster, rounds
from tournament.actions.erasure import erase_player
from tournament.actions.series import SeriesPlan, change_series, create_series, delete_series, start_next_divisions
from tournament.competition.finals import Finals
from tournament.competition.results import Result
from tournament.errors import Conflict, Forbidden, Invalid, NotFound
from tournament.models import League, Series
from tournament.queries.leagues import season_of
from tournament.queries.people import names_of
from tournament.queries.ratings import club_ratings
from tournament.queries.series import find_series, series_table


@pytest.fixture
def events(new_league):
    """Points for four seats are 60, 40, 20 and 0."""
    may, june = new_league(slug="may"), new_league(slug="june")
    may.table(1, "Ana", "Bo", "Cy", "Dee")
    june.table(1, "Bo", "Cy", "Eli", "Ana", places=[1, 2, 2, 4])
    return may, june


@pytest.fixture
def divisions(new_league):
    top, second = new_league(slug="top"), new_league(slug="second")
    top.table(1, "Ana", "Bo", "Cy", "Dee")
    second.table(1, "Eli", "Fay", "Gus", "Hal")
    return create_series(SYSTEM, "ladder", SeriesPlan("Ladder", [(top.league, 1), (second.league, 1)], promote=1))


def table_of(arguments=""):
    cantina(f"create_series tour --league may {arguments}")
    return [(row["rank"], row["name"], row["points"]) for row in loads(cantina("series tour --json"))["results"]]


def rosters(series):
    return [sorted(names_of(season_of(league).players).values()) for league in series_table(SYSTEM, series).leagues]


def test_league_points_add_up(events):
    assert table_of("--league june") == [(1, "Bo", 100), (2, "Ana", 60), (3, "Cy", 50), (4, "Eli", 30), (5, "Dee", 0)]


def test_level_players_share_the_points_of_their_places_and_later_places_earn_nothing(events):
    table = table_of('--league june --points "25,18,15"')
    assert table == [(1, "Bo", 43), (2, "Cy", 31.5), (3, "Ana", 25), (4, "Eli", 16.5), (5, "Dee", 0)]


def test_the_best_leagues_are_chosen_after_weighting(events):
    table = table_of("--league june=2 --best 1")
    assert table == [(1, "Bo", 120), (2, "Ana", 60), (2, "Cy", 60), (2, "Eli", 60), (5, "Dee", 0)]


def test_points_for_placings_follow_the_final(new_league):
    may = new_league(slug="may", finals=Finals(2))
    may.table(1, "Ana", "Bo", "Cy", "Dee")
    [final] = may.seat(finals=True)
    may.rule("forfeit", round=2, table=final.number, player=may.id("Ana"))
    assert table_of("--points 10,6,3") == [(1, "Bo", 10), (2, "Ana", 6), (3, "Cy", 3), (4, "Dee", 0)]


def test_entering_without_playing_earns_nothing(events):
    events[0].add("Fay")
    assert table_of("--points 5,4,3,2,1")[-2:] == [(4, "Dee", 2), (5, "Fay", 0)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--league may", "“may” is named twice"),
        ("--league july", "no league"),
        ("--league june=0", "more than 0"),
        ("--league june=heavy", "heavy"),
        ("--points 25,many", "many"),
        ("--best 0", "1"),
        ("--promote 1", "two leagues or more"),
        ("--league june --promote 1 --best 1", "not added up"),
    ],
)
def test_a_bad_series_is_refused_in_words_and_nothing_is_saved(events, arguments, words):
    with pytest.raises(CommandError, match=words):
        table_of(arguments)
    assert not Series.objects.exists()


def test_a_private_league_adds_nothing_to_a_strangers_table(events, new_league):
    may, secret = events[0], new_league(slug="secret", public=False)
    secret.table(1, "Dee", "Zed")
    series = create_series(SYSTEM, "tour", SeriesPlan("", [(secret.league, 3), (may.league, 1)], best=1))
    alone = create_series(SYSTEM, "alone", SeriesPlan("", [(may.league, 1)]))
    assert series_table(ANONYMOUS, series).as_json() == series_table(ANONYMOUS, alone).as_json()
    assert series_table(may.actor("Zed"), series).as_json()["results"][0]["points"] == 180
    change_series(SYSTEM, series, SeriesPlan("", [(secret.league, 1)]))
    with pytest.raises(NotFound):
        find_series(ANONYMOUS, "tour")


def test_merging_and_erasing_players_flow_into_a_series_and_the_ratings(events):
    may, june = events
    table_of("--league june")
    assert club_ratings(ANONYMOUS)[may.id("Dee")].games == 1
    people.merge_players(SYSTEM, may.player("Dee"), june.player("Eli"))
    erase_player(SYSTEM, may.player("Bo"))
    rows = {row["name"]: row for row in loads(cantina("series tour --json"))["results"]}
    assert (len(rows), rows.keys() & {"Bo", "Eli"}) == (4, set())
    assert [share["points"] for share in rows["Dee"]["leagues"]] == [0, 30]
    assert club_ratings(ANONYMOUS)[may.id("Dee")].games == 2


def test_a_series_is_exported_and_embedded_as_a_stranger_sees_it(events, new_league, client, organiser_user):
    new_league(slug="secret", public=False).table(1, "Zed", "Ana")
    table_of("--league june --league secret")
    lines = client.get("/series/tour/standings.csv").text.splitlines()
    assert (lines[0].lstrip("\ufeff"), lines[1], lines[-1]) == (
        "rank,player,points,may,june",
        "1,Bo,100,40,60",
        "5,Dee,0,0,",
    )
    staff = signed_in(organiser_user)
    assert ("Zed" in staff.get("/series/tour/").text, "Zed" in staff.get("/series/tour/embed/").text) == (True, False)
    for path in ("/", "/series/", "/series/tour/", "/api/v1/series/tour/", "/api/v1/series/tour/standings/"):
        response = client.get(path)
        assert (response.status_code, "secret" in response.text) == (200, False)


def test_only_organisers_make_and_delete_a_series_and_its_leagues_stay(events, judge):
    plan = SeriesPlan("", [(events[0].league, Fraction(1, 2))])
    with pytest.raises(Forbidden):
        create_series(judge, "tour", plan)
    delete_series(SYSTEM, create_series(SYSTEM, "tour", plan))
    assert (Series.objects.count(), events[0].points()["Ana"]) == (0, 60)


def test_the_next_season_swaps_the_last_of_one_division_with_the_first_of_the_next(divisions):
    following = start_next_divisions(SYSTEM, divisions, "Autumn", end_old=True)
    assert rosters(following) == [["Ana", "Bo", "Cy", "Eli"], ["Dee", "Fay", "Gus", "Hal"]]
    assert season_of(League.objects.get(slug="top")).ended
    with pytest.raises(Conflict, match="started already"):
        start_next_divisions(SYSTEM, divisions, "Autumn")


def test_the_organiser_can_change_the_proposal_and_those_who_dropped_are_left_out(divisions):
    ids = {name: player for player, name in series_table(SYSTEM, divisions).names.items()}
    roster.drop(SYSTEM, League.objects.get(slug="second"), ids["Eli"])
    with pytest.raises(Invalid, match="only 2 divisions"):
        start_next_divisions(SYSTEM, divisions, "Autumn", {ids["Ana"]: 2})
    following = start_next_divisions(SYSTEM, divisions, "Autumn", {ids["Dee"]: 0, ids["Bo"]: None})
    assert rosters(following) == [["Ana", "Cy", "Dee", "Fay"], ["Gus", "Hal"]]


def test_players_level_across_the_line_are_pointed_out(divisions):
    top = League.objects.get(slug="top")
    ids = {name: player for player, name in series_table(SYSTEM, divisions).names.items()}
    rounds.enter_table(SYSTEM, top, 2, [ids[it] for it in ("Ana", "Bo", "Dee", "Cy")], Result.of([1, 2, 3, 4]))
    assert {move.player for move in series_table(SYSTEM, divisions).moves() if move.close} == {ids["Cy"], ids["Dee"]}


def test_divisions_are_listed_one_after_the_other(divisions):
    rows = loads(cantina("series ladder --json"))["results"]
    assert [(row["rank"], row["name"], row["points"]) for row in rows[3:5]] == [(4, "Dee", 0), (5, "Eli", 60)]
    assert cantina("series ladder").splitlines()[5].split() == ["5", "60", "2", "Eli"]
