from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from tests.scheduler import mismatches
from tournament import limits
from tournament.access import ANONYMOUS
from tournament.actions import appointments, floor, games, moves, night, people, results, roster, rounds, warnings
from tournament.competition.results import Result
from tournament.errors import Conflict, Stale
from tournament.queries.floor import calls_for, warnings_for
from tournament.queries.history import history_of
from tournament.state.floor import clock_of

MINUTE = timedelta(minutes=1)


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2027, 3, 25, 10, tzinfo=UTC), tick=False) as clock:
        yield clock


def day(new_league, **settings):
    """Ana and Bo are at table 1, and Cy and Dee at table 2, with 40 minutes to play."""
    run = new_league("sabacc", judge_calls=True, **settings)
    run.table(1, "Ana", "Bo", places=False)
    run.table(1, "Cy", "Dee", places=False)
    night.set_timer(run.organiser, run.league, 1, 40)
    return run


@pytest.fixture
def run(new_league, clock):
    return day(new_league)


def minutes_left(run, table):
    return clock_of(run.season, run.season.rounds[1], table).left(timezone.now()) / MINUTE


def keep_score(run, *lines):
    """Bo sits in the game's first seat, although he is second at the table."""
    game = games.start_scorekeeping(run.organiser, run.league, 1, 1, [run.id("Bo"), run.id("Ana")])
    for line in lines:
        moves.make_move(run.organiser, game, run.game().seq, line)


BO_WINS_A_HAND = {"do": "settle", "places": [1, 2]}
DEAL = {"do": "deal", "dealer": 1, "top": 4}


def test_a_pause_stops_every_table_and_extra_time_is_for_one(run, judge, clock):
    clock.shift(10 * MINUTE)
    for _twice in range(2):
        floor.pause_clock(judge, run.league, 1)
        floor.set_extra_time(judge, run.league, 1, 2, 5)
        clock.shift(30 * MINUTE)
    assert (minutes_left(run, 1), minutes_left(run, 2)) == (30, 35)
    floor.pause_clock(judge, run.league, 1, paused=False)
    floor.pause_clock(judge, run.league, 1, paused=False)
    clock.shift(32 * MINUTE)
    assert (minutes_left(run, 1), minutes_left(run, 2), mismatches()) == (0, 3, [])


def test_setting_the_timer_afresh_ends_a_pause_and_no_clock_cannot_be_paused(run, judge, clock):
    floor.pause_clock(judge, run.league, 1)
    night.set_timer(judge, run.league, 1, 10)
    clock.shift(MINUTE)
    assert minutes_left(run, 1) == 9
    night.set_timer(judge, run.league, 1, None)
    with pytest.raises(Conflict, match="has no clock"):
        floor.pause_clock(judge, run.league, 1)


def test_at_time_a_players_tap_enters_the_standing_and_a_second_player_confirms_it(run, clock):
    keep_score(run, BO_WINS_A_HAND)
    with pytest.raises(Conflict, match="not up yet"):
        floor.count_as_it_stands(run.actor("Ana"), run.league, 1, 1)
    clock.shift(40 * MINUTE)
    assert floor.count_as_it_stands(run.actor("Ana"), run.league, 1, 1).status == "waiting"
    table = results.confirm_result(run.actor("Bo"), run.league, 1, 1)
    assert (table.result.places, run.game().live, mismatches()) == ((2, 1), False, [])


@pytest.mark.parametrize("at_time", ["finish-deal", "stop"])
def test_the_league_says_whether_a_deal_is_finished_first_and_staff_need_not_wait(new_league, judge, clock, at_time):
    run = day(new_league, at_time=at_time)
    keep_score(run, DEAL)
    clock.shift(40 * MINUTE)
    if at_time == "stop":
        assert floor.count_as_it_stands(run.actor("Ana"), run.league, 1, 1).status == "waiting"
    else:
        with pytest.raises(Conflict, match="finishes its deal first"):
            floor.count_as_it_stands(run.actor("Ana"), run.league, 1, 1)
    for _twice in range(2):
        assert floor.count_as_it_stands(judge, run.league, 1, 1).status == "confirmed"


def test_a_standing_that_has_changed_or_that_nobody_kept_is_not_counted(run, judge):
    keep_score(run, BO_WINS_A_HAND)
    with pytest.raises(Stale):
        floor.count_as_it_stands(judge, run.league, 1, 1, seen=Result.of([1, 1]))
    with pytest.raises(Conflict, match="Nobody is keeping score"):
        floor.count_as_it_stands(judge, run.league, 1, 2)


