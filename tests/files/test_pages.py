import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.browser.checks import assert_accessible
from tests.browser.doors import sign_in
from tests.files.importing import results
from tests.files.sheets.forms import FORMS
from tests.pages.visits import words
from tournament.competition.points import Scoring

IMPORT = "/leagues/club/import/"
ONE_GAME = "round,table,player,score\n1,1,Ana,2\n1,1,<b>Bo</b>,1"


@pytest.fixture
def run(new_league):
    return new_league()


@pytest.fixture
def signed_in(client, organiser_user):
    client.force_login(organiser_user)
    return client


def test_only_an_organiser_gets_the_import_page(run, client, judge_user):
    assert client.get(IMPORT).status_code == 302
    client.force_login(judge_user)
    assert client.post(IMPORT, {"kind": "results", "text": ONE_GAME, "save": "yes"}).status_code == 403


def test_pasted_text_is_previewed_as_text_and_saved_only_on_request(run, signed_in):
    preview = signed_in.post(IMPORT, {"kind": "results", "text": ONE_GAME})
    assert "Saving will add 2 players, 1 round, 1 result." in preview.text
    assert "<b>Bo" not in preview.text
    assert run.points() == {}
    signed_in.post(IMPORT, {"kind": "results", "carried": preview.context["carried"], "save": "yes"})
    assert run.points() == {"Ana": 60, "<b>Bo</b>": 0}


def test_a_league_that_changed_after_the_preview_is_not_overwritten(run, signed_in):
    carried = signed_in.post(IMPORT, {"kind": "results", "text": ONE_GAME}).context["carried"]
    results(run, ONE_GAME.replace("Ana,2", "Ana,0"))
    page = signed_in.post(IMPORT, {"kind": "results", "carried": carried, "save": "yes"})
    assert "differs from the stored result" in page.text
    assert run.points()["Ana"] == 0


@pytest.mark.parametrize(
    ("posted", "told"),
    [
        ({}, "Choose a file"),
        ({"carried": "not ours"}, "Choose a file"),
        ({"text": ONE_GAME, "answer": "colour=red"}, "no option"),
        ({"file": SimpleUploadedFile("empty.csv", b"")}, "The file is empty."),
    ],
)
def test_a_form_with_nothing_to_import_says_so(run, signed_in, posted, told):
    assert told in signed_in.post(IMPORT, {"kind": "results", **posted}).text


def test_a_file_too_large_for_the_page_is_asked_for_again(run, signed_in):
    rng = random.Random(0)
    content = "player,notes\n" + "".join(f"Player {number},{rng.randbytes(50_000).hex()}\n" for number in range(20))
    page = signed_in.post(IMPORT, {"kind": "roster", "file": SimpleUploadedFile("big.csv", content.encode())})
    assert "Choose it once more" in page.text


def test_exports_are_for_whoever_may_read_the_league(run, new_league, client):
    new_league(slug="private", public=False)
    download = client.get("/leagues/club/export/standings.xlsx")
    assert download["Content-Disposition"] == 'attachment; filename="club-standings.xlsx"'
    for address in (
        "private/export/",
        "private/export/results.csv",
        "club/export/emails.csv",
        "club/export/results.pdf",
    ):
        assert client.get(f"/leagues/{address}").status_code == 404


def test_an_organiser_on_a_phone_mends_a_file_answers_its_questions_and_saves_it(phone, run):
    run.add("Zoe")
    page = phone()
    sign_in(page, IMPORT)
    page.get_by_label("Or paste the cells").wait_for()
    assert_accessible(page)

    page.get_by_label("Or paste the cells").fill(FORMS["tabs"].replace("10.5", "nan"))
    page.get_by_role("button", name="Preview").click()
    page.get_by_text('"nan" is not a number').wait_for()
    assert_accessible(page)

    content = FORMS["day first"].replace("25/03", "05/03").encode()
    page.get_by_label("File").set_input_files({"name": "club.csv", "mimeType": "text/csv", "buffer": content})
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("The day comes first").check()
    page.get_by_label("It is Zoe").check()
    assert_accessible(page)

    page.get_by_role("button", name="Continue").click()
    page.get_by_text("5 March 2027").first.wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    page.get_by_text("Imported 5 players, 2 rounds, 4 results.").wait_for()
    assert run.points()["Zoe"] == 120

    page.goto("/leagues/club/export/")
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Results: CSV").click()
    assert "1,2027-03-05,1,Zoe,10.5,1" in download.value.path().read_text(encoding="utf-8-sig")


def test_the_standings_afterwards_show_what_the_league_ranks_by(new_league, signed_in):
    new_league(scoring=Scoring(rank_by="average"))
    page = signed_in.post(IMPORT, {"kind": "results", "text": f"{ONE_GAME}\n2,1,Ana,0\n2,1,Cy,1"})
    assert "Rank Player Played Average 1 Cy 1 60 2 Ana 2 30" in words(page)
