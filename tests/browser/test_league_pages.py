"""The pages of leagues, players and accounts, and the scripts that all pages share."""

from datetime import timedelta
from fractions import Fraction

import pytest
from django.template.loader import render_to_string
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.doors import sign_in
from tournament.actions import accounts, calendar, disputes, night, people
from tournament.competition.finals import Finals

AWKWARD_NAMES = ("Wolfeschlegelsteinhausenbergerdorff" * 2, "محمد عبد الله", "山田 太郎", "<b>Sam</b>")


@pytest.fixture
def run(new_league):
    """A league in its third round, with something of everything."""
    dates = calendar.plan_calendar(timezone.now() + timedelta(days=2), "Europe/London", timedelta(days=7), 3)
    run = new_league("sabacc", players=4, round_minutes=40, calendar=dates, finals=Finals(cut=4))
    run.add(*AWKWARD_NAMES)
    for _round in range(2):
        run.finish(*run.seat())
    disputes.open_dispute(run.organiser, run.league, 1, 1, "Miscounted.")
    run.rule("penalty", player=run.id("Ana"), points=Fraction(5))
    night.check_in(run.organiser, run.league, run.season.active)
    run.seat()
    return run


def visit_each(page, *addresses):
    for address in addresses:
        page.goto(address)
        assert_accessible(page)


def check_page(page, heading):
    page.get_by_role("heading", name=heading, level=1).wait_for()
    assert_accessible(page)


@pytest.mark.long
def test_every_kind_of_page_is_accessible(phone, run, judge_user):
    page, ana, long = phone(), run.player("Ana"), run.id(AWKWARD_NAMES[0])
    links = (accounts.invite(run.organiser, "judge"), f"/join/{run.league.sign_up_link}/", "/unsubscribe/any/")
    visit_each(page, *links, "/nowhere/", "/leagues/club/embed/", "/sign-in/")
    sign_in(page, "/sign-in/")
    page.get_by_text("Menu").click()
    assert_accessible(page)
    league = (f"/leagues/club/{part}" for part in ("", f"standings/{long}/", "share/", "rounds/", "rounds/1/"))
    managing = (f"/club/players/{long}/{part}" for part in ("", f"merge/?merged={ana.pk}", "erase/"))
    staff = ("/club/accounts/", f"/club/accounts/{judge_user.pk}/", "/account/", "/account/password/")
    visit_each(page, f"/p/{ana.link}/", *league, f"/players/{long}/", "/club/", *managing, *staff)


def test_the_pages_behind_a_lost_password_are_accessible(phone, organiser_user, judge_user, settings):
    settings.AXES_FAILURE_LIMIT = 1
    page = phone()
    visit_each(page, "/account/reset/")
    sign_in(page, "/sign-in/", judge_user.username, "a wrong guess")
    check_page(page, "Too many tries")
    sign_in(page, "/club/accounts/")
    page.get_by_role("button", name="Invite a judge").click()
    check_page(page, "Invite a judge")
    page.goto(f"/club/accounts/{judge_user.pk}/")
    page.get_by_role("button", name="Make a link for a new password").click()
    link = page.locator(".copy code").inner_text()
    assert_accessible(page)
    page.goto(link)
    check_page(page, "password")


def test_a_players_lesser_pages_are_accessible(phone, new_league):
    run, page = new_league(players=1), phone()
    page.goto(f"/p/{run.player('Ana').link}/")
    page.get_by_role("link", name="E-mail").click()
    check_page(page, "E-mail")
    page.goto(f"/join/{run.league.sign_up_link}/")
    page.get_by_label("Your name").fill("Sam")
    page.get_by_role("button", name="Sign up").click()
    check_page(page, "Sam is in")


def test_every_error_page_is_accessible(phone):
    page = phone()
    for name in ("400", "403", "403_csrf", "409", "500", "503"):
        html = render_to_string(f"{name}.html", {"reason": "The reason is given here."})
        page.route(f"**/{name}/", lambda route, _request, html=html: route.fulfill(body=html, content_type="text/html"))
        visit_each(page, f"/{name}/")


def test_a_players_phone_follows_the_night(phone, new_league):
    run, page = new_league(), phone()
    page.clock.install()
    page.goto(f"/join/{run.league.sign_up_link}/")
    page.get_by_label("Your name").fill("Sam")
    page.get_by_role("button", name="Sign up").dblclick()
    expect(page.get_by_role("heading", name="Hello, Sam")).to_be_visible()
    assert list(run.rows()) == ["Sam"]

    def after_a_poll(locator):
        page.clock.fast_forward(5_000)
        expect(locator).to_be_visible()
        return locator

    night.open_check_in(run.organiser, run.league)
    after_a_poll(page.get_by_role("button", name="I'm here")).click()
    expect(page.get_by_text("You are checked in.")).to_be_visible()
    page.wait_for_load_state()

    page.context.set_offline(True)
    offline = after_a_poll(page.get_by_text("Cantina cannot be reached"))
    run.table(1, "Sam", "Bo", places=False)
    night.set_timer(run.organiser, run.league, 1, 10)
    page.context.set_offline(False)
    after_a_poll(page.get_by_role("heading", name="Your table"))
    expect(offline).to_be_hidden()
    expect(page.locator("#announcer")).to_contain_text("Your table")
    page.clock.fast_forward(11 * 60_000)
    expect(page.get_by_role("timer")).to_have_text("Time is up")

    people.revoke_link(run.organiser, run.player("Sam"))
    page.clock.resume()
    expect(page.get_by_role("heading", name="This door is not yours")).to_be_visible()


def test_dropping_out_asks_first(phone, new_league):
    run, page = new_league(players=1), phone()
    page.goto(f"/p/{run.player('Ana').link}/")
    page.get_by_role("button", name="Drop out").click()
    assert_accessible(page)
    page.get_by_role("button", name="Go back").click()
    assert not run.season.dropped
    page.get_by_role("button", name="Drop out").click()
    page.get_by_role("dialog").get_by_role("button", name="Drop out").click()
    expect(page.get_by_text("You have dropped out")).to_be_visible()


def test_a_long_table_narrows_to_a_name_and_stays_so_when_it_changes(desktop, new_league):
    run, page = new_league(players=24), desktop()
    page.clock.install()
    run.add("Zoë")
    page.goto("/leagues/club/")
    page.get_by_label("Find a name").fill("zoe")
    page.get_by_label("Find a name").blur()
    run.table(1, "Zoë", "Ana")
    page.clock.fast_forward(9_000)
    expect(page.locator("tbody tr:visible .points")).to_have_text(["60"])
