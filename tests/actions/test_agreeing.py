"""A result counts only by the word of those who may give it, and every page says whose word is missing."""

import pytest

from tests.api.calling import Caller, refusal
from tests.pages.forms import form_with
from tests.pages.visits import browser_of, signed_in, words
from tournament import limits
from tournament.actions import games, moves, people, results, rounds
from tournament.competition.results import Result
from tournament.errors import Conflict, Invalid
from tournament.models import Note

PAGE, API = "/leagues/club/rounds/1/tables/1/", "leagues/club/rounds/1/tables/1/"
WRONG, RIGHT = Result.of([1, 2, 3, 4]), Result.of([2, 1, 3, 4])


@pytest.fixture
def run(new_league):
    run = new_league("sabacc", options={"hands": 1}, logged_games=True)
    run.table(1, "Ana", "Bo", "Cy", "Dee", places=False)
    return run


def say(run, name, action, *more):
    return action(run.actor(name), run.league, 1, 1, *more)


def test_an_objector_whose_wish_is_met_is_asked_and_every_page_names_them(run, organiser_user, client):
    say(run, "Ana", results.enter_result, WRONG)
    assert "Waiting for one of these to confirm it: Bo, Cy, Dee." in words(client.get(PAGE))
    say(run, "Bo", results.object_to_result, "I won.")
    say(run, "Ana", results.enter_result, RIGHT)
    assert say(run, "Cy", results.confirm_result).status == "disagreement"

    ana, bo = (browser_of(run.player(name)) for name in ("Ana", "Bo"))
    pages = [(client, PAGE), (client, "/leagues/club/rounds/1/"), (ana, "/me/")]
    for reader, address in (*pages, (signed_in(organiser_user), "/leagues/club/night/")):
        assert "Waiting for an answer from Bo." in words(reader.get(address)), address
    assert Caller().read(API)["waiting_for"] == [run.id("Bo")]
    assert ["Check the result" in words(reader.get("/me/")) for reader in (ana, bo)] == [False, True]
    assert ["Your answer is needed" in words(reader.get(PAGE)) for reader in (ana, bo)] == [False, True]

    form_with(bo, PAGE, "seen").press(bo)
    assert run.season.tables[1, 1].result == RIGHT


def test_two_versions_need_an_answer_from_both_sides_until_one_leads(run):
    say(run, "Ana", results.enter_result, WRONG)
    assert say(run, "Bo", results.enter_result, RIGHT).dissenters == (run.id("Ana"), run.id("Bo"))
    scored = Result.of(scores=[5, 9, 2, 1])
    table = say(run, "Cy", results.enter_result, scored)
    assert (table.dissenters, list(table.versions)) == ((run.id("Ana"),), [WRONG, scored])


def test_a_second_player_can_object_while_the_first_objection_stands(run):
    say(run, "Ana", results.enter_result, WRONG)
    say(run, "Bo", results.object_to_result)
    cy = browser_of(run.player("Cy"))
    form_with(cy, PAGE, "reason").press(cy)
    assert say(run, "Bo", moves.withdraw_report).dissenters == (run.id("Cy"),)


def test_a_record_whose_report_was_withdrawn_does_not_count_after_a_ruling_and_its_reversal(run):
    game = games.start_scorekeeping(run.actor("Ana"), run.league, 1, 1)
    moved = moves.make_move(run.actor("Ana"), game, 1, {"do": "settle", "places": [1, 2, 3, 4]})
    say(run, "Ana", moves.withdraw_report)
    run.rule("reverse", ruling=run.rule("rewind", round=1, table=1, move=moved.seq).ruling)
    assert run.season.tables[1, 1].status == "playing"


def test_places_with_no_first_are_refused_by_every_way_in(run, organiser_user):
    admin, me, seconds = Caller.of(run.organiser), signed_in(organiser_user), {"places": [2, 2, 3, 4]}
    players, before = list(run.season.players), run.season.revision
    ruling = {"kind": "set-result", "round": 1, "table": 1, "reason": "Why not.", "result": seconds}
    for path, body in (
        (f"{API}result/", seconds),
        ("leagues/club/rounds/2/tables/", {"players": players, "result": seconds}),
        ("leagues/club/plays/", {"players": players, "result": seconds}),
        ("leagues/club/rulings/preview/", ruling),
    ):
        assert refusal(admin.post(path, body)) == (400, "invalid", "places"), path
    assert "Nobody came first" in words(me.post(PAGE, {f"place_{seat}": 2 for seat in range(4)}))
    with pytest.raises(Invalid, match="Nobody came first"):
        results.enter_result(run.organiser, run.league, 1, 1, Result((2, 2, 3, 4)))
    assert run.season.revision == before