def callers(run, actor):
    return [shown.name for shown in calls_for(actor, run.league, run.season)]


def test_a_call_is_seen_by_its_caller_and_by_staff_until_somebody_takes_it(run, judge):
    for name in ("Bo", "Cy"):
        appointments.appoint_player(run.organiser, run.league, run.id(name))
    for _twice in range(2):
        floor.call_judge(run.actor("Ana"), run.league, 1, 1)
    readers = (judge, run.actor("Ana"), run.actor("Cy"), run.actor("Bo"), run.actor("Dee"), ANONYMOUS)
    assert [callers(run, actor) for actor in readers] == [["Ana"]] * 3 + [[]] * 3
    for _twice in range(2):
        floor.take_call(judge, run.league, 1, 1)
    with pytest.raises(Conflict, match="jude has taken this call"):
        floor.take_call(run.organiser, run.league, 1, 1)
    assert callers(run, judge) == []
    assert not any("call" in it.type for it in history_of(run.actor("Bo"), run.league).happenings)


def test_withdrawing_a_call_leaves_anothers_and_a_table_that_is_removed_calls_no_more(run, judge):
    for name in ("Ana", "Bo"):
        floor.call_judge(run.actor(name), run.league, 1, 1)
    floor.withdraw_call(run.actor("Bo"), run.league, 1, 1)
    assert callers(run, judge) == ["Ana"]
    rounds.reseat_table(run.organiser, run.league, 1, 1, [])
    assert (callers(run, judge), len(history_of(run.organiser, run.league).happenings)) == ([], run.season.revision)


def test_calls_are_limited_and_need_the_league_to_allow_them(run, new_league):
    for _call in range(limits.CALLS_AT_A_TABLE):
        floor.call_judge(run.actor("Ana"), run.league, 1, 1)
        floor.withdraw_call(run.actor("Ana"), run.league, 1, 1)
    with pytest.raises(Conflict, match="called very often"):
        floor.call_judge(run.actor("Ana"), run.league, 1, 1)
    quiet = new_league(slug="quiet")
    with pytest.raises(Conflict, match="No judge can be called"):
        floor.call_judge(run.actor("Ana"), quiet.league, *quiet.table(1, "Ana", "Bo", places=False).key)


def test_a_warning_costs_nothing_is_private_and_follows_a_merge(run, judge):
    run.finish(*run.season.tables.values())
    before = run.points()
    appointments.appoint_player(run.organiser, run.league, run.id("Bo"))
    warnings.give_warning(judge, run.league, run.id("Ana"), "Looked at the deck.")
    readers = (judge, run.actor("Ana"), run.actor("Bo"), ANONYMOUS)
    assert [len(warnings_for(actor, run.league, run.season)) for actor in readers] == [1, 1, 0, 0]
    assert run.points() == before
    assert not any("warning" in it.type for it in history_of(ANONYMOUS, run.league).happenings)
    people.merge_players(run.organiser, run.player("Cy"), run.player("Ana"))
    assert [it.reason for it in warnings_for(judge, run.league, run.season, run.id("Cy"))] == ["Looked at the deck."]


def test_a_disqualified_player_is_out_until_a_judge_withdraws_it(run, judge):
    ana = run.id("Ana")
    appointments.appoint_player(run.organiser, run.league, ana)
    number = warnings.give_warning(judge, run.league, ana, "Marked the cards.", disqualify=True)
    assert (run.season.dropped, run.actor("Ana").posts) == ({ana}, ())
    for way_back in (
        lambda: roster.bring_back(run.organiser, run.league, ana),
        lambda: night.walk_in(run.organiser, run.league, "Ana"),
        lambda: roster.join(run.actor("Ana"), run.league.sign_up_link),
    ):
        with pytest.raises(Conflict):
            way_back()
    warnings.withdraw_warning(judge, run.league, number)
    assert (run.season.dropped, mismatches()) == (set(), [])


def test_withdrawing_a_disqualification_does_not_bring_back_someone_who_had_left(run, judge):
    roster.drop(run.actor("Ana"), run.league, run.id("Ana"))
    number = warnings.give_warning(judge, run.league, run.id("Ana"), "Marked the cards.", disqualify=True)
    warnings.withdraw_warning(judge, run.league, number)
    assert run.season.dropped == {run.id("Ana")}
