"""Every call goes to a server that the test has started on loopback."""

import json
import re
import socket
import ssl
import subprocess
from contextlib import suppress
from datetime import timedelta
from threading import Event

import pytest
import time_machine
from django.utils import timezone

from tests.api.calling import Caller
from tests.api.listener import listening
from tests.api.manual import examples
from tests.fixtures.programs import program
from tournament import tasks
from tournament.actions import drafts, night, webhooks
from tournament.actions.webhooks import calling, delivering
from tournament.models import Webhook
from tournament.queries.due import due_webhooks
from tournament.queries.webhooks import deliveries_of


@pytest.fixture
def target(settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    with listening() as listener:
        yield listener


@pytest.fixture
def run(new_league):
    return new_league(players=4)


def subscribe(run, url, form="json"):
    """Adds a webhook, and has its test sent."""
    webhook = webhooks.add_webhook(run.organiser, run.league, url, form)
    tasks.call_webhooks()
    return webhook


def sent(target):
    return [json.loads(call.body) for call in target.calls]


def test_a_webhook_gets_a_test_and_then_what_a_stranger_gets_from_the_feed(run, target):
    webhook = subscribe(run, f"{target.url}/hook?club=1")
    run.finish(*run.seat())
    for _twice in range(2):
        tasks.call_webhooks()
    feed = Caller().read(f"leagues/club/events/?after={webhook.revision}")
    assert sent(target) == [
        {"league": "club", "revision": webhook.revision, "events": []},
        {"league": "club", "revision": feed["revision"], "events": feed["results"]},
    ]
    assert [event["type"] for event in feed["results"]] == ["round_published", "result_confirmed"]
    assert target.calls[0].path == "/hook?club=1"


def test_a_draft_causes_no_call_and_leaves_nothing_due(run, target):
    subscribe(run, target.url)
    drafts.draft_round(run.organiser, run.league)
    tasks.call_webhooks()
    assert (len(target.calls), list(due_webhooks(timezone.now()))) == (1, [])


def test_the_tick_hands_out_work_only_when_a_webhook_is_behind(run, target, monkeypatch):
    monkeypatch.setattr(tasks.call_webhooks, "delay", tasks.call_webhooks)
    webhooks.add_webhook(run.organiser, run.league, target.url)
    for _twice in range(2):
        tasks.tick()
    assert len(target.calls) == 1


def test_the_manual_s_check_accepts_a_call_and_refuses_an_altered_one(run, target):
    manual, webhook = {}, subscribe(run, target.url)
    exec(*examples("python"), manual)
    [call] = target.calls
    assert manual["is_genuine"](webhook.secret, call.headers, call.body)
    assert not manual["is_genuine"](webhook.secret, call.headers, call.body.replace(b"club", b"clan"))


def test_a_failing_target_is_tried_ever_less_often_then_left_and_misses_nothing(run, target, monkeypatch):
    monkeypatch.setattr(delivering, "LOG_LENGTH", 50)
    webhook, target.status, waits = subscribe(run, target.url), 500, []
    run.table(1, "Ana", "Bo")
    with time_machine.travel(timezone.now(), tick=False) as clock:
        while due_at := Webhook.objects.get().due_at:
            waits.append(due_at - timezone.now())
            clock.move_to(max(due_at, timezone.now()))
            tasks.call_webhooks()
        assert [wait.seconds for wait in (*waits[1:4], waits[-1])] == [10, 20, 40, 3600]
        assert round(sum(waits, timedelta()) / timedelta(days=1)) == 3
        assert [delivery.status for delivery in deliveries_of(webhook)] == [500] * 50
        target.status = 204
        webhooks.try_webhook(run.organiser, run.league, webhook.pk)
        tasks.call_webhooks()
    assert sent(target)[-1] == sent(target)[1]
    assert Webhook.objects.values_list("revision", "failures").get() == (run.season.revision, 0)


def test_a_failing_target_is_left_alone_until_its_time(run, target):
    target.status = 500
    subscribe(run, target.url)
    run.table(1, "Ana", "Bo")
    tasks.call_webhooks()
    assert len(target.calls) == 1


def test_a_webhook_that_another_worker_has_taken_is_not_called(run, target, monkeypatch):
    webhooks.add_webhook(run.organiser, run.league, target.url)
    seen_by_both = due_webhooks(timezone.now()).select_related("league")
    assert len(seen_by_both) == 1
    tasks.call_webhooks()
    monkeypatch.setattr(seen_by_both, "select_related", lambda _league: seen_by_both)
    monkeypatch.setattr(delivering, "due_webhooks", lambda _now: seen_by_both)
    tasks.call_webhooks()
    assert len(target.calls) == 1


@pytest.mark.parametrize("status", [301, 307])
def test_a_redirect_is_a_failure_and_is_not_followed(run, target, status):
    target.status = status
    [delivery] = deliveries_of(subscribe(run, target.url))
    assert ([call.path for call in target.calls], delivery.status) == (["/"], status)
    assert "redirect" in delivery.error


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "127.1"])
def test_a_loopback_target_is_refused_at_the_moment_of_the_call(run, target, settings, host):
    webhook = webhooks.add_webhook(run.organiser, run.league, target.url.replace("127.0.0.1", host))
    settings.WEBHOOKS_ALLOW_PRIVATE = False
    tasks.call_webhooks()
    assert target.calls == []
    assert "private address" in deliveries_of(webhook).get().error


