"""Every route, for every role, in a public league and in a private one."""

from collections.abc import Callable
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date

import pytest
from django.db import transaction

from tests.api.calling import Caller, operations
from tests.api.scene import BONUS, DEAL, FRESH, RECORDED, WAITING, Scene
from tests.club import make_account
from tournament.access import SYSTEM, identify
from tournament.actions import appointments, leagues, moves, plays, warnings
from tournament.models import Event

# Ana sits at the tables in question, Cy is only in the league, and Zed plays in another one. "ana hosting" and
# "cy hosting" are the same two players once they are appointed. "host" and "league judge" are accounts with that one
# role in this league, and "staff elsewhere" has both in the other. The last three roles are an organiser's tokens: one
# that only reads, one for this league, and one for the other league.
ANA = {"ana", "ana hosting"}
PLAYERS = ANA | {"cy", "cy hosting", "zed"}
ACCOUNTS = {"host", "league judge", "staff elsewhere", "judge", "organiser"}
EVERYONE = PLAYERS | ACCOUNTS | {"stranger", "reader", "this league", "other league"}
INSIDERS = EVERYONE - {"stranger", "zed", "staff elsewhere", "other league"}
CLUB_ORGANISERS = {"organiser"}
ORGANISERS = {"organiser", "this league"}
HOSTS = ORGANISERS | {"host", "cy hosting", "ana hosting"}
JUDGES = ORGANISERS | {"judge", "league judge"}
STAFF = HOSTS | JUDGES
TABLE = JUDGES | ANA
TABLE_OR_STAFF = STAFF | ANA
WRITERS = PLAYERS | ACCOUNTS
QUEUE_READERS = {"judge", "league judge", "staff elsewhere", "organiser", "reader"}


@dataclass
class Case:
    allowed: set[str]
    body: Callable = lambda scene: None
    at: dict = field(default_factory=dict)
    first: Callable | None = None
    query: Callable = lambda scene: ""


def allow_logging(scene):
    leagues.change_settings(*scene.staff, replace(scene.run.season.settings, logged_games=True))


def undo_the_deal(scene):
    moves.undo_move(scene.run.organiser, scene.game, 2)


def log_a_game(scene):
    allow_logging(scene)
    ana, league = scene.run.actor("Ana"), scene.run.league
    plays.log_game(ana, league, [scene.ana, scene.bo], places=[1, 2], played_on=date(2026, 3, 1))


def deal_online(scene):
    scene.go_online()
    return {"id": scene.run.table(2, "Ana", "Bo", places=False).game}


