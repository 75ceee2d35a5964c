"""A night in a free league, on phones, with no organiser."""

from playwright.sync_api import expect

from tests.api.calling import Caller
from tests.browser.checks import assert_accessible
from tests.browser.doors import sign_in
from tests.club import Run
from tests.command_line import cantina
from tournament.access import SYSTEM
from tournament.models import League


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def phone_of(run, phone, name):
    page = phone()
    page.goto(f"/p/{run.player(name).link}/")
    return page


def begin_logging(page, others, game):
    page.goto("/me/")
    tap(page, "Log a game", "link")
    for name in others:
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("radio", name=game).check()


def place(page, *names):
    for name in names:
        page.locator(".podium-row label").get_by_text(name, exact=True).click()


def save(page):
    tap(page, "Save the game")
    expect(page.get_by_text("The game is logged.")).to_be_visible()


def open_waiting_game(page):
    page.goto("/me/")
    tap(page, "Check the result", "link")


def confirm(page):
    open_waiting_game(page)
    tap(page, "Confirm")
    expect(page.get_by_text("Confirmed", exact=True)).to_be_visible()


def points_by_api(slug):
    return {row["name"]: row["points"] for row in Caller().read(f"leagues/{slug}/standings/")["results"]}


def tables_by_api(slug):
    tables = (table for round in Caller().read(f"leagues/{slug}/rounds/")["results"] for table in round["tables"])
    return [
        [table[key] for key in ("game", "game_name", "low_wins", "played_on")]
        + [(seat["name"], seat["place"], seat["score"], seat["guest"]) for seat in table["players"]]
        for table in tables
    ]


def test_three_games_a_guest_and_an_objection_give_one_table_that_survives_an_export(new_league, phone, tmp_path):
    run = new_league(players=4, format="free")
    ana, bo, cy = (phone_of(run, phone, name) for name in ("Ana", "Bo", "Cy"))

    ana.context.expose_function("tapped", (taps := []).append)
    ana.context.add_init_script("document.addEventListener('pointerdown', () => tapped(1))")
    begin_logging(ana, ["Bo", "Cy", "Dee"], "Jabba's Palace")
    place(ana, "Bo", "Ana", "Dee")
    assert_accessible(ana)
    save(ana)
    assert len(taps) == 9
    assert_accessible(ana)
    assert set(points_by_api("club").values()) == {0}
    confirm(bo)

    begin_logging(bo, ["Cy"], "Another game")
    bo.get_by_label("Name of the game").fill("Hearts")
    bo.get_by_label("The lowest score wins").check()
    bo.get_by_text("Add a guest").click()
    bo.get_by_label("Names of new guests").fill("Kit <b>")
    bo.get_by_label("Enter scores").check()
    for name, score in {"Bo": "40", "Cy": "104", "Kit <b>": "12"}.items():
        bo.get_by_label(f"Score of {name}").fill(score)
    save(bo)
    confirm(cy)

    begin_logging(cy, ["Ana", "Dee"], "Sabacc")
    place(cy, "Cy")
    tap(cy, "The rest are level")
    save(cy)
    open_waiting_game(ana)
    ana.get_by_text("Object", exact=True).click()
    ana.get_by_label("What is wrong?").fill("I won that one.")
    tap(ana, "Object to this result")
    expect(cy.get_by_text("I won that one.")).to_be_visible()
    cy.get_by_text("Enter a different result").click()
    place(cy, "Ana")
    tap(cy, "The rest are level")
    tap(cy, "Save the result")
    expect(cy.get_by_text("Your entry is saved.")).to_be_visible()
    ana.reload()
    tap(ana, "Confirm")
    expect(ana.get_by_text("Confirmed", exact=True)).to_be_visible()

    points = {"Ana": 100, "Bo": 90, "Dee": 35, "Cy": 15}
    assert points_by_api("club") == points
    for tab in ("Games", "History", "Standings"):
        tap(ana, tab, "link")
        assert_accessible(ana)
        assert "round" not in ana.locator("body").inner_text().lower().split()
    rows = ana.locator("tbody tr")
    expect(rows).to_have_count(4)
    for row, (name, earned) in zip(rows.all(), points.items(), strict=True):
        assert {name, str(earned)} <= set(row.inner_text().split())

    (file := tmp_path / "night.csv").write_bytes(Caller().get("leagues/club/export/").getvalue())
    cantina("create_league again --game other --format free")
    cantina("import_results again", file)
    assert points_by_api("again") == points
    assert tables_by_api("again") == tables_by_api("club")


def test_a_logged_game_can_be_kept_by_the_referee_with_its_own_options(new_league, phone):
    run = new_league(players=2, format="free", game_options={"sabacc": {"hands": 2}})
    ana = phone_of(run, phone, "Ana")
    begin_logging(ana, ["Bo"], "Sabacc")
    tap(ana, "Keep score with the referee")
    ana.locator("main form button.primary").click()
    ana.wait_for_url("**/games/**")
    setup = run.game(*next(iter(run.season.tables))).setup
    assert (setup.game, setup.options["hands"]) == ("sabacc", 2)


def test_each_kind_of_league_asks_only_what_applies(organiser_user, phone):
    page = phone()
    sign_in(page, "/new-league/")
    page.get_by_label("Name of the league").fill("Open")
    expect(page.get_by_label("Minutes in a round")).to_be_hidden()
    page.get_by_label("A one-day tournament").check()
    expect(page.get_by_label("Minutes in a round")).to_have_value("45")
    page.get_by_label("Jabba's Palace", exact=True).check()
    assert_accessible(page)
    page.get_by_label("Drop-in games").check()
    expect(page.get_by_label("Players at a table")).to_be_hidden()
    expect(page.get_by_label("Jabba's Palace", exact=True)).to_be_hidden()
    tap(page, "Create the league")
    expect(page.get_by_role("link", name="Log a game")).to_be_visible()
    assert_accessible(page)
    season = Run(League.objects.get(), SYSTEM).season
    assert (season.game, season.settings.free, season.settings.round_minutes) == ("other", True, None)
