"""A form that is sent twice acts once."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.conf import settings
from django.db import connection
from django.test import Client
from django.urls import reverse

from tests.pages.forms import form_with
from tests.pages.visits import signed_in
from tournament.models import Invitation, League, Token

PENALTY = {"points": "-5", "reason": "Late."}


@pytest.fixture
def me(organiser_user):
    return signed_in(organiser_user)


def penalty_form(run, me):
    return form_with(me, f"/leagues/club/players/{run.id('Ana')}/", "points")


def test_a_penalty_sent_again_is_given_once_and_one_from_a_new_page_is_another(new_league, me):
    run = new_league(players=2)
    form = penalty_form(run, me)
    first, second = form.press(me, **PENALTY), form.press(me, **PENALTY)
    assert (second.url, run.points()["Ana"]) == (first.url, -5)
    assert "sent twice, and done once" in me.get(second.url).text
    penalty_form(run, me).press(me, **PENALTY)
    form.press(me, **PENALTY | {"points": "-1"})
    assert run.points()["Ana"] == -11


def test_a_repeat_that_overtakes_a_slow_answer_waits_for_it(new_league, me, transactional_db):
    run = new_league(players=2)
    form, together = penalty_form(run, me), Barrier(4)

    def send(_number):
        phone = Client()
        phone.cookies.update(me.cookies)
        together.wait()
        try:
            return form.press(phone, **PENALTY).url
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(send, range(4)))) == 1
    assert run.points()["Ana"] == -5


def test_a_form_that_was_refused_can_be_sent_again_once_it_would_work(new_league, me):
    run = new_league(players=1)
    form = form_with(me, "/leagues/club/night/", "csrfmiddlewaretoken")
    form.action = "/leagues/club/night/draft/make/"
    form.press(me)
    assert run.season.draft is None
    run.add("Bo")
    form.press(me)
    assert run.season.draft


def test_a_league_is_founded_once(me):
    form = form_with(me, "/new-league/", "name")
    assert len({form.press(me, name="Spring", game="other").url for _time in range(2)}) == League.objects.count() == 1


@pytest.mark.parametrize(
    ("page", "field", "typed", "model"),
    [("tokens", "name", {"name": "Bot"}, Token), ("club-accounts", "role", {"role": "judge"}, Invitation)],
)
def test_reloading_a_page_that_shows_a_secret_makes_no_other(me, page, field, typed, model):
    form = form_with(me, reverse(page), field)
    assert form.press(me, **typed).status_code == 200
    again = form.press(me, **typed)
    assert model.objects.count() == 1
    assert "shown only once" in me.get(again.url).text


def test_a_script_that_copies_the_cookie_for_its_token_may_repeat_itself(new_league, me):
    run = new_league(players=2)
    form = penalty_form(run, me)
    for _time in range(2):
        form.press(me, **PENALTY, csrfmiddlewaretoken=me.cookies[settings.CSRF_COOKIE_NAME].value)
    assert run.points()["Ana"] == -10
