"""A name stays within its length, and an erased one stays nowhere."""

from pathlib import Path

import pytest
from axes.models import AccessAttempt
from django.db import connection
from django.urls import reverse

from tournament import limits
from tournament.actions import erasure, roster
from tournament.models import Member


@pytest.mark.parametrize("length", [76, 77, limits.NAME_LENGTH])
def test_namesakes_of_a_long_name_fit_and_differ(new_league, organiser, length):
    run = new_league()
    names = {roster.add_player(organiser, run.league, "S" * length, namesake=True).name for _ in range(12)}
    assert (len(names), max(map(len, names))) == (12, limits.NAME_LENGTH)


def test_an_erased_name_is_in_none_of_sqlites_files(transactional_db, new_league, organiser, judge_user, client):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL's files are its own")
    connection.cursor().execute("PRAGMA secure_delete = OFF")  # As it is in many builds.
    run, database = new_league(players=8), Path(connection.settings_dict["NAME"])
    player = roster.add_player(organiser, run.league, "Quintavius Marsh", "quintavius@example.org")
    run.table(1, "Quintavius Marsh", "Ana")
    Member.objects.filter(user=judge_user).update(player=player)
    client.post(reverse("sign-in"), {"username": judge_user.username, "password": "mistyped"})

    def traces():
        return sum(file.read_bytes().lower().count(b"quintavius") for file in database.parent.glob(f"{database.name}*"))

    assert (traces() > 0, AccessAttempt.objects.count()) == (True, 1)
    erasure.erase_player(organiser, player)
    assert (traces(), AccessAttempt.objects.count()) == (0, 0)
