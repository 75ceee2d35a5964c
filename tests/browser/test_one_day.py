"""A one-day tournament from an empty installation, with a dispute over a forgotten move."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.playing.hands import answer, press
from tests.club import PASSWORD, Run
from tests.games.given import do, play
from tests.records import keep_score, lines_of
from tests.scheduler import mismatches
from tournament.access import SYSTEM
from tournament.actions.accounts import first_organiser_link
from tournament.models import League, Player
from tournament.queries.people import names_in_order
from tournament.state.finals import champion

BEFORE = (
    do("deal", first=1),
    play(1, "guard", 0, 1),
    play(2, "guard", 0, 3),
    play(3, "mercenary", 1),
    play(0, "rancor", shown={0: "bib", 2: "lando"}),
)
FORGOTTEN = play(1, "boba", 3, shown={3: "leia"})
AFTER = (play(3, "guard", 1, 3, shown={1: "mercenary"}), do("showdown", shown={"3": "r2d2"}))
"""Without Boba Fett in between, the last seat could not hold a lower card than those that the Rancor put out."""


def tap(page, *names):
    for name in names:
        page.locator("a:visible, button:visible").filter(has_text=name).first.click()


def sees(page, text):
    expect(page.locator("main")).to_contain_text(text)


def make_account(page, link, username):
    page.goto(link)
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("The same again").fill(PASSWORD)
    tap(page, "Make my account")
    sees(page, f"Welcome, {username}.")


def enter_result(page):
    tap(page, "Enter the result")
    page.wait_for_url("**/tables/**")
    page.wait_for_load_state()
    for name in page.locator(".podium-row label").all():
        name.click()
    tap(page, "Save the result")
    sees(page, "Every table has finished")


@pytest.mark.long
def test_from_nothing_to_a_champion_with_a_forgotten_move_put_right(desktop, phone):
    organiser, judge, scorer = desktop(), phone(), phone(color_scheme="dark")
    make_account(organiser, first_organiser_link(), "olive")
    organiser.locator("main a[href='/new-league/']").first.click()
    organiser.get_by_label("A one-day tournament").check()
    organiser.get_by_label("Name of the league").fill("Spring Open")
    organiser.get_by_label("Jabba's Palace", exact=True).check()
    organiser.locator("[name=jabbas-palace-tokens]").fill("1")
    organiser.locator("[name=rounds]").fill("1")
    organiser.get_by_role("textbox", name="Players").fill("Ana\nBo\nCy\nDee\nEli\nFay\nGus\nHal")
    assert_accessible(organiser)
    tap(organiser, "Create the league")
    sees(organiser, "Who is here")
    assert_accessible(organiser)
    run = Run(League.objects.get(), SYSTEM)

    tap(organiser, "Settings")
    organiser.wait_for_url("**/settings/")
    assert_accessible(organiser)
    tap(organiser, "Hosts and judges", "Invite a judge")
    link = organiser.locator(".copy code").inner_text()
    make_account(judge, link, "lee")
    judge.locator(".league-card").get_by_role("link", name="Judges' queue").click()
    sees(judge, "All is quiet")
    tap(organiser, "Done", "Tonight", "Everyone is here", "Draft round 1 for 8", "Publish")
    sees(organiser, "Round 1 is published")

    seats = run.season.tables[1, 1].players
    keeper, *_others, last = names_in_order(seats)
    scorer.goto(f"/p/{Player.objects.get(pk=seats[0]).link}/")
    assert_accessible(scorer)
    tap(scorer, "Keep score", "Every move", "Start")
    scorer.wait_for_url("**/games/**")
    keep_score(run, BEFORE, by=keeper)
    scorer.reload()
    press(scorer.get_by_role("link", name="Something went wrong"))
    answer(scorer, "A turn was skipped")
    assert_accessible(scorer)
    keep_score(run, AFTER, by=keeper)
    scorer.reload()
    sees(scorer, "What would explain it?")
    assert_accessible(scorer)

    scorer.goto(f"/p/{Player.objects.get(pk=seats[1]).link}/")
    assert_accessible(scorer)
    tap(scorer, "Check the result")
    scorer.wait_for_url("**/tables/**")
    assert_accessible(scorer)
    tap(scorer, "Raise a dispute")
    scorer.get_by_label("What went wrong?").fill("I did not skip my turn. It was never entered.")
    tap(scorer, "Send to the judges")
    sees(scorer, "Your dispute is with the judges.")
    sees(organiser, "A dispute at table 1 of round 1 is open.")
    assert_accessible(organiser)

    sees(judge, "It was never entered.")
    assert_accessible(judge)
    tap(judge, "Read dispute 1")
    expect(judge.locator("#repairs")).to_contain_text(f"Play Boba Fett on {last}")
    assert_accessible(judge)
    tap(judge, "Make it a ruling")
    sees(judge, "It closes dispute 1.")
    assert_accessible(judge)
    tap(judge, "Make this ruling")
    sees(judge, "Ruled on")
    assert_accessible(judge)
    assert (lines_of(run.game()), run.game().match.findings) == ([*BEFORE, FORGOTTEN, *AFTER], ())
    scorer.goto("/me/")
    assert_accessible(scorer)
    tap(scorer, "Check the result")
    scorer.get_by_role("button", name="Confirm").first.click()
    expect(scorer.get_by_text("Confirmed", exact=True)).to_be_visible()

    organiser.reload()
    enter_result(organiser)
    assert_accessible(organiser)
    tap(organiser, "Finals")
    sees(organiser, "Publish")
    assert_accessible(organiser)
    tap(organiser, "Publish")
    enter_result(organiser)
    [winner] = names_in_order([champion(run.season)])
    sees(organiser, f"{winner} is the champion")
    assert_accessible(organiser)
    assert mismatches() == []
