"""Putting a record of real cards right through the API."""

import json
from urllib.parse import quote

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.api.calling import Caller, refusal
from tests.games.given import do, irregular, play
from tests.records import DENIAL, TRIO, bot_record, lines_of, scored_table
from tournament.actions import results
from tournament.competition.finals import Finals
from tournament.competition.results import Result
from tournament.models import Event

TABLE = "leagues/club/rounds/1/tables/1/"
DEAL = do("deal", first=0)


@pytest.fixture
def run(new_league):
    return new_league("jabbas-palace")


def ruled(judge, **terms):
    terms |= {"reason": "As agreed."}
    preview = judge.post("leagues/club/rulings/preview/", terms)
    assert preview.status_code == 200, preview.content
    return judge.post("leagues/club/rulings/", terms | {"token": preview.json()["token"]}).json()


def test_each_group_of_repairs_can_be_made_a_ruling_that_gives_its_scores(run, judge):
    game, jude = scored_table(run, DENIAL), Caller.of(judge)
    found = Caller().read(f"games/{game.id}/repairs/")
    assert found["repairs_complete"]
    assert "would explain" in found["verdict"]
    for repair in {repair["group"]: repair for repair in found["repairs"]}.values():
        made = ruled(jude, **repair["ruling"])
        assert (made["contradictions"], list(run.game().match.scores)) == (0, repair["scores"])
        assert jude.read(f"leagues/club/rulings/{made['ruling']}/")["particulars"]
        ruled(jude, kind="reverse", ruling=made["ruling"])
    assert len(run.season.rulings) == len(found["groups"]) > 1


def test_a_refused_move_is_made_with_the_turn_that_was_forgotten_before_it(run):
    game, cys = scored_table(run, [DEAL, play(0, "bib")]), play(2, "han")
    ana, address = Caller(run.player("Ana").link), f"games/{game.id}/repairs/"
    assert refusal(ana.post(f"games/{game.id}/moves/", {"seq": 3, "move": cys}))[1] == "illegal_move"
    assert ana.read(address)["repairs"] == []
    asked = f"{address}?move={quote(json.dumps(cys))}"
    assert Caller().get(asked).status_code == 401
    [repair] = [it for it in ana.read(asked)["repairs"] if it["moves"] == [play(1, "bib")] and it["edit"] == "insert"]
    assert ana.post(address, {"seq": 3, "repair": repair, "move": cys}).status_code == 200
    assert lines_of(run.game())[2:] == [play(1, "bib"), cys]
    assert refusal(ana.post(address, {"seq": 3, "repair": repair, "move": cys}))[1] == "stale"


@pytest.mark.parametrize(
    "repair",
    [
        {"edit": "remove"},
        {"edit": "remove", "line": 99},
        {"edit": "replace", "line": 4, "moves": [do("settle", winners=[0])]},
        {"edit": "insert", "line": 3, "moves": [irregular("other")]},
        {"edit": "options", "options": {"copies": {"guard": 9, "bib": 9}}},
        {"edit": "options", "options": {"colour": "red"}},
    ],
)
def test_a_scorekeeper_can_make_no_other_change_than_a_single_slip(run, repair):
    game = scored_table(run, DENIAL)
    answer = Caller(run.player("Ana").link).post(f"games/{game.id}/repairs/", {"seq": game.seq, "repair": repair})
    assert refusal(answer) == (400, "invalid", "repair")
    assert run.game().seq == game.seq


@pytest.mark.parametrize("move", ["[", "[]", "7"])
def test_a_move_that_is_no_object_is_refused(run, move):
    game = scored_table(run, [DEAL])
    assert refusal(Caller(run.player("Ana").link).get(f"games/{game.id}/repairs/?move={move}"))[::2] == (400, "move")


def test_once_the_result_counts_only_a_ruling_repairs_the_record(run):
    game, ana = scored_table(run, DENIAL), Caller(run.player("Ana").link)
    results.enter_result(run.organiser, run.league, 1, 1, Result.of([1, 2, 3]))
    found = ana.read(f"games/{game.id}/repairs/")
    answer = ana.post(f"games/{game.id}/repairs/", {"seq": found["seq"], "repair": found["repairs"][0]})
    assert (answer.status_code, lines_of(run.game())) == (409, lines_of(game))


def test_an_irregular_line_is_in_the_game_its_moves_and_the_queue(run, judge):
    game, jude, line = scored_table(run, [DEAL]), Caller.of(judge), irregular("out-of-turn", 2, note="Too keen")
    [told] = jude.post(f"games/{game.id}/moves/", {"seq": 2, "move": line}).json()["irregularities"]
    assert (told["line"], told["kind"]) == (3, "out-of-turn")
    assert jude.read(f"games/{game.id}/moves/")["results"][-1]["move"] == line
    assert jude.read("judges-queue/")["results"][0]["irregularities"] == [told["words"]]


def test_options_and_seats_are_corrected_by_the_scorekeeper_at_first_and_then_by_a_judge(run, judge):
    game, ana = scored_table(run, ()), Caller(run.player("Ana").link)
    order, setup = [run.id(name) for name in ("Cy", "Bo", "Ana")], f"games/{game.id}/setup/"
    assert refusal(ana.post(setup, {"seq": 1, "options": {"agenda": "jabbas-court"}}))[::2] == (400, "options")
    assert ana.post(setup, {"seq": 1, "order": order}).json()["player_ids"] == order
    ana.post(f"games/{game.id}/moves/", {"seq": 2, "move": DEAL})
    assert ana.post(setup, {"seq": 3, "order": order[::-1]}).status_code == 409
    ruled(Caller.of(judge), kind="correct-setup", round=1, table=1, order=order[::-1], options={"tokens": 2})
    now = ana.read(f"games/{game.id}/")
    assert (now["players"], now["options"]["tokens"]) == (list(TRIO), 2)


def test_an_attachment_is_previewed_and_nothing_is_stored(run):
    run.table(1, *TRIO, places=False)
    events, file = Event.objects.count(), SimpleUploadedFile("game.jsonl", bot_record())
    would = Caller(run.player("Ana").link).post(f"{TABLE}record/preview/", {"file": file}).json()
    assert (would["table_before"]["status"], would["table_after"]["status"]) == ("playing", "waiting")
    assert Event.objects.count() == events


def test_a_preview_names_the_champion(new_league, judge):
    run = new_league(finals=Finals(2))
    run.table(1, "Ana", "Bo")
    run.finish(*run.seat(finals=True))
    finals = ruled(Caller.of(judge), kind="forfeit", round=2, table=1, player=run.id("Ana"))["finals"]
    assert (finals["champion_before"]["name"], finals["champion_after"]["name"]) == ("Ana", "Bo")
