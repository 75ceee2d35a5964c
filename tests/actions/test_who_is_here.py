"""One truth about who is here, whichever way they came, left or said that they would stay away."""

from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.api.calling import Caller, refusal
from tests.pages.forms import form_with
from tests.pages.visits import browser_of, signed_in, words
from tests.scheduler import run_scheduler
from tournament import limits
from tournament.actions import calendar, drafts, night, people, presence, rounds
from tournament.competition.finals import Finals
from tournament.errors import Conflict, Forbidden
from tournament.models import Letter

START = datetime(2027, 3, 4, 19, 30, tzinfo=UTC)
WEEK, HOUR = timedelta(days=7), timedelta(hours=1)
TONIGHT = "/leagues/club/night/"


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(START - 2 * WEEK, tick=False) as clock:
        yield clock


@pytest.fixture
def me(organiser_user):
    return lambda: signed_in(organiser_user)


@pytest.fixture
def weekly(new_league):
    return new_league(players=5, calendar=calendar.plan_calendar(START, "UTC", WEEK, 3))


def drafted(run):
    drafts.draft_round(run.organiser, run.league)
    return run.season.draft.players


def miss(run, name, date=START, **more):
    presence.set_absence(run.actor(name), run.league, run.id(name), date, **more)


@pytest.mark.parametrize("checked_in", [True, False])
def test_the_next_draft_has_the_latecomer_who_took_a_seat_and_not_the_leaver_who_gave_it_up(new_league, checked_in):
    run = new_league(players=8)
    if checked_in:
        night.check_in(run.organiser, run.league, run.season.active)
    leaver, *others = run.seat()[0].players
    [late] = run.add("Zed")
    rounds.reseat_table(run.organiser, run.league, 1, 1, [late, *others])
    assert drafted(run) == run.season.active - {leaver}


def test_someone_who_is_moved_to_another_table_is_still_here(new_league):
    run = new_league(players=7)
    night.check_in(run.organiser, run.league, run.season.active)
    (mover, *rest), other = (table.players for table in run.seat())
    rounds.reseat_table(run.organiser, run.league, 1, 1, rest)
    rounds.reseat_table(run.organiser, run.league, 1, 2, [*other, mover])
    assert drafted(run) == run.season.active


@pytest.mark.parametrize("finished", [True, False])
def test_a_walk_in_after_a_round_without_check_in_makes_nine(new_league, me, finished):
    run = new_league(players=8)
    tables = run.seat()
    run.finish(*tables * finished)
    night.walk_in(run.organiser, run.league, "Zed")
    assert "Draft round 2 for 9" in words(me().get(TONIGHT))
    assert drafted(run) == run.season.active


def test_last_weeks_players_are_not_checked_in_by_this_weeks_walk_in(new_league, clock):
    run = new_league(players=8)
    run.seat()
    clock.shift(WEEK)
    walker = night.walk_in(run.organiser, run.league, "Zed")
    assert run.season.available == {walker.pk}


def test_after_closing_time_page_api_and_draft_agree_though_the_scheduler_has_not_run(new_league, clock, me):
    run = new_league(players=5)
    night.check_in(run.organiser, run.league, run.add("Ana", "Bo"))
    clock.shift(14 * HOUR)
    assert Caller().read("leagues/club/check-in/") == {"open": False, "opened_at": None, "present": []}
    assert not any(row["checked_in"] for row in Caller().read("leagues/club/players/")["results"])
    assert "Draft round 1 for 5" in words(me().get(TONIGHT))
    assert "checked in" not in words(browser_of(run.player("Ana")).get("/me/"))
    assert sum(len(table.players) for table in run.seat()) == 5
    assert not Caller().read("leagues/club/check-in/")["open"]


def test_a_draft_warns_of_tables_that_have_no_result_and_they_stay_on_tonight(new_league, me):
    run = new_league(players=8)
    run.finish(run.seat()[0])
    drafted(run)
    assert "1 earlier table has no result yet" in words(me().get(f"{TONIGHT}draft/"))
    assert Caller.of(run.organiser).read("leagues/club/draft/")["unfinished"] == [{"round": 1, "table": 2}]
    rounds.publish_round(run.organiser, run.league)
    assert "/leagues/club/rounds/1/tables/2/" in me().get(TONIGHT).text


