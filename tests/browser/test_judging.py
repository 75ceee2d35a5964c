"""Replaying, disputing and ruling in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.playing.hands import press
from tests.pages.visits import signed_in
from tests.records import DENIAL, TRIO, bot_record, recorded_table, table_record
from tournament.actions import disputes
from tournament.files.records import upload_record


@pytest.fixture
def as_judge(judge_user, live_server):
    def sign_in(page):
        cookies = signed_in(judge_user).cookies.values()
        page.context.add_cookies([{"name": c.key, "value": c.value, "url": live_server.url} for c in cookies])
        return page

    return sign_in


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def expect_move(page, number):
    expect(page.locator("#now-title")).to_contain_text(f"Move {number} of" if number else "The start")


def hidden_cards(page):
    return [page.locator(f'.seat[data-seat="{seat}"] .seat-hand .back').count() for seat in range(2)]


def standings_by_api(page, query=""):
    answer = page.request.get(f"/api/v1/leagues/club/standings/{query}").json()
    return {row["name"]: (row["rank"], row["points"]) for row in answer["results"]}


def test_a_move_of_round_1_is_disputed_in_round_4_and_the_standings_follow_the_ruling(
    phone, desktop, as_judge, new_league
):
    run = new_league("sabacc", players=3, venue="online", options={"hands": 1})
    for round in (1, 2, 3):
        run.seat()
        run.play(round)
    run.seat()
    game, seatings = run.game(), [table.players for table in run.season.tables.values()]
    names = {row.standing.player: name for name, row in run.rows().items()}
    first, second, _ = (names[player] for player in game.setup.players)
    winner = names[game.setup.players[game.match.places.index(1)]]

    player = phone()
    player.goto(f"/p/{run.player(first).link}/")
    player.goto("/leagues/club/rounds/1/")
    tap(player, "Replay", "Next move")
    expect_move(player, 2)
    tap(player, "Dispute this move")
    expect(player.get_by_label("What do you dispute?")).to_have_value(str(game.steps[1].seq))
    player.get_by_label("What went wrong?").fill("Someone read my cards aloud.")
    tap(player, "Send to the judges")
    expect(player.get_by_role("heading", level=1)).to_contain_text("Dispute 1")
    old_table, old_revision = standings_by_api(player), run.season.revision

    judge = as_judge(desktop())
    judge.goto("/disputes/")
    tap(judge, "Read dispute 1", "Replay")
    for seat, name in enumerate((first, second)):
        judge.get_by_role("navigation", name="Point of view").get_by_role("link", name=name).click()
        judge.wait_for_url(re.compile(f"seat={seat}"))
        judge.keyboard.press("ArrowLeft")
        expect_move(judge, 1)
        assert hidden_cards(judge) == [2 * seat, 2 - 2 * seat]
        judge.keyboard.press("ArrowRight")
        expect_move(judge, 2)
    tap(judge, "Rule on this move", "Forfeit")
    judge.get_by_label("Player").select_option(label=winner)
    judge.get_by_label("Reason").fill("They had help.")
    tap(judge, "Preview")
    expect(judge.get_by_text("Preview: nothing has changed yet")).to_be_visible()
    previewed = {}
    for row in judge.locator(".preview table").last.locator("tbody tr").all():
        rank, points = re.findall(r"[\d.]+", row.locator("td").nth(1).inner_text())
        previewed[row.locator("th").inner_text()] = (int(rank), float(points))
    assert previewed[winner][1] < old_table[winner][1]
    assert standings_by_api(player) == old_table
    tap(judge, "Make this ruling")
    expect(judge.get_by_text("Ruling 1 is made.")).to_be_visible()

    assert standings_by_api(player) == old_table | previewed
    assert standings_by_api(player, f"?as_of={old_revision}") == old_table
    assert [table.players for table in run.season.tables.values()] == seatings
    judge.goto("/leagues/club/")
    for name, (_, points) in previewed.items():
        expect(judge.get_by_role("row").filter(has_text=name).first).to_contain_text(f"{points:g}")
    player.goto("/me/")
    expect(player.get_by_text("They had help.")).to_be_visible()


@pytest.mark.long
def test_a_game_with_real_cards_is_recorded_disputed_and_corrected_on_phones(phone, as_judge, new_league):
    run = new_league("jabbas-palace", options={"agenda": "exalted-one"})
    run.table(1, *TRIO, places=False)
    ana = phone()
    ana.goto(f"/p/{run.player('Ana').link}/")
    ana.goto("/leagues/club/rounds/1/tables/1/")
    tap(ana, "Every move", "Start")
    for answer in ("0", "luke", "1", "no", "rancor", "1", "none", "guard"):
        press(ana.locator(f'button[name="a"][value="{answer}"]'))
    expect(ana.locator("#referee")).to_contain_text("these cannot all be true")
    ana.goto(f"/games/{run.game().id}/replay/")
    tap(ana, "Move 2")
    expect_move(ana, 2)
    tap(ana, "Dispute this move")
    ana.get_by_label("What went wrong?").fill("Bo held a Guard, and should have been out.")
    tap(ana, "Send to the judges")
    expect(ana.get_by_text("Your dispute is with the judges.")).to_be_visible()

    judge = as_judge(phone())
    judge.goto("/disputes/")
    expect(judge.get_by_text("The referee found a contradiction.")).to_be_visible()
    assert_accessible(judge)
    tap(judge, "Read dispute 1", "Rule on it", "Correct a move")
    expect(judge.get_by_text("Which card did Ana play?")).to_be_visible()
    assert_accessible(judge)
    tap(judge, "Luke Skywalker")
    judge.get_by_role("button", name="Bo", exact=True).click()
    tap(judge, "Guard")
    judge.get_by_label("Reason").fill("Bo agrees that he misspoke.")
    tap(judge, "Preview")
    expect(judge.get_by_text("Move 3 is the first that no longer fits.")).to_be_visible()
    assert_accessible(judge)
    tap(judge, "Make this ruling")
    expect(judge.get_by_text("Ruling 1 is made.")).to_be_visible()
    assert judge.pdf(format="A4").count(b"/Type /Page\n") == 1

    ana.goto(f"/games/{run.game().id}/replay/?at=3")
    expect(ana.locator("#now")).to_contain_text("Struck by jude in ruling 1")
    assert_accessible(ana)
    tap(ana, "Next move")
    expect(ana.locator("#now")).to_contain_text("Corrected by jude in ruling 1")
    assert (run.game().match.to_move, run.game().match.findings) == (2, ())


def test_the_replay_steps_by_button_key_slider_list_and_round(desktop, organiser):
    game, page = upload_record(organiser, bot_record(mode="full")), desktop()
    page.goto(f"/games/{game.id}/replay/?seat=1")
    for _ in range(5):
        page.keyboard.press("ArrowRight")
    expect_move(page, 6)
    tap(page, "Previous move")
    expect_move(page, 5)
    page.keyboard.press("End")
    expect_move(page, len(game.steps))
    page.get_by_role("slider").fill("0")
    expect_move(page, 0)
    tap(page, "Play by itself")
    expect(page.locator("#now-title")).to_contain_text(re.compile(r"Move \d+ of"))
    page.get_by_role("link", name="Round 2", exact=True).click()
    expect_move(page, next(step.number for step in game.steps if step.match.deals == 2))
    page.locator('#moves a[data-number="4"]').click()
    expect_move(page, 4)
    page.reload()
    expect_move(page, 4)
    expect(page.locator("#view-1")).to_have_attribute("aria-current", "true")
    assert_accessible(page)


def test_the_replay_works_without_scripts(phone, organiser):
    game, page = upload_record(organiser, bot_record("sabacc", "full")), phone(java_script_enabled=False)
    page.goto(f"/games/{game.id}/replay/")
    tap(page, "Next move")
    expect_move(page, 2)
    page.get_by_role("slider").press("End")
    page.get_by_role("button", name="Go", exact=True).click()
    expect_move(page, len(game.steps))


@pytest.mark.long
def test_the_other_pages_are_accessible(phone, as_judge, new_league):
    run = new_league("jabbas-palace")
    recorded_table(run, table_record(DENIAL))
    run.table(1, "Wolfeschlegelsteinhausenbergerdorff" * 2, "محمد عبد الله")
    disputes.open_dispute(run.actor("Ana"), run.league, 1, 1, "Look!" * 40, move=3)
    run.rule("reverse", ruling=run.rule("void", dispute=1).ruling)
    run.rule("forfeit", round=1, table=2, player=run.season.tables[1, 2].players[0])
    page = as_judge(phone())
    ruling = ("", "?dispute=1", "?round=1&table=1&kind=correct", "?round=1&table=2&kind=set-result")
    in_league = ("disputes/", "disputes/1/", "history/", "history/?round=1", "rounds/1/tables/1/dispute/")
    for part in (*in_league, "rounds/1/tables/2/record/", *(f"rulings/new/{query}" for query in ruling)):
        page.goto(f"/leagues/club/{part}")
        assert_accessible(page)
    page.goto("/records/new/")
    assert_accessible(page)
