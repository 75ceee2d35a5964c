import pytest

from tests.api.calling import Caller, refusal
from tests.pages.visits import browser_of, signed_in, words
from tests.scheduler import mismatches, run_scheduler
from tournament import access
from tournament.actions import games, roster
from tournament.actions.resigning import resign
from tournament.errors import Conflict, Forbidden
from tournament.models import Player
from tournament.queries.news import news_for
from tournament.queries.ratings import club_ratings

SHORT = {"sabacc": {"hands": 1}, "jabbas-palace": {"tokens": 1}}


def dealt(new_league, game="sabacc", players=3):
    run = new_league(game, players=players, venue="online", options=SHORT[game])
    run.seat()
    return run, run.game()


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize("seats_on", [0, 1], ids=["on their turn", "on another's"])
def test_whoever_resigns_comes_last_and_is_never_waited_for(new_league, game, seats_on):
    run, game = dealt(new_league, game)
    seat = (game.match.to_move + seats_on) % 3
    leaver = run.actor(game.setup.players[seat])
    game = resign(leaver, game.id)
    assert resign(leaver, game.id).seq == game.seq
    while game.live:
        assert game.match.to_move != seat
        assert "turn" not in {news.topic for news in news_for(leaver)}
        game = run.play(turns=1, seed=game.seq)
    table = run.season.tables[1, 1]
    assert table.result.places[table.players.index(leaver.player)] == 3
    assert (len(run.season.rulings), mismatches()) == (1, [])


def test_the_last_one_left_wins_at_once_and_the_game_is_rated(new_league, organiser_user):
    run, game = dealt(new_league, players=2)
    signed_in_too = access.identify(organiser_user, link=run.player("Ana").link)
    assert resign(signed_in_too, game.id).status == "closed"
    ratings = club_ratings(run.organiser)
    assert ratings[run.id("Ana")].value < ratings[run.id("Bo")].value
    assert run.rows()["Bo"].standing.rank == 1
    with pytest.raises(Conflict, match="over"):
        resign(run.actor("Bo"), game.id)


def test_bots_finish_a_game_that_its_only_person_has_left(new_league):
    run = new_league("sabacc", players=1, venue="online", options=SHORT["sabacc"])
    roster.add_bots(run.organiser, run.league, 2)
    run.seat()
    assert resign(run.actor("Ana"), run.game().id).status == "finished"
    assert run.rows()["Ana"].standing.rank == 3


def test_a_judge_can_take_it_back_and_the_game_goes_on(new_league):
    run, game = dealt(new_league, players=2)
    resign(run.actor("Ana"), game.id)
    run.rule("reverse", ruling=1)
    run_scheduler()
    assert (run.game().live, run.game().forfeited) == (True, frozenset())
    assert run.play().match.finished
    assert mismatches() == []


def test_the_others_are_told_and_the_next_player_hears_of_their_turn(new_league, settings, mailoutbox):
    run, game = dealt(new_league)
    settings.MAIL_ENABLED = True
    for player in Player.objects.all():
        Player.objects.filter(pk=player.pk).update(email=f"{player.pk}@example.org")
    game = resign(run.actor(game.setup.players[game.match.to_move]), game.id)
    run_scheduler()
    assert sum("The player resigned." in letter.body for letter in mailoutbox) == 3
    turns = [letter.to for letter in mailoutbox if letter.subject == "club: it is your turn"]
    assert turns == [[f"{game.setup.players[game.match.to_move]}@example.org"]]


def test_only_a_player_of_a_leagues_online_game_can_resign(new_league):
    run, game = dealt(new_league)
    run.add("Zed")
    for actor in (run.organiser, run.actor("Zed")):
        with pytest.raises(Forbidden):
            resign(actor, game.id)
    ana = Caller(run.player("Ana").link)
    friendly = games.start_friendly(run.actor("Ana"), "sabacc", "full", ["A", "B"], {})
    assert refusal(ana.post(f"games/{friendly.id}/resign/"))[0] == 409
    assert ana.post(f"games/{game.id}/resign/").status_code == 200
    assert run.season.rulings[1].terms.player == run.id("Ana")


def test_the_games_page_offers_it_to_its_players_until_they_have_resigned(new_league, organiser_user):
    run, game = dealt(new_league)
    ana, page = browser_of(run.player("Ana")), f"/games/{game.id}/"
    assert "Resign" in words(ana.get(page))
    assert "Resign" not in words(signed_in(organiser_user).get(page))
    after = ana.post(f"{page}resign/", follow=True)
    assert ("You have resigned" in after.text, "Resign" in words(after)) == (True, False)
