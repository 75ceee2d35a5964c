"""Streams as a WSGI server gives them: what is new, and then the end. Those held open are in tests/processes/."""

import pytest
from django.test import Client
from django.utils import timezone

from tests.processes.listeners import events_in
from tournament.actions import leagues, people
from tournament.actions.tokens import create_token
from tournament.http.listening import ROOM, Glance
from tournament.models import Downtime


@pytest.fixture
def run(new_league):
    run = new_league("sabacc", players=2, venue="online")
    run.seat()
    return run


def heard(path, **headers):
    response = Client().get(f"/api/v1/{path}/stream/", headers=headers)
    assert (response.status_code, response["Content-Type"]) == (200, "text/event-stream")
    return events_in(response.text)


def test_a_games_stream_says_where_it_stands_unless_the_listener_knows(run):
    game = run.game()
    assert heard(f"games/{game.id}") == [{"id": str(game.seq), "data": {"game_id": game.id, "seq": game.seq}}]
    assert heard(f"games/{game.id}", last_event_id=str(game.seq)) == []
    later = run.play(turns=2)
    for known in (str(game.seq), "99999", "what?"):
        assert [event["id"] for event in heard(f"games/{game.id}", last_event_id=known)] == [str(later.seq)]


def test_a_leagues_stream_has_its_revision_and_turns_that_stand_outside_revisions(run):
    revision, game = run.season.revision, run.play(turns=1)
    change, turn = heard("leagues/club", accept="text/event-stream")
    assert change == {"id": str(revision), "data": {"league": "club", "revision": revision}}
    assert (turn["event"], "id" in turn) == ("turn", False)
    assert turn["data"].items() >= {"game_id": game.id, "seq": game.seq, "seat": game.match.to_move}.items()
    assert run.id(turn["data"]["name"]) == turn["data"]["player"] == game.setup.players[game.match.to_move]
    assert heard("leagues/club", last_event_id=str(revision)) == [turn]


def test_a_private_leagues_streams_are_for_its_own_people(new_league, organiser):
    run, other = new_league("sabacc", players=2, venue="online", public=False), new_league(slug="other")
    run.seat()
    other.add("Zed")
    statuses = {
        "": 404,
        "unknown": 401,
        run.player("Zed").link: 404,
        create_token(organiser, "other", league=other.league): 404,
        run.player("Ana").link: 200,
        create_token(organiser, "reader", read_only=True): 200,
    }
    for secret, status in statuses.items():
        caller, browser = Client(headers={"Authorization": secret and f"Bearer {secret}"}), Client()
        for path in ("leagues/club", f"games/{run.game().id}"):
            assert caller.get(f"/api/v1/{path}/stream/").status_code == status
        browser.get(f"/p/{secret}/")
        for query in ("league=club", f"game={run.game().id}"):
            assert browser.get(f"/live/?{query}").status_code == (204 if secret == run.player("Ana").link else 404)


def test_a_pages_listener_is_known_by_its_session_until_that_ends(run, organiser_user):
    player, organiser, stranger = Client(), Client(), Client()
    player.get(f"/p/{run.player('Ana').link}/")
    organiser.force_login(organiser_user, backend="django.contrib.auth.backends.ModelBackend")
    listeners = [each.get("/live/?league=club", **{ROOM: True}).listener for each in (player, organiser, stranger)]
    assert all(listener.is_still_known() and listener.may_still_see(Glance()) for listener in listeners)

    people.revoke_link(run.organiser, run.player("Ana"))
    organiser.logout()
    leagues.present_league(run.organiser, run.league, name="Club", public=False)
    assert [listener.is_still_known() for listener in listeners] == [False, False, True]
    assert not listeners[2].may_still_see(Glance())


def test_a_players_page_follows_their_games_and_the_clubs_names(run, client):
    client.get(f"/p/{run.player('Ana').link}/")
    listener = client.get("/live/", **{ROOM: True}).listener
    for change in (lambda: run.play(turns=1), lambda: people.rename_player(run.organiser, run.player("Bo"), "Bea")):
        assert not listener.news(Glance())
        change()
        assert listener.news(Glance())


def test_a_games_page_is_drawn_again_after_a_name_changes_or_the_server_has_been_off(run, client):
    def poll(etag):
        return client.get(f"/games/{run.game().id}/", headers={"HX-Request": "true", "If-None-Match": etag})

    etag = poll('"none"')["ETag"]
    assert poll(etag).status_code == 304
    people.rename_player(run.organiser, run.player("Bo"), "Bea")
    assert "Bea" in (fresh := poll(etag)).text
    Downtime.objects.create(off_at=timezone.now(), back_at=timezone.now())
    assert poll(fresh["ETag"]).status_code == 200
