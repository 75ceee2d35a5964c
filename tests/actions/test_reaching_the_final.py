"""Nobody is left out of the finals, or left in them, without a word."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.api.calling import Caller
from tests.pages.forms import form_with
from tests.pages.visits import signed_in, words
from tests.scheduler import mismatches, run_scheduler
from tournament.actions import drafts, finals, leagues, night, roster, rounds, rulings
from tournament.competition.finals import Finals
from tournament.competition.points import Scoring
from tournament.competition.results import Result
from tournament.competition.seating import Brief, Seating, TableSizes, seat_round
from tournament.errors import Conflict
from tournament.state.finals import champion, misseated

TONIGHT = "/leagues/club/night/"
RANKED = ("Ana", "Bo", "Cy", "Dee", "Eli", "Fay")


@pytest.fixture
def me(organiser_user):
    return signed_in(organiser_user)


@pytest.fixture
def run(new_league):
    run = new_league("sabacc", table_size=2, options={"hands": 1}, finals=Finals(4, knockout=True))
    run.table(1, *RANKED)
    return run


@pytest.fixture
def final(run):
    """Ana has beaten Dee and Bo has beaten Cy."""
    run.finish(*run.seat(finals=True))
    return run.seat()[0]


def dee_won(run):
    return run.rule("set-result", round=2, table=1, result=Result.of([2, 1]))


def at_the_final(run):
    return set(run.season.tables[3, 1].players)


def test_a_leader_who_is_not_checked_in_is_named_before_publishing_and_on_the_rounds_page(run, me, client):
    night.check_in(run.organiser, run.league, run.add("Bo", "Cy", "Dee", "Eli"))
    drafts.draft_round(run.organiser, run.league, finals=True)
    assert "Ana would go through, but is not checked in" in words(me.get(f"{TONIGHT}draft/"))
    left_out = [{"player": run.id("Ana"), "name": "Ana"}]
    assert Caller.of(run.organiser).read("leagues/club/draft/")["cut"]["left_out"] == left_out
    rounds.publish_round(run.organiser, run.league)
    assert "Ana would have gone through, but was not checked in" in words(client.get("/leagues/club/rounds/2/"))
    run.rule("bonus", player=run.id("Fay"), points=Fraction(1), round=1)
    assert misseated(run.season) is None


def test_an_unplayed_final_is_offered_new_seats_when_a_semi_final_is_corrected(run, final, me, client):
    assert "has changed" not in words(me.get(TONIGHT))
    dee_won(run)
    for address in ("", "rounds/3/", "rounds/3/tables/1/"):
        page = words(client.get(f"/leagues/club/{address}"))
        assert "Should be in it: Dee. Should not be in it: Ana. Ask an organiser" in page
    form_with(me, TONIGHT, "reseat").press(me, "reseat")
    assert (at_the_final(run), run.season.rounds[3].stage) == (set(run.add("Bo", "Dee")), "final")
    assert (misseated(run.season), mismatches()) == (None, [])
    with pytest.raises(Conflict, match="has the players"):
        finals.reseat_finals(run.organiser, run.league, 3)


def test_a_played_final_is_flagged_until_the_ruling_is_reversed(run, final, me):
    run.finish(final)
    ruling = dee_won(run).ruling
    page = words(me.get(TONIGHT))
    assert "Should not be in it: Ana. Play has begun" in page
    assert "Seat it again" not in page
    admin = Caller.of(run.organiser)
    assert admin.read("leagues/club/rounds/3/")["misseated"]["wrongly_out"][0]["name"] == "Dee"
    assert admin.post("leagues/club/rounds/3/reseat/").status_code == 409
    run.rule("reverse", ruling=ruling)
    assert admin.read("leagues/club/rounds/3/")["misseated"] is None


def test_a_final_with_one_player_left_is_called_off(run, final):
    run.rule("void", round=2, table=1)
    assert Caller.of(run.organiser).post("leagues/club/rounds/3/reseat/").json()["tables"] == []
    assert (3 in run.season.rounds, champion(run.season)) == (False, run.id("Bo"))


def test_a_final_waits_for_a_semi_final_that_is_played_again(run, final):
    run.rule("rewind", round=2, table=1)
    with pytest.raises(Conflict, match="once the round before is decided"):
        finals.reseat_finals(run.organiser, run.league, 3)
    run.finish(run.season.tables[2, 1])
    assert misseated(run.season) is None


def test_a_ruling_on_the_league_stage_reopens_the_cut(run):
    run.seat(finals=True)
    run.rule("set-result", round=1, table=1, result=Result.of([1, 2, 3, 5, 4, 6]))
    assert finals.reseat_finals(run.organiser, run.league, 2) == 2
    assert run.season.rounds[2].cut.seeds == tuple(run.add("Ana", "Bo", "Cy", "Eli"))


def test_a_stand_in_a_drop_new_scoring_or_a_penalty_in_the_finals_is_no_misseating(run, final):
    rounds.reseat_table(run.organiser, run.league, 3, 1, run.add("Ana", "Cy"))
    roster.drop(run.organiser, run.league, run.id("Bo"))
    rulings.adjust_points(run.organiser, run.league, run.id("Ana"), Fraction(-500), "Rude in the final.")
    leagues.change_settings(run.organiser, run.league, replace(run.season.settings, scoring=Scoring("wins")))
    assert misseated(run.season) is None


@pytest.mark.parametrize("moved", [False, True])
def test_an_online_final_is_dealt_again_unless_someone_has_moved(run, moved):
    run.finish(*run.seat(finals=True))
    leagues.change_settings(run.organiser, run.league, replace(run.season.settings, venue="online"))
    run_scheduler()
    first = run.play(3, 1, turns=int(moved))
    dee_won(run)
    if moved:
        with pytest.raises(Conflict, match="Play has begun"):
            finals.reseat_finals(run.organiser, run.league, 3)
        return
    finals.reseat_finals(run.organiser, run.league, 3)
    assert Caller.of(run.organiser).read(f"games/{first.id}/")["status"] == "closed"
    assert set(run.play(3, 1).setup.players) == at_the_final(run) == set(run.add("Bo", "Dee"))
    assert champion(run.season)
    assert mismatches() == []


@pytest.mark.parametrize(("seats", "mixed"), [(2, 0), (4, 3)])
def test_swiss_draws_those_who_had_byes_among_all_who_are_level_with_them(seats, mixed):
    """At four seats the nine who lost come from three tables, so only three of them can share one without a repeat."""
    byes, tables = (12, 13, 14, 15), tuple(tuple(range(first, first + seats)) for first in range(0, 12, seats))
    winners = [table[0] for table in tables]
    ranked = (*winners, *byes, *sorted(set(range(12)).difference(winners)))
    points = {player: Fraction(player in (*winners, *byes)) for player in ranked}
    brief = Brief(ranked, TableSizes(seats, 2, seats), (Seating(tables, byes),), "swiss", points=points)
    draws = [seat_round(replace(brief, seed=seed)).tables for seed in range(20)]
    herded = sum(all(set(table) <= set(byes) or set(table).isdisjoint(byes) for table in draw) for draw in draws)
    assert herded <= 5
    assert all(sum(len({points[player] for player in table}) > 1 for table in draw) == mixed for draw in draws)
