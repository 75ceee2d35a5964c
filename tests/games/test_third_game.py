"""The third game in a league, with only its folder, its template and a line in the registry.

Its rules are tested with the other games', in test_laws.py.
"""

from random import Random

import pytest

from games.record import read_record
from games.registry import GAMES
from tests.club import Run
from tests.games.twin_suns import LONGER_SUNS, TEMPLATES, TWIN_SUNS
from tests.pages.visits import browser_of, signed_in, words
from tests.scheduler import mismatches
from tournament.actions import games, moves
from tournament.files.records import export_record
from tournament.log.record_audit import check_record
from tournament.models import League, Player
from tournament.state.loading import game_stream, replay_game


@pytest.fixture(autouse=True)
def registered(monkeypatch, settings):
    monkeypatch.setitem(GAMES, TWIN_SUNS.id, TWIN_SUNS)
    engine = settings.TEMPLATES[0]
    settings.TEMPLATES = [engine | {"DIRS": [*engine["DIRS"], TEMPLATES]}]


def test_it_is_seated_played_replayed_and_scored_like_any_other(organiser_user, organiser, client):
    desk = signed_in(organiser_user)
    assert "Twin Suns" in words(desk.get("/new-league/"))
    league = {"name": "Suns", "game": "twin-suns", "venue": "online", "table_size": 3, "public": "on"}
    desk.post("/new-league/", league | {"names": "Ana\nBo\nCy"})
    run = Run(League.objects.get(slug="suns"), organiser)
    run.seat()
    game, rng = run.game(), Random(0)
    players = [Player.objects.get(pk=player) for player in game.setup.players]
    assert browser_of(players[0]).get(f"/games/{game.id}/").text.count("<li data-seat") == 3

    while (game := run.game()).live:
        bearer = {"Authorization": f"Bearer {players[game.match.to_move].link}"}
        seen = client.get(f"/api/v1/games/{game.id}/", headers=bearer).json()
        move = {"seq": seen["seq"], "move": rng.choice(seen["legal"])}
        assert (
            client.post(f"/api/v1/games/{game.id}/moves/", move, "application/json", headers=bearer).status_code == 201
        )

    assert read_record(client.get(f"/api/v1/games/{game.id}/record/").content).places == game.match.places
    assert "Twin Suns" in words(client.get("/rules/twin-suns/"))
    assert client.get(f"/games/{game.id}/replay/").text.count("<li data-seat") == 3
    standings = client.get("/api/v1/leagues/suns/standings/").json()["results"]
    assert {row["name"]: row["rank"] for row in standings} == dict(
        zip(map(str, players), game.match.places, strict=True)
    )
    assert mismatches() == []


def test_its_stored_games_keep_their_rules_when_it_gets_a_second_version(organiser, monkeypatch):
    def won_twice():
        game = games.start_friendly(organiser, "twin-suns", "table", ["Ana", "Bo"])
        for _ in range(2):
            game = moves.make_move(organiser, game.id, game.seq, {"do": "settle", "winners": [0]}).game
        return game

    old = won_twice()
    monkeypatch.setitem(GAMES, TWIN_SUNS.id, LONGER_SUNS)
    new = won_twice()
    assert mismatches() == []
    stored = [replay_game(game_stream(game.id), game.seq) for game in (old, new)]
    assert [(game.match.rules.version, game.status) for game in stored] == [(1, "finished"), (2, "in_progress")]

    record = export_record(stored[0])
    checked = check_record(record.encode())
    assert (checked.replay.status, checked.reaches_head) == ("finished", True)
    assert "altered" in check_record(record.replace('"rules": 1', '"rules": 2').encode()).replay.reason
