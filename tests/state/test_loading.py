from django.db import transaction

from tournament.actions import roster
from tournament.log import league_events as ev
from tournament.log import store
from tournament.state import loading
from tournament.state.caches import SizedCache
from tournament.state.loading import game_stream, replay_game, replay_season
from tournament.state.writing import open_league


def test_a_kept_season_from_a_transaction_that_rolled_back_is_not_believed(new_league):
    run = new_league(players=2)
    with transaction.atomic():
        roster.drop(run.organiser, run.league, run.id("Ana"))
        assert run.season.dropped == {run.id("Ana")}
        transaction.set_rollback(True)
    roster.drop(run.organiser, run.league, run.id("Bo"))
    assert run.season.dropped == {run.id("Bo")}


def test_a_season_that_was_read_earlier_is_not_changed_by_later_events(new_league):
    run = new_league(players=4)
    tables = run.seat()
    earlier = run.season
    run.finish(*tables)
    run.add("Eli")
    assert earlier == replay_season(run.league.stream_id, earlier.revision) != run.season


def test_a_game_caught_up_move_by_move_equals_its_replay(new_league):
    run = new_league("jabbas-palace", players=3, venue="online")
    run.seat()
    for _turn in range(12):
        live = run.play(turns=1)
        replayed = replay_game(game_stream(live.id), live.seq)
        assert [step.line for step in replayed.steps] == [step.line for step in live.steps]
        assert replayed.match.view("all") == live.match.view("all")


def test_only_the_first_question_about_the_past_replays_the_whole_stream(new_league, monkeypatch):
    run = new_league(players=2)
    with open_league(run.league, "system") as log:
        log.add(*[ev.PlayerDropped(run.id("Ana")), ev.PlayerReturned(run.id("Ana"))] * 600)
    stream, last = run.league.stream_id, run.season.revision
    asked = [last - 1, 1, 256, 700, 1025, last - 2, 700]
    expected = [replay_season(stream, revision) for revision in asked]
    decoded, entry_of = [], store.entry_of
    monkeypatch.setattr(store, "entry_of", lambda row: decoded.append(row.seq) or entry_of(row))
    costs = []
    for revision, season in zip(asked, expected, strict=True):
        assert loading.load_past_season(stream, revision) == season
        costs.append(len(decoded) - sum(costs))
    assert costs == [last - 1, 1, 0, 700 - 512, 1, last - 2 - 1024, 0]


def test_a_past_season_from_a_transaction_that_rolled_back_is_not_believed(new_league):
    run = new_league(players=2)
    stream, revision = run.league.stream_id, run.season.revision + 300
    for name in ("Ana", "Bo"):
        with transaction.atomic(), open_league(run.league, "system") as log:
            log.add(*[ev.PlayerDropped(run.id(name))] * 300)
            assert loading.load_past_season(stream, revision).dropped == {run.id(name)}
            transaction.set_rollback(True)


def test_a_cache_is_bounded_by_size_but_keeps_a_huge_value():
    cache = SizedCache(100, len)
    for key in range(5):
        cache.keep(key, "x" * 30)
    assert [key for key in range(5) if cache.get(key)] == [2, 3, 4]
    cache.keep("huge", "x" * 1_000)
    assert [key for key in (2, 3, 4, "huge") if cache.get(key)] == [4, "huge"]
