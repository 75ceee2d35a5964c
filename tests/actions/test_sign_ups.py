from dataclasses import replace

import pytest
from django.db import connection

from tests.racing import race
from tests.scheduler import mismatches
from tournament import limits
from tournament.access import ANONYMOUS
from tournament.actions import appointments, leagues, night, people, roster, sign_ups
from tournament.actions.erasure import erase_player
from tournament.errors import Conflict
from tournament.models import Letter, Player, Registration
from tournament.models.secrets import new_secret
from tournament.queries.people import names_of
from tournament.queries.sign_ups import own_sign_ups, waiting_list, who_has_paid


def sign_up(run, *names, email=None):
    for name in names:
        address = f"{name.lower()}@example.org" if email is None else email
        roster.sign_up(ANONYMOUS, run.league.sign_up_link, name, address, key=new_secret())


def lists(run):
    """Who has a place, and who waits."""
    return sorted(names_of(run.season.active).values()), [row.player.name for row in waiting_list(run.league)]


def decide(run, name, decision):
    sign_ups.decide_sign_up(run.organiser, run.league, run.id(name), decision)


@pytest.fixture
def full(new_league, settings):
    settings.MAIL_ENABLED = True
    run = new_league(cap=2, entry_fee=True)
    sign_up(run, "Ana", "Bo", "Eli", "Dee", "Cy")
    return run


def test_those_past_the_cap_wait_in_order_and_are_not_seated(full):
    assert lists(full) == (["Ana", "Bo"], ["Eli", "Dee", "Cy"])
    assert [it.position for it in own_sign_ups(full.actor("Dee"))] == [2]
    assert [len(table.players) for table in full.seat()] == [2]


@pytest.mark.parametrize(
    "free_a_place",
    [
        lambda run: roster.drop(run.actor("Ana"), run.league, run.id("Ana")),
        lambda run: erase_player(run.organiser, run.player("Ana")),
        lambda run: people.merge_players(run.organiser, run.player("Bo"), run.player("Ana")),
        lambda run: leagues.change_settings(run.organiser, run.league, lambda now: replace(now, cap=3)),
    ],
    ids=["drop", "erasure", "merge", "more places"],
)
def test_the_first_in_line_gets_a_place_that_comes_free_and_is_told(full, free_a_place):
    free_a_place(full)
    assert ("Eli" in lists(full)[0], lists(full)[1], mismatches()) == (True, ["Dee", "Cy"], [])
    assert [(it.player.name, it.subject) for it in Letter.objects.all()] == [("Eli", "club: you have a place")]
    assert [it.status for it in own_sign_ups(full.actor("Eli"))] == ["entered"]


def test_taking_the_cap_away_lets_everyone_in_and_lowering_it_puts_nobody_out(full):
    for cap in (None, 1):
        leagues.change_settings(full.organiser, full.league, replace(full.season.settings, cap=cap))
        assert lists(full) == (["Ana", "Bo", "Cy", "Dee", "Eli"], [])


def test_nobody_is_moved_into_the_middle_of_a_last_day_and_nobody_jumps_the_list(full):
    full.seat()
    roster.drop(full.organiser, full.league, full.id("Ana"))
    sign_up(full, "Fay")
    assert lists(full) == (["Bo"], ["Eli", "Dee", "Cy", "Fay"])
    decide(full, "Cy", "let-in")
    assert lists(full) == (["Bo", "Cy"], ["Eli", "Dee", "Fay"])


def test_asking_again_keeps_a_turn_but_withdrawing_loses_it(full):
    roster.join(full.actor("Eli"), full.league.sign_up_link)
    assert lists(full)[1] == ["Eli", "Dee", "Cy"]
    sign_ups.withdraw_sign_up(full.actor("Eli"), "club")
    roster.join(full.actor("Eli"), full.league.sign_up_link)
    assert lists(full)[1] == ["Dee", "Cy", "Eli"]


def test_an_organiser_can_go_past_the_cap_and_a_host_cannot(full):
    appointments.appoint_player(full.organiser, full.league, full.id("Ana"))
    with pytest.raises(Conflict, match="Every place is taken"):
        night.walk_in(full.actor("Ana"), full.league, "Kit")
    assert not Player.objects.filter(name="Kit").exists()
    night.walk_in(full.actor("Ana"), full.league, "bo")
    night.walk_in(full.organiser, full.league, "Dee")
    assert lists(full) == (["Ana", "Bo", "Dee"], ["Eli", "Cy"])


def test_two_entries_of_one_person_keep_the_earlier_turn_and_the_payment(full):
    sign_ups.set_paid(full.organiser, full.league, full.id("Cy"), paid=True)
    people.merge_players(full.organiser, full.player("Cy"), full.player("Eli"))
    assert (lists(full)[1], who_has_paid(full.league)) == (["Cy", "Dee"], {full.id("Cy")})


def test_approval_comes_before_the_cap_and_a_declined_player_cannot_ask_again(new_league):
    run = new_league(cap=1, approval=True)
    sign_up(run, "Ana", "Bo", "Cy", "Dee")
    assert lists(run) == ([], [])
    for name, decision in (("Bo", "approve"), ("Cy", "approve"), ("Ana", "approve"), ("Dee", "decline")):
        decide(run, name, decision)
        decide(run, name, decision)
    assert lists(run) == (["Bo"], ["Ana", "Cy"])
    with pytest.raises(Conflict, match="declined"):
        roster.join(run.actor("Dee"), run.league.sign_up_link)
    with pytest.raises(Conflict, match="has a place already"):
        decide(run, "Bo", "decline")


def test_one_link_takes_only_so_many_and_a_new_one_takes_more(new_league, monkeypatch):
    monkeypatch.setattr(limits, "SIGN_UPS_BY_A_LINK", 2)
    run = new_league(cap=1)
    sign_up(run, "Ana", "Bo")
    with pytest.raises(Conflict, match="as many sign-ups as it can"):
        sign_up(run, "Cy")
    assert Player.objects.count() == 2
    leagues.set_sign_up(run.organiser, run.league, open=True, new_link=True)
    sign_up(run, "Cy")
    assert lists(run) == (["Ana"], ["Bo", "Cy"])


def test_one_mailbox_serves_only_so_many_players_however_it_is_spelt(new_league):
    run = new_league(players=1)
    for number in range(limits.PLAYERS_AT_AN_ADDRESS):
        sign_up(run, f"Kit {number}", email=f"Family+{number}@example.org")
    with pytest.raises(Conflict, match="have this address already"):
        sign_up(run, "Lu", email="family@EXAMPLE.org")
    with pytest.raises(Conflict, match="have this address already"):
        people.set_mail(run.actor("Ana"), run.player("Ana"), "family+ana@example.org")
    people.set_mail(run.actor("Kit 0"), run.player("Kit 0"), "family@example.org", wants_mail=False)
    sign_up(run, "Lu", email="")


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")
@pytest.mark.django_db(transaction=True)
def test_two_people_who_take_the_last_place_at_once_get_one_place_and_one_wait(new_league):
    run = new_league(players=1, cap=2)
    race(lambda: sign_up(run, "Bo"), lambda: sign_up(run, "Cy"), after='INSERT INTO "tournament_registration"')
    assert (lists(run), Registration.objects.count()) == ((["Ana", "Bo"], ["Cy"]), 2)
