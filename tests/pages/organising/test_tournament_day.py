import pytest
from django.test import Client
from django.urls import reverse

from tests.club import PASSWORD, make_account
from tests.pages.visits import browser_of, poll, shown_link, signed_in, words
from tournament.actions import appointments, disputes, floor, games, night, people, results, warnings
from tournament.competition.finals import Finals
from tournament.competition.results import Result
from tournament.models import Letter, Player
from tournament.pages.organising.urls import in_a_league

NIGHT = "/leagues/club/night/"
FOR_HOSTS = {
    *("night", "night-door", "night-publishing", "projector", "round-print", "round-timer", "league-sign-ups"),
    *("draft", "draft-make", "draft-edit", "draft-publish", "draft-game", "league-paid"),
    *("table-add", "table-game", "table-seats", "table-tie"),
}


def hosting(run, name="Ana"):
    appointments.appoint_player(run.organiser, run.league, run.id(name))
    return browser_of(run.player(name))


def test_a_host_is_offered_another_game_for_any_table_but_their_own(new_league):
    run = new_league()
    run.table(1, "Ana", "Bo", places=False)
    run.table(1, "Cy", "Dee", places=False)
    host = hosting(run)
    pages = [words(host.get(f"/leagues/club/rounds/1/tables/{table}/")) for table in (1, 2)]
    assert ["Change the game" in page for page in pages] == [False, True]


def test_a_host_gets_a_clear_403_from_every_organisers_page_and_sees_no_link_or_address(new_league):
    run = new_league(players=1, entry_fee=True, public=False)
    run.table(1, "Bo", "Cy", places=False)
    people.set_mail(run.organiser, run.player("Bo"), "bo@example.org")
    host, secrets = hosting(run), (run.player("Bo").link, "bo@example.org", run.league.sign_up_link)
    for route in in_a_league:
        arguments = {key: {"name": "format", "player": run.id("Bo")}.get(key, 1) for key in route.pattern.converters}
        address = reverse(route.name, kwargs={"slug": "club", **arguments})
        page = host.get(address)
        if route.name in FOR_HOSTS:
            assert page.status_code != 403, route.name
            assert not any(secret in page.text for secret in secrets), route.name
        elif "/night/" not in address:
            page = host.post(address) if page.status_code == 405 else page
            assert (page.status_code, "Only an organiser may do this." in words(page)) == (403, True), route.name
    assert {host.get(path).status_code for path in (f"/club/players/{run.id('Bo')}/", "/leagues/club/warnings/")} == {
        403
    }


def test_a_plain_league_shows_nothing_that_it_has_not_turned_on(new_league, organiser_user):
    run = new_league(players=4)
    run.seat()
    pages = [signed_in(organiser_user).get(path) for path in (NIGHT, "/leagues/club/players/")]
    pages += [browser_of(run.player("Ana")).get(path) for path in ("/me/", f"/join/{run.league.sign_up_link}/")]
    text = " ".join(map(words, pages)).lower()
    assert not [
        it for it in ("judge", "paid", "waiting list", "host", "publishes", "sign-ups", "pause", "warn") if it in text
    ]


def test_tonight_keeps_unfinished_tables_and_open_disputes_of_any_round(new_league, organiser_user):
    run = new_league(players=8)
    run.finish(run.seat()[0])
    disputes.open_dispute(run.organiser, run.league, 1, 1, "It was a tie.")
    run.seat()
    page = signed_in(organiser_user).get(NIGHT)
    assert "Unfinished from earlier rounds Round 1 · Table 2" in words(page)
    assert "/leagues/club/disputes/1/" in page.text


def test_open_pages_learn_of_a_pause_and_of_a_call(new_league, judge, judge_user):
    run = new_league("sabacc", players=2, judge_calls=True, round_minutes=40)
    run.seat()
    game = games.start_scorekeeping(run.organiser, run.league, 1, 1)
    ana, bo, queue = browser_of(run.player("Ana")), browser_of(run.player("Bo")), signed_in(judge_user)
    for path, paused in ((f"/games/{game}/", True), ("/me/", False), ("/leagues/club/rounds/1/tables/1/", True)):
        before = ana.get(path)
        assert poll(ana, before).status_code == 304
        floor.pause_clock(judge, run.league, 1, paused=paused)
        assert ("Paused" in words(poll(ana, before))) == paused
    before = queue.get(reverse("disputes"))
    assert "A judge is called." in words(
        ana.post("/leagues/club/rounds/1/tables/1/call/", {"next": "/me/"}, follow=True)
    )
    assert "Table 1 calls a judge" in words(poll(queue, before))
    assert not any(" called" in words(bo.get(path)) for path in ("/me/", "/leagues/club/history/", f"/games/{game}/"))