PUBLIC_READS = """
    get_standings explain_standing list_friendly_games get_game list_moves get_state get_record list_league_games
    list_rounds get_round get_table list_leagues get_league get_calendar list_entrants get_check_in list_disputes
    get_dispute list_rulings get_ruling list_events compare_after_round compare_with_revision get_caller get_agenda
    get_player list_placings list_ratings export_file list_rules
    list_calls list_warnings get_description get_own_sign_ups
    list_absences get_final_placings
"""
CASES = dict.fromkeys(PUBLIC_READS.split(), Case(EVERYONE)) | {
    "start_game": Case(WRITERS, lambda s: {"game": "sabacc", "players": ["A", "B"]}),
    "upload_record": Case(WRITERS, Scene.record),
    "make_move": Case(TABLE_OR_STAFF, lambda s: {"seq": 2, "move": {"do": "stand", "seat": 0}}),
    "undo_move": Case(TABLE_OR_STAFF, lambda s: {"seq": 2}),
    "list_repairs": Case(EVERYONE),
    "make_repair": Case(TABLE_OR_STAFF, lambda s: {"seq": 2, "repair": {"edit": "remove", "line": 3}, "move": DEAL}),
    "change_setup": Case(TABLE_OR_STAFF, lambda s: {"seq": 3, "order": [s.bo, s.ana, s.dee]}, first=undo_the_deal),
    "preview_attachment": Case(TABLE, Scene.record, {"table": FRESH}),
    "withdraw_report": Case(ANA, at={"table": WAITING}),
    "start_scorekeeping": Case(TABLE_OR_STAFF, at={"table": FRESH}),
    "attach_record": Case(TABLE, Scene.record, {"table": FRESH}),
    "set_timer": Case(STAFF, lambda s: {"minutes": 40}),
    "add_table": Case(
        HOSTS - {"cy hosting"}, lambda s: {"players": [s.cy, s.dee], "result": {"scores": [2, 1.5]}}, {"round": 2}
    ),
    "log_game": Case(TABLE_OR_STAFF, lambda s: {"players": [s.ana, {"name": "Kit"}]}, first=allow_logging),
    "withdraw_game": Case(TABLE_OR_STAFF, at={"round": 20260301}, first=log_a_game),
    "choose_game": Case(HOSTS, lambda s: {"round": 1, "game_name": "Catan"}),
    "admit_guest": Case(ORGANISERS),
    "reseat_table": Case(HOSTS - ANA, lambda s: {"players": [s.cy, s.dee]}, {"table": FRESH}),
    "enter_result": Case(TABLE_OR_STAFF, lambda s: {"places": [1, 2]}, {"table": FRESH}),
    "confirm_result": Case(TABLE_OR_STAFF, at={"table": WAITING}),
    "object_to_result": Case(ANA, at={"table": WAITING}),
    "decide_tie": Case(HOSTS - ANA, lambda s: {"order": [s.bo]}, {"round": 2}, Scene.level_final),
    "reseat_finals": Case(HOSTS, at={"round": 2}, first=Scene.outdated_final),
    "take_back_dates": Case(ORGANISERS),
    "set_absence": Case(HOSTS | ANA, lambda s: {"player": s.ana, "date": s.date}),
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
    "change_entrant": Case(ORGANISERS | ANA, lambda s: {"dropped": True}),
    "add_bots": Case(ORGANISERS, lambda s: {"number": 2}, first=Scene.go_online),
    "set_check_in": Case(HOSTS, lambda s: {"open": False}),
    "check_in": Case(HOSTS | ANA, lambda s: {"players": [s.ana]}),
    "check_out": Case(HOSTS | ANA),
    "sign_up": Case(EVERYONE, lambda s: {"secret": s.run.league.sign_up_link, "name": "Eli"}),
    "join_league": Case(PLAYERS, lambda s: {"secret": s.run.league.sign_up_link}),
    "get_draft": Case(HOSTS | {"reader"}),
    "draft_round": Case(HOSTS),
    "discard_draft": Case(HOSTS),
    "swap_players": Case(HOSTS, lambda s: {"players": [s.ana, s.bo]}),
    "move_player": Case(HOSTS, lambda s: {"player": s.ana, "table": 2}),
    "publish_round": Case(HOSTS, lambda s: {"draft": s.run.season.draft.revision}),
    "get_wishes": Case(ORGANISERS | {"reader"}),
    "keep_apart": Case(ORGANISERS, lambda s: {"players": [s.ana, s.bo]}),
    "hold_at_table": Case(ORGANISERS, lambda s: {"player": s.ana, "table": 1}),
    "grant_bye": Case(ORGANISERS, lambda s: {"player": s.ana}),
    "pause_clock": Case(STAFF, lambda s: {"paused": True}, first=Scene.call_time),
    "set_extra_time": Case(STAFF - ANA, lambda s: {"minutes": 5}, {"table": FRESH}, Scene.call_time),
    "count_as_it_stands": Case(TABLE_OR_STAFF, at={"table": RECORDED}, first=Scene.call_time),
    "call_judge": Case(ANA, at={"table": FRESH}, first=Scene.call_judge),
    "withdraw_call": Case(ANA, at={"table": FRESH}, first=Scene.call_judge),
    "take_call": Case(STAFF - ANA, at={"table": FRESH}, first=Scene.call_judge),
    "get_waiting_calls": Case(QUEUE_READERS),
    "give_warning": Case(JUDGES, lambda s: {"player": s.bo, "reason": "Slow play."}),
    "withdraw_warning": Case(JUDGES, first=lambda s: warnings.give_warning(*s.staff, s.bo, "Slow play.")),
    "get_publishing": Case(HOSTS | {"reader"}),
    "hold_publishing": Case(HOSTS, lambda s: {"held": True}, first=lambda s: s.change(auto_rounds=3)),
    "add_walk_in": Case(HOSTS, lambda s: {"name": "Eli"}),
    "get_sign_up_details": Case(EVERYONE, query=lambda s: f"?secret={s.run.league.sign_up_link}"),
    "set_description": Case(ORGANISERS, lambda s: {"place": "Hall B"}),
    "list_sign_ups": Case(HOSTS | {"reader"}),
    "decide_sign_up": Case(ORGANISERS, lambda s: {"decision": "approve"}, first=Scene.ask_for_places),
    "set_paid": Case(HOSTS, lambda s: {"paid": True}, first=lambda s: s.change(entry_fee=True)),
    "withdraw_sign_up": Case(PLAYERS, lambda s: {"league": "club"}, first=Scene.ask_for_places),
    "get_staff": Case(ORGANISERS | {"reader"}),
    "appoint": Case(ORGANISERS, lambda s: {"player": s.bo}),
    "end_appointment": Case(ORGANISERS),
    "invite_staff": Case(CLUB_ORGANISERS, lambda s: {"role": "judge"}),
    "open_dispute": Case(TABLE, lambda s: {"round": 1, "table": RECORDED, "move_seq": 2, "reason": "It was a 5."}),
    "answer_dispute": Case(TABLE, lambda s: {"text": "No, I did."}),
    "get_judges_queue": Case(QUEUE_READERS),
    "preview_ruling": Case(JUDGES, lambda s: BONUS | {"player": s.ana}),
    "make_ruling": Case(JUDGES, Scene.previewed_bonus),
    "adjust_points": Case(JUDGES, lambda s: {"player": s.ana, "points": -1, "reason": "Late."}),
    "list_players": Case({"organiser", "reader"}),
    "rename_player": Case(CLUB_ORGANISERS, lambda s: {"name": "Anna"}),
    "erase_player": Case(CLUB_ORGANISERS),
    "merge_players": Case(CLUB_ORGANISERS, lambda s: {"merged": s.zed}),
    "get_contact": Case(CLUB_ORGANISERS | ANA),
    "set_contact": Case(CLUB_ORGANISERS | ANA, lambda s: {"email": "ana@example.org"}),
    "renew_secret": Case(CLUB_ORGANISERS | ANA),
    "import_file": Case(ORGANISERS, Scene.sheet),
    "preview_import": Case(ORGANISERS | {"reader"}, Scene.sheet),
    "list_imports": Case(ORGANISERS | {"reader"}),
    "preview_undo_import": Case(ORGANISERS | {"reader"}, first=Scene.import_sheet),
    "undo_import": Case(ORGANISERS, first=Scene.import_sheet),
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
    "change_webhook": Case(ORGANISERS, lambda s: {"turns": True}),
    "list_mail_failures": Case(CLUB_ORGANISERS),
    "resign": Case(ANA, first=deal_online),
    "get_pace": Case(ORGANISERS | {"reader"}, first=Scene.go_online),
}


