"""Letters go once, and wait with their cause when the fault is not the reader's. The server is a real one."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from runpy import run_module

import pytest
from django.db import connection
from django.utils import timezone

from tests.api.calling import Caller
from tests.processes.servers import wait_until
from tournament.actions import mail, people
from tournament.actions.scheduling import stamp_heartbeat
from tournament.models import Letter


@pytest.fixture
def run(new_league, smtp):
    run = new_league(players=4)
    for name in ("Ana", "Bo", "Cy", "Dee"):
        people.set_mail(run.organiser, run.player(name), f"{name.lower()}@example.org")
    run.seat()
    return run


@pytest.fixture
def organisers_page(client, organiser_user):
    client.force_login(organiser_user, backend="django.contrib.auth.backends.ModelBackend")
    return lambda path="/mail/": client.get(path).text


def answer_to_every_address(smtp, words):
    async def refuse(server, session, envelope, address, options):
        return words

    smtp.stop()
    smtp.handle_RCPT = refuse
    smtp.start()


def waiting():
    return Letter.objects.exclude(due_at=None).exclude(body="").count()


def test_a_batch_takes_one_connection(run, smtp):
    mail.send_letters()
    assert (len(smtp.messages), len(smtp.connections), waiting()) == (4, 1, 0)


def test_a_slow_server_gets_one_copy_and_holds_one_thread(transactional_db, run, smtp, time_machine):
    Letter.objects.exclude(player=run.player("Ana")).update(due_at=timezone.now() + timedelta(minutes=1))
    smtp.seconds_to_answer = 6

    def send():
        try:
            mail.send_letters()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as worker:
        sending = worker.submit(send)
        wait_until(lambda: smtp.messages, "the first letter has arrived")
        smtp.seconds_to_answer = 0
        time_machine.move_to(timezone.now() + timedelta(minutes=10))
        mail.send_letters()
        assert len(smtp.messages) == 1
        sending.result()
    mail.send_letters()
    assert sorted(message["To"][0] for message in smtp.messages) == list("abcd")
    assert waiting() == 0


@pytest.mark.parametrize(
    "words", ["554 5.7.1 Relay access denied", "550 relay not permitted", "553 5.1.8 Bad sender", "450 Try later"]
)
def test_letters_wait_when_the_server_refuses_us_and_go_once_it_is_mended(run, smtp, client, organisers_page, words):
    answer_to_every_address(smtp, words)
    mail.send_letters()
    assert waiting() == 4
    assert words in organisers_page()
    stamp_heartbeat()
    assert "Some mail could not be sent" in organisers_page("/leagues/club/rounds/")

    smtp.stop()
    del smtp.handle_RCPT
    smtp.start()
    client.post("/mail/")
    mail.send_letters()
    assert len(smtp.messages) == 4
    assert "Nothing is held up" in organisers_page()


def test_an_unknown_address_is_given_up_and_shown_to_organisers_alone(run, smtp, client, organisers_page):
    answer_to_every_address(smtp, "550 5.1.1 <b>No such user</b>")
    mail.send_letters()
    assert waiting() == 0
    assert "&lt;b&gt;No such user" in organisers_page()
    assert "Ana" in organisers_page()
    [failure] = Caller.of(run.organiser).read("mail/failures/")["results"]
    assert (failure["readers"], failure["next_try"]) == (["Ana", "Bo", "Cy", "Dee"], None)
    client.logout()
    assert {client.get("/mail/").status_code, client.post("/mail/").status_code} == {302}


def test_letters_wait_while_the_sender_cannot_be_read(run, settings, organisers_page):
    settings.DEFAULT_FROM_EMAIL = "a@example.org, b@example.org"
    mail.send_letters()
    assert waiting() == 4
    assert "EMAIL_FROM" in organisers_page()


def test_letters_wait_while_the_password_cannot_be_sent(run, smtp, settings, organisers_page):
    smtp.stop()
    smtp.start(auth_require_tls=False)
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "club", "pässword"
    mail.send_letters()
    assert waiting() == 4
    assert "not plain ASCII" in organisers_page()


@pytest.mark.filterwarnings("ignore:.*found in sys.modules:RuntimeWarning")
@pytest.mark.parametrize("name", ["Cantina: Thursdays", "Cards, dice and ale", "Café: cards", "Our club"])
def test_a_senders_name_may_have_a_colon_or_a_comma(run, smtp, settings, monkeypatch, name):
    monkeypatch.setenv("EMAIL_FROM", f"{name} <club@example.org>")
    settings.DEFAULT_FROM_EMAIL = run_module("tournament.settings.mail")["DEFAULT_FROM_EMAIL"]
    mail.send_letters()
    [sender] = smtp.messages[0]["From"].addresses
    assert (sender.display_name, sender.addr_spec) == (name, "club@example.org")
