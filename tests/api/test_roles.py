"""Every route, for every role, in a public league and in a private one."""

from collections.abc import Callable
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date

import pytest
from django.db import transaction

from tests.api.calling import Caller, operations
from tests.api.scene import BONUS, FRESH, RECORDED, WAITING, Scene
from tournament.actions import leagues, plays
from tournament.models import Event

# Ana sits at the tables in question, Cy is only in the league, and Zed plays in another one. The last three roles are
# an organiser's tokens: one that only reads, one for this league, and one for the other league.
EVERYONE = {"stranger", "zed", "cy", "ana", "judge", "organiser", "reader", "this league", "other league"}
INSIDERS = EVERYONE - {"stranger", "zed", "other league"}
CLUB_ORGANISERS = {"organiser"}
ORGANISERS = {"organiser", "this league"}
JUDGES = ORGANISERS | {"judge"}
TABLE = JUDGES | {"ana"}
PLAYERS = {"zed", "cy", "ana"}
WRITERS = PLAYERS | {"judge", "organiser"}


@dataclass
class Case:
    allowed: set[str]
    body: Callable = lambda scene: None
    at: dict = field(default_factory=dict)
    first: Callable | None = None


def allow_logging(scene):
    leagues.change_settings(*scene.staff, replace(scene.run.season.settings, logged_games=True))


def log_a_game(scene):
    allow_logging(scene)
    ana, league = scene.run.actor("Ana"), scene.run.league
    plays.log_game(ana, league, [scene.ana, scene.bo], places=[1, 2], played_on=date(2026, 3, 1))


