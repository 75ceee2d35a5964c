"""Series, divisions, placings and ratings on a phone, and an exported site with no server behind it."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.doors import sign_in
from tests.command_line import cantina
from tournament.competition.finals import Finals


def tap(page, name, role="link"):
    page.get_by_role(role, name=name).first.click()


def test_an_exported_site_opens_from_disk_and_steps_through_a_game(new_league, chromium, tmp_path):
    run = new_league("jabbas-palace", players=3, table_size=3, venue="online", options={"tokens": 1})
    run.seat()
    steps = len(run.play().steps)
    cantina("export_site club", tmp_path)
    with chromium.new_context(offline=True, viewport={"width": 360, "height": 740}) as context:
        faults = []
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error))
        page = context.new_page()
        page.goto((tmp_path / "index.html").as_uri())
        assert_accessible(page)
        tap(page, "Ana")
        expect(page.get_by_role("heading", level=1)).to_contain_text("Why Ana is")
        for name in ("Rounds", "Round 1", "Replay"):
            tap(page, name)
            assert_accessible(page)
        board, current, boards = page.locator("#board"), page.locator("#moves [aria-current] b"), []
        for step in range(1, steps + 1):
            expect(current).to_have_text(str(step))
            boards.append(board.inner_html())
            tap(page, "Next move", "button")
        assert len(set(boards)) > steps / 2
        expect(page.locator(".caption")).to_contain_text("wins")
        page.keyboard.press("ArrowLeft")
        page.reload()
        expect(current).to_have_text(str(steps - 1))
        assert board.inner_html() == boards[-2]
        # An icon whose drawing was left behind has no size.
        assert page.evaluate("[...document.querySelectorAll('.stepper use')].every(use => use.getBBox().width > 0)")
    assert not faults


def test_an_organiser_makes_a_series_and_then_divisions_with_a_next_season(new_league, organiser_user, phone):
    new_league(slug="top").table(1, "Ana", "Bo", "Cy", "Dee")
    new_league(slug="second").table(1, "Eli", "Fay", "Gus", "Hal")
    page = phone()
    sign_in(page, "/new-series/")
    page.get_by_label("Name", exact=True).fill("The year")
    page.get_by_label("final places earn points").check()
    page.get_by_label("Points for each place").fill("10, 6, 3")
    tap(page, "Make the series", "button")
    expect(page.get_by_text("A series takes from 1 to")).to_be_visible()
    for league in ("top", "second"):
        page.get_by_role("checkbox", name=league).check()
    page.get_by_label("Weight of top").fill("2")
    assert_accessible(page)
    tap(page, "Make the series", "button")
    page.locator("summary", has_text="Bo").click()
    expect(page.get_by_text("top: 2nd, 6 × 2 = 12 points")).to_be_visible()
    assert_accessible(page)

    tap(page, "Change")
    page.get_by_label("They are divisions").check()
    page.get_by_label("Players who go up and down").fill("1")
    tap(page, "Save", "button")
    expect(page.get_by_role("row", name="Dee")).to_contain_text("Going down")
    assert_accessible(page)
    tap(page, "Start the next season")
    expect(page.get_by_label("Eli")).to_have_value("1")
    page.get_by_label("Dee").select_option("Division 1")
    page.get_by_label("Bo").select_option("Not playing")
    page.get_by_label("Name of the new season").fill("Autumn")
    assert_accessible(page)
    tap(page, "Start the next season", "button")
    expect(page.get_by_role("heading", level=1)).to_have_text("Autumn")
    expect(page.locator("table").first.locator("tbody th")).to_have_text(["Ana", "Cy", "Dee", "Eli"])

    stranger = phone()
    stranger.goto("/")
    tap(stranger, "The year")
    expect(stranger.get_by_role("link", name="Change")).to_have_count(0)
    for path in ("/series/", "/series/the-year/embed/"):
        stranger.goto(path)
        assert_accessible(stranger)


def test_a_reader_goes_from_the_placings_to_the_ratings_and_a_players_curve(new_league, phone):
    run = new_league(finals=Finals(2))
    run.table(1, "Ana", "Bo", "Cy")
    run.finish(*run.seat(finals=True))
    page = phone()
    page.goto("/leagues/club/")
    tap(page, "From first to last")
    expect(page.locator("tbody tr")).to_have_count(3)
    assert_accessible(page)
    tap(page, "Standings")
    tap(page, "Club ratings")
    assert_accessible(page)
    tap(page, "Ana")
    expect(page.locator(".curve polyline")).to_be_visible()
    assert_accessible(page)
