"""Games that players log, through the API."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.api.calling import Caller, refusal
from tests.command_line import cantina
from tournament import limits
from tournament.actions import leagues, night, people, plays, scheduling
from tournament.errors import Conflict
from tournament.models import League, Placing
from tournament.state.duties import next_duty
from tournament.state.integrity import verify_stream

PLAYS = "leagues/club/plays/"


@pytest.fixture
def run(new_league):
    return new_league(players=4, format="free")


def as_player(run, name):
    return Caller(run.player(name).link)


def play(run, *names, **more):
    players = [{"name": name[1:]} if name.startswith("+") else run.id(name) for name in names]
    return {"players": players, "result": {"places": list(range(1, len(names) + 1))}} | more


def address(table):
    return f"leagues/club/rounds/{table['round']}/tables/{table['number']}/"


def standings(caller):
    return {row["name"]: (row["played"], row["points"]) for row in caller.read("leagues/club/standings/")["results"]}


def test_an_organisers_game_counts_at_once_and_a_players_once_another_member_confirms(run, admin):
    assert admin.post(PLAYS, play(run, "Cy", "Dee")).json()["status"] == "confirmed"
    logged = as_player(run, "Ana").post(PLAYS, play(run, "Ana", "Bo"))
    assert (logged.status_code, logged.json()["status"]) == (201, "waiting")
    confirm = address(logged.json()) + "result/confirm/"
    assert as_player(run, "Ana").post(confirm).json()["status"] == "waiting"
    assert as_player(run, "Cy").post(confirm).status_code == 403
    assert standings(admin)["Ana"] == (0, 0)
    assert as_player(run, "Bo").post(confirm).json()["status"] == "confirmed"
    assert standings(admin) == {"Ana": (1, 60), "Cy": (1, 60), "Bo": (1, 0), "Dee": (1, 0)}
    assert verify_stream(run.league.stream_id) == []


def test_neither_a_delay_nor_a_guest_confirms_a_logged_game(run, monkeypatch):
    table = as_player(run, "Ana").post(PLAYS, play(run, "Ana", "+Kit")).json()
    assert as_player(run, "Kit").post(address(table) + "result/confirm/").json()["status"] == "waiting"
    later = timezone.now() + timedelta(days=60)
    monkeypatch.setattr(timezone, "now", lambda: later)
    scheduling.advance_league(run.league)
    assert next_duty(run.season) is None
    assert not Placing.objects.exists()


def test_a_player_logs_only_their_own_games_and_a_refusal_leaves_no_guest(run):
    before = run.season.revision
    assert as_player(run, "Ana").post(PLAYS, play(run, "Bo", "+Kit")).status_code == 403
    assert run.season.revision == before
    assert len(run.season.players) == 4


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"players": [1]}, "players"),
        ({"players": [999, 998]}, "players"),
        ({"players": [{"name": "Kit"}, {"name": "kit"}]}, "players"),
        ({"players": [{"name": "ana"}, {"name": "Kit"}]}, "players"),
        ({"players": [{"name": " "}, {"name": "Kit"}]}, "players"),
        ({"result": {"scores": [1, 2, 3]}}, "places"),
        ({"result": {}}, "places"),
        ({"result": None}, "places"),
        ({"played_on": "2190-01-01"}, "played_on"),
        ({"played_on": "1066-10-14"}, "played_on"),
        ({"game": "chess"}, "game"),
        ({"game": "sabacc", "game_name": "Catan"}, "game_name"),
        ({"game": "jabbas-palace", "players": [{"name": f"Guest {n}"} for n in range(7)]}, "players"),
    ],
)
def test_bad_input_names_its_field_and_stores_nothing(run, admin, change, field):
    before = run.season.revision
    assert refusal(admin.post(PLAYS, play(run, "Ana", "Bo") | change))[::2] == (400, field)
    assert run.season.revision == before


def test_a_guest_is_an_opponent_but_unranked_until_made_a_member(run, admin):
    admin.post(PLAYS, play(run, "+Kit", "Ana", "Bo"))
    admin.post(PLAYS, play(run, "Ana", "+KIT"))
    assert standings(admin) == {"Ana": (2, 90), "Bo": (1, 0), "Cy": (0, 0), "Dee": (0, 0)}
    assert [it["name"] for it in admin.read("leagues/club/players/?guest=true")["results"]] == ["Kit"]
    following = leagues.start_new_season(run.organiser, run.league, "next")
    assert following.enrolments.count() == 4
    assert not admin.post(f"leagues/club/players/{run.id('Kit')}/admit/").json()["guest"]
    assert standings(admin)["Kit"] == (2, 60)
    assert verify_stream(run.league.stream_id) == []


def test_a_guest_cannot_check_in_and_merged_with_a_member_is_that_member(new_league, admin):
    run = new_league(players=4, logged_games=True)
    admin.post(PLAYS, play(run, "+Kit", "Ana"))
    with pytest.raises(Conflict, match="guest"):
        night.check_in(run.organiser, run.league, [run.id("Kit")])
    assert len(run.seat()[0].players) == 4
    people.merge_players(run.organiser, run.player("Kit"), run.player(run.add("Kitty") and "Kitty"))
    assert standings(admin)["Kit"] == (1, 60)
    assert verify_stream(run.league.stream_id) == []


def test_a_player_cannot_put_games_on_a_member_of_another_league(run, new_league):
    [zed] = new_league(slug="elsewhere", public=False).add("Zed")
    tables = [as_player(run, "Ana").post(PLAYS, play(run, "Ana", "+Zed")).json() for _again in range(2)]
    [guest] = {table["players"][1]["player"] for table in tables}
    assert guest != zed


def test_each_table_has_its_own_game_and_the_league_remembers_that_the_lowest_score_wins(run, admin):
    def log(**game):
        table = admin.post(PLAYS, play(run, "Ana", "Bo", result={"scores": [3, 9]}, **game)).json()
        return table["game"], table["game_name"], table["players"][0]["place"]

    assert log(game_name="Hearts", low_wins=True) == ("other", "Hearts", 1)
    assert log(game_name="Catan") == ("other", "Catan", 2)
    assert log(game_name=" hearts") == ("other", "Hearts", 1)
    assert log(game_name="Jabba’s Palace") == log(game="jabbas-palace") == ("jabbas-palace", "", 2)
    assert standings(admin)["Ana"] == (5, 120)


def test_the_lowest_score_can_win_in_a_whole_league(db, admin):
    cantina("create_league club --game other --format free --low-wins")
    guests = [{"name": "Kit"}, {"name": "Lu"}]
    table = admin.post(PLAYS, {"players": guests, "result": {"scores": [9, 3]}}).json()
    assert [seat["place"] for seat in table["players"]] == [2, 1]
    seated = {"players": [seat["player"] for seat in table["players"]]}
    admin.post("leagues/club/rounds/1/tables/", seated)
    answer = admin.post("leagues/club/rounds/1/tables/1/result/", {"scores": [1, 2]}).json()
    assert [seat["place"] for seat in answer["players"]] == [1, 2]


def test_a_free_league_of_a_game_with_rules_is_at_real_tables_and_seats_nobody(db, admin):
    cantina("create_league club --game sabacc --format free")
    assert League.objects.get().summary.venue == "table"
    assert "no seating" in admin.post("leagues/club/draft/").json()["detail"]


def test_logged_games_stand_beside_rounds_only_where_allowed_and_take_no_rounds_number(new_league, admin):
    run = new_league(players=4)
    run.finish(*run.seat())
    assert admin.post(PLAYS, play(run, "Ana", "Bo")).status_code == 409
    admin.send("PATCH", "leagues/club/", {"settings": {"logged_games": True}})
    admin.post(PLAYS, play(run, "Ana", "Bo", played_on="2020-02-29"))
    assert run.seat()[0].round == 2
    assert [round.number for round in run.season.rounds_in_order()] == [20200229, 1, 2]
    assert [round["number"] for page in admin.pages("leagues/club/rounds/?limit=1") for round in page["results"]] == [
        1,
        2,
        20200229,
    ]
    assert standings(admin)["Ana"][0] == 2


def test_a_seated_round_names_its_game_and_the_next_is_the_leagues_own_again(new_league, admin):
    run = new_league(players=8)
    assert admin.post("leagues/club/choose-game/", {"game": "sabacc"}).status_code == 204
    run.seat()
    admin.post("leagues/club/choose-game/", {"round": 1, "table": 2, "game_name": "Catan"})
    run.seat()
    games = [
        [(t["game"], t["game_name"]) for t in it["tables"]] for it in admin.read("leagues/club/rounds/")["results"]
    ]
    assert games == [[("sabacc", ""), ("other", "Catan")], [("other", "")] * 2]


def test_a_game_is_taken_back_only_until_someone_answers_and_the_feed_survives_it(run, admin):
    ana = as_player(run, "Ana")
    first = ana.post(PLAYS, play(run, "Ana", "Bo")).json()
    assert ana.send("DELETE", address(first)).status_code == 204
    assert run.season.rounds == {}
    second = ana.post(PLAYS, play(run, "Ana", "Cy")).json()
    assert second["number"] == 2
    as_player(run, "Cy").post(address(second) + "result/object/")
    assert ana.send("DELETE", address(second)).status_code == 409
    assert admin.send("DELETE", address(second)).status_code == 204
    feed = [event for page in admin.pages("leagues/club/events/?limit=2") for event in page["results"]]
    reported = [event["data"]["players"] for event in feed if event["type"] == "result_reported"]
    assert reported == [[run.id("Ana"), run.id("Bo")], [run.id("Ana"), run.id("Cy")]]


def test_a_form_sent_twice_logs_once_and_a_player_cannot_log_without_end(run, monkeypatch):
    monkeypatch.setattr(limits, "WAITING_GAMES", 2)
    game = run.actor("Ana"), run.league, [run.id("Ana"), "Kit"]
    assert [plays.log_game(*game, places=[1, 2], key=key).number for key in "aab"] == [1, 1, 2]
    with pytest.raises(Conflict, match="do not count yet"):
        plays.log_game(*game, places=[1, 2])
