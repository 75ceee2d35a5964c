"""Changes are pushed by a real `serve`, on both databases."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.processes import inside
from tests.processes.installation import CHECKOUT
from tests.processes.listeners import Listener, events_in
from tests.processes.players import Player
from tests.processes.servers import wait_until
from tournament.http import hub

pytestmark = pytest.mark.processes


def test_a_move_on_one_server_is_pushed_by_another_until_the_link_is_revoked(cantina):
    game, links = cantina.python(inside.online_table)
    here, there = (cantina.serve("--only", "web", "--processes", 1) for _ in range(2))

    def move():
        seat = here.get(f"/api/v1/games/{game}/").json()["to_move"]
        Player(here.url, links[seat]).move(game)
        return here.get(f"/api/v1/games/{game}/").json()

    path = f"/api/v1/games/{game}/stream/"
    with (
        Listener(there.url, path) as stranger,
        Listener(there.url, path, links[0]) as player,
        Listener(there.url, "/api/v1/leagues/cup/stream/") as league,
    ):
        now = move()
        for listener in (stranger, player):
            listener.hears(now["seq"])
            assert listener.events[-1]["data"] == {"game_id": game, "seq": now["seq"]}
        wait_until(lambda: league.events[-1]["data"].get("seq") == now["seq"], "the league has told of the turn")
        assert (league.events[-1]["data"]["seat"], len(league.ids)) == (now["to_move"], 1)

        me = {"headers": {"Authorization": f"Bearer {links[0]}"}}
        links[0] = here.request("POST", f"/api/v1/players/{now['player_ids'][0]}/secret/", **me).json()["secret"]
        stranger.hears(move()["seq"])
        wait_until(lambda: 401 in player.statuses, "the old link is turned away")
        assert player.ids[-1] == now["seq"]
        assert stranger.statuses == league.statuses == [200]

        there.process.terminate()
        assert there.process.wait(60) == 0
    assert "Traceback" not in here.log() + there.log()


def test_listeners_and_silent_connections_take_no_thread_even_with_few_files_allowed(laptop):
    token, (game,) = laptop.python(inside.long_games, 1)
    laptop.command = ["sh", "-c", 'ulimit -S -n 256 && exec "$@"', "sh", *CHECKOUT]
    server = laptop.serve("--only", "web", "--processes", 1)
    site, request = urlsplit(server.url), f"GET /api/v1/games/{game}/stream/ HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with ExitStack() as stack:
        phones = [stack.enter_context(socket.create_connection((site.hostname, site.port), 60)) for _ in range(330)]
        listening, half_done = phones[:300], phones[300:315]
        for phone in half_done:
            phone.sendall(b"POST /api/v1/games/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
        for phone in listening:
            phone.sendall(request.encode())
        streams = [stack.enter_context(phone.makefile("rb")) for phone in listening]
        assert all(any(line.startswith(b"id: ") for line in stream) for stream in streams)

        player = Player(server.url, token)
        player.move(game)
        news = f"id: {player.choose(game)['seq']}\n".encode()
        assert all(news in stream for stream in streams)
        [process] = server.part("gunicorn").children()
        assert process.num_threads() < 12


def test_listeners_beyond_the_limit_get_the_news_and_are_sent_away_while_pages_still_answer(laptop):
    _token, (game,) = laptop.python(inside.long_games, 1)
    laptop.command = ["sh", "-c", 'ulimit -n 100 && exec "$@"', "sh", *CHECKOUT]
    server, path = laptop.serve("--only", "web", "--processes", 1), f"/api/v1/games/{game}/stream/"
    site = urlsplit(server.url)
    with ExitStack() as stack:
        for _ in range(50):
            phone = stack.enter_context(closing(HTTPConnection(site.netloc, timeout=60)))
            phone.request("GET", path)
            assert stack.enter_context(phone.getresponse()).getheader("Content-Length") is None
        [event] = events_in(server.get(path).data.decode())
        assert event["data"]["game_id"] == game
        assert server.get(f"/live/?game={game}").status == 204
        assert server.get(f"/games/{game}/").status == 200

    def is_let_in():
        with closing(HTTPConnection(site.netloc, timeout=60)) as phone:
            phone.request("GET", f"/live/?game={game}")
            with phone.getresponse() as answer:
                return answer.status == 200

    wait_until(is_let_in, "there is room again")


def test_one_address_cannot_take_every_listeners_place(monkeypatch):
    monkeypatch.setattr(hub, "MOST_FROM_ONE_ADDRESS", 2)
    monkeypatch.setattr(hub.Hub, "_run", lambda *arguments: None)
    room, phone = hub.Hub(), SimpleNamespace(address="pub")

    async def crowd_in():
        with room.joined(phone), room.joined(phone):
            assert (room.has_room("pub"), room.has_room("home")) == (False, True)
        assert room.has_room("pub")

    with ThreadPoolExecutor(1) as thread:  # A browser's tests keep a loop running in this one.
        thread.submit(asyncio.run, crowd_in()).result()
