from fractions import Fraction as F
from random import Random
from statistics import mean
from typing import get_args

import pytest

from tournament.competition.points import Scoring, Tiebreak
from tournament.competition.results import Played, Result
from tournament.competition.standings import Parting, parting, rank_players
from tournament.competition.tally import Bye, Scoresheet

A, B, C, D = range(1, 5)


def ranked(tables, players=None, byes=(), adjustments=None, table_size=2, **scoring):
    played = [Played(seats, places) for seats, places in tables]
    players = players or {*byes, *(player for table in played for player in table.players)}
    sheet = Scoresheet(players, played, [Bye(p, table_size) for p in byes], adjustments or {}, Scoring(**scoring))
    return {standing.player: standing for standing in rank_players(sheet)}


def test_the_same_tenths_in_another_order_are_level_and_go_to_the_tie_breaks():
    points = ((F(6, 10), F(4, 10), F(2, 10)),)
    tables = [((A, B, C), places) for places in ((3, 1, 2), (2, 3, 1), (1, 2, 3))]
    standings = ranked(tables, scheme="places", places=points)
    assert {(standing.points, standing.rank) for standing in standings.values()} == {(F(6, 5), 1)}


def test_the_figures_that_cobra_publishes():
    tables = [((A, B), (1, 1)), ((C, B), (1, 2))]
    scoring = {"scheme": "wins", "win": F(6), "shared_win": F(3), "bye": F(6), "tiebreaks": ("sos", "extended_sos")}
    standings = ranked(tables, byes=[C, A], **scoring).values()
    figures = [(s.player, s.points, s.tiebreaks["sos"], s.tiebreaks["extended_sos"]) for s in standings]
    assert figures == [(C, 12, 1.5, 5.25), (A, 9, 1.5, 5.25), (B, 3, 5.25, 1.5)]


def test_the_opponents_win_rate_in_the_magic_tournament_rules():
    records = [(12, 24), (21, 24), (4, 15), (10, 21), (18, 24), (16, 24), (13, 24), (19, 24)]
    tables = []
    for opponent, (points, most) in enumerate(records, 10):
        wins, draws = divmod(points, 3)
        tables += [((A, opponent), (1, 2)), *[((opponent, B), (1, 2))] * wins, *[((opponent, B), (1, 1))] * draws]
        tables += [((opponent, B), (2, 1))] * (most // 3 - wins - draws - 1)
    standings = ranked(tables, scheme="wins", tiebreaks=("opponents_win_rate",))
    assert round(standings[A].tiebreaks["opponents_win_rate"], 4) == F("0.6164")


def test_a_player_with_only_a_bye_or_no_game_has_no_strength_of_schedule():
    standings = ranked([], players=[A, B], byes=[A], tiebreaks=get_args(Tiebreak))
    assert [(s.points, s.played, s.tiebreaks["sos"], s.tiebreaks["wins"]) for s in standings.values()] == [
        (30, 1, 0, 0),
        (0, 0, 0, 0),
    ]


def test_players_equal_on_everything_share_a_rank():
    assert [s.rank for s in ranked([((A, B, C, D), (1, 2, 2, 4))]).values()] == [1, 2, 2, 4]


def test_only_the_best_results_count_and_a_penalty_comes_last():
    tables = [((A, B), (1, 2)), ((A, B), (2, 1)), ((A, B), (1, 1))]
    standing = ranked(tables, best_of=2, adjustments={A: F(-5)})[A]
    assert (standing.points, standing.played, standing.adjustment) == (85, 3, -5)


def test_head_to_head_looks_only_at_the_tied_players():
    tables = [((A, B), (2, 1)), ((A, C), (1, 2)), ((B, D), (2, 1)), ((C, D), (2, 1))]
    standings = ranked(tables, tiebreaks=("wins", "head_to_head"))
    assert list(standings) == [D, B, A, C]
    assert parting(standings[B], standings[A], ("wins", "head_to_head")) == Parting("head_to_head", 1, 0)


def by_definition(players, tables, byes, scoring, size):
    """Every measure, worked out the slow and obvious way."""
    mine = {p: [table for table in tables if p in table.players] for p in players}

    def place(table, player):
        return table.places[table.players.index(player)]

    def over_opponents(value):
        means = {p: [mean(value[other] for other in t.players if other != p) for t in mine[p]] for p in players}
        return {p: mean(means[p] or [F(0)]) for p in players}

    bye = scoring.for_bye(size)
    earned = {
        p: [scoring.for_table(t.places)[t.players.index(p)] for t in mine[p]] + [bye] * byes.count(p) for p in players
    }
    most = {p: scoring.by_place(2)[0] * len(earned[p]) or 1 for p in players}
    values = {
        "points": {p: sum(sorted(earned[p])[::-1][: scoring.best_of]) for p in players},
        "wins": {p: sum(F(1, t.places.count(1)) for t in mine[p] if place(t, p) == 1) for p in players},
        "sos": over_opponents({p: mean(earned[p] or [F(0)]) for p in players}),
        "opponents_win_rate": over_opponents({p: max(F(33, 100), F(sum(earned[p])) / most[p]) for p in players}),
    }
    values["extended_sos"] = over_opponents(values["sos"])
    keys = {p: (values["points"][p],) for p in players}
    for key in scoring.tiebreaks:
        if key == "head_to_head":
            met = {p: [(t, o) for t in mine[p] for o in t.players if o != p and keys[o] == keys[p]] for p in players}
            scores = {
                p: [F((place(t, p) < place(t, o)) * 2 + (place(t, p) == place(t, o)), 2) for t, o in met[p]]
                for p in players
            }
            values[key] = {p: mean(scores[p] or [F(0)]) for p in players}
        keys = {p: (*keys[p], values[key][p]) for p in players}
    return {p: (1 + sum(other > keys[p] for other in keys.values()), *keys[p]) for p in players}


@pytest.mark.parametrize("seed", range(40))
def test_random_leagues_rank_as_the_definitions_say(seed):
    rng, players = Random(seed), range(1, 10)
    seated = [tuple(rng.sample(players, rng.randint(2, 5))) for _ in range(rng.randint(0, 9))]
    tables = [Played(seats, Result.of(scores=[rng.randint(0, 2) for _ in seats]).places) for seats in seated]
    byes = rng.choices(players, k=rng.randint(0, 2))
    order = tuple(rng.sample(get_args(Tiebreak), rng.randint(0, 5)))
    scoring = Scoring(rng.choice(["share", "wins"]), best_of=rng.choice([None, 2]), tiebreaks=order)
    standings = rank_players(Scoresheet(players, tables, [Bye(p, 3) for p in byes], {}, scoring))
    found = {s.player: (s.rank, s.points, *(s.tiebreaks[key] for key in order)) for s in standings}
    assert found == by_definition(players, tables, byes, scoring, 3)


def test_a_guest_is_an_opponent_but_has_no_rank():
    tables = [Played((A, C), (2, 1)), Played((B, D), (2, 1)), Played((C, D), (1, 2))]
    standings = rank_players(Scoresheet([A, B, C, D], tables, guests=[C]))
    assert [(s.player, s.rank, s.tiebreaks["sos"]) for s in standings] == [(D, 1, 30), (A, 2, 60), (B, 3, 30)]
