"""A player's choice of news, their Discord id and their external id, by page and by API."""

from typing import get_args

import pytest

from api.shapes.players import Topic
from tests.api.calling import Caller, refusal
from tests.pages.visits import browser_of, signed_in, words
from tournament.actions import contacts, erasure, people, webhooks
from tournament.queries.news import TOPICS

DISCORD_ID = "80351110224678912"
ADDRESS = {"email": "ana@example.org", "wants_mail": True}


@pytest.fixture
def run(new_league, settings):
    settings.MAIL_ENABLED = True
    return new_league(players=2)


def test_the_api_knows_every_topic():
    assert get_args(Topic) == tuple(TOPICS)


def test_the_page_asks_only_about_what_could_come_up_and_leaves_the_rest(run):
    contacts.mute_news(run.organiser, run.player("Ana"), ["turn", "ruling"])
    ana = browser_of(run.player("Ana"))
    page = ana.get("/me/mail/")
    assert [it in words(page) for it in ("Your seat", "Your turn", "Discord")] == [True, False, False]
    ana.post("/me/mail/", ADDRESS | {"shown": page.context["form"].initial["shown"], "topics": ["result", "ruling"]})
    assert run.player("Ana").muted_news == ["seat", "turn"]
    ana.post("/me/mail/", ADDRESS)
    assert run.player("Ana").muted_news == ["seat", "turn"]


@pytest.mark.parametrize("typed", ["ana#1234", "123", "9" * 20, "1> @everyone", "٨" * 18])
def test_what_is_no_discord_id_is_refused_and_nothing_is_saved(run, typed):
    webhooks.add_webhook(run.organiser, run.league, "https://club.example/hook", "discord")
    ana = browser_of(run.player("Ana"))
    assert "Your Discord id" in words(ana.get("/me/mail/"))
    assert "17 to 20 digits" in words(ana.post("/me/mail/", ADDRESS | {"discord_id": typed}))
    assert run.player("Ana").email == ""


def test_only_the_player_adds_a_discord_id_and_an_organiser_can_remove_it(run, organiser_user):
    path, body = f"players/{run.id('Ana')}/contact/", ADDRESS | {"discord_id": DISCORD_ID, "muted_news": ["date"]}
    organiser = Caller.of(run.organiser)
    assert (organiser.send("PUT", path, body).status_code, run.player("Ana").email) == (403, "")
    assert Caller(run.player("Ana").link).send("PUT", path, body).json().items() >= body.items()
    assert organiser.send("PUT", path, ADDRESS).json().items() >= body.items()
    signed_in(organiser_user).post(f"/club/players/{run.id('Ana')}/", {"name": "Ana", "forget_discord": "on"})
    assert run.player("Ana").discord_id == ""


def test_a_program_finds_a_player_by_an_external_id_that_strangers_never_see(run, organiser_user):
    organiser, ana, bo = Caller.of(run.organiser), run.id("Ana"), run.id("Bo")
    row = {"player": ana, "name": "Ana", "external_id": "M-007"}
    assert organiser.send("PATCH", f"players/{ana}/", {"external_id": " M-007 "}).json() == row
    assert organiser.read("players/?external_id=M-007")["results"] == [row]
    assert "M-007" not in str(Caller().read(f"players/{ana}/"))
    for given, status in (("M-007", 409), ("a\nb", 400), ("x" * 81, 400)):
        answer = organiser.send("PATCH", f"players/{bo}/", {"name": "Bob", "external_id": given})
        assert refusal(answer)[::2] == (status, "external_id")
    page = signed_in(organiser_user)
    assert "Ana already has" in words(page.post(f"/club/players/{bo}/", {"name": "Bo", "external_id": "M-007"}))
    page.post(f"/club/players/{bo}/", {"name": "Bo", "external_id": "M-008"})
    assert run.player("Bo").external_id == "M-008"


def test_the_ids_follow_a_merge_and_go_with_an_erasure(run):
    ana, bo = run.player("Ana"), run.player("Bo")
    contacts.set_discord_id(run.actor("Bo"), bo, DISCORD_ID)
    contacts.set_external_id(run.organiser, bo, "M-007")
    people.merge_players(run.organiser, ana, bo)
    assert (run.player("Ana").discord_id, run.player("Ana").external_id) == (DISCORD_ID, "M-007")
    erasure.erase_player(run.organiser, ana)
    assert set(type(ana).objects.values_list("discord_id", "external_id")) == {("", "")}
