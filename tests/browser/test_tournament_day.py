"""A night that runs without its organiser, a day for 64, and the projector."""

from dataclasses import replace
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.doors import sign_in
from tests.club import make_account
from tests.scheduler import mismatches, run_scheduler
from tournament.access import ANONYMOUS
from tournament.actions import appointments, calendar, leagues, moves, roster
from tournament.competition.finals import Finals
from tournament.log.league_events import TimerSet
from tournament.models import Event, Player
from tournament.models.secrets import new_secret
from tournament.queries.people import names_in_order
from tournament.state.finals import champion
from tournament.state.writing import open_league

LEAGUE = "/leagues/club/"


def tap(page, name, role="button", **how):
    page.get_by_role(role, name=name, **how).first.click()


def sees(page, text):
    expect(page.locator("main").get_by_text(text).first).to_be_visible()


def as_player(page, player):
    page.goto(f"/p/{Player.objects.get(pk=player).link}/")
    return page


def enter_result(page, table):
    page.locator(f"#table-{table.number}").get_by_role("link", name="Enter the result").click()
    page.wait_for_url("**/tables/**")
    page.wait_for_load_state()
    for name in page.locator(".podium-row label").all():
        name.click()
    tap(page, "Save the result")
    expect(page.get_by_role("heading", name="Tonight")).to_be_visible()


@pytest.mark.long
def test_three_rounds_with_no_organiser_present(new_league, phone):
    start = (timezone.now() + timedelta(minutes=30)).replace(second=0, microsecond=0)
    run = new_league(players=7, calendar=calendar.plan_calendar(start, "UTC", timedelta(7), 6))
    organiser = phone()
    sign_in(organiser, f"{LEAGUE}settings/")
    tap(organiser, "Times on the night", "link")
    organiser.get_by_label("Rounds a night that Cantina publishes by itself").fill("3")
    tap(organiser, "Save")
    tap(organiser, "Hosts and judges", "link")
    organiser.get_by_label("Who", exact=True).select_option(label="Ana")
    tap(organiser, "Appoint")
    sees(organiser, "They are appointed")
    assert_accessible(organiser)
    organiser.close()
    organiser_left = run.season.revision

    run_scheduler()
    host, other = as_player(phone(), run.id("Ana")), as_player(phone(), run.id("Bo"))
    tap(other, "I'm here")
    sees(other, "You are checked in")
    tap(host, "run the night", "link")
    tap(host, "Everyone is here")
    host.get_by_label("Someone not on the list").fill("Kit")
    tap(host, "Add", exact=True)
    sees(host, "Kit is checked in")
    sees(host, f"Cantina publishes round 1 at {start:%H:%M}")
    assert_accessible(host)

    with time_machine.travel(start):
        for number in (1, 2, 3):
            run_scheduler()
            host.reload()
            expect(host.get_by_role("heading", name=f"Round {number}")).to_be_visible()
            others, own = sorted(
                run.season.tables_of(run.season.last_round), key=lambda it: run.id("Ana") in it.players
            )
            enter_result(host, others)
            enter_result(host, own)
            assert [run.season.tables[it.key].status for it in (others, own)] == ["confirmed", "waiting"]
            as_player(other, next(player for player in own.players if player != run.id("Ana")))
            tap(other, "Check the result", "link")
            tap(other, "Confirm", exact=True)
            sees(other, "counts.")
        run_scheduler()
        sees(host, "Cantina publishes no more rounds tonight")
        assert host.goto(f"{LEAGUE}settings/").status == 403
        sees(host, "Only an organiser may do this.")

    assert [row.standing.played for row in run.rows().values()] == [3] * 8
    authors = Event.objects.filter(stream="league:club", seq__gt=organiser_left).values_list("author", flat=True)
    assert ({author.partition(":")[0] for author in authors}, mismatches()) == ({"system", "player"}, [])


