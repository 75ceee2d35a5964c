"""Due work is done once and whole, whatever happens to the workers, the queue or the mail server."""

import socket

import pytest

from tests.fixtures.mail import MailServer
from tests.processes import inside
from tests.processes.listeners import Listener
from tests.processes.players import Player
from tests.processes.servers import wait_until

pytestmark = pytest.mark.processes

ONE_WHOLE_ROUND = {"rounds": [[4] * 5], "published": 1, "games": 5, "ended": False}


def rounds_of(server, slug):
    return server.get(f"/api/v1/leagues/{slug}/rounds/").json()["results"]


def test_a_season_runs_to_its_end_with_nobody_pressing_anything(cantina, full):
    server = cantina.serve("--processes", 1)
    cantina.python(inside.online_league, "cup", 4, 3, 15 if full else 3, 4)
    with Listener(server.url, "/api/v1/leagues/cup/stream/") as listener:
        wait_until(lambda: server.get("/api/v1/leagues/cup/").json()["ended"], "the season has ended", seconds=300)
        listener.hears(server.get("/api/v1/leagues/cup/standings/").json()["revision"])

    assert cantina.python(inside.seating, "cup") == {"rounds": [[4, 4]] * 3, "published": 3, "games": 6, "ended": True}
    assert [row["played"] for row in server.get("/api/v1/leagues/cup/standings/").json()["results"]] == [3] * 8
    assert "Traceback" not in server.log()
    cantina.output("verify")


@pytest.mark.long
def test_a_worker_is_killed_while_seating(cantina):
    cantina.python(inside.online_league, "cup", 20)
    server = cantina.serve("--processes", 1, DJANGO_SETTINGS_MODULE="tests.processes.doomed_settings")
    wait_until(lambda: rounds_of(server, "cup"), "the round is seated")

    assert "The worker stopped (signal 9)" in server.log()
    assert cantina.python(inside.seating, "cup") == ONE_WHOLE_ROUND
    cantina.output("verify")


@pytest.mark.long
def test_two_beats_and_two_workers_run_and_a_task_comes_many_times(cantina):
    first, second = cantina.serve("--processes", 1), cantina.serve("--only", "worker", "--only", "beat")
    first.wait_for_a_tick()
    cantina.python(inside.online_league_sent_again_and_again, "cup", 20)
    wait_until(lambda: rounds_of(first, "cup"), "the round is seated")
    first.wait_for_a_tick()

    assert cantina.python(inside.seating, "cup") == ONE_WHOLE_ROUND
    assert "Traceback" not in first.log() + second.log()
    cantina.output("verify")


def test_no_request_talks_to_the_queue(laptop):
    token, (game,) = laptop.python(inside.long_games, 1)
    with socket.create_server(("127.0.0.1", 0)) as queue:
        server = laptop.serve(
            "--only", "web", "--processes", 1, REDIS_URL=f"redis://127.0.0.1:{queue.getsockname()[1]}"
        )
        player = Player(server.url, token)
        player.move(game)
        league = {"slug": "cup", "game": "sabacc"}
        assert server.request("POST", "/api/v1/leagues/", json=league, headers=player.headers).status == 201
        assert (len(player.acknowledged), server.get("/leagues/cup/").status) == (1, 200)
        queue.setblocking(False)
        with pytest.raises(BlockingIOError):
            queue.accept()


@pytest.mark.long
def test_redis_is_stopped_then_frozen_then_emptied(cluster, redis):
    token, (game,) = cluster.python(inside.long_games, 1)
    organiser = {"Cookie": cluster.python(inside.organisers_cookie)}
    server = cluster.serve("--processes", 1)
    player = Player(server.url, token)

    for slug, fail, recover in (("stopped", redis.stop, redis.start), ("frozen", redis.freeze, redis.thaw)):
        server.wait_for_a_tick()
        assert b"scheduler" not in server.get("/", headers=organiser).data
        fail()
        cluster.python(inside.online_league, slug, 4)
        wait_until(lambda: b"scheduler" in server.get("/", headers=organiser).data, "the organiser is told")

        player.move(game)
        assert server.get(f"/leagues/{slug}/").status == 200
        assert server.get("/healthz").json()["scheduler"] == "silent"
        assert not rounds_of(server, slug)

        recover()
        wait_until(lambda slug=slug: rounds_of(server, slug), "the round is seated")

    worker = server.part("worker")
    worker.suspend()
    cluster.python(inside.online_league_sent_again_and_again, "emptied", 4)
    redis.client.flushall()
    worker.resume()
    wait_until(lambda: rounds_of(server, "emptied"), "the round is seated")

    assert len(player.acknowledged) == 2
    assert "Traceback" not in server.log()


@pytest.mark.long
def test_mail_waits_for_its_server_and_holds_nothing_up(cantina):
    mail = MailServer()
    cantina.python(inside.online_league, "cup", 4)
    server = cantina.serve("--processes", 1, EMAIL_URL=mail.url)
    wait_until(lambda: "could not be sent" in server.log(), "a letter has failed")
    assert rounds_of(server, "cup")

    mail.start()
    try:
        wait_until(lambda: len(mail.messages) >= 4, "every player has a letter")
    finally:
        mail.stop()
    assert sorted(message["To"] for message in mail.messages) == [f"player{n}@example.org" for n in range(4)]
    assert all(f"{server.url}/p/" in message.get_content() for message in mail.messages)


@pytest.mark.long
def test_the_scheduler_keeps_ticking_while_the_mail_server_is_slow(laptop):
    mail = MailServer()
    mail.seconds_to_answer = 600
    laptop.python(inside.online_league, "cup", 12)
    mail.start()
    try:
        server = laptop.serve("--processes", 1, EMAIL_URL=mail.url)
        wait_until(lambda: mail.messages, "the first letter has arrived")
        for _more_than_the_worker_has_threads in range(5):
            server.wait_for_a_tick()
        assert len(mail.messages) == 1
    finally:
        mail.stop()
