"""Every kind of ruling and its reversal: at a table with no record, with a record of real cards, and online."""

from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from threading import Barrier

import pytest
from django.db import connection

from tests.records import DENIAL, TRIO, bot_record, recorded_table, table_record
from tournament.actions import drafts, moves, night, results
from tournament.actions.rulings import StalePreview, make_ruling, preview_ruling
from tournament.actions.verdicts import Proposal
from tournament.competition.finals import Finals
from tournament.competition.results import Result
from tournament.errors import Conflict, Forbidden, Invalid, NotFound
from tournament.files.records import attach_record
from tournament.models import Event, Game, Letter, Note, Player

AT = {"round": 1, "table": 1}


@pytest.fixture
def typed(new_league):
    run = new_league()
    run.table(1, *TRIO)
    return run


@pytest.fixture
def recorded(new_league):
    run = new_league("jabbas-palace")
    recorded_table(run)
    return run


@pytest.fixture
def denied(new_league):
    run = new_league("jabbas-palace")
    recorded_table(run, table_record(DENIAL))
    return run


@pytest.fixture
def live(new_league):
    run = new_league("sabacc", players=3, venue="online", options={"hands": 2})
    run.seat()
    while run.game().match.deals < 2:
        run.play(turns=1)
    return run


@pytest.fixture
def online(live):
    live.play()
    return live


@pytest.fixture(params=["typed", "recorded", "online"])
def finished(request):
    return request.getfixturevalue(request.param)


def table_of(run):
    return run.season.tables[1, 1]


def record_of(run):
    return [step.seq for step in run.game().steps] if table_of(run).game else []


def points_by_seat(run):
    points = {standing.player: standing.points for standing in run.season.standings}
    return [points[player] for player in table_of(run).players]


def test_each_ruling_does_what_it_says_and_its_reversal_undoes_it(finished):
    run, first = finished, table_of(finished).players[0]
    before, record = points_by_seat(run), record_of(run)
    second, third = table_of(run).result.places[1:]
    others = [45, 45] if second == third else [60, 30] if second < third else [30, 60]
    for kind, terms, points in (
        ("uphold", {}, before),
        ("set-result", {"result": Result((3, 1, 1))}, [0, 45, 45]),
        ("forfeit", {"player": first}, [0, *others]),
        ("void", {}, [0, 0, 0]),
        ("rewind", {}, [0, 0, 0]),
        ("penalty", {"player": first, "points": Fraction(7)}, [before[0] - 7, *before[1:]]),
        ("bonus", {"player": first, "points": Fraction(7)}, [before[0] + 7, *before[1:]]),
    ):
        ruled = run.rule(kind, **AT, **terms)
        assert points_by_seat(run) == points, kind
        run.rule("reverse", ruling=ruled.ruling)
        assert (points_by_seat(run), record_of(run)) == (before, record), kind


def test_a_preview_stores_nothing_and_tells_nobody(recorded, settings):
    settings.MAIL_ENABLED = True
    Player.objects.update(email="all@example.org")
    before = Event.objects.count(), Note.objects.count(), recorded.points(), record_of(recorded)
    preview = preview_ruling(recorded.organiser, recorded.league, Proposal("rewind", "Misdeal.", **AT))
    assert list(preview.struck) == record_of(recorded)
    assert (Event.objects.count(), Note.objects.count(), recorded.points(), record_of(recorded)) == before
    assert not Letter.objects.exists()


def test_a_preview_says_who_enters_and_leaves_the_cut(new_league):
    run = new_league(finals=Finals(cut=2))
    run.table(1, *TRIO)
    preview = run.rule("forfeit", **AT, player=run.id("Ana"))
    assert (preview.into_cut, preview.out_of_cut) == ((run.id("Cy"),), (run.id("Ana"),))


@pytest.mark.parametrize("known_by", ["rounds", "draft"])
def test_a_preview_says_who_takes_the_place_of_a_finalist_who_has_not_come(new_league, known_by):
    run = new_league(finals=Finals(cut=2), rounds=1 if known_by == "rounds" else None)
    run.table(1, "Ana", "Bo", "Cy", "Dee")
    night.check_in(run.organiser, run.league, map(run.id, ["Bo", "Cy", "Dee"]))
    if known_by == "draft":
        drafts.draft_round(run.organiser, run.league, finals=True)
    preview = run.rule("forfeit", **AT, player=run.id("Cy"))
    assert (preview.into_cut, preview.out_of_cut) == ((run.id("Dee"),), (run.id("Cy"),))
    drafts.draft_round(run.organiser, run.league, finals=True)
    assert run.season.draft.players == {run.id("Bo"), run.id("Dee")}


