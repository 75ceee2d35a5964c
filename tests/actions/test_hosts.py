from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.contrib.auth.models import User

from tests.club import PASSWORD, make_account
from tests.scheduler import mismatches, run_scheduler
from tournament import access
from tournament.actions import (
    accounts,
    appointments,
    calendar,
    disputes,
    drafts,
    leagues,
    night,
    people,
    plays,
    results,
    rounds,
)
from tournament.actions.erasure import erase_player
from tournament.competition.finals import Finals
from tournament.competition.results import Result
from tournament.errors import Conflict, Forbidden, Invalid
from tournament.models import Appointment, Letter
from tournament.queries.disputes import judges_queue

START = datetime(2027, 3, 25, 19, 30, tzinfo=UTC)
WEEK, HOUR, MINUTE = timedelta(days=7), timedelta(hours=1), timedelta(minutes=1)


@pytest.fixture
def at():
    with time_machine.travel(START - 3 * 24 * HOUR, tick=False) as clock:

        def at(moment):
            clock.move_to(moment)
            run_scheduler()

        yield at


@pytest.fixture
def weekly(new_league, at):
    dates = calendar.plan_calendar(START, "UTC", WEEK, 3)
    return lambda **settings: new_league(players=8, calendar=dates, **{"auto_rounds": 2} | settings)


def host(run, name="Ana", **terms):
    appointments.appoint_player(run.organiser, run.league, run.id(name), **terms)
    return run.actor(name)


def arrive(run, *names):
    night.check_in(run.organiser, run.league, [run.id(name) for name in names] or run.season.active)


def finish(run):
    run.finish(*run.season.unsettled(run.season.last_round))
    run_scheduler()


def start(run, at):
    at(START - HOUR)
    arrive(run)
    at(START)


def test_a_host_is_believed_at_other_tables_and_only_a_player_at_their_own(new_league):
    run = new_league(players=2)
    ana, own, other = host(run), run.table(1, "Ana", "Bo", places=False), run.table(1, "Cy", "Dee", places=False)
    assert results.enter_result(ana, run.league, *other.key, Result.of([1, 2])).status == "confirmed"
    with pytest.raises(Forbidden, match="At your own table"):
        rounds.reseat_table(ana, run.league, *own.key, [])
    assert results.enter_result(ana, run.league, *own.key, Result.of([1, 2])).status == "waiting"
    assert results.confirm_result(ana, run.league, *own.key).status == "waiting"


def test_a_hosts_own_logged_game_needs_a_second_player(new_league):
    run = new_league(players=3, format="free")
    ana, (a, b, c) = host(run), run.season.players
    assert plays.log_game(ana, run.league, [b, c], places=[1, 2]).status == "confirmed"
    own = plays.log_game(ana, run.league, [a, b], places=[1, 2])
    assert (own.status, own.logged_by) == ("waiting", a)


def test_a_host_for_one_night_can_be_appointed_days_ahead_and_is_a_player_the_day_after(weekly, at):
    run = weekly()
    host(run, one_night=True)
    at(START + 4 * HOUR)
    assert access.hosts(run.actor("Ana"), run.league)
    at(START + 13 * HOUR)
    assert not access.hosts(run.actor("Ana"), run.league)
    host(run)
    at(START + 2 * WEEK)
    assert (access.hosts(run.actor("Ana"), run.league), Appointment.objects.count()) == (True, 1)


def test_only_a_member_can_be_appointed_and_only_for_that_league(new_league):
    run, other = new_league(players=1), new_league(slug="other")
    with pytest.raises(Invalid, match="this league's members"):
        appointments.appoint_player(other.organiser, other.league, run.id("Ana"))
    with pytest.raises(Forbidden, match="Only a host or an organiser"):
        night.open_check_in(host(run), other.league)


def test_an_appointment_follows_a_merge_and_ends_with_an_erasure(new_league):
    run = new_league(players=2)
    host(run)
    people.merge_players(run.organiser, run.player("Bo"), run.player("Ana"))
    assert access.hosts(run.actor("Bo"), run.league)
    erase_player(run.organiser, run.player("Bo"))
    assert not Appointment.objects.exists()


def test_a_leagues_judge_is_told_of_its_disputes_and_of_no_others(new_league, settings):
    settings.MAIL_ENABLED = True
    run, other = new_league(public=False), new_league(slug="other", public=False)
    secret = accounts.invite_to_league(run.organiser, run.league, "judge").split("/")[2]
    lee = access.identify(accounts.accept_invitation(secret, "lee", PASSWORD, "lee@example.org"))
    make_account("hana", "")
    appointments.appoint_account(run.organiser, run.league, "hana", "host")
    for each in (run, other):
        disputes.open_dispute(run.organiser, each.league, *each.table(1, "Ana", "Bo").key, "It was a tie.")
    assert [matter.league for matter in judges_queue(lee)] == [run.league] == list(access.visible_leagues(lee))
    assert list(Letter.objects.filter(user__member__role="").values_list("user__username", flat=True)) == ["lee"]
    accounts.set_role(run.organiser, User.objects.get(username="lee"), None)
    assert Appointment.objects.get().user.username == "hana"


