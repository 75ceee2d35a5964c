"""A sheet that comes back each week, and an import that is taken back."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.api.calling import Caller
from tests.files.importing import record, refusal, results
from tests.pages.forms import form_with
from tests.pages.visits import signed_in, words
from tournament.actions import disputes, people
from tournament.errors import Conflict
from tournament.files.imports import preview_undo, undo_import
from tournament.models import Event
from tournament.state.integrity import verify_stream

HEADER = "when,top,bottom\n"
MAPPING = ("column", "top=winner"), ("column", "bottom=loser")
MARCH = "2026-03-04,Ana,Bo\n2026-03-04,Ana,Bo\n2026-03-11,Cy,Ana\n2026-03-18,Bo,Cy\n"
AFTER_MARCH = "Ana 3/2, Bo 3/1, Cy 2/1"


@pytest.fixture
def run(new_league):
    run = new_league("other", format="free")
    results(run, HEADER + MARCH, *MAPPING)
    assert record(run) == AFTER_MARCH
    return run


@pytest.mark.parametrize("grown", ["{old}{new}", "{new}{old}"], ids=["at the bottom", "at the top"])
def test_a_sheet_without_ids_grows_with_no_answers_even_by_a_game_just_like_another(run, grown):
    report = results(run, HEADER + grown.format(old=MARCH, new="2026-04-01,Di,Ana\n2026-03-04,Ana,Bo\n"))
    assert (report.added.results, report.unchanged) == (2, 4)
    assert record(run) == "Ana 5/3, Bo 4/1, Cy 2/1, Di 1/1"


@pytest.mark.parametrize(("answer", "right"), [("yes", "Ana 3/3, Bo 3/1, Cy 2/0"), ("no", "Ana 4/3, Bo 3/1, Cy 3/1")])
def test_a_game_that_has_gone_from_the_sheet_is_asked_about(run, answer, right):
    changed = HEADER + MARCH.replace("Cy,Ana", "Ana,Cy")
    (problem,) = refusal(results, run, changed)
    assert ("corrected", answer) in {(choice.option, choice.value) for choice in problem.choices}
    results(run, changed, ("corrected", answer))
    assert record(run) == right
    assert not results(run, changed).changes
    undo_import(run.organiser, run.league)
    assert record(run) == AFTER_MARCH


def test_whom_a_name_means_is_remembered_through_a_change_of_name(new_league):
    run = new_league()
    run.add("Jonathan Pike")
    content = "round,table,player,score\n1,1,Jonathon Pike,3\n1,1,Bo,1\n"
    results(run, content, ("same", "Jonathon Pike=Jonathan Pike"))
    assert not results(run, content).changes
    people.rename_player(run.organiser, run.player("Bo"), "Boudica")
    assert not results(run, content).changes
    results(run, content + "2,1,Jonathon Pike,0\n2,1,Bo,1\n")
    assert record(run) == "Boudica 2/1, Jonathan Pike 2/1"


def test_a_game_with_no_date_is_left_out_of_every_range_of_dates_with_a_note(run, client):
    results(run, "winner,loser\nDi,Ana\n")
    assert [table["played_on"] for table in Caller().read("leagues/club/rounds/10000000/")["tables"]] == [None]
    assert record(run) == "Ana 4/2, Bo 3/1, Cy 2/1, Di 1/1"
    sliced = Caller().read("leagues/club/standings/?from=2000-01-01")
    assert {row["name"]: row["played"] for row in sliced["results"] if row["played"]} == {"Ana": 3, "Bo": 3, "Cy": 2}
    assert "1 game has no date" in words(client.get("/leagues/club/?from=2000-01-01"))


def test_an_import_is_taken_back_as_its_preview_said_by_new_events_and_only_once(run):
    results(run, "date,winner,loser\n2026-05-06,Di,Ana\n")
    stored = list(Event.objects.values_list("pk", "hash"))
    preview = preview_undo(run.organiser, run.league, 1)
    assert list(Event.objects.values_list("pk", "hash")) == stored
    done = undo_import(run.organiser, run.league, 1)
    assert (str(preview.removed), done.removed) == ("2 players, 4 results", preview.removed)
    assert [row.standing for row in preview.outlook] == list(run.season.standings)
    assert record(run) == "Ana 1/0, Di 1/1"
    assert set(stored) < set(Event.objects.values_list("pk", "hash"))
    assert verify_stream(run.league.stream_id) == []
    with pytest.raises(Conflict, match="already"):
        undo_import(run.organiser, run.league, 1)
    results(run, HEADER + MARCH, *MAPPING)
    assert record(run) == "Ana 4/2, Bo 3/1, Cy 2/1, Di 1/1"


def test_a_game_that_has_been_disputed_outlasts_its_import(run):
    disputes.open_dispute(run.actor("Ana"), run.league, 20260311, 1, "I won that.")
    assert "Games that stay" in undo_import(run.organiser, run.league).notes[0]
    assert record(run) == "Ana 1/0, Cy 1/1"


def test_the_page_shows_what_would_go_before_it_goes(run, organiser_user):
    browser = signed_in(organiser_user)
    address = "/leagues/club/import/1/undo/"
    assert f'href="{address}"' in browser.get("/leagues/club/import/").text
    assert "3 players, 4 results" in words(browser.get(address))
    assert record(run) == AFTER_MARCH
    form_with(browser, address, "revision").press(browser)
    assert record(run) == ""


def test_the_api_takes_the_mapping_and_takes_an_import_back(run):
    api = Caller.of(run.organiser)

    def send(route, **answers):
        file = SimpleUploadedFile("may.csv", b"when,hero,loot\n2026-05-06,Ana,1\n2026-05-06,Bo,9\n")
        return api.post(f"leagues/club/{route}", {"file": file, **answers}).json()

    offered = [choice["value"] for problem in send("import/preview/")["problems"] for choice in problem["choices"]]
    assert sorted(offered) == ["hero=player", "loot=score"]
    saved = send("import/", column=offered, low_wins=True)
    assert [column["role"] for column in saved["mapping"]] == ["date", "player", "score"]
    assert record(run) == "Ana 4/3, Bo 4/1, Cy 2/1"
    assert api.post(f"leagues/club/imports/{saved['number']}/undo/").json()["removed"]["results"] == 1
    assert [made["undone"] for made in api.read("leagues/club/imports/")["results"]] == [True, False]
    assert record(run) == AFTER_MARCH
