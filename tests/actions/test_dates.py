"""Dates that were mistyped, used up by a wrong clock or planned again, and the seasons that they make."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from html import unescape
from io import StringIO
from re import search

import icalendar
import pytest
import time_machine
from django.core.management import call_command
from django.test import Client

from tests.api.calling import Caller
from tests.pages.forms import form_with
from tests.pages.visits import browser_of, signed_in, words
from tests.scheduler import mismatches, run_scheduler
from tournament.actions import calendar, leagues, night, people
from tournament.actions.scheduling import stamp_heartbeat
from tournament.competition.finals import Finals
from tournament.competition.points import Scoring
from tournament.errors import Conflict
from tournament.models import Heartbeat, League, Letter
from tournament.queries.leagues import season_of

START = datetime(2027, 3, 4, 19, 30, tzinfo=UTC)
WEEK, DAY, HOUR = timedelta(days=7), timedelta(days=1), timedelta(hours=1)
NOW, LAST_YEAR = START - 3 * DAY, START.replace(year=2026)
DATES, FEED = "/leagues/club/settings/dates/", "/leagues/club/calendar.ics"


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(NOW, tick=False) as clock:
        yield clock


@pytest.fixture
def me(organiser_user, clock):
    return signed_in(organiser_user)


def weekly(first=START, count=4, zone="UTC"):
    return calendar.plan_calendar(first, zone, WEEK, count)


def dates(run):
    return run.season.settings.calendar.dates


def tick(clock, moment):
    clock.move_to(moment)
    stamp_heartbeat()
    run_scheduler()


def feed(address=FEED):
    return icalendar.Calendar.from_ical(Client().get(address).content)


def titles():
    return [str(event["summary"]) for event in feed().walk("VEVENT")]


def test_a_first_date_in_the_past_is_asked_about(new_league, me):
    run = new_league(players=4)
    form = form_with(me, DATES, "first_round")
    page = form.press(me, first_round="2026-03-04T19:30")
    assert "4 March 2026, 19:30 has passed. Is the year right?" in words(page)
    assert 'type="checkbox" name="past"' in page.text
    assert not dates(run)
    form.press(me, first_round="2026-03-04T19:30", past="on")
    assert dates(run)[0] == LAST_YEAR
    errors = StringIO()
    call_command("create_league", "b", "--game=other", "--first-round=2026-03-04T19:30", "--rounds=2", stderr=errors)
    assert "2026-03-04, has passed" in errors.getvalue()


@pytest.mark.parametrize("way", ["planned again", "one by one", "all at once"])
def test_dates_of_a_mistyped_year_can_be_removed_with_the_check_in_that_they_opened(new_league, me, way):
    run = new_league(players=4, calendar=weekly(LAST_YEAR))
    run_scheduler()
    assert run.season.check_in
    if way == "one by one":
        for date in dates(run):
            calendar.remove_date(run.organiser, run.league, date)
    elif way == "all at once":
        form_with(me, DATES, "idle").press(me, "idle")
    assert way == "planned again" or not dates(run)
    calendar.set_calendar(run.organiser, run.league, weekly())
    assert (dates(run), run.season.check_in, run.season.missed_dates) == (weekly().dates, None, ())
    assert run.season.next_date == START


def test_a_date_on_which_a_round_was_played_cannot_be_removed(new_league, clock):
    run = new_league(players=4, calendar=weekly())
    clock.move_to(START)
    run.finish(*run.seat())
    tick(clock, START + 2 * DAY)
    with pytest.raises(Conflict):
        calendar.remove_date(run.organiser, run.league, START)


def test_dates_used_up_by_a_clock_that_was_ahead_can_be_taken_back(new_league, organiser_user, clock):
    run = new_league(players=4, calendar=weekly(count=6))
    for moment in (NOW, NOW + 30 * DAY, NOW + 30 * DAY + HOUR / 1800, NOW + HOUR / 60):
        tick(clock, moment)
    assert len(Caller().read("leagues/club/calendar/")["reached_early"]) == 4
    me = signed_in(organiser_user)
    assert "4 dates that have yet to come count as over" in words(me.get("/leagues/club/night/"))
    form_with(me, DATES, "take_back").press(me, "take_back")
    assert (run.season.next_date, run.season.check_in, run.season.missed_dates) == (START, None, ())
    tick(clock, START - HOUR)
    assert run.season.check_in.draft_at == START
    assert mismatches() == []


def test_an_online_league_gets_back_the_dates_that_it_made_up_for(new_league, clock):
    run = new_league("sabacc", players=2, venue="online", calendar=weekly(count=6))
    for moment in (NOW, NOW + 30 * DAY, NOW + HOUR / 60):
        tick(clock, moment)
    Caller.of(run.organiser).post("leagues/club/calendar/take-back/")
    assert (dates(run), run.season.next_date) == (weekly(count=6).dates, START)
    assert run.season.rounds[1].played_on == NOW.date()


def test_a_one_day_turn_is_still_one_day_after_the_clock_has_been_ahead(new_league, clock):
    run = new_league("sabacc", players=2, venue="online", turn_seconds=24 * 3600)
    run.seat()
    before = run.game().seq
    for moment in (NOW, NOW + 30 * DAY, NOW + HOUR / 3600):
        tick(clock, moment)
    assert run.game().seq == before
    Heartbeat.objects.update(at=NOW + DAY + HOUR)  # The scheduler has ticked all day.
    tick(clock, NOW + DAY + HOUR)
    assert run.game().seq > before


def test_changing_only_the_hour_keeps_every_date_on_its_day(new_league, me):
    run = new_league(calendar=weekly(zone="Europe/London", count=5))
    calendar.skip_date(run.organiser, run.league, START + WEEK)
    calendar.move_date(run.organiser, run.league, START + 2 * WEEK, START + 2 * WEEK + DAY)
    before = dates(run)
    form_with(me, DATES, "first_round").press(me, first_round="2027-03-04T20:30")
    assert dates(run) == tuple(date + HOUR for date in before)


def test_a_skipped_day_stays_free_in_any_new_plan_until_it_is_brought_back(new_league, me):
    run = new_league(calendar=weekly())
    calendar.skip_date(run.organiser, run.league, START + WEEK)
    calendar.set_calendar(run.organiser, run.league, weekly(START - HOUR, 3))
    assert dates(run) == tuple(START - HOUR + week * WEEK for week in (0, 2, 3))
    form_with(me, DATES, "restore").press(me, "restore")
    assert (dates(run), run.season.settings.calendar.skipped) == (weekly(START - HOUR).dates, ())


def test_the_calendar_names_the_true_round_or_none(new_league, clock):
    run = new_league(players=4)
    run.finish(*run.seat())
    calendar.set_calendar(run.organiser, run.league, weekly(count=3))
    assert titles() == ["club: round 2", "club: round 3", "club: round 4"]
    tick(clock, START)
    assert titles() == ["club: round 2", "club: round 3", "club: round 4"]
    night.check_in(run.organiser, run.league, run.season.active)
    run.finish(*run.seat())
    assert titles() == ["club: round 2", "club: round 3", "club: round 4"]
    run.seat()
    assert titles() == ["club"] * 3


def test_two_clubs_leagues_of_one_name_share_no_uid_and_a_moved_date_keeps_its_own(new_league):
    def uids(slug):
        return [str(event["uid"]).replace(slug, "") for event in feed(f"/leagues/{slug}/calendar.ics").walk("VEVENT")]

    run, _other = new_league(calendar=weekly()), new_league(slug="other", calendar=weekly())
    before = uids("club")
    calendar.move_date(run.organiser, run.league, START, START + DAY)
    assert uids("club") == before
    assert set(before).isdisjoint(uids("other"))


@pytest.mark.parametrize("zone", ["UTC", "Europe/London"])
def test_a_calendar_without_dates_has_a_component(new_league, zone):
    new_league(calendar=weekly(None, zone=zone))
    [only] = feed().subcomponents
    assert (only.name, bool(only.subcomponents)) == ("VTIMEZONE", True)


def test_a_private_leagues_calendar_opens_by_a_key_that_opens_nothing_else_and_goes_with_the_link(new_league, me):
    run = new_league(players=1, public=False, calendar=weekly())
    new_league(slug="other", public=False).add("Ana")
    pages = (reader.get("/leagues/club/rounds/").text for reader in (me, browser_of(run.player("Ana"))))
    staff, own = (unescape(search(r'href="webcal://testserver([^"]+)"', page)[1]) for page in pages)
    assert [len(feed(address).walk("VEVENT")) for address in (staff, own)] == [4, 4]
    assert run.player("Ana").link not in own
    refused = [FEED, f"{own[:-4]}0000", own.replace("calendar.ics", "rounds/"), own.replace("club", "other")]
    assert {Client().get(address).status_code for address in refused} <= {302, 404}
    people.revoke_link(run.organiser, run.player("Ana"))
    assert Client().get(own).status_code == 404


def test_a_new_season_keeps_wishes_and_a_closed_sign_up_and_offers_to_end_the_old(new_league, me, clock, settings):
    settings.MAIL_ENABLED = True
    run = new_league(players=4, finals=Finals(2), calendar=weekly())
    ana, bo = run.add("Ana", "Bo")
    night.keep_apart(run.organiser, run.league, ana, bo)
    night.hold_at_table(run.organiser, run.league, bo, 1)
    leagues.set_sign_up(run.organiser, run.league, open=False)
    run.finish(*run.seat())
    run.finish(*run.seat(finals=True))
    people.set_mail(run.organiser, run.player("Ana"), "ana@example.org")
    form_with(me, "/leagues/club/settings/new-season/", "end_old").press(me, name="Summer")
    new = League.objects.get(name="Summer")
    assert (season_of(new).apart, season_of(new).held, new.sign_up_open) == ({frozenset((ana, bo))}, {bo: 1}, False)
    tick(clock, START - 20 * HOUR)
    assert (run.season.ended, Letter.objects.count()) == (True, 0)
    Caller.of(run.organiser).post("leagues/summer/next-season/", {"slug": "autumn", "end_this": True})
    assert season_of(new).ended


def test_the_scoring_of_an_ended_season_changes_only_once_it_is_reopened(new_league, me):
    run = new_league()
    run.table(1, "Ana", "Bo")
    leagues.end_season(run.organiser, run.league)
    before, admin, wins = run.points(), Caller.of(run.organiser), {"settings": {"scoring": {"scheme": "wins"}}}
    with pytest.raises(Conflict, match="Reopen it first"):
        leagues.change_settings(run.organiser, run.league, replace(run.season.settings, scoring=Scoring("wins")))
    form = form_with(me, "/leagues/club/settings/rules/scoring/", "scheme")
    assert "Reopen it first" in words(form.press(me, scheme="wins"))
    assert (admin.send("PATCH", "leagues/club/", wins).status_code, run.points()) == (409, before)
    assert admin.send("PATCH", "leagues/club/", wins | {"ended": False}).status_code == 200
    assert run.points() != before