@pytest.mark.long
def test_a_day_for_64_from_a_waiting_list_to_a_champion(new_league, phone):
    run = new_league(
        "sabacc", format="swiss", rounds=2, round_minutes=50, judge_calls=True, finals=Finals(16, knockout=True)
    )
    make_account("lee", "")
    appointments.appoint_account(run.organiser, run.league, "lee", "judge")
    organiser, player, judge = phone(), phone(), phone()
    sign_in(organiser, f"{LEAGUE}settings/sign-up/")
    organiser.get_by_label("Description").fill("Two rounds and a top 16.\nBring a pen.")
    organiser.get_by_label("Where it is").fill("Hall B")
    organiser.get_by_label("Places").fill("64")
    organiser.get_by_label("Keep track of who has paid").check()
    tap(organiser, "Save")
    sees(organiser, "64 places")

    for number in range(1, 70):
        roster.sign_up(ANONYMOUS, run.league.sign_up_link, f"Player {number}", key=new_secret())
    player.goto(f"/join/{run.league.sign_up_link}/")
    sees(player, "Hall B")
    sees(player, "Sign up now to be 6th on the waiting list")
    assert_accessible(player)
    player.get_by_label("Your name").fill("Player 3")
    tap(player, "Sign up")
    sees(player, "Is this you?")
    assert_accessible(player)
    player.go_back()
    player.get_by_label("Your name").fill("Omar")
    tap(player, "Sign up")
    sees(player, "You are 6th on the waiting list")
    assert_accessible(player)
    for number in range(1, 7):
        roster.drop(run.actor(f"Player {number}"), run.league, run.id(f"Player {number}"))
    roster.sign_up(ANONYMOUS, run.league.sign_up_link, "Too late", key=new_secret())
    sees(player, "You have a place in club")

    organiser.goto(f"{LEAGUE}players/")
    tap(organiser, "Sign-ups (1 waiting)", "link")
    tap(organiser, "Omar")
    expect(organiser.get_by_role("button", name="Omar")).to_have_attribute("aria-pressed", "true")
    assert_accessible(organiser)
    tap(organiser, "Tonight", "link")
    tap(organiser, "Everyone is here")
    tap(organiser, "Draft round 1 for 64")
    tap(organiser, "Publish")
    sees(organiser, "Round 1 is published")

    [table] = (it for it in run.season.tables.values() if run.id("Omar") in it.players)
    player.goto(f"{LEAGUE}rounds/1/tables/{table.number}/keep-score/?depth=deals")
    tap(player, "Start")
    player.wait_for_url("**/games/**")
    game = run.game(1, table.number)
    moves.make_move(run.actor("Omar"), game.id, game.seq, {"do": "settle", "places": [2, 1, 3, 4]})
    player.goto(f"/games/{game.id}/")
    expect(player.get_by_role("timer")).to_be_visible()
    expect(player.get_by_role("button", name="Count it as it stands")).to_be_hidden()

    sign_in(judge, "/disputes/", "Lee")
    sees(judge, "All is quiet")
    tap(player, "Call a judge")
    sees(player, "A judge is called")
    for page in (organiser, judge):
        sees(page, f"Table {table.number} calls a judge")
    assert_accessible(judge)
    tap(judge, "I'll take it")
    sees(player, "lee has taken your call")
    judge.get_by_text("More time, a pause or a warning").click()
    assert_accessible(judge)
    judge.get_by_label("Extra minutes").fill("1")
    tap(judge, "Give the time")
    sees(player, "with 1 min extra")
    judge.get_by_text("More time, a pause or a warning").click()
    tap(judge, "Warn Omar", "link")
    judge.get_by_label("Reason").fill("Slow play.")
    tap(judge, "Give a warning")
    sees(judge, "Omar is warned")
    assert_accessible(judge)

    # The table's last seconds run out in the browser, with nothing more from the server.
    with open_league(run.league, "system") as log:
        log.add(TimerSet(1, timezone.now() - timedelta(seconds=55)))
    run.finish(*(it for it in run.season.tables.values() if it.key != table.key))
    sees(player, "Finish this deal, and start no other")
    assert_accessible(player)
    tap(player, "Count it as it stands")
    sees(player, "Entered by Omar")
    tap(organiser, "Check the result", "link")
    tap(organiser, "Confirm", exact=True)
    sees(organiser, "Every table has finished")
    assert run.season.tables[table.key].result.places == (2, 1, 3, 4)
    player.goto("/me/")
    sees(player, "Slow play.")
    assert_accessible(player)

    for number, button, tables in ((2, "Draft round 2 for 64", 16), (3, "Finals", 4), (4, "Draft the next finals", 1)):
        tap(organiser, button)
        tap(organiser, "Publish")
        sees(organiser, f"Round {number} is published")
        first, *rest = run.season.tables_of(run.season.rounds[number])
        assert len(rest) + 1 == tables
        run.finish(*rest)
        enter_result(organiser, first)
    [winner] = names_in_order([champion(run.season)])
    sees(organiser, f"{winner} is the champion")
    assert (len(run.season.rounds[3].cut.seeds), len(run.season.active), mismatches()) == (16, 64, [])


ON_SCREEN = """() => [...document.querySelectorAll("[data-paged] bdi")].filter(name => {
    const box = name.getBoundingClientRect();
    return box.height && box.bottom <= innerHeight && box.right <= innerWidth;
}).map(name => name.textContent)"""


def every_page(page):
    """The names that can be read on each page of the projector."""
    page.wait_for_load_state()
    page.keyboard.press("ArrowLeft")
    label, pages = page.locator("#page-number").inner_text(), []
    for _page in range(int(label.split()[-1]) if label else 1):
        pages.append(page.evaluate(ON_SCREEN))
        page.keyboard.press("ArrowRight")
    return pages


@pytest.mark.parametrize(("players", "fits"), [(48, True), (150, False)])
def test_the_projector_shows_every_name_on_a_small_screen(new_league, desktop, players, fits):
    run = new_league(players=players - 1)
    run.add("Wolfeschlegelsteinhausenbergerdorff the Younger")
    leagues.change_settings(run.organiser, run.league, replace(run.season.settings, round_minutes=50))
    tables, everyone = run.seat(), sorted(run.rows())
    page = desktop(viewport={"width": 1280, "height": 720})
    page.goto(f"{LEAGUE}projector/")
    pages = every_page(page)
    assert (sorted(name for names in pages for name in names), len(pages) == 1) == (everyone, fits)
    assert_accessible(page)
    run.finish(*tables)
    expect(page.get_by_role("heading", name="Standings", exact=True)).to_be_visible()
    assert sorted(name for names in every_page(page) for name in names) == everyone
    assert_accessible(page)
