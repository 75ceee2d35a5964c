import logging
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db import OperationalError, connection
from django.test import Client, RequestFactory
from django.urls import reverse
from django.utils import timezone

from tournament.actions.accounts import first_organiser_link
from tournament.actions.scheduling import stamp_heartbeat
from tournament.http.guards import client_address
from tournament.serving.logs import DiscreetFormatter

pytestmark = pytest.mark.django_db

MB = 2**20


def failing_with(error):
    def fail(*args, **kwargs):
        raise error

    return fail


def sign_in(client, name, password, address="127.0.0.1"):
    return client.post(reverse("sign-in"), {"username": name, "password": password}, REMOTE_ADDR=address)


def test_a_page_runs_only_our_own_scripts_cannot_be_framed_and_sends_no_path_as_referrer(client):
    headers = client.get("/").headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "strict-origin"


def test_a_form_needs_its_csrf_token():
    User.objects.create_user("olga", password="right")
    assert sign_in(Client(enforce_csrf_checks=True), "olga", "right").status_code == 403


def test_other_sites_may_call_the_api_but_not_with_cookies_and_may_not_read_pages(client):
    origin = {"Origin": "https://club.example.org"}
    api = client.get("/api/v1/leagues/", headers=origin).headers
    assert api["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Credentials" not in api
    assert {"content-disposition", "idempotent-replayed"} < set(api["Access-Control-Expose-Headers"].split(", "))
    assert "Access-Control-Allow-Origin" not in client.get("/", headers=origin).headers


def test_five_wrong_passwords_lock_that_name_at_that_address_for_a_while(client, time_machine):
    for name in ("olga", "otto"):
        User.objects.create_user(name, password="right")
    for _ in range(5):
        sign_in(client, "olga", "wrong")

    assert sign_in(client, "olga", "right").status_code == 429
    assert sign_in(Client(), "otto", "right").status_code == 302
    assert sign_in(Client(), "olga", "right", address="127.0.0.2").status_code == 302
    time_machine.move_to(timezone.now() + timedelta(minutes=16))
    assert sign_in(client, "olga", "right").status_code == 302


@pytest.mark.parametrize(("proxies", "believed"), [(0, "127.0.0.1"), (1, "127.0.0.3"), (5, "127.0.0.2")])
def test_a_visitor_cannot_choose_their_own_address(settings, proxies, believed):
    settings.PROXIES = proxies
    assert client_address(RequestFactory().get("/", headers={"X-Forwarded-For": "127.0.0.2, 127.0.0.3"})) == believed


@pytest.mark.parametrize("path", ["/", "/api/v1/games/"])
@pytest.mark.parametrize(("kind", "limit"), [("application/json", 1), ("multipart/form-data; boundary=x", 20)])
def test_a_large_body_is_refused_by_its_declared_length(client, path, kind, limit):
    answer = client.generic("POST", path, "x", content_type=kind, CONTENT_LENGTH=str(limit * MB + MB // 8))
    assert answer.status_code == 413
    assert f"the limit is {limit} MB" in answer.text


def test_a_body_of_unknown_length_is_refused_and_not_taken_for_an_empty_one(client):
    assert client.generic("POST", "/api/v1/games/", headers={"Transfer-Encoding": "chunked"}).status_code == 411


def test_a_wrong_address_under_the_api_is_answered_for_a_program(client):
    answer = client.get("/api/v2/leagues/")
    assert (answer.status_code, answer["Content-Type"]) == (404, "application/problem+json")
    assert "/api/v1/" in answer.json()["detail"]


def test_healthz_says_when_the_scheduler_last_ran(client, time_machine):
    assert client.get("/healthz").json() == {"database": "ok", "scheduler": "silent", "scheduler_last_ran": None}
    time_machine.move_to("2027-03-25T19:30:00Z", tick=False)
    stamp_heartbeat()
    assert client.get("/healthz").json() == {
        "database": "ok",
        "scheduler": "ok",
        "scheduler_last_ran": "2027-03-25T19:30:00Z",
    }


@pytest.mark.parametrize(("error", "status"), [(OperationalError("gone"), 503), (KeyError("a bug"), 500)])
def test_a_failure_at_a_private_link_is_explained_and_logged_without_the_secret(caplog, error, status):
    link = first_organiser_link()
    caplog.handler.setFormatter(DiscreetFormatter())
    with caplog.at_level(logging.ERROR), connection.execute_wrapper(failing_with(error)):
        answer = Client(raise_request_exception=False).get(link)

    assert answer.status_code == status
    assert ("database is not answering" if status == 503 else "on our side") in answer.text
    assert "/invite/[private]" in caplog.text
    assert link not in caplog.text + answer.text
