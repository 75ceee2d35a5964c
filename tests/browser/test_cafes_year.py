"""A cafe brings in its spreadsheet, logs a night, names March's champion and publishes the site."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.doors import sign_in
from tests.browser.test_drop_in_night import place, points_by_api, tap

# Only the cafe knows that it counts stars, and not the points.
SHEET = """When,Game name,Who,Points,Stars
2025-02-12,Catan,Ana,5,3
2025-02-12,Catan,Bo,9,1
2025-02-19,Azul,Ana,50,3
2025-02-19,Azul,Cy,61,2
2025-03-05,Catan,Bo,4,3
2025-03-05,Catan,Cy,10,2
"""


def log(page, game, *names):
    tap(page, "Games", "link")
    tap(page, "Log a game", "link")
    for name in names:
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("radio", name=game).check()
    place(page, names[0])
    tap(page, "Save the game")
    expect(page.get_by_text("The game is logged, and counts.")).to_be_visible()


@pytest.mark.long
def test_from_a_spreadsheet_to_a_published_site(organiser_user, phone, tmp_path):
    page = phone()
    sign_in(page, "/new-league/")
    page.get_by_label("Name of the league").fill("Cafe")
    page.get_by_label("Drop-in games").check()
    tap(page, "Create the league")

    tap(page, "Import a spreadsheet", "link")
    page.get_by_label("File").set_input_files({"name": "year.csv", "mimeType": "text/csv", "buffer": SHEET.encode()})
    tap(page, "Preview")
    outlook = page.locator("#outlook tbody th")
    expect(outlook).to_have_text(["Cy", "Bo", "Ana"])
    page.get_by_label("Role of Stars").select_option("Score")
    expect(outlook).to_have_text(["Ana", "Bo", "Cy"])
    assert_accessible(page)
    tap(page, "Save")
    expect(page.locator(".standings .name")).to_have_text(["Ana", "Bo", "Cy"])

    before = points_by_api("cafe")
    log(page, "Catan", "Ana", "Cy")
    log(page, "Sabacc", "Ana", "Bo")
    assert points_by_api("cafe")["Ana"] == 2 * before["Ana"]

    tap(page, "Standings", "link")
    page.locator("summary", has_text="2025").click()
    expect(page.locator("details li", has_text="March 2025").locator("strong")).to_have_text("Bo")
    tap(page, "March 2025", "link")
    expect(page.locator(".standings .name")).to_have_text(["Bo", "Cy"])
    assert_accessible(page)

    tap(page, "Standings", "link")
    tap(page, "Share", "link")
    with page.expect_download() as download:
        tap(page, "Download the pages", "link")
    with ZipFile(download.value.path()) as site:
        site.extractall(tmp_path / "site")
    page.goto(min((tmp_path / "site").rglob("index.html"), key=lambda path: len(path.parts)).as_uri())
    expect(page.locator(".standings .name")).to_have_text(["Ana", "Bo", "Cy"])