@pytest.mark.parametrize(
    ("places", "scores", "low_wins", "against"),
    [
        ([1, 2], [3, 5], False, True),
        ([1, 2], [3, 5], True, False),
        ([1, 1], [3, 5], False, True),
        ([2, 1, 3], [5, 5, 1], False, False),
        ([2, 1], None, False, False),
    ],
)
def test_only_a_place_that_overrules_a_score_is_against_it(places, scores, low_wins, against):
    assert Result.of(places, scores).against_its_scores(low_wins=low_wins) == against


def test_places_against_the_scores_are_pointed_out_to_whoever_enters_confirms_or_reads_them(run, client):
    typed = {f"{kind}_{seat}": seat + 1 for kind in ("place", "score") for seat in range(4)}
    assert (
        "do not follow the scores. Is that right?" in browser_of(run.player("Ana")).post(PAGE, typed, follow=True).text
    )
    assert "These places do not follow the scores" in words(browser_of(run.player("Bo")).get(PAGE))
    say(run, "Bo", results.confirm_result)
    assert "These places do not follow the scores" in words(client.get(PAGE))
    assert len(Caller().read(API)["warnings"]) == 1


def test_a_result_tapped_for_other_players_than_now_sit_there_is_not_saved(run):
    ana = browser_of(run.player("Ana"))
    form = form_with(ana, PAGE, "place_0")
    rounds.reseat_table(run.organiser, run.league, 1, 1, run.add("Ana", "Eli", "Cy", "Dee"))
    answer = form.press(ana, **{f"place_{seat}": seat + 1 for seat in range(4)})
    assert "have changed, so nothing was saved" in ana.get(answer.url).text
    assert not run.season.tables[1, 1].reports


def test_an_objection_that_stands_is_stored_once(run):
    say(run, "Ana", results.enter_result, WRONG)
    before = run.season.revision
    for reason in ("I won.", "I won. ", ""):
        say(run, "Bo", results.object_to_result, reason)
    assert (run.season.revision - before, Note.objects.count()) == (1, 1)


def test_a_players_objections_and_reports_have_limits_that_use_up_nobody_elses(run):
    for number in range(limits.REPORTS_AT_A_TABLE):
        say(run, "Ana", results.enter_result, (WRONG, RIGHT)[number % 2])
    with pytest.raises(Conflict, match="very often"):
        say(run, "Ana", results.enter_result, WRONG)
    for number in range(limits.OBJECTIONS_AT_A_TABLE):
        say(run, "Bo", moves.withdraw_report)
        say(run, "Bo", results.object_to_result, f"Reason {number}")
    with pytest.raises(Conflict, match="very often"):
        say(run, "Bo", results.object_to_result, "One more")
    assert say(run, "Cy", results.object_to_result).dissenters == (run.id("Bo"), run.id("Cy"))
    say(run, "Bo", results.confirm_result)
    assert say(run, "Cy", results.confirm_result).result == RIGHT


def test_merging_two_who_are_at_different_live_tables_takes_a_second_word(run, organiser_user):
    run.table(1, "Anna", "Eli", places=False)
    ana, anna, me = run.player("Ana"), run.player("Anna"), signed_in(organiser_user)
    with pytest.raises(Conflict, match="one player would sit at both"):
        people.merge_players(run.organiser, ana, anna)
    assert Caller.of(run.organiser).post(f"players/{ana.pk}/merge/", {"merged": anna.pk}).status_code == 409
    address = f"/club/players/{ana.pk}/merge/?merged={anna.pk}"
    assert "one player would sit at both" in words(me.post(address, {"merged": anna.pk}))
    assert anna.pk in run.season.players
    form_with(me, address, "merged").press(me)
    assert anna.pk not in run.season.players
