import re
from datetime import UTC, datetime
from fractions import Fraction

import pytest
import time_machine
from django.urls import reverse

from tests.pages.visits import browser_of, signed_in, words
from tournament.actions import results
from tournament.competition.finals import Finals
from tournament.competition.points import Scoring
from tournament.competition.results import Result
from tournament.models import League
from tournament.pages.organising import settings as settings_pages
from tournament.pages.organising.urls import in_a_league
from tournament.state.finals import champion

ARGUMENTS = {"round": 1, "table": 1, "name": "scoring"}


@pytest.fixture
def me(organiser_user):
    return signed_in(organiser_user)


def post(client, route, *args, **data):
    return client.post(reverse(route, args=["club", *args]), data, follow=True)


def as_shown(client, route, *args):
    """What a browser would send for the page's form if nothing were changed."""
    form = client.get(reverse(route, args=["club", *args])).context["form"]
    return {field.html_name: field.value() for field in form if field.value() is not None}


def test_every_page_but_the_projector_is_for_organisers_only(new_league, judge_user, client):
    run = new_league("sabacc", players=4)
    run.seat()
    revision, outsiders = run.season.revision, (signed_in(judge_user), browser_of(run.player("Ana")))
    for route in in_a_league:
        arguments = {key: ARGUMENTS.get(key, run.id("Ana")) for key in route.pattern.converters}
        address = reverse(route.name, kwargs={"slug": "club", **arguments})
        method = "post" if client.get(address).status_code == 405 else "get"
        answers = [getattr(visitor, method)(address).status_code for visitor in (client, *outsiders)]
        assert answers == ([200] * 3 if route.name == "projector" else [302, 403, 403]), route.name
    assert run.season.revision == revision


def test_a_new_league_that_is_refused_keeps_what_was_typed_and_saves_nothing(me):
    typed = {"name": "Pub night", "game": "other", "venue": "online", "table_size": 4, "names": "Ana\nBo"}
    page = me.post("/new-league/", typed)
    assert "can be played online" in page.context["form"].errors["venue"][0]
    assert "Ana\nBo" in page.text
    assert not League.objects.exists()
    addresses = [me.post("/new-league/", typed | {"venue": "table"}).url for _again in range(2)]
    assert addresses == ["/leagues/pub-night/night/", "/leagues/pub-night-2/night/"]


@pytest.mark.parametrize("section", settings_pages.SECTIONS)
def test_saving_a_form_unchanged_changes_nothing(new_league, me, section):
    scoring = Scoring("places", ((Fraction(1, 3), Fraction(1, 5)),), bye=Fraction(0), tiebreaks=("head_to_head",))
    run = new_league("sabacc", scoring=scoring, finals=Finals(8, knockout=True))
    page = post(me, "league-setting", section, **as_shown(me, "league-setting", section))
    assert "Saved." in words(page)
    assert run.season.revision == 1


def test_scoring_changes_the_whole_season_and_a_bad_list_is_shown_beside_its_field(new_league, me):
    run = new_league()
    run.table(1, "Ana", "Bo")
    form = as_shown(me, "league-setting", "scoring") | {"scheme": "places"}
    assert (
        "“five” is not"
        in post(me, "league-setting", "scoring", **form | {"points": "five, 1"}).context["form"].errors["points"][0]
    )
    post(me, "league-setting", "scoring", **form | {"points": "5, 0.5\n9 5 1"})
    assert run.points() == {"Ana": 5, "Bo": Fraction(1, 2)}


@time_machine.travel(datetime(2027, 1, 1, tzinfo=UTC))
def test_dates_are_planned_skipped_and_moved_on_the_leagues_own_clock(new_league, organiser_user):
    run, me = new_league(), signed_in(organiser_user)
    rhythm = {"first_round": "2027-03-25T19:30", "time_zone": "Europe/London", "every": 1, "unit": 604800, "rounds": 2}
    assert "Thu 1 Apr 2027, 19:30" in words(post(me, "league-calendar", **rhythm))
    post(me, "league-calendar-change", skip="2027-03-25T19:30:00+00:00")
    me.post("/leagues/club/settings/dates/move/?date=2027-04-08T18:30:00%2B00:00", {"to": "2027-04-09T20:00"})
    assert [f"{date:%d %H:%M}" for date in run.season.settings.calendar.dates] == ["01 18:30", "09 19:00"]


def test_a_players_page_gives_penalties_drops_and_returns(new_league, me):
    run = new_league(players=2)
    ana = run.id("Ana")
    assert "−2.5 Slow play" in words(post(me, "league-entrant", ana, kind="penalty", points="2,5", reason="Slow play"))
    post(me, "league-entrant-change", ana, do="drop")
    assert (run.points()["Ana"], run.rows()["Ana"].dropped) == (Fraction(-5, 2), True)
    post(me, "night", name="ana")
    assert run.season.available == {ana}


