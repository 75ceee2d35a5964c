"""A season by the API alone, through a client that is generated from the served schema."""

import importlib
import subprocess
import sys
from datetime import date
from random import Random

import pytest

from games.record import read_record
from tests.api.calling import operations
from tests.club import NAMES
from tests.scheduler import mismatches

pytest.importorskip("openapi_python_client")


@pytest.fixture
def generated(live_server, tmp_path, monkeypatch):
    (tmp_path / "config.yaml").write_text("{post_hooks: [], http_timeout: 120}")
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--meta=none", "--fail-on-warning"]
    command += [f"--url={live_server.url}/api/v1/schema/", "--output-path=cantina_client", "--config=config.yaml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    monkeypatch.syspath_prepend(tmp_path)
    return importlib.import_module("cantina_client"), importlib.import_module("cantina_client.models")


class Program:
    """`program.get_game(id)` calls the generated function of that name."""

    def __init__(self, client):
        self.client = client

    def __getattr__(self, name):
        endpoint = importlib.import_module(f"cantina_client.api.{operations()[name]['tags'][0]}.{name}")

        def call(*path, **rest):
            response = endpoint.sync_detailed(*path, client=self.client, **rest)
            assert response.status_code < 300, response.content
            return response.parsed

        return call


@pytest.mark.long
def test_a_season_runs_from_sign_up_to_champion(generated, live_server, admin):
    package, m = generated

    def program(token=None):
        client = package.AuthenticatedClient(live_server.url, token) if token else package.Client(live_server.url)
        return Program(client)

    def publish(**terms):
        draft = organiser.draft_round("cup", body=m.NewDraft(**terms))
        return organiser.publish_round("cup", body=m.Publication(draft.revision))

    def play(table):
        game = public.get_game(table.game_id)
        while game.status == "in_progress":
            mover = players[game.player_ids[game.to_move]]
            move = rng.choice(mover.get_game(game.id).legal)
            game = mover.make_move(game.id, body=m.NewMove(game.seq, move), idempotency_key=str(game.seq))
        return game

    organiser, public, rng = program(admin.token), program(), Random(1)
    settings = m.Settings(venue=m.SettingsVenue.ONLINE, table_size=2, options=m.SabaccOptions(hands=1))
    settings.finals = m.Finals(cut=2)
    organiser.create_league(body=m.NewLeague("cup", m.NewLeagueGame.SABACC, settings=settings))
    link = organiser.get_sign_up_link("cup").secret
    contacts = [public.sign_up(body=m.SignUp(link, name)) for name in NAMES[:4]]
    players = {contact.player: program(contact.secret) for contact in contacts}

    for table in publish().tables:
        assert list(play(table).places) == [seat.place for seat in public.get_table("cup", 1, table.number).players]
    assert read_record(public.get_record(table.game_id).payload.read()).status == "finished"
    after_one_round = public.get_standings("cup")

    organiser.change_league("cup", body=m.LeagueChange(settings=m.Settings(venue=m.SettingsVenue.TABLE)))
    organiser.check_in("cup", body=m.Players(list(players)))
    for table in publish().tables:
        first, second = (players[seat.player] for seat in table.players)
        assert first.enter_result("cup", 2, table.number, body=m.Result(places=[1, 2])).status == "waiting"
        assert second.confirm_result("cup", 2, table.number, body=m.Confirmation()).status == "confirmed"

    dispute = second.open_dispute("cup", body=m.NewDispute(2, table.number, "We entered it the wrong way round."))
    terms = {"kind": "set-result", "reason": "Both agree.", "dispute": dispute.number, "result": {"places": [2, 1]}}
    preview = organiser.preview_ruling("cup", body=m.Proposal.from_dict(terms))
    organiser.make_ruling("cup", body=m.NewRuling.from_dict(terms | {"token": preview.token}))
    standings = public.get_standings("cup").results
    assert len(preview.changes) >= 2
    assert {(it.player, it.after.points) for it in preview.changes} <= {(row.player, row.points) for row in standings}
    assert public.get_standings("cup", as_of=after_one_round.revision) == after_one_round

    [final] = publish(finals=True).tables
    organiser.enter_result("cup", 3, 1, body=m.Result(scores=[0.5, 2]))
    league = organiser.change_league("cup", body=m.LeagueChange(ended=True))
    assert (league.ended, league.champion.player) == (True, final.players[1].player)
    assert public.get_standings("cup").results == standings
    assert mismatches() == []


@pytest.mark.long
def test_slices_averages_placings_series_and_divisions_are_read(generated, live_server, admin):
    package, m = generated
    organiser = Program(package.AuthenticatedClient(live_server.url, admin.token))
    public = Program(package.Client(live_server.url))

    def log(league, month, players, **game):
        body = {"players": players, "result": {"places": [1, 2]}, "played_on": f"2020-{month:02}-05", **game}
        organiser.log_game(league, body=m.NewPlay.from_dict(body))

    def figures(table, *keys):
        return [tuple(getattr(row, key) for key in keys) for row in table.results]

    ids = {}
    for slug, names in {"top": NAMES[:2], "second": NAMES[2:4]}.items():
        settings = {"format": "free", "scoring": {"rank_by": "average", "min_games": 2}}
        organiser.create_league(body=m.NewLeague.from_dict({"slug": slug, "game": "other", "settings": settings}))
        link = organiser.get_sign_up_link(slug).secret
        ids[slug] = [public.sign_up(body=m.SignUp(link, name)).player for name in names]
        log(slug, 2, ids[slug])
        log(slug, 2, ids[slug])
    log("top", 3, ids["top"][::-1], game_name="Azul")

    assert figures(public.get_standings("top"), "name", "average", "qualified") == [("Ana", 40, True), ("Bo", 20, True)]
    march = public.get_standings("top", from_=date(2020, 3, 1), to=date(2020, 3, 31))
    assert (figures(march, "name", "games_needed"), march.undated) == ([("Bo", 1), ("Ana", 1)], 0)
    assert public.get_standings("top", game_name="Azul").results == march.results
    assert len(public.explain_standing("top", ids["top"][0], from_=date(2020, 3, 1)).outings) == 1
    assert figures(public.get_final_placings("top"), "place", "name") == [(1, "Ana"), (2, "Bo")]
    ratings = dict(figures(public.list_ratings(game_name="Azul"), "name", "rating"))
    assert ratings["Bo"] > ratings["Ana"]

    leagues = [m.SeriesLeague("top", weight=2), m.SeriesLeague("second")]
    organiser.create_series(body=m.NewSeries(slug="tour", leagues=leagues, points=[25, 10]))
    tour = public.get_series_standings("tour")
    assert figures(tour, "rank", "name", "points") == [(1, "Ana", 50), (2, "Cy", 25), (3, "Bo", 20), (4, "Dee", 10)]
    assert [(share.league, share.place) for share in tour.results[2].leagues] == [("top", 2)]

    organiser.change_series("tour", body=m.SeriesPlan([m.SeriesLeague(slug) for slug in ids], promote=1))
    moves = organiser.get_division_moves("tour")
    assert figures(moves, "name", "goes_to") == [("Ana", 1), ("Bo", 2), ("Cy", 1), ("Dee", 2)]
    stays = m.DivisionChoice(ids["top"][1], 1)
    following = organiser.start_next_divisions("tour", body=m.NextDivisions("autumn", players=[stays]))
    assert [len(public.get_standings(it.league).results) for it in following.leagues] == [3, 1]
    assert figures(public.list_series(), "slug") == [("autumn",), ("tour",)]
