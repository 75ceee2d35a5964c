"""An organiser with a phone, from an empty installation to a champion."""

from collections import Counter
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.club import PASSWORD, Run
from tests.scheduler import mismatches, run_scheduler
from tournament.access import SYSTEM
from tournament.actions.accounts import first_organiser_link
from tournament.models import League, Player

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Younger"
PEOPLE = [
    *(f"Player {letter}" for letter in "ABCDEFGHIJKLMNOPQR"),
    LONG_NAME,
    "ليلى",
    "<b>Bo</b>",
    "Late Lu",
    "Late Mo",
]


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def found_league(page, names):
    page.goto(first_organiser_link())
    page.get_by_label("Username").fill("olive")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("The same again").fill(PASSWORD)
    tap(page, "Make my account")
    page.locator("main a[href='/new-league/']").first.click()
    page.get_by_label("Name of the league").fill("Thursday night")
    page.get_by_label("Jabba's Palace", exact=True).check()
    page.get_by_role("textbox", name="Players").fill("\n".join(names))
    assert_accessible(page)
    tap(page, "Create the league")
    expect(page.get_by_role("heading", name="Tonight")).to_be_visible()
    return Run(League.objects.get(), SYSTEM)


def toggle(page, name, *, here):
    tile = page.get_by_role("button", name=name, exact=True)
    tile.click()
    expect(tile).to_have_attribute("aria-pressed", str(here).lower())


def publish(page, number):
    tap(page, "Publish")
    expect(page.get_by_text(f"Round {number} is published")).to_be_visible()


def enter_results(page):
    for _table in range(page.get_by_role("link", name="Enter the result").count()):
        tap(page, "Enter the result", "link")
        page.wait_for_load_state()
        for name in page.locator(".podium-row label").all():
            name.click()
        tap(page, "Save the result")
        expect(page.get_by_role("heading", name="Tonight")).to_be_visible()
    expect(page.get_by_text("Every table has finished")).to_be_visible()


def sizes(run, number):
    return sorted((len(table.players) for table in run.season.tables_of(run.season.rounds[number])), reverse=True)


def test_from_nothing_to_a_seated_first_round_for_eleven(phone):
    page = phone()
    run = found_league(page, PEOPLE[:11])
    tap(page, "Everyone is here")
    tap(page, "Draft round 1 for 11")
    publish(page, 1)
    assert sizes(run, 1) == [4, 4, 3]


@pytest.mark.long
def test_a_night_for_23_with_two_late_and_one_leaving_early(phone, smtp):
    page = phone()
    run = found_league(page, PEOPLE[:-1])
    for player in Player.objects.all():
        Player.objects.filter(pk=player.pk).update(email=f"player{player.pk}@example.org")
    tap(page, "Settings", "link")
    assert_accessible(page)
    tap(page, "Finals", "link")
    page.get_by_label("Players who go through").fill("4")
    tap(page, "Save")
    tap(page, "Tonight", "link")

    tap(page, "Everyone is here")
    toggle(page, "Late Lu", here=False)
    assert_accessible(page)
    tap(page, "Draft round 1 for 21")
    first, second = (run.season.draft.seating.tables[table][0] for table in (0, 1))
    for player in (first, second):
        page.locator(f"[name=picked][value='{player}']").check()
    assert_accessible(page)
    tap(page, "Swap")
    publish(page, 1)
    assert run.season.tables[1, 1].players[0] == second
    page.get_by_text("Round timer").click()
    tap(page, "Set the timer")
    expect(page.get_by_role("timer")).to_be_visible()
    assert_accessible(page)
    run_scheduler()
    enter_results(page)

    toggle(page, "Late Lu", here=True)
    page.get_by_label("Someone not on the list").fill("Late Mo")
    page.get_by_role("button", name="Add", exact=True).click()
    tap(page, "Draft round 2 for 23")
    expect(page.get_by_text("Nobody meets again")).to_be_visible()
    publish(page, 2)
    enter_results(page)

    tap(page, "Draft round 3 for 23")
    tap(page, "Tonight", "link")
    toggle(page, "Player A", here=False)
    tap(page, "See the draft", "link")
    tap(page, "Mend the draft")
    expect(page.get_by_text("This one is mended")).to_be_visible()
    publish(page, 3)
    enter_results(page)

    tap(page, "Finals")
    publish(page, 4)
    enter_results(page)
    expect(page.get_by_role("heading", name="is the champion")).to_be_visible()

    season = run.season
    assert [sum(sizes(run, number)) for number in (1, 2, 3, 4)] == [21, 23, 22, 4]
    assert not any(round.byes for round in season.rounds.values())
    league_tables = [table for table in season.tables.values() if table.round < 4]
    meetings = Counter(frozenset(pair) for table in league_tables for pair in combinations(table.players, 2))
    assert sum(times - 1 for times in meetings.values()) <= 1  # Mending a draft moves few players, at a small price.
    played = {name: row.standing.played for name, row in run.rows().items()}
    assert {name for name, games in played.items() if games != 3} == {"Player A", "Late Lu", "Late Mo"}
    assert mismatches() == []

    run_scheduler()
    run_scheduler()
    letters = Counter((message["To"], message["Subject"]) for message in smtp.messages)
    assert set(letters.values()) == {1}
    assert Counter(subject[-1] for _to, subject in letters).items() >= {"1": 21, "2": 22, "3": 21}.items()
    assert all("/unsubscribe/" in message.get_content() for message in smtp.messages)


def test_the_organisers_other_pages_suit_everyone(desktop, new_league, organiser_user, client):
    run = new_league("sabacc", players=9)
    run.add(LONG_NAME)
    run.finish(*run.seat())
    run.seat()
    client.force_login(organiser_user)
    paths = ["players/", f"players/{run.id(LONG_NAME)}/", "players/cards/", "settings/dates/", "rounds/2/print/"]
    paths += ["settings/rules/scoring/", "settings/game/", "night/add-table/", "projector/"]
    page = desktop()
    page.goto("/")
    page.context.add_cookies([{"name": name, "value": c.value, "url": page.url} for name, c in client.cookies.items()])
    for path in paths:
        assert page.goto(f"/leagues/club/{path}").url.endswith(path)
        assert_accessible(page)
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    run.finish(*run.season.unsettled(run.season.last_round))
    expect(page.get_by_role("heading", name="Standings")).to_be_visible()
    assert_accessible(page)
