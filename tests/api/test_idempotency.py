from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection
from django.utils import timezone

from tests.api.calling import Caller, refusal
from tournament import tasks
from tournament.actions import drafts, erasure, night, receipts
from tournament.models import Game, Receipt

GAME = {"game": "sabacc", "players": ["Ana", "Bo"]}


def test_a_repeated_move_gets_its_first_answer_even_after_the_game_has_gone_on(admin):
    game = admin.post("games/", GAME).json()
    path, body = f"games/{game['id']}/moves/", {"seq": game["seq"], "move": game["legal"][0]}
    first = admin.post(path, body, idempotency_key="a").json()
    latest = admin.post(path, {"seq": first["seq"], "move": first["legal"][0]}).json()
    again = admin.post(path, dict(reversed(body.items())), idempotency_key="a")
    assert (again.status_code, again.json()) == (201, first)
    assert admin.read(f"games/{game['id']}/") == latest


def test_another_body_under_the_same_key_is_refused(admin):
    admin.post("games/", GAME, idempotency_key="a")
    assert refusal(admin.post("games/", GAME | {"bots": 1}, idempotency_key="a")) == (422, "key_reused", None)
    assert Game.objects.count() == 1


def test_a_key_gives_nobody_else_s_answer(admin, judge):
    games = {caller.post("games/", GAME, idempotency_key="a").json()["id"] for caller in (admin, Caller.of(judge))}
    assert len(games) == 2


def test_a_refusal_leaves_the_key_free(admin):
    assert admin.post("games/", GAME | {"bots": 20}, idempotency_key="a").status_code == 400
    assert admin.post("games/", GAME, idempotency_key="a").status_code == 201


def test_a_refused_publication_keeps_the_mended_draft_and_its_repeat_publishes_nothing(new_league, admin, organiser):
    run = new_league(players=5)
    night.check_in(organiser, run.league, run.season.players)
    body = {"draft": admin.post("leagues/club/draft/").json()["revision"]}
    night.check_out(organiser, run.league, run.id("Eli"))
    for _attempt in range(2):
        response = admin.post("leagues/club/draft/publish/", body, idempotency_key="a")
        assert (refusal(response)[:2], response.json()["draft"]) == ((409, "stale"), admin.read("leagues/club/draft/"))
    assert (len(run.season.draft.players), run.season.rounds) == (4, {})


def test_repeats_that_arrive_together_act_once_and_get_one_answer(transactional_db, admin):
    together = Barrier(6)

    def send(_number):
        together.wait()
        try:
            response = Caller(admin.token).post("games/", GAME, idempotency_key="a")
            return response.status_code, response.json()["id"]
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        answers = set(pool.map(send, range(6)))
    assert answers == {(201, Game.objects.get().id)}


def test_an_action_is_not_saved_without_its_receipt(admin):
    def lose_the_receipt(execute, sql, *arguments):
        if sql.startswith('UPDATE "tournament_receipt"'):
            raise OperationalError
        return execute(sql, *arguments)

    admin.client.raise_request_exception = False
    with connection.execute_wrapper(lose_the_receipt):
        assert refusal(admin.post("games/", GAME, idempotency_key="a")) == (503, "unavailable", None)
    assert (Game.objects.count(), Receipt.objects.count()) == (0, 0)


def test_seating_is_worked_out_before_any_transaction_begins(transactional_db, new_league, admin, monkeypatch):
    new_league(players=4)
    propose, locked = drafts.propose, []

    def watched(*arguments, **options):
        locked.append(connection.in_atomic_block)
        return propose(*arguments, **options)

    monkeypatch.setattr(drafts, "propose", watched)
    assert [admin.post("leagues/club/draft/", idempotency_key="a").status_code for _ in range(2)] == [201, 201]
    assert locked == [False]


def test_an_erased_name_leaves_the_kept_answers_too(new_league, admin, organiser):
    run, request = new_league(), ("leagues/club/players/", {"name": "Ana"})
    admin.post(*request, idempotency_key="a")
    erasure.erase_player(organiser, run.player("Ana"))
    assert b"Ana" not in admin.post(*request, idempotency_key="a").content


@pytest.mark.parametrize(("hours", "left"), [(23, 1), (25, 0)])
def test_answers_are_kept_for_a_day(admin, hours, left):
    admin.post("games/", GAME, idempotency_key="a")
    Receipt.objects.update(created_at=timezone.now() - timedelta(hours=hours))
    assert receipts.are_piling_up(timezone.now()) == (not left)
    tasks.forget_receipts()
    assert Receipt.objects.count() == left


@pytest.mark.parametrize("options", [{}, {"sheet": "a\x00"}, {"same": "a\x00=b\x00"}, {"column": "c\x00=player"}])
def test_a_null_byte_in_an_upload_does_not_stop_its_answer_from_being_kept(new_league, admin, options):
    new_league()
    sheet = SimpleUploadedFile("results.csv", b"round,table,player,place\n1,1,Ana,x\x00y\n1,1,Bo,2\n")
    answer = admin.post("leagues/club/import/preview/", {"file": sheet, **options}, idempotency_key="a")
    assert answer.status_code == 400 or answer.json()["problems"]


@pytest.mark.parametrize(
    ("key", "players"), [("1", 2), ("sign-up-for-sam", 2), ("6f1c0b9e-52d7-4a38-9c41-e07b3d85a2f6", 1)]
)
def test_without_a_token_only_a_key_too_long_to_guess_replays_a_secret(new_league, key, players):
    run = new_league()
    body = {"secret": run.league.sign_up_link, "name": "Sam"}
    secrets = {Caller().post("sign-up/", body, idempotency_key=key).json()["secret"] for _ in range(2)}
    assert len(secrets) == len(run.season.players) == players


def test_only_so_many_answers_are_kept_however_young(admin, monkeypatch):
    monkeypatch.setattr(receipts, "MOST", 2)
    games = [admin.post("games/", GAME, idempotency_key=key).json()["id"] for key in "abcde"]
    assert receipts.are_piling_up(timezone.now())
    tasks.forget_receipts()
    assert [receipt.body["id"] for receipt in Receipt.objects.order_by("pk")] == games[-2:]
    assert not receipts.are_piling_up(timezone.now())
