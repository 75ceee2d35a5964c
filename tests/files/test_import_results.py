from datetime import date
from fractions import Fraction

import pytest

from tests.files.importing import refusal, results, roster
from tests.files.sheets.forms import FORMS
from tournament import access
from tournament.actions import people
from tournament.actions.erasure import erase_player
from tournament.errors import Forbidden
from tournament.files.imports import Kind, import_file, preview_file
from tournament.models import Placing, Player
from tournament.state import writing
from tournament.state.integrity import verify_stream

HEADER = "round,table,player,score\n"
FIRST_ROUND = HEADER + "1,1,Ana,3\n1,1,Bo,2\n1,1,Cy,1\n"


@pytest.fixture
def run(new_league):
    return new_league()


def test_results_count_as_confirmed_and_enrol_their_players(run):
    report = results(run, FORMS["clean"])
    assert run.points() == {"Zoë": 120, "Finn": 60, "Dee": 60, "Cy": 60, "Bo Katan": 30, "Éa": 0}
    assert str(report.added) == "6 players, 2 rounds, 4 results"
    assert run.season.rounds[2].date == date(2027, 4, 1)
    assert run.season.tables[1, 2].result.scores == (3, Fraction(29, 4))
    assert verify_stream(run.league.stream_id) == []


@pytest.mark.parametrize("again", ["clean", "sorted by player", "names in another case", "xlsx, row for each table"])
def test_the_same_results_twice_change_nothing(run, again):
    first = results(run, FORMS["clean"])
    second = results(run, FORMS[again])
    assert (second.revision, second.unchanged, bool(second.added)) == (first.revision, 4, False)


def test_a_file_that_has_grown_adds_only_what_is_new(run):
    results(run, FIRST_ROUND)
    report = results(run, FIRST_ROUND + "1,2,Dee,1\n1,2,Eli,0\n1,bye,Fay,\n3,1,Ana,0\n3,1,Bo,1")
    assert (str(report.added), report.unchanged) == ("3 players, 1 round, 2 results, 1 bye", 1)
    assert run.points() == {"Ana": 60, "Bo": 90, "Cy": 0, "Dee": 60, "Eli": 0, "Fay": 30}


def test_a_seated_table_takes_its_result_whatever_the_order_of_the_rows(run):
    run.table(1, "Cy", "Ana", "Bo", places=False)
    results(run, FIRST_ROUND)
    assert run.season.tables[1, 1].result.places == (3, 1, 2)


@pytest.mark.parametrize(
    ("rows", "told"),
    [
        (
            "1,1,Ana,3\n1,1,Bo,2.5\n1,1,Cy,1",
            'row 3, column D (score): This differs from the stored result, in which "Bo"',
        ),
        ("1,1,Ana,3\n1,1,Bo,2\n1,1,Dee,1", "row 4, column C (player): Round 1, table 1 is already stored with other"),
        ("1,2,Dee,3\n1,2,Bo,2", 'row 3, column C (player): "Bo" is already in round 1'),
    ],
)
def test_what_contradicts_the_league_is_refused_with_the_rest_of_the_file(run, rows, told):
    before = results(run, FIRST_ROUND).revision
    (problem,) = refusal(results, run, f"{HEADER}{rows}\n2,1,Gus,1\n2,1,Hal,0")
    assert str(problem).startswith(told)
    assert (run.season.revision, Player.objects.count()) == (before, 3)


def test_a_place_that_differs_from_the_stored_one_is_refused(run):
    results(run, FIRST_ROUND)
    (problem,) = refusal(results, run, "round,table,player,place\n1,1,Ana,1\n1,1,Bo,2\n1,1,Cy,2")
    assert (problem.spot.row, problem.spot.heading) == (4, "place")
    assert '"Cy" has place 3' in problem.cause


def test_a_void_table_is_not_brought_back(run):
    results(run, FIRST_ROUND)
    run.rule("void", round=1, table=1)
    assert [problem.cause for problem in refusal(results, run, FIRST_ROUND)] == ["Round 1, table 1 was ruled void."]


def test_problems_in_the_file_and_against_the_league_come_together(run):
    results(run, FIRST_ROUND)
    found = refusal(results, run, FIRST_ROUND.replace("Cy,1", "Cy,9") + "2,1,Ana,nan\n2,1,Bo,1\n3,1,Anna,1\n3,1,Bo,2")
    assert [problem.spot.row for problem in found] == [4, 5, 7]


def test_a_table_too_large_for_the_game_is_refused(new_league):
    rows = "".join(f"1,1,Player {seat},{seat}\n" for seat in range(7))
    (problem,) = refusal(results, new_league("jabbas-palace"), HEADER + rows)
    assert problem.cause == "This table has 7 players, and the game seats at most 6."


def test_several_games_in_one_round_are_asked_about(run):
    content = HEADER + "1,1,Ana,1\n1,1,Bo,0\n1,2,Ana,1\n1,2,Cy,0"
    (problem,) = refusal(results, run, content)
    results(run, content, *problem.choices)
    assert run.points()["Ana"] == 120