def appointed(username, league, *roles):
    user = make_account(username, "")
    for role in roles:
        appointments.appoint_account(SYSTEM, league, username, role)
    return Caller.of(identify(user))


def caller_in(scene, role, judge):
    organiser = scene.run.organiser
    return {
        "stranger": Caller,
        "judge": lambda: Caller.of(judge),
        "host": lambda: appointed("hana", scene.run.league, "host"),
        "league judge": lambda: appointed("lee", scene.run.league, "judge"),
        "staff elsewhere": lambda: appointed("elsa", scene.elsewhere.league, "host", "judge"),
        "organiser": lambda: Caller.of(organiser),
        "reader": lambda: Caller.of(organiser, read_only=True),
        "this league": lambda: Caller.of(organiser, league=scene.run.league),
        "other league": lambda: Caller.of(organiser, league=scene.elsewhere.league),
    }.get(role, lambda: Caller(scene.run.player(role.split()[0].title()).link))()


@contextmanager
def request_for(scene, name):
    """Gives the method and path of a request that fits the scene, and afterwards undoes whatever it did."""
    case, operation = CASES[name], operations()[name]
    with transaction.atomic():
        made = case.first(scene) if case.first else None
        at = case.at | made if isinstance(made, dict) else case.at
        yield operation["method"], operation["path"].format(**scene.path_parts | at) + case.query(scene)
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
    hosting = {"ana hosting", "cy hosting"}
    statuses = {(name, role): status_of(scene, callers[role], name) for name in CASES for role in EVERYONE - hosting}
    for player in (scene.ana, scene.cy):
        appointments.appoint_player(*scene.staff, player)
    statuses |= {(name, role): status_of(scene, callers[role], name) for name in CASES for role in hosting}
    wrong = {key: (got, expected(*key, public)) for key, got in statuses.items() if got != expected(*key, public)}
    assert not wrong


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
