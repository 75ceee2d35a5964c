"""What is entered with no connection is kept on the phone, and counts once."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.doors import sign_in
from tests.processes.servers import wait_until
from tournament.actions import night, people, results
from tournament.competition.results import Result
from tournament.models import Event

TABLE = "/leagues/club/rounds/1/tables/1/"
AGE = """(hours) => Object.keys(localStorage).forEach((id) => {
    const entry = JSON.parse(localStorage[id]);
    localStorage[id] = JSON.stringify({...entry, at: entry.at - hours * 3600000});
})"""


@pytest.fixture
def phone_of(phone):
    def phone_of(run, name, address="/me/"):
        page = phone()
        page.context.request.get(f"/p/{run.player(name).link}/")
        page.goto(address)
        return page

    return phone_of


def tap(page, name):
    page.get_by_role("button", name=name).first.click()


def place(page, *names):
    for name in names:
        page.locator(".podium-row label").get_by_text(name, exact=True).click()


def board(page):
    return page.get_by_role("region", name="Kept on this device")


def kept(page):
    return page.evaluate("localStorage.length")


def test_a_result_outlives_its_tab_and_lost_answers_and_is_stored_once(new_league, phone_of):
    run = new_league(players=3)
    run.seat()
    page, events = phone_of(run, "Ana", TABLE), Event.objects.count()
    context = page.context
    context.set_offline(True)
    place(page, "Ana", "Bo")
    tap(page, "Save the result")
    expect(board(page)).to_contain_text("Not sent yet: Result")
    assert_accessible(page)
    page.close()
    assert Event.objects.count() == events

    posts = []

    def badly(route):
        if route.request.method != "POST":
            return route.fallback()
        posts.append(route.request.url)
        if len(posts) == 1:
            return route.fulfill(body="<h1>Sign in to the pub's Wi-Fi</h1>", content_type="text/html")
        response = route.fetch()
        return route.abort() if len(posts) == 2 else route.fulfill(response=response)

    context.route(f"**{TABLE}", badly)
    context.set_offline(False)
    page = context.new_page()
    page.goto("/me/")
    expect(board(page)).to_contain_text("Sent: Result", timeout=30_000)
    assert (len(posts), kept(page), Event.objects.count()) == (3, 0, events + 1)
    table = run.season.tables[1, 1]
    places = dict(zip(table.players, table.reports[0].result.places, strict=True))
    assert [places[run.id(name)] for name in ("Ana", "Bo", "Cy")] == [1, 2, 3]


def test_a_result_that_is_refused_by_then_is_shown_with_the_reason_until_it_is_discarded(new_league, phone_of):
    run = new_league(players=3)
    run.seat()
    page = phone_of(run, "Ana", TABLE)
    page.context.set_offline(True)
    place(page, "Ana", "Bo")
    tap(page, "Save the result")
    expect(board(page)).to_contain_text("Not sent yet")
    results.enter_result(run.organiser, run.league, 1, 1, Result((1, 1, 1)))
    page.context.set_offline(False)
    expect(board(page)).to_contain_text("Not saved: Result")
    page.goto("/me/")
    expect(board(page)).to_contain_text("already counts")
    assert_accessible(page)
    tap(page, "Discard it")
    expect(board(page)).to_be_hidden()
    assert kept(page) == 0


def test_games_that_are_logged_offline_keep_their_order_and_their_day(new_league, phone_of):
    run = new_league(players=2, format="free")
    page = phone_of(run, "Ana", "/leagues/club/log/")
    page.context.set_offline(True)
    for number, winner in enumerate(("Ana", "Ana", "Bo"), 1):
        page.get_by_role("checkbox", name="Bo").check()
        page.get_by_role("radio", name="Sabacc").check()
        place(page, winner)
        tap(page, "Save the game")
        expect(board(page).get_by_text("Not sent yet")).to_have_count(number)
    page.evaluate(AGE, 48)
    page.context.set_offline(False)
    expect(board(page).get_by_text("Sent:", exact=True)).to_have_count(3)

    tables = run.season.tables.values()
    winners = [table.players[table.reports[0].result.places.index(1)] for table in tables]
    assert winners == [run.id("Ana"), run.id("Ana"), run.id("Bo")]
    assert {(table.reports[0].at.date() - run.season.rounds[table.round].played_on).days for table in tables} == {2}


def test_a_check_in_is_sent_only_while_it_is_fresh_and_only_as_the_same_player(new_league, phone_of):
    run = new_league(players=2)
    night.open_check_in(run.organiser, run.league)
    page = phone_of(run, "Ana")
    page.context.set_offline(True)
    tap(page, "I'm here")
    expect(board(page)).to_contain_text("Not sent yet: Check-in")
    page.evaluate(AGE, 7)
    expect(board(page)).to_contain_text("too long ago")

    page.goto("about:blank")
    page.context.set_offline(False)
    page.goto(f"/p/{run.player('Bo').link}/")
    tap(page, "Try again")
    expect(board(page)).to_contain_text("under another link")
    assert not run.season.check_in.present

    page.goto("about:blank")
    people.revoke_link(run.organiser, run.player("Ana"))
    page.goto(f"/p/{run.player('Ana').link}/")
    tap(page, "Try again")
    expect(page.get_by_text("You are checked in.")).to_be_visible()
    assert (run.season.check_in.present, kept(page)) == ({run.id("Ana")}, 0)


def test_the_door_keeps_its_taps_and_a_half_typed_name_outlasts_a_refresh(new_league, phone):
    run, page = new_league(players=3), phone()
    sign_in(page, "/leagues/club/night/")
    page.locator("#door input[name=name]").fill("Ze")
    page.wait_for_load_state()
    page.context.set_offline(True)
    for name in ("Ana", "Bo"):
        page.locator("#tiles").get_by_role("button", name=name).click()
        expect(board(page)).to_contain_text(f"Not sent yet: Check-in · {name}")
    page.context.set_offline(False)
    expect(page.locator("#tiles [aria-pressed=true]")).to_have_count(2)
    expect(page.locator("#door input[name=name]")).to_have_value("Ze")
    assert run.season.check_in.present == {run.id("Ana"), run.id("Bo")}


@contextmanager
def scripts_held_back(page):
    held = []
    page.route("**/htmx-2.min*.js", lambda route: held.append(route))
    yield
    # Playwright runs a route's handler only during a call to it.
    wait_until(lambda: page.wait_for_timeout(1) or held, "the page has asked for its scripts")[0].continue_()
    page.wait_for_load_state()


def test_a_name_typed_before_the_scripts_arrive_outlasts_a_refresh(new_league, phone):
    run, page = new_league(players=3), phone()
    sign_in(page, "/leagues/club/night/")
    page.wait_for_url("/leagues/club/night/")
    with scripts_held_back(page):
        page.reload(wait_until="commit")
        page.locator("#door input[name=name]").fill("Ze")
        page.locator("#door input[name=name]").blur()
    night.check_in(run.organiser, run.league, [run.id("Ana")])
    expect(page.locator("#tiles [aria-pressed=true]")).to_have_count(1)
    expect(page.locator("#door input[name=name]")).to_have_value("Ze")


def test_a_role_chosen_before_the_scripts_arrive_changes_the_preview(new_league, phone):
    new_league(players=0, format="free")
    page, sheet = phone(), b"Date,Player,Score,Stars\n2026-03-02,Ana,1,3\n2026-03-02,Bo,2,2\n2026-03-02,Cy,3,1\n"
    sign_in(page, "/leagues/club/import/")
    page.wait_for_url("/leagues/club/import/")
    page.get_by_label("File").set_input_files({"name": "year.csv", "mimeType": "text/csv", "buffer": sheet})
    outlook = page.locator("#outlook tbody th")
    with scripts_held_back(page):
        tap(page, "Preview")
        expect(outlook).to_have_text(["Cy", "Bo", "Ana"])
        page.get_by_label("Role of Stars").select_option("Score")
    expect(outlook).to_have_text(["Ana", "Bo", "Cy"])


def test_a_form_that_is_refused_at_once_comes_back_filled_in_and_is_not_kept(new_league, phone_of):
    run = new_league(players=3)
    run.seat()
    page = phone_of(run, "Ana", TABLE)
    for field in page.locator(".podium-row > input").all():
        field.fill("2")
    tap(page, "Save the result")
    expect(page.locator("main [role=alert]")).to_contain_text("first")
    expect(page.locator(".podium-row > input").first).to_have_value("2")
    assert kept(page) == 0
