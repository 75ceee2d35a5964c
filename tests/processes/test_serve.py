import re
import signal
import socket
import sys

import psutil
import pytest
import urllib3

from tests.fixtures.programs import free_port
from tests.processes import inside
from tests.processes.installation import ROOT, Installation, is_alive
from tests.processes.listeners import Listener
from tests.processes.servers import wait_until

pytestmark = pytest.mark.processes


def test_a_first_run_migrates_invites_an_organiser_stays_small_and_stops_on_ctrl_c(tmp_path):
    with Installation(tmp_path) as cantina:
        server = cantina.serve()
        server.wait_for_a_tick()
        link = re.search(r"^  (http\S+)$", server.log(), re.MULTILINE)[1]
        assert urllib3.request("GET", link).status == 200

        family = server.family()
        assert sum(process.memory_info().rss for process in family) < 420e6

        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert not any(map(is_alive, family))
        assert "Traceback" not in server.log()


@pytest.mark.long
def test_a_child_that_dies_is_started_again_and_sigterm_stops_them_all(cantina):
    server = cantina.serve("--processes", 1)
    server.wait_for_a_tick()
    parts = [server.part(word) for word in ("gunicorn", "worker", "beat")]
    doomed = [*parts, *parts[0].children()]
    for part in parts:
        part.kill()

    wait_until(lambda: not any(map(is_alive, doomed)), "the web server's own children have gone too")
    server.wait_for_a_tick()
    for name in ("web server", "worker", "beat"):
        assert server.log().count(f"The {name} stopped (signal 9). Starting it again.") == 1

    family = server.family()
    server.process.terminate()
    assert server.process.wait(60) == 0
    assert not any(map(is_alive, family))


def test_killing_serve_leaves_no_orphan_and_frees_the_port(laptop):
    port = free_port()
    server = laptop.serve("--port", port, "--processes", 1)
    assert server.get("/healthz").status == 200
    family = server.family()
    server.process.kill()
    _gone, orphans = psutil.wait_procs(family, timeout=3)
    assert not any(map(is_alive, orphans))
    socket.create_server(("127.0.0.1", port)).close()


def test_a_taken_port_is_one_clear_message(laptop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = laptop.run("serve", "--port", port)
    assert done.returncode == 1
    (message,) = done.stderr.splitlines()
    assert f"Port {port} is taken" in message


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")
def test_with_host_the_site_answers_at_that_address_and_to_no_strange_name(laptop):
    server = laptop.serve("--host", "127.0.0.2", "--only", "web", "--processes", 1)
    assert server.url.startswith("http://127.0.0.2:")
    assert server.get("/").status == 200
    strange = server.get("/", headers={"Host": "cantina.example.org"})
    assert strange.status == 400
    assert b"CANTINA_HOSTS" in strange.data


ON_A_MADE_UP_NETWORK = """
import pathlib, socket, types, psutil
from django.core.management import execute_from_command_line
psutil.net_if_stats = lambda: {"wifi": types.SimpleNamespace(isup=True)}
wifi = pathlib.Path("wifi")
psutil.net_if_addrs = lambda: {"wifi": [types.SimpleNamespace(family=socket.AF_INET, address=wifi.read_text())]}
execute_from_command_line()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")
def test_a_laptop_that_joins_another_network_answers_there_and_hands_out_its_new_address(laptop):
    game, _links = laptop.python(inside.online_table)
    wifi, port = laptop.folder / "wifi", free_port()
    wifi.write_text("127.0.0.2")
    laptop.command = [sys.executable, "-c", ON_A_MADE_UP_NETWORK]
    variables = {"PYTHONPATH": str(ROOT), "DJANGO_SETTINGS_MODULE": "tournament.settings"}
    server = laptop.serve("--host", "0.0.0.0", "--port", port, "--only", "web", "--processes", 1, **variables)
    there = f"http://127.0.0.3:{port}"
    assert urllib3.request("GET", there, timeout=60).status == 400

    (laptop.folder / "other").write_text("127.0.0.3")
    (laptop.folder / "other").replace(wifi)
    wait_until(lambda: f"Cantina is now at {there}/" in server.log(), "the new address is shown")
    wait_until(lambda: urllib3.request("GET", there, timeout=60).status == 200, "the site answers there")
    with Listener(there, "/api/v1/leagues/cup/stream/") as league:
        wait_until(lambda: len(league.events) > 1, "the turn is told")
    assert league.events[1]["data"]["url"] == f"{there}/games/{game}/"
    assert server.log().count("network has changed") == 1
