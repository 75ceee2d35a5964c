"""A real browser against a real `serve`, whose streams stay open."""

import re

import pytest
from playwright.sync_api import expect

from tests.fixtures.programs import free_port
from tests.processes import inside
from tests.processes.installation import Installation
from tests.processes.players import Player

pytestmark = pytest.mark.processes


def without_polling(route):
    response = route.fetch()
    route.fulfill(response=response, body=re.sub(r"every \d+s, ", "", response.text()))


@pytest.mark.long
def test_a_move_arrives_with_polling_off_and_again_after_the_server_restarts(tmp_path, phone):
    with Installation(tmp_path) as cantina:
        cantina.output("migrate")
        game, links = cantina.python(inside.online_table)
        options = "--only", "web", "--processes", 1, "--port", free_port()
        server, addresses = cantina.serve(*options), []
        page = phone(base_url=server.url)
        page.on("request", lambda request: addresses.append(request.url))
        page.context.request.get(f"/p/{links[0]}/")
        page.route("**/games/*/", without_polling)
        page.goto(f"/games/{game}/")
        expect(page.locator("#game")).to_have_attribute("hx-trigger", "wake")

        def a_move_arrives():
            seat = server.get(f"/api/v1/games/{game}/").json()["to_move"]
            Player(server.url, links[seat]).move(game)
            seq = server.get(f"/api/v1/games/{game}/").json()["seq"]
            expect(page.locator("#game")).to_have_attribute("data-seq", str(seq))

        for _ in range(3):
            a_move_arrives()
        assert [address for address in addresses if "/live/" in address] == [f"{server.url}/live/?game={game}"]
        server.kill()
        server = cantina.serve(*options)
        for _ in range(2):
            a_move_arrives()

        page.unroute_all()
        page.route("**/live/*", lambda route: route.abort())
        page.reload()
        a_move_arrives()