def test_whoever_will_miss_a_date_is_neither_reminded_nor_seated_on_it(weekly, clock, me, settings):
    settings.MAIL_ENABLED = True
    for name in ("Ana", "Bo"):
        people.set_mail(weekly.organiser, weekly.player(name), f"{name}@example.org")
    ana = browser_of(weekly.player("Ana"))
    form_with(ana, "/me/", "miss").press(ana, "miss")
    assert "You are away" in words(ana.get("/me/"))
    assert "Away: Ana" in words(me().get("/leagues/club/settings/dates/"))

    clock.move_to(START - 20 * HOUR)
    run_scheduler()
    assert [letter.player for letter in Letter.objects.all()] == [weekly.player("Bo")]
    assert drafted(weekly) == weekly.season.active - {weekly.id("Ana")}
    assert "would miss this date: Ana" in words(me().get(f"{TONIGHT}draft/"))

    clock.move_to(START)
    run_scheduler()
    me().post(f"{TONIGHT}door/", {"everyone": ""})
    assert weekly.season.available == weekly.season.active - {weekly.id("Ana")}
    weekly.finish(*weekly.seat())
    clock.move_to(START + WEEK - 2 * HOUR)
    assert drafted(weekly) == weekly.season.active


def test_someone_who_comes_after_all_plays_the_whole_night(weekly, clock):
    miss(weekly, "Ana")
    clock.move_to(START)
    run_scheduler()
    night.check_in(weekly.organiser, weekly.league, weekly.season.active)
    weekly.finish(*weekly.seat())
    night.close_check_in(weekly.organiser, weekly.league)
    assert drafted(weekly) == weekly.season.active


def test_an_absence_follows_a_change_of_hour_and_lapses_with_a_change_of_day(weekly):
    miss(weekly, "Ana")
    calendar.move_date(weekly.organiser, weekly.league, START, START + HOUR)
    assert weekly.season.absences == {(weekly.id("Ana"), START + HOUR)}
    calendar.move_date(weekly.organiser, weekly.league, START + HOUR, START + 24 * HOUR)
    assert not weekly.season.absences


def test_an_online_round_leaves_out_the_absent_and_is_put_off_if_too_few_are_left(new_league, clock):
    run = new_league("sabacc", players=3, venue="online", calendar=calendar.plan_calendar(START, "UTC", WEEK, 2))
    for name, date in (("Ana", START), ("Bo", START), ("Ana", START + WEEK)):
        miss(run, name, date)
    for date in (START, START + WEEK):
        clock.move_to(date)
        run_scheduler()
    assert [set(table.players) for table in run.season.tables.values()] == [{run.id("Bo"), run.id("Cy")}]
    assert run.season.next_date == START + 2 * WEEK


def test_an_absence_on_a_spare_date_costs_nobody_a_place_in_an_online_final(new_league, clock):
    dates = calendar.plan_calendar(START, "UTC", WEEK, 2)
    run = new_league("sabacc", players=2, venue="online", calendar=dates, rounds=1, finals=Finals(2))
    miss(run, "Ana", START + WEEK)
    clock.move_to(START)
    run_scheduler()
    run.play()
    run_scheduler()
    assert set(run.season.tables[2, 1].players) == {run.id("Ana"), run.id("Bo")}


def test_the_api_takes_a_players_own_absence_for_a_coming_date_only(weekly):
    ana, path = Caller(weekly.player("Ana").link), "leagues/club/absences/"
    said = {"player": weekly.id("Ana"), "date": "2027-03-11T19:30"}
    assert [len(date["players"]) for date in ana.post(path, said).json()["dates"]] == [0, 1, 0]
    assert refusal(ana.post(path, said | {"date": "2027-03-12T19:30"})) == (409, "conflict", "date")
    assert ana.post(path, said | {"player": weekly.id("Bo")}).status_code == 403
    assert not any(date["players"] for date in ana.post(path, said | {"away": False}).json()["dates"])
    with pytest.raises(Forbidden):
        presence.set_absence(weekly.actor("Bo"), weekly.league, weekly.id("Ana"), START)


def test_a_player_cannot_change_their_mind_without_end(weekly, monkeypatch):
    monkeypatch.setattr(limits, "ABSENCES", 2)
    for away in (True, True, False, True, False):
        miss(weekly, "Ana", away=away)
    with pytest.raises(Conflict, match="very often"):
        miss(weekly, "Ana")
    miss(weekly, "Bo")