def test_cantina_publishes_at_the_time_and_after_the_last_result_up_to_the_nights_number(weekly, at):
    run = weekly(round_minutes=40)
    at(START - HOUR)
    arrive(run)
    at(START - MINUTE)
    assert not run.season.rounds
    at(START)
    first, _second = run.season.tables.values()
    assert run.season.last_round.ends_at == START + 40 * MINUTE
    run.finish(first)
    night.check_out(run.actor("Bo"), run.league, run.id("Bo"))
    at(START + 30 * MINUTE)
    assert list(run.season.rounds) == [1]
    finish(run)
    assert sorted(len(table.players) for table in run.season.tables_of(run.season.rounds[2])) == [3, 4]
    finish(run)
    at(START + WEEK - HOUR)
    assert list(run.season.rounds) == [1, 2]
    arrive(run)
    at(START + WEEK)
    assert (list(run.season.rounds), mismatches()) == ([1, 2, 3], [])


def test_when_too_few_are_there_at_the_time_cantina_waits_for_the_door_to_be_quiet(weekly, at):
    run = weekly()
    at(START - HOUR)
    at(START + 10 * MINUTE)
    arrive(run, "Ana", "Bo")
    at(START + 10.5 * MINUTE)
    arrive(run, "Cy", "Dee")
    at(START + 11.4 * MINUTE)
    assert not run.season.rounds
    at(START + 11.5 * MINUTE)
    assert [len(table.players) for table in run.season.tables.values()] == [4]


def test_a_draft_that_a_person_arranged_is_the_one_that_is_published(weekly, at):
    run = weekly()
    at(START - HOUR)
    arrive(run)
    drafts.draft_round(run.organiser, run.league)
    drafts.swap_players(run.organiser, run.league, *(table[0] for table in run.season.draft.seating.tables))
    arranged = run.season.draft.seating.tables
    at(START)
    assert [set(table.players) for table in run.season.tables.values()] == [set(table) for table in arranged]


def test_a_host_can_hold_the_next_round_for_a_break(weekly, at):
    run = weekly(auto_rounds=3)
    start(run, at)
    night.hold_publishing(host(run), run.league)
    finish(run)
    assert list(run.season.rounds) == [1]
    night.hold_publishing(run.actor("Ana"), run.league, held=False)
    run_scheduler()
    night.hold_publishing(run.actor("Ana"), run.league)
    finish(run)
    assert list(run.season.rounds) == [1, 2]
    at(START + WEEK - HOUR)
    arrive(run)
    at(START + WEEK)
    assert list(run.season.rounds) == [1, 2, 3]


def test_nothing_is_published_once_check_in_is_closed_or_the_planned_rounds_are_played(weekly, at):
    closed, planned = weekly(), weekly(slug="planned", rounds=1, finals=Finals(cut=4))
    at(START - HOUR)
    arrive(closed)
    arrive(planned)
    at(START)
    night.close_check_in(closed.organiser, closed.league)
    finish(closed)
    finish(planned)
    assert list(closed.season.rounds) == list(planned.season.rounds) == [1]
    with pytest.raises(Conflict, match="not publishing"):
        night.hold_publishing(closed.organiser, closed.league)


def test_a_round_that_a_stop_has_made_hours_late_is_left_to_a_person(weekly, at):
    run = weekly()
    at(START - HOUR)
    arrive(run)
    at(START + 3 * HOUR)
    assert (run.season.rounds, run.season.floor.hold.round) == ({}, 1)


def test_a_draft_that_cannot_be_published_does_not_stop_the_scheduler(weekly, at):
    run = weekly(table_size=2)
    at(START - HOUR)
    arrive(run)
    drafts.draft_round(run.organiser, run.league)
    drafts.move_player(run.organiser, run.league, run.season.draft.seating.tables[0][0], 2)
    at(START)
    assert all(len(table.players) == 2 for table in run.season.tables.values())
    assert run.season.rounds or run.season.floor.hold


def test_without_a_date_a_person_publishes_the_first_round_and_cantina_the_rest(new_league):
    run = new_league(players=4)
    leagues.change_settings(run.organiser, run.league, lambda now: replace(now, auto_rounds=2))
    arrive(run)
    run_scheduler()
    assert not run.season.rounds
    run.seat()
    finish(run)
    finish(run)
    assert list(run.season.rounds) == [1, 2]


def test_a_token_for_one_league_carries_no_role_in_another(new_league):
    here, there = new_league(), new_league(slug="there")
    user = make_account("hana", "")
    for run in (here, there):
        for role in ("host", "judge"):
            appointments.appoint_account(run.organiser, run.league, "hana", role)
    token = replace(access.identify(user), only_league=here.league.pk)
    for has_role in (access.hosts, access.judges):
        assert (has_role(token, here.league), has_role(token, there.league)) == (True, False)