PUBLIC_READS = """
    get_standings explain_standing list_friendly_games get_game list_moves get_state get_record list_league_games
    list_rounds get_round get_table list_leagues get_league get_calendar list_entrants get_check_in list_disputes
    get_dispute list_rulings get_ruling list_events compare_after_round compare_with_revision get_caller get_agenda
    get_player list_placings list_ratings export_file list_rules
    list_absences get_final_placings
"""
CASES = dict.fromkeys(PUBLIC_READS.split(), Case(EVERYONE)) | {
    "start_game": Case(WRITERS, lambda s: {"game": "sabacc", "players": ["A", "B"]}),
    "upload_record": Case(WRITERS, Scene.record),
    "make_move": Case(TABLE, lambda s: {"seq": 2, "move": {"do": "stand", "seat": 0}}),
    "undo_move": Case(TABLE, lambda s: {"seq": 2}),
    "start_scorekeeping": Case(TABLE, at={"table": FRESH}),
    "attach_record": Case(TABLE, Scene.record, {"table": FRESH}),
    "set_timer": Case(ORGANISERS, lambda s: {"minutes": 40}),
    "add_table": Case(ORGANISERS, lambda s: {"players": [s.cy, s.dee], "result": {"scores": [2, 1.5]}}, {"round": 2}),
    "log_game": Case(TABLE, lambda s: {"players": [s.ana, {"name": "Kit"}]}, first=allow_logging),
    "withdraw_game": Case(TABLE, at={"round": 20260301}, first=log_a_game),
    "choose_game": Case(ORGANISERS, lambda s: {"round": 1, "game_name": "Catan"}),
    "admit_guest": Case(ORGANISERS),
    "reseat_table": Case(ORGANISERS, lambda s: {"players": [s.cy, s.dee]}, {"table": FRESH}),
    "enter_result": Case(TABLE, lambda s: {"places": [1, 2]}, {"table": FRESH}),
    "confirm_result": Case(TABLE, at={"table": WAITING}),
    "object_to_result": Case({"ana"}, at={"table": WAITING}),
    "decide_tie": Case(ORGANISERS, lambda s: {"order": [s.bo]}, {"round": 2}, Scene.level_final),
    "reseat_finals": Case(ORGANISERS, at={"round": 2}, first=Scene.outdated_final),
    "take_back_dates": Case(ORGANISERS),
    "set_absence": Case(ORGANISERS | {"ana"}, lambda s: {"player": s.ana, "date": s.date}),
    "create_league": Case(CLUB_ORGANISERS, lambda s: {"slug": "new", "game": "other"}),
    "change_league": Case(ORGANISERS, lambda s: {"name": "Renamed", "ended": True}),
    "start_next_season": Case(CLUB_ORGANISERS, lambda s: {"slug": "next"}),
    "get_sign_up_link": Case(ORGANISERS),
    "set_sign_up_link": Case(ORGANISERS, lambda s: {"open": False}),
    "set_calendar": Case(ORGANISERS, lambda s: {"first_round": s.date}),
    "add_date": Case(ORGANISERS),
    "move_date": Case(ORGANISERS, lambda s: {"date": s.date, "to": "2190-01-01T19:30:00"}),
    "skip_date": Case(ORGANISERS, lambda s: {"date": s.date}),
    "remove_date": Case(ORGANISERS, lambda s: {"date": s.date}),
    "add_player": Case(ORGANISERS, lambda s: {"name": "Eli"}),
    "enrol_players": Case(ORGANISERS, lambda s: {"players": [s.zed]}),
    "change_entrant": Case(ORGANISERS | {"ana"}, lambda s: {"dropped": True}),
    "add_bots": Case(ORGANISERS, lambda s: {"number": 2}, first=Scene.go_online),
    "set_check_in": Case(ORGANISERS, lambda s: {"open": False}),
    "check_in": Case(ORGANISERS | {"ana"}, lambda s: {"players": [s.ana]}),
    "check_out": Case(ORGANISERS | {"ana"}),
    "sign_up": Case(EVERYONE, lambda s: {"secret": s.run.league.sign_up_link, "name": "Eli"}),
    "join_league": Case(PLAYERS, lambda s: {"secret": s.run.league.sign_up_link}),
    "get_draft": Case(ORGANISERS | {"reader"}),
    "draft_round": Case(ORGANISERS),
    "discard_draft": Case(ORGANISERS),
    "swap_players": Case(ORGANISERS, lambda s: {"players": [s.ana, s.bo]}),
    "move_player": Case(ORGANISERS, lambda s: {"player": s.ana, "table": 2}),
    "publish_round": Case(ORGANISERS, lambda s: {"draft": s.run.season.draft.revision}),
    "get_wishes": Case(ORGANISERS | {"reader"}),
    "keep_apart": Case(ORGANISERS, lambda s: {"players": [s.ana, s.bo]}),
    "hold_at_table": Case(ORGANISERS, lambda s: {"player": s.ana, "table": 1}),
    "grant_bye": Case(ORGANISERS, lambda s: {"player": s.ana}),
    "open_dispute": Case(TABLE, lambda s: {"round": 1, "table": RECORDED, "move_seq": 2, "reason": "It was a 5."}),
    "answer_dispute": Case(TABLE, lambda s: {"text": "No, I did."}),
    "get_judges_queue": Case({"judge", "organiser", "reader"}),
    "preview_ruling": Case(JUDGES, lambda s: BONUS | {"player": s.ana}),
    "make_ruling": Case(JUDGES, Scene.previewed_bonus),
    "adjust_points": Case(JUDGES, lambda s: {"player": s.ana, "points": -1, "reason": "Late."}),
    "list_players": Case({"organiser", "reader"}),
    "rename_player": Case(CLUB_ORGANISERS, lambda s: {"name": "Anna"}),
    "erase_player": Case(CLUB_ORGANISERS),
    "merge_players": Case(CLUB_ORGANISERS, lambda s: {"merged": s.zed}),
    "get_contact": Case(CLUB_ORGANISERS | {"ana"}),
    "set_contact": Case(CLUB_ORGANISERS | {"ana"}, lambda s: {"email": "ana@example.org"}),
    "renew_secret": Case(CLUB_ORGANISERS | {"ana"}),
    "import_file": Case(ORGANISERS, Scene.sheet),
    "preview_import": Case(ORGANISERS | {"reader"}, Scene.sheet),
    "list_series": Case(EVERYONE),
    "get_series": Case(EVERYONE),
    "get_series_standings": Case(EVERYONE),
    "create_series": Case(CLUB_ORGANISERS, lambda s: {"slug": "new", "leagues": [{"league": "club"}]}),
    "change_series": Case(CLUB_ORGANISERS, lambda s: {"leagues": [{"league": "club", "weight": 2}]}),
    "delete_series": Case(CLUB_ORGANISERS),
    "get_division_moves": Case({"organiser", "reader"}),
    "start_next_divisions": Case(CLUB_ORGANISERS, lambda s: {"slug": "next"}),
    "list_webhooks": Case(ORGANISERS),
    "add_webhook": Case(ORGANISERS, lambda s: {"url": "https://club.example/another"}),
    "remove_webhook": Case(ORGANISERS),
    "try_webhook": Case(ORGANISERS),
    "list_deliveries": Case(ORGANISERS),
}


