"""A token for one league learns nothing of the private ones."""

from tests.api.calling import Caller


def test_an_id_from_a_private_league_is_refused_just_as_one_that_nobody_has(new_league, organiser, admin):
    own, secret, public = new_league(), new_league(slug="secret", public=False), new_league(slug="open")
    (hidden,), (known,) = secret.add("Hidden Hal"), public.add("Known Kit")
    bot = Caller.of(organiser, league=own.league)

    def enrol(caller, player):
        answer = caller.post("leagues/club/players/enrol/", {"players": [player]})
        return answer.status_code, answer.text.replace(f"player {player}", "player N")

    assert enrol(bot, hidden) == enrol(bot, 999_999)
    assert (enrol(bot, hidden)[0], len(own.season.players)) == (400, 0)
    assert [enrol(bot, known)[0], enrol(admin, hidden)[0], enrol(bot, hidden)[0]] == [200, 200, 200]