def test_a_draft_is_changed_by_ticking_players(new_league, me):
    run = new_league(players=8)
    post(me, "draft-make")
    one, other, *_ = run.season.draft.seating.tables[0]

    def table_of(player):
        return next(number for number, players in enumerate(run.season.draft.seating.tables, 1) if player in players)

    post(me, "draft-edit", do="apart", picked=[one, other])
    assert table_of(one) != table_of(other)
    post(me, "draft-edit", do="hold", picked=[one])
    assert run.season.held == {one: table_of(one)}
    assert "should be kept apart" in words(post(me, "draft-edit", table=table_of(one), picked=[other]))
    assert "Choose two players" in words(post(me, "draft-edit", do="swap", picked=[one]))
    assert "has changed since" in words(post(me, "draft-edit", do="bye", picked=[one], draft=1))


def test_keeping_two_apart_is_one_swap_and_leaves_other_changes_as_they_are(new_league, me):
    run = new_league(players=12)
    post(me, "draft-make")
    post(me, "draft-edit", table=2, picked=[run.season.draft.seating.tables[2][0]])
    before = run.season.draft.seating.tables
    post(me, "draft-edit", do="apart", picked=before[0][:2])
    after = run.season.draft.seating.tables
    assert [len(table) for table in after] == [4, 5, 3]
    assert sum(len(set(old) - set(new)) for old, new in zip(before, after, strict=True)) == 2


def test_finalists_are_not_kept_apart_and_their_draft_stays(new_league, me):
    run = new_league(finals=Finals(2))
    run.table(1, "Ana", "Bo", "Cy")
    post(me, "draft-make", finals="")
    final = run.season.draft
    page = post(me, "draft-edit", do="apart", picked=final.seating.tables[0])
    assert (run.season.draft, run.season.apart) == (final, set())
    assert "seated by seed" in words(page)


def test_a_second_game_in_a_round_is_added_only_with_a_tick(new_league, me):
    run = new_league()
    table = {"round": 1, "players": run.table(1, "Ana", "Bo").players}
    assert "Ana is already at table 1" in words(post(me, "table-add", **table))
    post(me, "table-add", **table, several_tables="on")
    assert list(run.season.tables) == [(1, 1), (1, 2)]


def test_a_table_is_added_and_reseated_by_hand(new_league, me):
    run = new_league(players=4)
    ana, bo, cy, _dee = run.season.players
    post(me, "table-add", round=1, players=[ana, bo])
    post(me, "table-seats", 1, 1, players=[ana, bo, cy])
    assert run.season.tables[1, 1].players == (ana, bo, cy)
    post(me, "table-seats", 1, 1, csrfmiddlewaretoken="alone")
    assert run.season.tables == {}


def test_the_organiser_is_asked_about_a_level_final(new_league, me):
    run = new_league(finals=Finals(2, level="ask"))
    run.table(1, "Ana", "Bo")
    run.seat(finals=True)
    results.enter_result(run.organiser, run.league, 2, 1, Result.of([1, 1]))
    assert "Who is the champion?" in words(me.get("/leagues/club/night/"))
    assert "Bo is the champion" in words(post(me, "table-tie", 2, 1, order=run.id("Bo")))
    assert champion(run.season) == run.id("Bo")


def test_slips_show_the_chains_head_and_the_projector_shows_strangers_no_sign_up_link(new_league, me, client):
    run = new_league(players=4)
    assert "Scan to join" in words(me.get("/leagues/club/projector/"))
    assert "Scan for the standings" in words(client.get("/leagues/club/projector/"))
    run.seat()
    assert run.season.head in words(me.get("/leagues/club/rounds/1/print/"))


def test_two_organisers_who_save_different_settings_from_one_page_keep_both(new_league, me):
    run = new_league("sabacc")
    page = me.get("/leagues/club/settings/rules/night/").text
    seen = dict(re.findall(r'<input type="(?:hidden|number)" name="([-\w]+)"(?: value="([^"]*)")?', page))
    post(me, "league-setting", "night", **seen | {"round_minutes": 40})
    post(me, "league-setting", "night", **seen | {"confirm_minutes": 5})
    assert (run.season.settings.round_minutes, run.season.settings.confirm_minutes) == (40, 5)


def test_tie_breaks_are_saved_in_the_order_of_their_choices(new_league, me):
    run = new_league()
    form = as_shown(me, "league-setting", "scoring") | {"tiebreaks": ["sos", "", "wins", "", ""]}
    post(me, "league-setting", "scoring", **form)
    assert run.season.settings.scoring.tiebreaks == ("sos", "wins")


def test_settings_that_do_not_apply_to_the_league_are_not_asked(new_league, me):
    new_league(format="free")
    assert as_shown(me, "league-setting", "night").keys() == {"reminder_hours"}
