"""What a turn's length means for a round's."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.api.calling import Caller
from tests.pages.visits import signed_in, words
from tournament.actions.calendar import plan_calendar
from tournament.templatetags.lengths import roughly

TIMES = "/leagues/club/settings/rules/online/"


def weekly(new_league, **settings):
    calendar = plan_calendar(timezone.now() + timedelta(1), "UTC", timedelta(7), 3)
    return new_league("sabacc", venue="online", options={"hands": 2}, calendar=calendar, **settings)


def test_an_organiser_is_warned_when_a_game_may_outlast_its_round(new_league, organiser_user):
    run, client = weekly(new_league), signed_in(organiser_user)
    page = words(client.get(TIMES))
    assert "a game of 4 players has about 24 turns" in page
    assert "1 day (the limit) 24 days" in page
    assert "only if its turns average 7 hours or less" in page
    assert "last about 24 days" in words(client.get("/leagues/club/settings/"))
    pace = {"seats": 4, "turns": 24, "longest_seconds": 24 * 86_400, "turn_that_fits_seconds": 7 * 3600}
    assert Caller.of(run.organiser).read("leagues/club/pace/") == pace


@pytest.mark.parametrize(("seconds", "fits"), [(6 * 3600, True), (None, False)])
def test_a_short_limit_is_enough_and_none_is_not(new_league, organiser_user, seconds, fits):
    weekly(new_league, turn_seconds=seconds)
    assert ("which is enough" in words(signed_in(organiser_user).get(TIMES))) == fits


def test_a_league_at_real_tables_has_no_pace(new_league, organiser_user):
    run = new_league("sabacc")
    assert "How long" not in words(signed_in(organiser_user).get("/leagues/club/settings/rules/night/"))
    assert Caller.of(run.organiser).get("leagues/club/pace/").status_code == 409


def test_lengths_are_given_in_one_unit():
    lengths = [roughly(timedelta(minutes=minutes)) for minutes in (0.2, 60, 100, 130, 1440, 2000, 4000)]
    assert lengths == ["1 minute", "1 hour", "100 minutes", "2 hours", "1 day", "33 hours", "3 days"]
