"""Whatever a club does, in whatever order, Cantina does it or refuses. `--full` tries 10 clubs."""

from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

import time_machine

from tests.actions.promises import PROMISES
from tests.actions.random_club import DEEDS, RandomClub, found_club
from tests.scheduler import mismatches, run_scheduler
from tournament.actions import results
from tournament.competition.finals import Finals
from tournament.errors import Refusal
from tournament.state.finals import ties_to_decide
from tournament.state.loading import load_game

STEPS = 100


def pytest_generate_tests(metafunc):
    metafunc.parametrize("seed", range(10 if metafunc.config.getoption("full") else 2))


def check_that_it_holds_together(season):
    assert season.available | season.granted_byes <= season.active
    for round in season.rounds.values():
        assert round.tables or round.byes
        seated = {player for table in season.tables_of(round) for player in table.players}
        assert len(set(round.byes) - seated) == len(round.byes), "a bye was had twice, or beside a seat"
    for table in season.tables.values():
        assert len(set(table.players) & season.players.keys()) == len(table.players)
        if table.game and (game := load_game(table.game)).online:
            assert game.live != table.settled
    for ruling in season.rulings.values():
        assert ruling.terms.table is None or (ruling.terms.round, ruling.terms.table) in season.tables


def check_that_it_comes_to_an_end(club):
    """An online season that is under way needs only results and the breaking of ties."""
    run = club.run
    for _week in range(20):
        club.finish_the_round()
        for table in ties_to_decide(run.season):
            club.organise(results.decide_tie, *table.key, table.players)
        club.clock.shift(timedelta(days=7))
        run_scheduler()
    season = run.season
    has_a_length = season.settings.rounds or season.settings.calendar.dates
    if season.online and has_a_length and season.can_seat and any(round.draft for round in season.rounds.values()):
        assert season.ended or season.reopened


def addresses(season):
    yield from ("", "rounds/", "night/", "night/draft/", "projector/", "history/", "disputes/", "calendar.ics")
    yield from (f"rounds/{number}/" for number in list(season.rounds)[-3:])
    yield from (f"{page}/{min(season.players)}/" for page in ("players", "standings"))


def test_any_order_of_deeds_leaves_a_league_that_rests_ends_and_verifies(
    new_league, organiser_user, client, monkeypatch, settings, seed
):
    settings.MAIL_ENABLED = True
    with time_machine.travel(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False) as clock:
        club = found_club(new_league, seed, clock, monkeypatch)
        for _step in range(STEPS):
            club.take_a_step(DEEDS)
            check_that_it_holds_together(club.run.season)
        assert len(+club.done) >= 5, "too many deeds were refused for this to show anything"
        check_that_it_comes_to_an_end(club)
        assert mismatches() == []
        client.force_login(organiser_user)
        for address in addresses(club.run.season):
            assert client.get(f"/leagues/club/{address}").status_code in (200, 302), address


A_NIGHT = [
    *[RandomClub.speak_of_a_result] * 5,
    *[RandomClub.play] * 3,
    *[RandomClub.rule_and_think_again, RandomClub.look_at_the_finals_again] * 2,
    *(RandomClub.mind_the_door, RandomClub.change_the_roster, RandomClub.seat_by_hand, RandomClub.miss_a_date),
    *(RandomClub.rule, RandomClub.send_a_form_twice),
    RandomClub.finish_a_record_and_undo_it,
]


def test_nothing_counts_that_nobody_agreed_to_through_a_night_and_its_finals(new_league, monkeypatch, seed):
    """It goes on until every promise has been put to the test, and fails if one never is."""
    plan = {"venue": "table", "players": 8, "table_size": 2 + seed % 2, "finals": Finals(4, knockout=True, level="ask")}
    tested = Counter()
    with time_machine.travel(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False) as clock:
        for night in range(8):
            club = found_club(partial(new_league, slug=f"night-{night}"), seed * 8 + night, clock, monkeypatch, **plan)
            club.promises.tested = tested
            for finals in (False, False, True, True):
                with suppress(Refusal):
                    club.run.seat(finals=finals)
                for _step in range(20):
                    club.take_a_step(A_NIGHT)
                    check_that_it_holds_together(club.run.season)
                club.finish_the_round()
                for table in ties_to_decide(club.run.season):
                    club.organise(results.decide_tie, *table.key, table.players)
            if set(+tested) == set(PROMISES):
                break
    assert set(+tested) == set(PROMISES)
    assert mismatches() == []
