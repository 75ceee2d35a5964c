"""What the hub does when nothing stirs it, with its waits made short."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection

from tournament.access import identify_bearer
from tournament.actions import people
from tournament.http import hub
from tournament.http.listening import Glance, Listener
from tournament.queries import live

pytestmark = pytest.mark.django_db(transaction=True)


class Phone(Listener):
    def __init__(self, link, league):
        super().__init__(identify_bearer(link), league, partial(identify_bearer, link))
        self.topics, self.told = frozenset([league.stream_id]), None
        self.news(Glance())

    def news(self, glance):
        known, self.told = self.told, glance(live.mark_of, self.league.stream_id)
        return b"" if known == self.told else b"%d" % self.told


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    for name in ("LOOK_SECONDS", "LOOK_SECONDS_WHEN_QUIET"):
        monkeypatch.setattr(hub, name, 0.001)
    for name in ("QUIET_AFTER_SECONDS", "HEARTBEAT_SECONDS", "RECHECK_SECONDS"):
        monkeypatch.setattr(hub, name, 0)


def first_news(phone, deed):
    """What a phone hears first, heartbeats aside, when the deed is done once all is quiet."""

    def do():
        deed()
        connection.close()

    async def listen():
        with hub.Hub().joined(phone) as line:
            assert [await line.get() for _ in range(3)] == [phone.heartbeat] * 3
            await asyncio.to_thread(do)
            while (words := await line.get()) == phone.heartbeat:
                pass
        await asyncio.sleep(0.2)  # For the hub to let go of the database.
        return words

    with ThreadPoolExecutor(1) as thread:  # A browser's tests keep a loop running in this one.
        return thread.submit(asyncio.run, asyncio.wait_for(listen(), 30)).result()


def test_a_silent_stream_ends_when_its_link_is_revoked(new_league, organiser):
    run = new_league()
    run.add("Ana")
    phone = Phone(run.player("Ana").link, run.league)
    assert first_news(phone, lambda: people.revoke_link(organiser, run.player("Ana"))) == b""


def test_an_event_that_was_committed_behind_later_ones_is_still_told_in_the_quiet(new_league, monkeypatch):
    run = new_league()
    run.add("Ana")
    phone = Phone(run.player("Ana").link, run.league)
    before = phone.told
    monkeypatch.setattr(live, "latest_event", lambda: 10**9)
    assert first_news(phone, lambda: run.add("Bo")) == b"%d" % (before + 1)