def test_a_button_leads_back_only_to_this_site(new_league, organiser_user):
    run = new_league(players=2)
    run.seat()
    night.set_timer(run.organiser, run.league, 1, 5)
    answer = signed_in(organiser_user).post("/leagues/club/rounds/1/pause/", {"next": "//elsewhere.example/"})
    assert answer.url == "/leagues/club/rounds/1/"


def test_earlier_warnings_show_when_the_next_is_given_and_on_the_players_page(new_league, judge, judge_user):
    run = new_league(players=2)
    run.seat()
    warnings.give_warning(judge, run.league, run.id("Ana"), "<b>Slow</b> play.")
    address, jude = f"/leagues/club/warnings/players/{run.id('Ana')}/", signed_in(judge_user)
    assert "<b>Slow</b> play." in words(jude.get(address))
    assert "Rule a forfeit" in words(jude.post(address, {"reason": "Again.", "disqualify": ""}, follow=True))
    assert "You are disqualified. Only you and the judges see why. Again." in words(
        browser_of(run.player("Ana")).get("/me/")
    )
    assert "Again." not in browser_of(run.player("Bo")).get("/me/").text


def test_an_invited_judge_of_one_league_finds_its_queue_and_rulings(new_league, organiser_user):
    run, lee = new_league(players=2, public=False), Client()
    run.seat()
    link = shown_link(signed_in(organiser_user).post("/leagues/club/settings/staff/invite/", {"role": "judge"}))
    assert "invited you to judge club" in words(lee.get(link))
    home = lee.post(link, {"username": "lee", "password": PASSWORD, "again": PASSWORD}, follow=True)
    assert reverse("disputes") in home.text
    assert "Make a ruling" in words(lee.get("/leagues/club/disputes/"))
    assert "Single leagues" in words(signed_in(organiser_user).get("/club/accounts/"))
    assert lee.get("/club/").status_code == lee.get(NIGHT).status_code == 403


def test_the_projector_puts_the_champion_above_the_final_placings(new_league, client):
    run = new_league(players=4, finals=Finals(cut=4))
    run.finish(*run.seat())
    [final] = run.seat(finals=True)
    results.enter_result(run.organiser, run.league, *final.key, Result.of([4, 3, 2, 1]))
    name = Player.objects.get(pk=final.players[-1]).name
    assert f"{name} is the champion Final placings 1 {name} 2" in words(client.get("/leagues/club/projector/"))


def filled_in(client, address, name, **more):
    return {"name": name, "key": client.get(address).context["form"]["key"].value(), **more}


def test_a_known_name_is_asked_about_and_a_yes_mails_the_link_only_to_its_owner(new_league, client, settings):
    settings.MAIL_ENABLED = True
    run = new_league(players=1)
    people.set_mail(run.organiser, run.player("Ana"), "ana@example.org")
    address = f"/join/{run.league.sign_up_link}/"
    form = filled_in(client, address, " ana ", email="someone@example.org")
    assert "Is this you?" in words(client.post(address, form))
    for _twice in range(2):
        page = client.post(address, form | {"its_me": "1"})
    assert "Nobody new was signed up." in words(page)
    assert run.player("Ana").link not in page.text
    assert (client.get("/me/").status_code, Player.objects.get().email) == (403, "ana@example.org")
    assert Letter.objects.get().player == run.player("Ana")


def test_signing_up_again_after_back_adds_nobody(new_league, client):
    address = f"/join/{new_league().league.sign_up_link}/"
    client.post(address, filled_in(client, address, "Omar"))
    assert 'name="as_myself"' in client.post(address, filled_in(client, address, "Omar")).text
    assert "Hello, Omar" in words(client.post(address, {"as_myself": "1"}, follow=True))
    assert Player.objects.count() == 1


def test_someone_who_waits_for_a_private_league_is_told_where_they_stand_and_sees_no_more(new_league, client):
    address = f"/join/{new_league(players=1, cap=1, public=False).league.sign_up_link}/"
    assert "Sign up now to be 1st on the waiting list." in words(client.get(address))
    page = words(client.post(address, filled_in(client, address, "Omar"), follow=True))
    assert ("You are 1st on the waiting list." in page, "Welcome" in page) == (True, False)
    assert client.get("/leagues/club/").status_code == 404
    assert "You are in no league yet" in words(client.post("/me/club/withdraw/", follow=True))


@pytest.mark.parametrize(("username", "typed"), [("Jo", "jo"), ("jo", "JO"), ("Émile", "émile")])
def test_signing_in_ignores_case(db, client, username, typed):
    make_account(username, "judge")
    assert client.post("/sign-in/", {"username": typed, "password": PASSWORD}).status_code == 302


def test_wrong_passwords_count_against_one_name_however_it_is_typed(db, client):
    make_account("Jo", "judge")
    for typed in ("jo", "JO", "jO", "Jo", "jo"):
        client.post("/sign-in/", {"username": typed, "password": "wrong"})
    assert client.post("/sign-in/", {"username": "JO", "password": PASSWORD}).status_code == 429