def test_a_rewound_record_is_played_on_to_a_new_result(recorded):
    *_, last = recorded.game().steps
    result = table_of(recorded).result
    recorded.rule("rewind", **AT, move=last.seq)
    game = recorded.game()
    assert (game.live, table_of(recorded).status, list(game.struck)) == (True, "playing", [last.seq])
    moves.make_move(recorded.organiser, game.id, game.seq, last.line)
    assert table_of(recorded).result == result


def test_an_online_rewind_goes_back_to_a_fresh_deal(online):
    old_deal = online.game().deal
    online.rule("rewind", **AT, move=online.game().steps[-1].seq)
    fresh = online.game().sealed_deal
    assert (fresh.number, fresh is online.game().steps[-1]) == (old_deal.number, True)
    assert fresh.line["deck"] != old_deal.line["deck"]
    online.play()
    assert table_of(online).status == "confirmed"


@pytest.mark.parametrize("kind", ["void", "rewind"])
def test_a_deal_that_a_ruling_laid_open_is_never_played_on(live, kind):
    seen = live.game().sealed_deal
    live.rule("reverse", ruling=live.rule(kind, **AT).ruling)
    game = live.game()
    assert seen.seq in game.struck
    assert (game.live, game.sealed_deal.number) == (True, seen.number)


def test_the_others_play_on_after_a_forfeit_online(live):
    game = live.game()
    seat = game.match.to_move
    ruled = live.rule("forfeit", **AT, player=game.setup.players[seat])
    assert (live.game().live, live.game().forfeited, live.game().waits_for_a_person) == (True, {seat}, False)
    live.rule("reverse", ruling=ruled.ruling)
    assert live.game().waits_for_a_person


def test_a_correction_replays_later_moves_and_can_clear_the_referees_flag(denied):
    before = record_of(denied)
    ruled = denied.rule("correct", **AT, move=before[1], line=DENIAL[1] | {"target": 2})
    assert (ruled.struck, ruled.misfit, ruled.findings) == ((before[1],), None, ())
    assert record_of(denied)[2:] == before[2:]
    assert not Game.objects.get().flagged
    denied.rule("reverse", ruling=ruled.ruling)
    assert (record_of(denied), Game.objects.get().flagged) == (before, True)


def test_a_correction_names_the_first_move_that_no_longer_fits(denied):
    before = record_of(denied)
    ruled = denied.rule("correct", **AT, move=before[1], line=DENIAL[1] | {"shown": {"1": "guard"}})
    assert (ruled.misfit.seq, ruled.struck) == (before[2], tuple(before[1:]))
    assert ruled.misfit.reason == "It is Cy's turn, not Bo's."
    assert denied.rule("reverse", ruling=ruled.ruling).restored == tuple(before[1:])


def test_a_correction_that_settles_its_deal_keeps_the_later_deals(recorded):
    steps = recorded.game().steps
    end = next(step for step in steps if not step.match.deal_open)
    winners = [seat for seat, score in enumerate(end.match.scores) if score]
    ruled = recorded.rule("correct", **AT, move=steps[1].seq, line={"do": "settle", "winners": winners})
    assert ruled.struck == tuple(step.seq for step in steps[1 : end.number])
    assert recorded.game().steps[2].seq == steps[end.number].seq


def test_reversing_a_correction_keeps_what_the_table_has_done_since(denied):
    ruled = denied.rule("correct", **AT, move=3, line=DENIAL[1] | {"target": 2})
    game = moves.undo_move(denied.organiser, denied.game().id, denied.game().seq)
    since = moves.make_move(denied.organiser, game.id, game.seq, {"do": "play", "seat": 2, "card": "han"}).seq
    denied.rule("reverse", ruling=ruled.ruling)
    assert record_of(denied) == [2, 3, 4, since]