def test_a_failure_while_saving_leaves_nothing(run, monkeypatch):
    project = writing.project_season

    def fail_at_the_results(league, before, after):
        project(league, before, after)
        if after.tables:
            raise OSError

    monkeypatch.setattr(writing, "project_season", fail_at_the_results)
    with pytest.raises(OSError):  # noqa: PT011
        results(run, FIRST_ROUND)
    assert (run.season.revision, Player.objects.count(), Placing.objects.count()) == (1, 0, 0)


def test_a_preview_tells_what_the_import_then_does_and_saves_nothing(run):
    preview = preview_file(run.organiser, run.league, Kind.RESULTS, FIRST_ROUND).as_json()
    assert (run.season.revision, Player.objects.count()) == (1, 0)
    assert results(run, FIRST_ROUND).as_json() == preview | {"saved": True, "revision": run.season.revision}


@pytest.mark.parametrize("act", [preview_file, import_file])
def test_only_an_organiser_imports(run, judge, act):
    for actor in (judge, access.ANONYMOUS):
        with pytest.raises(Forbidden):
            act(actor, run.league, Kind.RESULTS, FIRST_ROUND)


def test_a_name_that_the_club_knows_from_another_league_is_that_player(run, new_league):
    (known,) = new_league(slug="older").add("ana")
    assert results(run, FIRST_ROUND).newcomers == ["Bo", "Cy"]
    assert known in run.season.players


def one_game(*names, round=1):
    return "".join(f'{round},1,"{name}",{score}\n' for score, name in enumerate(names))


@pytest.mark.parametrize(
    ("known", "typed"),
    [("John", "Jon"), ("Ginkgo", "Gingko"), ("Zoë", "Zoe"), ("Ana Solo", "Solo, Ana"), ("Bo-Katan", "Bo Katan")],
)
def test_a_near_match_is_asked_about_and_either_answer_settles_it(run, known, typed):
    run.add(known)
    content = HEADER + one_game("Cy", typed)
    (problem,) = refusal(results, run, content)
    assert str(problem) == f'row 3, column C (player): "{typed}" looks like "{known}". Is it the same player?'
    same, new = problem.choices
    results(run, content, same)
    results(run, HEADER + one_game("Cy", typed, round=2), new)
    assert run.points() == {known: 60, typed: 60, "Cy": 0}


@pytest.mark.parametrize(
    ("known", "typed"), [("Player 1", "Player 2"), ("Ana", "Ann"), ("Sam K", "Sam L"), ("Mark", "Mary"), ("🎲", "🎯")]
)
def test_names_that_differ_on_purpose_are_not_asked_about(run, known, typed):
    run.add(known)
    assert results(run, HEADER + one_game("Cy", typed)).newcomers == ["Cy", typed]


def test_two_names_in_one_round_are_two_people_however_alike(run):
    run.add("John")
    assert results(run, HEADER + one_game("John", "Jon", "Zoe", "Zoë")).newcomers == ["Jon", "Zoe", "Zoë"]


def test_a_slip_within_one_file_is_asked_about(run):
    content = HEADER + "".join(
        one_game("Cy", "Ginko" if round == 2 else "Ginkgo", round=round) for round in range(1, 5)
    )
    (problem,) = refusal(results, run, content)
    results(run, content, problem.choices[0])
    assert run.points() == {"Ginkgo": 240, "Cy": 0}


def test_an_answer_cannot_seat_one_player_twice_or_name_a_stranger(run):
    assert [
        problem.cause for problem in refusal(results, run, FIRST_ROUND, ("same", "Bo=Ana"), ("same", "Cy=Zed"))
    ] == [
        "Two of the names at this table mean the same player.",
        'There is no player called "Zed".',
    ]


def test_a_file_still_fits_after_its_players_are_merged(run):
    content = HEADER + one_game("Cy", "Bob") + one_game("Cy", "Robert", round=2)
    results(run, content)
    people.merge_players(run.organiser, run.player("Robert"), run.player("Bob"))
    assert results(run, content).unchanged == 2


def test_a_former_name_that_no_file_has_used_is_asked_about(run):
    run.add("Bo")
    people.rename_player(run.organiser, run.player("Bo"), "Boba")
    (question,) = refusal(results, run, FIRST_ROUND)
    assert results(run, FIRST_ROUND, question.choices[0]).newcomers == ["Ana", "Cy"]


def test_an_old_file_does_not_bring_an_erased_name_back(run):
    results(run, FIRST_ROUND)
    erase_player(run.organiser, run.player("Bo"))
    assert "Former player" in refusal(results, run, FIRST_ROUND)[0].cause


def test_a_league_cannot_be_overfilled(run):
    (problem,) = refusal(roster, run, "player\n" + "".join(f"P{number}\n" for number in range(10_001)))
    assert problem.cause == "A league takes at most 10,000 players."