def caller_in(scene, role, judge):
    organiser = scene.run.organiser
    return {
        "stranger": Caller,
        "judge": lambda: Caller.of(judge),
        "organiser": lambda: Caller.of(organiser),
        "reader": lambda: Caller.of(organiser, read_only=True),
        "this league": lambda: Caller.of(organiser, league=scene.run.league),
        "other league": lambda: Caller.of(organiser, league=scene.elsewhere.league),
    }.get(role, lambda: Caller(scene.run.player(role.title()).link))()


@contextmanager
def request_for(scene, name):
    """Gives the method and path of a request that fits the scene, and afterwards undoes whatever it did."""
    case, operation = CASES[name], operations()[name]
    with transaction.atomic():
        if case.first:
            case.first(scene)
        yield operation["method"], operation["path"].format(**scene.path_parts | case.at)
        transaction.set_rollback(True)


def status_of(scene, caller, name):
    with request_for(scene, name) as request:
        status = caller.send(*request, CASES[name].body(scene)).status_code
    return "allowed" if status < 300 else status


def expected(name, role, public):
    operation = operations()[name]
    if role == "stranger" and {} not in operation["security"]:
        return 401
    if "{" in operation["path"] and not public and role not in INSIDERS:
        return 404
    return "allowed" if role in CASES[name].allowed else 401 if role == "stranger" else 403


def test_the_table_has_every_route():
    assert CASES.keys() == operations().keys()


@pytest.mark.parametrize("public", [True, False], ids=["public", "private"])
def test_each_role_may_do_just_what_it_should(new_league, judge, public):
    scene = Scene(new_league, public=public)
    callers = {role: caller_in(scene, role, judge) for role in EVERYONE}
    statuses = {(name, role): status_of(scene, callers[role], name) for name in CASES for role in EVERYONE}
    assert statuses == {(name, role): expected(name, role, public) for name, role in statuses}


def test_a_bad_token_is_refused_everywhere_even_where_none_is_needed(new_league):
    scene, caller = Scene(new_league, public=True), Caller("cantina_unknown")
    assert {status_of(scene, caller, name) for name in CASES} == {401}


def test_a_signed_in_browser_is_a_stranger_to_the_api(new_league, organiser_user):
    scene, browser = Scene(new_league, public=False), Caller()
    browser.client.force_login(organiser_user)
    assert (status_of(scene, browser, "get_standings"), status_of(scene, browser, "create_league")) == (404, 401)


def test_every_post_can_be_sent_again_with_its_key_and_adds_nothing(new_league, judge):
    scene = Scene(new_league, public=True)
    for name in (name for name in CASES if operations()[name]["method"] == "POST"):
        caller = caller_in(scene, "organiser" if "organiser" in CASES[name].allowed else "ana", judge)
        with request_for(scene, name) as request:
            body = CASES[name].body(scene)
            first, events = caller.send(*request, deepcopy(body), idempotency_key="once"), Event.objects.count()
            again = caller.send(*request, body, idempotency_key="once")
            assert (again.status_code, again.get("Idempotent-Replayed")) == (first.status_code, "true"), name
            assert again.content == first.content or again.json() == first.json(), name
            assert Event.objects.count() == events, name
