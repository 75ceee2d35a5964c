from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.playing.hands import answer, opened, press

TABLE = "/leagues/club/rounds/1/tables/1/"


def keep_score(run, page):
    run.table(1, "Ana", "Bo", "Cy", places=False)
    opened(page, run.player("Ana"), TABLE).get_by_role("link", name="Every move").tap()
    page.get_by_role("heading", name="Who sits where?").wait_for()
    return page


def start(page):
    page.get_by_role("button", name="Start").tap()
    page.wait_for_url("**/games/**")


def button(page, name):
    return page.get_by_role("button", name=name)


def test_jabbas_palace_is_recorded_with_a_contradiction_an_undo_and_both_fall_backs(new_league, phone):
    run = new_league("jabbas-palace", options={"agenda": "random"})
    page = keep_score(run, phone())
    page.get_by_label("Agenda").select_option("Exalted One")
    assert_accessible(page)
    start(page)

    answer(page, "Ana", "Guard", "Bo", "8", "No", "Bib Fortuna")
    expect(page.locator("[data-seat='1']")).to_contain_text("Protected")
    expect(page.locator("#referee")).to_contain_text("No contradiction found")
    answer(page, "Han Solo", "Han Solo")
    flag = page.locator(".dock [role=alert]", has_text="cannot all be true")
    expect(flag).to_contain_text("On move 4 Cy laid down Han Solo. On move 5 Ana laid down Han Solo.")
    expect(flag).to_be_in_viewport()
    assert_accessible(page)

    press(button(page, "Undo"))
    expect(page.locator("#referee")).to_contain_text("No contradiction found")
    answer(page, "Luke Skywalker", "Rancor")
    expect(page.locator("[data-seat='2']")).to_contain_text("Out")

    press(button(page, "Enter only the round's result"))
    answer(page, "Bo", "Nobody else", "Nobody")
    assert run.game().match.scores == (0, 1, 0)

    page.get_by_role("link", name="Stop, and enter only the result").tap()
    page.wait_for_url("**/tables/1/*")
    for name in ("Bo", "Ana"):
        page.locator(".podium label", has_text=name).tap()
    button(page, "Save the result").tap()
    page.get_by_text("Entered by Ana").wait_for()
    assert run.season.tables[1, 1].agreed.places == (2, 1, 3)
    assert [step.line["do"] for step in run.game().steps] == ["deal", *["play"] * 4, "settle"]


def test_sabacc_is_recorded_with_a_contradiction_an_undo_and_typed_hands(new_league, phone):
    run = new_league("sabacc", options={"hands": 1})
    page = keep_score(run, phone())
    start(page)

    answer(page, "Cy", "0", "Draw", "0", "Draw", "0")
    expect(page.locator("#referee")).to_contain_text("cannot all be true")
    press(button(page, "Undo"))
    answer(page, "+7", "Stand", "2", "5")
    expect(page.locator("#referee")).to_contain_text("No contradiction found")

    press(button(page, "Enter only the hand's result"))
    answer(page, "Type the hands")
    for hand in ("4 -5", "3 -3", "9 -8"):
        page.get_by_role("textbox").fill(hand)
        press(button(page, "Next"))
    expect(page.locator("#question")).to_contain_text("Bo wins the hand")
    answer(page, "Record this result")
    expect(page.get_by_role("heading", name="The game is over")).to_be_in_viewport()
    assert run.season.tables[1, 1].agreed.places == (3, 1, 2)
    assert_accessible(page)


def test_a_result_is_tapped_in_with_a_tie_and_agreed_on_a_second_phone(new_league, phone):
    run = new_league("sabacc")
    run.table(1, "Ana", "Bo", "Cy", "Dee", places=False)
    first, second = (opened(phone(), run.player(name), TABLE) for name in ("Ana", "Bo"))

    for name in ("Cy", "Bo", "Bo", "Dee", "Ana"):
        first.locator(".podium label", has_text=name).tap()
    button(first, "Tie: Ana").tap()
    first.get_by_label("Enter scores").check()
    assert_accessible(first)
    button(first, "Save the result").tap()

    button(second, "Confirm").wait_for()
    assert_accessible(second)
    button(second, "Confirm").tap()
    first.get_by_text("Receipt", exact=True).wait_for()
    assert run.season.tables[1, 1].result.places == (2, 4, 1, 2)
    assert_accessible(first)
