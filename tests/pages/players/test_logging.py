"""The page on which a game is logged."""

import pytest

from tests.pages.visits import browser_of, signed_in, words
from tournament.models import League
from tournament.queries.leagues import season_of

LOG = "/leagues/club/log/"


@pytest.fixture
def run(new_league):
    return new_league("sabacc", players=4, format="free")


def sent(run, *names, **more):
    """In finishing order, which must also be that of the page's list."""
    places = {f"place_{seat}": seat + 1 for seat in range(len(names))}
    return (
        {"players": list(map(run.id, names)), "rows": "\r\n".join(names), "game": "sabacc", "key": "k"} | places | more
    )


def test_places_are_asked_for_again_if_they_were_given_for_other_rows(run):
    page = browser_of(run.player("Ana")).post(LOG, sent(run, "Ana", "Bo", rows="Ana\r\nCy"))
    assert [row.name for row in page.context["result"].rows()] == ["Ana", "Bo"]
    assert not run.season.tables


def test_the_form_sent_twice_logs_one_game_unless_it_was_changed(run):
    ana = browser_of(run.player("Ana"))
    assert len({ana.post(LOG, sent(run, "Ana", "Bo")).url for _again in range(2)}) == 1
    assert len(run.season.tables) == 1
    ana.post(LOG, sent(run, "Ana", "Cy"))
    assert len(run.season.tables) == 2


def test_the_second_player_to_log_one_game_is_shown_the_first(run):
    browser_of(run.player("Ana")).post(LOG, sent(run, "Ana", "Bo"))
    bo = browser_of(run.player("Bo"))
    assert "Someone has already logged" in words(bo.post(LOG, sent(run, "Ana", "Bo")))
    bo.post(LOG, sent(run, "Ana", "Bo", another=""))
    assert len(run.season.tables) == 2


def test_those_who_came_lately_are_listed_first(run):
    cy = browser_of(run.player("Cy"))
    cy.post(LOG, sent(run, "Bo", "Cy", played_on="2026-01-05"))
    cy.post(LOG, sent(run, "Cy", "Dee", key="other"))
    assert list(cy.get(LOG).context["form"].names.values()) == ["Cy", "Dee", "Bo", "Ana"]


def test_a_player_who_leaves_themselves_out_is_told_on_the_form(run):
    page = browser_of(run.player("Cy")).post(LOG, sent(run, "Ana", "Bo"))
    assert "only a game that you played in" in words(page)
    assert page.context["form"].ticked() == [run.id("Ana"), run.id("Bo")]


def test_no_page_of_a_free_league_speaks_of_rounds_or_shows_a_days_number(run, organiser_user):
    staff = signed_in(organiser_user)
    staff.post(LOG, sent(run, "Ana", "Bo", played_on="2026-03-01"))
    ana = browser_of(run.player("Ana"))
    ana.post(LOG, sent(run, "Ana", "Bo", played_on="2026-03-02"))
    table = "rounds/20260301/tables/1/"
    ana.post(f"/leagues/club/{table}dispute/", {"reason": "I came first."})
    run.rule("forfeit", round=20260301, table=1, player=run.id("Bo"))
    inside = ["", "rounds/", "rounds/20260301/", table, "night/", "players/", "settings/", "history/", "disputes/"]
    inside += ["disputes/1/", "share/", "projector/", f"standings/{run.id('Ana')}/", f"players/{run.id('Ana')}/"]
    pages = [staff.get(f"/leagues/club/{address}") for address in inside]
    pages += [ana.get(address) for address in ("/me/", "/", f"/players/{run.id('Ana')}/")]
    assert {page.wsgi_request.path: page.status_code for page in pages if page.status_code != 200} == {}
    said = {page.wsgi_request.path: words(page).lower() for page in pages}
    assert {path: text for path, text in said.items() if " round" in text or "202603" in text} == {}


def test_a_one_day_tournament_gets_its_defaults_and_an_unused_field_is_ignored(organiser_user):
    typed = {"name": "Open", "game": "other", "table_size": 3, "rounds": 5, "round_minutes": 30, "cut": 9}
    for kind in ("one-day", "table"):
        signed_in(organiser_user).post("/new-league/", typed | {"venue": kind})
    day, weekly = (season_of(league).settings for league in League.objects.order_by("pk"))
    assert (day.format, day.table_size, day.rounds, day.round_minutes, day.finals.cut) == ("swiss", 3, 5, 30, 9)
    assert (weekly.format, weekly.table_size, weekly.rounds, weekly.finals.cut) == ("mixing", 3, None, 0)