def test_reversing_a_correction_brings_back_the_result_that_counted_not_the_records(new_league):
    run = new_league("jabbas-palace")
    run.table(1, *TRIO, places=(1, 1, 1))
    game = attach_record(run.organiser, run.league, 1, 1, bot_record())
    ruled = run.rule("correct", **AT, move=game.steps[-1].seq)
    assert table_of(run).status == "playing"
    run.rule("reverse", ruling=ruled.ruling)
    assert table_of(run).result == Result((1, 1, 1))


def test_rulings_on_a_record_are_reversed_newest_first_and_once(recorded):
    first = recorded.rule("rewind", **AT, move=9).ruling
    second = recorded.rule("rewind", **AT, move=5).ruling
    with pytest.raises(Conflict, match="Ruling 2 changed this record since"):
        recorded.rule("reverse", ruling=first)
    recorded.rule("reverse", ruling=second)
    with pytest.raises(Conflict, match="already been reversed"):
        recorded.rule("reverse", ruling=second)


@pytest.mark.parametrize(
    ("fixture", "kind", "terms", "complaint"),
    [
        ("typed", "void", AT | {"reason": " "}, "Say why"),
        ("typed", "void", {}, "Choose the table"),
        ("typed", "void", {"round": 1, "table": 9}, "has no table 9"),
        ("typed", "set-result", AT | {"result": Result((1, 2))}, "needs 3 places"),
        ("typed", "forfeit", AT | {"player": 10**6}, "not in this league"),
        ("typed", "correct", AT | {"move": 2}, "no record to correct"),
        ("typed", "rewind", AT | {"move": 2}, "has no record"),
        ("typed", "reverse", {"ruling": 4}, "no ruling 4"),
        ("denied", "rewind", AT | {"move": 1}, "not a move"),
        ("denied", "correct", AT | {"move": 3, "line": DENIAL[1]}, "as it is recorded"),
        ("denied", "correct", AT | {"move": 3, "line": DENIAL[2]}, "It is Ana's turn"),
        ("live", "correct", AT | {"move": 3}, "Cantina dealt this game"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused_and_leaves_no_trace(request, fixture, kind, terms, complaint):
    run = request.getfixturevalue(fixture)
    events = Event.objects.count()
    with pytest.raises((Invalid, NotFound, Conflict), match=complaint):
        run.rule(kind, **terms)
    assert (Event.objects.count(), Note.objects.count()) == (events, 0)


def test_a_player_may_neither_preview_nor_rule(typed):
    proposal = Proposal("void", "I lost.", **AT)
    token = preview_ruling(typed.organiser, typed.league, proposal).token
    with pytest.raises(Forbidden):
        preview_ruling(typed.actor("Cy"), typed.league, proposal)
    with pytest.raises(Forbidden):
        make_ruling(typed.actor("Cy"), typed.league, proposal, token)


def test_a_stale_preview_is_shown_again_and_not_applied(typed):
    proposal = Proposal("void", "Misdeal.", **AT)
    typed.table(2, "Cy", "Bo", places=False)
    token = preview_ruling(typed.organiser, typed.league, proposal).token
    results.enter_result(typed.organiser, typed.league, 2, 1, Result((1, 2)))
    with pytest.raises(StalePreview, match="out of date") as stale:
        make_ruling(typed.organiser, typed.league, proposal, token)
    assert not typed.season.rulings
    make_ruling(typed.organiser, typed.league, proposal, stale.value.preview.token)
    assert table_of(typed).status == "void"


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("kinds", [("void", "rewind"), ("uphold", "uphold")])
def test_two_judges_at_once_give_one_ruling_and_one_clear_conflict(recorded, judge, kinds):
    together = Barrier(2, timeout=60)

    def rule(actor, kind):
        proposal = Proposal(kind, "As I see it.", **AT)
        try:
            token = preview_ruling(actor, recorded.league, proposal).token
            together.wait()
            make_ruling(actor, recorded.league, proposal, token)
        except StalePreview as conflict:
            return str(conflict)
        finally:
            connection.close()
        return "Ruled."

    with ThreadPoolExecutor(2) as judges:
        conflict, ruled = sorted(judges.map(rule, (recorded.organiser, judge), kinds))
    assert (ruled, len(recorded.season.rulings)) == ("Ruled.", 1)
    assert conflict.startswith("Another ruling was made after your preview. Nothing was changed.")
