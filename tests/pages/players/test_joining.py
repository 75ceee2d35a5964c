import pytest
from django.test import Client

from tests.pages.visits import browser_of, shown_link, words
from tournament.actions import leagues


@pytest.fixture
def run(new_league):
    return new_league(public=False)


@pytest.fixture
def address(run):
    return f"/join/{run.league.sign_up_link}/"


def filled_in(client, address, name, **more):
    return {"name": name, "key": client.get(address).context["form"]["key"].value(), **more}


def test_signing_up_opens_my_page(client, run, address):
    page = words(client.post(address, filled_in(client, address, "Sam", email="sam@example.org"), follow=True))
    assert "You are in club. Welcome! This browser remembers you." in page
    assert "Hello, Sam" in page
    assert run.player("Sam").email == "sam@example.org"


def test_a_double_tap_is_one_entry_whether_or_not_the_first_answer_arrived(client, run, address):
    form = filled_in(client, address, "Sam")
    assert [phone.post(address, form).url for phone in (client, client, Client())] == ["/me/"] * 3
    assert list(run.rows()) == ["Sam"]


def test_two_people_called_sam_can_be_told_apart(client, run, address):
    other = Client()
    client.post(address, filled_in(client, address, "Sam"))
    page = words(other.post(address, filled_in(other, address, "Sam", namesake="1"), follow=True))
    assert "so you are Sam (2)" in page
    assert list(run.rows()) == ["Sam", "Sam (2)"]


def test_a_mistake_keeps_what_was_typed_and_enters_nobody(client, run, address):
    page = client.post(address, filled_in(client, address, "S" * 81, email="sam@example.org"))
    assert "at most 80 characters" in str(page.context["form"]["name"].errors)
    assert 'value="sam@example.org"' in page.text
    assert not run.rows()


def test_a_known_player_joins_as_themselves(new_league, run, address):
    ana = new_league(slug="last-year", players=1).player("Ana")
    phone = browser_of(ana)
    assert "Join as Ana" in words(phone.get(address))
    phone.post(address, {"as_myself": "1"})
    assert list(run.season.players) == [ana.pk]
    assert "You are in this league already" in words(phone.get(address))


def test_a_friend_who_signs_up_on_my_phone_gets_their_link_and_leaves_me_mine(run, address):
    run.add("Ana")
    phone = browser_of(run.player("Ana"))
    link = shown_link(phone.post(address, filled_in(phone, address, "Bo")))
    assert link.endswith(f"/p/{run.player('Bo').link}/")
    assert "Hello, Ana" in words(phone.get("/me/"))


def test_a_closed_link_says_so(client, run, address):
    leagues.set_sign_up(run.organiser, run.league, open=False)
    assert "This sign-up link is closed" in words(client.get(address))
