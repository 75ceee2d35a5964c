"""An answer that arrives after a change of who is signed in must not undo it."""

from copy import deepcopy

import pytest
from django.conf import settings
from django.test import Client

from tests.club import PASSWORD
from tests.pages.visits import browser_of, poll, signed_in
from tournament.actions import night


def under_way(browser):
    """Sends requests with the cookies that the browser has now."""
    earlier = Client()
    earlier.cookies = deepcopy(browser.cookies)
    return earlier


@pytest.mark.parametrize(
    "ask",
    [
        poll,
        lambda client, page: client.get("/leagues/club/"),
        lambda client, page: client.get("/live/?league=club"),
        lambda client, page: client.get("/no-such-page/"),
        lambda client, page: client.post("/me/club/check-in/"),
    ],
    ids=["poll", "page", "stream", "missing page", "form"],
)
def test_a_late_answer_does_not_sign_out_whoever_has_opened_a_link_since(new_league, ask):
    run = new_league(players=3)
    browser = browser_of(run.player("Ana"))
    page, earlier = browser.get("/me/"), under_way(browser)
    browser.get(f"/p/{run.player('Bo').link}/")
    browser.cookies.update(ask(earlier, page).cookies)
    assert browser.get("/me/").context["me"] == run.id("Bo")
    assert earlier.get("/me/").status_code == 403


def test_a_late_poll_does_not_spoil_the_forms_of_whoever_has_signed_in_since(new_league):
    run = new_league(players=3)
    browser = Client(enforce_csrf_checks=True)
    page = browser.get(f"/p/{run.player('Ana').link}/", follow=True)
    night.check_in(run.organiser, run.league, [run.id("Ana")])
    late = poll(under_way(browser), page)
    assert "csrfmiddlewaretoken" in late.text

    token = browser.get("/sign-in/").context["csrf_token"]
    typed = {"username": "olive", "password": PASSWORD, "csrfmiddlewaretoken": token}
    token = str(browser.post("/sign-in/", typed, follow=True).context["csrf_token"])
    browser.cookies.update(late.cookies)
    assert browser.post("/sign-out/", {"csrfmiddlewaretoken": token}).status_code == 302


def test_a_poll_that_draws_a_browsers_first_form_gives_it_the_cookie_to_send_it_with(new_league):
    run = new_league(players=3)
    browser = Client(enforce_csrf_checks=True)
    page = browser.get(f"/p/{run.player('Ana').link}/", follow=True)
    del browser.cookies[settings.CSRF_COOKIE_NAME]
    night.check_in(run.organiser, run.league, [run.id("Ana")])
    token = poll(browser, page).context["csrf_token"]
    assert browser.post("/me/club/check-out/", {"csrfmiddlewaretoken": token}).status_code == 302


def test_signing_out_removes_the_cookie(organiser_user):
    assert signed_in(organiser_user).post("/sign-out/").cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 0
