from playwright.sync_api import expect

from games.registry import GAMES
from tests.browser.checks import assert_accessible


def test_a_stranger_reads_the_rules_and_sits_down_with_seven_bots(phone):
    page = phone()
    for game in GAMES:
        page.goto(f"/rules/{game}/")
        assert_accessible(page)
    page.goto("/practice/?game=sabacc")
    page.get_by_label("Your name").fill("Bartholomäus-" * 6)
    page.get_by_label("Bots to play against").select_option("7")
    page.get_by_role("button", name="Deal").tap()

    expect(page.get_by_role("group", name="Your hand")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Junk")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.locator("summary", has_text="Receipt").press("Enter")
    page.get_by_role("link", name="This deal's digest").press("Enter")
    page.wait_for_url("**/deals/")
    assert_accessible(page)

    page.goto("/practice/")
    for folded in ("Options", "Copies of each card"):
        page.locator("summary", has_text=folded).first.tap()
    expect(page.get_by_role("link", name="Carry on")).to_be_visible()
    assert_accessible(page)
