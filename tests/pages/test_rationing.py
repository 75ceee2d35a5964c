import pytest
import time_machine
from django.core.cache import cache
from django.test import Client

from tests.pages.visits import browser_of, signed_in
from tournament.actions.tokens import create_token
from tournament.pages import rationing

PAST = "/leagues/club/?as_of=2"


@pytest.fixture
def clock():
    with time_machine.travel("2027-03-01 20:00:15+00:00", tick=False) as clock:
        yield clock


@pytest.fixture
def run(new_league, clock):
    cache.clear()
    run = new_league()
    run.table(1, "Ana", "Bo")
    yield run
    cache.clear()


@pytest.fixture
def each_answer_takes(monkeypatch):
    def take(seconds):
        ticks = iter(range(10**6))
        monkeypatch.setattr(rationing.time, "thread_time", lambda: next(ticks) * seconds)

    return take


def statuses(client, path, times=1, **extra):
    return [client.get(path, **extra).status_code for _ in range(times)]


@pytest.mark.parametrize(
    "path",
    [
        PAST,
        "/leagues/club/embed/?from=2027-01-01",
        "/leagues/club/export/results.xlsx",
        "/ratings/",
        "/series/",
        "/api/v1/leagues/club/standings/?as_of=2",
        "/api/v1/leagues/club/history/revisions/2/",
        "/api/v1/leagues/club/placings/",
    ],
)
def test_a_stranger_s_slow_questions_are_refused_until_the_next_minute(run, client, clock, each_answer_takes, path):
    each_answer_takes(5)
    assert statuses(client, path, 4) == [200, 200, 200, 429]
    assert client.get(path)["Retry-After"] == "45"
    assert statuses(client, "/leagues/club/") == statuses(client, "/api/v1/leagues/club/standings/") == [200]
    clock.shift(45)
    assert statuses(client, path) == [200]


def test_quick_answers_are_never_counted(run, client, each_answer_takes):
    each_answer_takes(0.09)
    assert set(statuses(client, PAST, 200)) == {200}


def test_all_addresses_together_have_a_limit_too(run, each_answer_takes):
    each_answer_takes(10)
    answers = [Client().get(PAST, REMOTE_ADDR=f"192.0.2.{last}").status_code for last in range(4)]
    assert answers == [200, 200, 200, 429]


def test_staff_are_neither_counted_nor_refused_but_players_are(run, client, organiser_user, each_answer_takes):
    staff, player, api = signed_in(organiser_user), browser_of(run.player("Ana")), "/api/v1/ratings/"
    token = {"Authorization": f"Bearer {create_token(run.organiser, 'A script')}"}
    each_answer_takes(15)
    assert statuses(staff, PAST, 2) + statuses(client, api, 2, headers=token) == [200] * 4
    assert statuses(player, PAST, 2) == [200, 429]
    assert statuses(staff, PAST) == statuses(client, api, headers=token) == [200]
    assert statuses(client, api, headers={"Authorization": "Bearer made-up"}) == [429]
