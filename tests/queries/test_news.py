"""What a player is told, in a tab's title and by mail."""

from datetime import date, timedelta

import pytest
from django.core import mail
from django.db.models import Value
from django.db.models.functions import Concat, Lower
from django.utils import timezone

from tests.scheduler import run_scheduler
from tournament import tasks
from tournament.actions import contacts, moves, plays, results, rounds
from tournament.competition.results import Result
from tournament.models import Player
from tournament.queries.news import news_for

A_WHILE = timedelta(minutes=11)
IN_ORDER = Result.of([1, 2, 3])


@pytest.fixture
def club(new_league, settings):
    def make(game="other", players=3, **chosen):
        settings.MAIL_ENABLED = True
        run = new_league(game, players=players, **chosen)
        Player.objects.update(email=Concat(Lower("name"), Value("@example.org")))
        return run

    return make


@pytest.fixture
def post(db, time_machine):
    """Lets time pass, and gives the letters that then go, by their reader's name."""
    time_machine.move_to(timezone.now(), tick=False)

    def post(after=timedelta()):
        time_machine.shift(after)
        mail.outbox.clear()
        tasks.send_mail()
        letters = {letter.to[0].partition("@")[0].title(): letter for letter in mail.outbox}
        assert len(letters) == len(mail.outbox)
        return letters

    return post


def titles(run, player):
    return [news.title for news in news_for(run.actor(player))]


def to_move(game):
    return Player.objects.get(pk=game.setup.players[game.match.to_move]).name


@pytest.mark.parametrize(("game", "options"), [("sabacc", {"hands": 2}), ("jabbas-palace", {"tokens": 3})])
def test_each_hand_off_of_a_slow_game_is_mailed_at_once_to_the_next_player_alone(post, club, game, options):
    run = club(game, venue="online", options=options)
    run.seat()
    game, seats = run.game(), post()
    assert {name for name, letter in seats.items() if "You move first" in letter.body} == {to_move(game)}
    hand_offs = 0
    while game.live:
        mover = to_move(game)
        post(A_WHILE)
        game = run.play(turns=1, seed=game.seq)
        letters = post()
        if game.live and to_move(game) != mover:
            hand_offs += 1
            assert {name: letter.subject for name, letter in letters.items()} == {
                to_move(game): "club: it is your turn"
            }
            assert f"/games/{game.id}/" in letters[to_move(game)].body
            assert (titles(run, to_move(game)), titles(run, mover)) == (["Your turn"], [])
        else:
            assert not letters
    assert hand_offs >= 1


def stand(run):
    game = run.game()
    return moves.make_move(
        run.actor(to_move(game)), game.id, game.seq, {"do": "stand", "seat": game.match.to_move}
    ).game


def test_a_quick_game_sends_no_letter_at_a_hand_off(post, club):
    run = club("sabacc", venue="online", turn_seconds=600)
    run.seat()
    post()
    stand(run)
    assert not post(timedelta(minutes=3))


def test_a_turn_that_was_taken_before_its_letter_went_is_not_mailed(post, club):
    run = club("sabacc", venue="online")
    run.seat()
    post()
    stand(run)
    game = stand(run)
    assert list(post()) == [to_move(game)]


def test_someone_who_is_playing_briskly_is_mailed_only_if_they_wander_off(post, club):
    run = club("sabacc", players=2, venue="online")
    run.seat()
    for _turn in range(9):
        post()
        game = stand(run)
    assert not post()
    assert list(post(timedelta(minutes=2))) == [to_move(game)]


def test_a_slow_player_is_told_at_once_and_reminded_half_way(post, club):
    run = club("sabacc", venue="online")
    run.seat()
    post()
    slow = to_move(stand(run))
    assert list(post()) == [slow]
    assert "still waiting" in post(timedelta(hours=12))[slow].body
    assert not post(timedelta(hours=1))


def test_the_turn_after_an_automatic_move_is_mailed(post, club, time_machine):
    run = club("sabacc", venue="online")
    run.seat()
    post()
    time_machine.shift(timedelta(hours=25))
    mail.outbox.clear()
    run_scheduler()
    assert [letter.to for letter in mail.outbox] == [[f"{to_move(run.game()).lower()}@example.org"]]


def test_a_muted_topic_stays_out_of_the_mail_but_not_out_of_the_title(post, club):
    run = club()
    contacts.mute_news(run.actor("Ana"), run.player("Ana"), ["seat"])
    run.seat()
    contacts.mute_news(run.actor("Bo"), run.player("Bo"), ["seat", "turn"])
    assert (list(post()), titles(run, "Ana")) == (["Cy"], ["Table 1"])
    run.rule("penalty", player=run.id("Ana"), points=1)
    assert (list(post()), titles(run, "Ana")) == (["Ana"], ["A ruling", "Table 1"])


def test_a_result_is_mailed_to_the_others_unless_it_is_confirmed_at_the_table(post, club):
    run = club()
    for round in (1, 2):
        run.table(round, "Ana", "Bo", "Cy", places=False)
        results.enter_result(run.actor("Ana"), run.league, round, 1, IN_ORDER)
    assert (post(), titles(run, "Ana"), titles(run, "Bo")) == ({}, [], ["Check the result"] * 2)
    results.confirm_result(run.actor("Bo"), run.league, 1, 1)
    letters = post(timedelta(minutes=2))
    assert {letter.subject for letter in letters.values()} == {"club: check the result of table 1 of round 2"}
    assert (set(letters), "Ana says: 1. Ana, 2. Bo, 3. Cy." in letters["Cy"].body) == ({"Bo", "Cy"}, True)


def test_a_disagreement_is_mailed_once_however_long_it_goes_on(post, club):
    run = club()
    run.table(1, "Ana", "Bo", "Cy", places=False)
    results.enter_result(run.actor("Ana"), run.league, 1, 1, IN_ORDER)
    results.object_to_result(run.actor("Bo"), run.league, 1, 1, "I won.")
    letters = post(A_WHILE)
    assert (set(letters), "Bo objects." in letters["Ana"].body) == ({"Ana", "Cy"}, True)
    for places in ([2, 1, 3], [3, 1, 2]):
        results.enter_result(run.actor("Bo"), run.league, 1, 1, Result.of(places))
        assert not post(A_WHILE)


def test_a_logged_game_goes_by_its_day(post, club):
    run = club(format="free")
    players = [run.id("Ana"), run.id("Bo"), "Kit"]
    table = plays.log_game(run.actor("Ana"), run.league, players, places=[1, 2, 3], played_on=date(2026, 3, 25))
    [asked] = post(A_WHILE).values()
    run.rule("void", round=table.round, table=1)
    ruled = post()["Bo"]
    assert asked.subject == "club: check the result of game 1 of 25 March 2026"
    assert ruled.body.startswith("Game 1 of 25 March 2026 is void.")
    assert "round " not in f"{asked.subject} {asked.body} {ruled.subject} {ruled.body}".lower()


def test_a_latecomer_is_told_their_seat_and_the_others_are_not_told_again(post, club):
    run = club(players=4)
    seated = run.seat()[0].players
    post()
    [eli] = run.add("Eli")
    Player.objects.filter(pk=eli).update(email="eli@example.org")
    rounds.reseat_table(run.organiser, run.league, 1, 1, [*seated, eli])
    assert list(post()) == ["Eli"]