def test_a_name_is_looked_up_once_and_the_checked_address_is_the_one_called(run, target, monkeypatch):
    look_up, asked = socket.getaddrinfo, []

    def only_loopback(host, *arguments, **options):
        asked.append(host)
        return look_up("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    subscribe(run, target.url.replace("127.0.0.1", "club.example"))
    assert asked == ["club.example", "127.0.0.1"]
    assert target.calls[0].headers["Host"].startswith("club.example:")


def test_a_target_that_answers_drop_by_drop_is_given_up_on(run, target, monkeypatch):
    monkeypatch.setattr(calling, "SECONDS_TO_ANSWER", 0.3)
    over = Event()

    def trickle(handler):
        with suppress(OSError):
            while not over.wait(0.02):
                handler.wfile.write(b"H")

    target.answer = trickle
    webhook = subscribe(run, target.url)
    over.set()
    assert "in time" in deliveries_of(webhook).get().error


def test_https_needs_a_certificate_that_is_trusted(run, settings, tmp_path, monkeypatch):
    settings.WEBHOOKS_ALLOW_PRIVATE, key, certificate = True, tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = [program("openssl"), "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-keyout", key, "-out", certificate]
    subprocess.run([*make, "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"], check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with listening(tls) as target:
        webhook = subscribe(run, target.url)
        assert (target.calls, "certificate" in deliveries_of(webhook).get().error) == ([], True)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        webhooks.try_webhook(run.organiser, run.league, webhook.pk)
        tasks.call_webhooks()
        assert (len(target.calls), deliveries_of(webhook).first().error) == (1, "")


def test_discord_gets_the_news_with_names_that_cannot_format_link_or_ping(run, target):
    subscribe(run, target.url, "discord")
    name = "@everyone <@1> **a** ||b|| `c` [d](https://e.example) \\_"
    night.check_in(run.organiser, run.league, [run.id("Ana")])
    run.table(1, name, "Bo")
    run.rule("void", "Because\n# of this\n> and that", round=1, table=1)
    tasks.call_webhooks()
    message = sent(target)[-1]
    title, *lines = message["content"].splitlines()
    assert (title, len(lines), message["allowed_mentions"]) == ("**club**", 4, {"parse": []})
    assert re.fullmatch(r"[^\W_]*(?:[ “”\u200b][^\W_]*)*", re.sub(r"\\\W|\\_", "", " ".join(lines)))
    assert name in re.sub(r"\\(.)", r"\1", lines[2]).replace("\u200b", "")
    assert "@everyone" not in message["content"]


def test_a_burst_of_results_is_one_discord_message_that_fits(run, target):
    subscribe(run, target.url, "discord")
    for _table in range(20):
        run.table(1, "🂡" * 60, "Bo")
    tasks.call_webhooks()
    [_test, message] = sent(target)
    assert len(message["content"].encode("utf-16-le")) <= 2 * 2000
    assert re.search(r"and \d+ more\.$", message["content"])


@pytest.mark.parametrize(
    ("form", "status", "stops"), [("json", 410, True), ("discord", 404, True), ("json", 404, False)]
)
def test_a_target_that_is_gone_is_called_no_more(run, target, form, status, stops):
    target.status = status
    subscribe(run, target.url, form)
    assert (Webhook.objects.get().due_at is None) == stops


@pytest.mark.parametrize(
    ("asked", "seconds"),
    [("600", 600), ("600.0", 600), ("Thu, 25 Mar 2027 19:40:00 GMT", 600), ("1", 10), ("soon", 10), ("9e9", 86_400)],
)
def test_a_target_that_asks_for_a_wait_gets_it(run, target, time_machine, asked, seconds):
    def ask_to_wait(handler):
        handler.send_response(429)
        handler.send_header("Retry-After", asked)
        handler.end_headers()

    time_machine.move_to("2027-03-25T19:30:00Z", tick=False)
    target.answer = ask_to_wait
    subscribe(run, target.url)
    assert Webhook.objects.get().due_at - timezone.now() == timedelta(seconds=seconds)


def test_a_message_keeps_its_id_and_its_events_from_try_to_try_and_no_other_shares_it(run, target):
    webhook = subscribe(run, target.url)
    webhooks.try_webhook(run.organiser, run.league, webhook.pk)
    tasks.call_webhooks()
    target.status = 500
    run.add("Eli")
    tasks.call_webhooks()
    run.add("Fay")
    target.status = 200
    webhooks.try_webhook(run.organiser, run.league, webhook.pk)
    for _twice in range(2):
        tasks.call_webhooks()
    test, second_test, failed, again, later = (call.headers["Webhook-Id"] for call in target.calls)
    assert (failed, target.calls[2].body) == (again, target.calls[3].body)
    assert len({test, second_test, failed, later}) == 4
    assert [b"Fay" in call.body for call in target.calls[3:]] == [False, True]


def test_discord_is_called_as_its_manual_asks(run, target):
    subscribe(run, f"{target.url}/hook?thread_id=7", "discord")
    [call] = target.calls
    assert call.path == "/hook?thread_id=7&wait=true"
    assert re.fullmatch(r"DiscordBot \(http\S+, \d+\)", call.headers["User-Agent"])
