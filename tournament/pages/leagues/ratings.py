"""The club's ratings for each game, and the curve of one player's."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournament.competition.placings import shared_ranks
from tournament.pages.leagues.viewing import slice_in
from tournament.pages.visitors import actor_of
from tournament.queries.people import names_of
from tournament.queries.ratings import ClubGame, Mark, Sources, rated_games, ratings_from

FEW_GAMES = 5
"""Two lucky games at a large table can outrate a long good record, so a rank takes this many."""
MOST_MARKS = 300
WIDTH = HEIGHT = 1000
"""Of the curve's drawing, which stretches to its box."""


@dataclass(frozen=True)
class Curve:
    points: str
    first: Mark
    last: Mark
    lowest: int
    highest: int


@require_safe
def ratings(request: HttpRequest) -> HttpResponse:
    actor, asked = actor_of(request), slice_in(request)
    games = rated_games(actor)
    usual = max(games, key=lambda game: _tables(games[game]), default=None)
    game = ClubGame.of(asked.game, asked.game_name) if asked.by_game else usual
    rated = ratings_from(games.get(game, {}) if game else {}).now
    names, best_first = names_of(rated), sorted(rated, key=lambda player: (-rated[player].value, player))
    ranked = shared_ranks((rated[it].value, it) for it in best_first if rated[it].games >= FEW_GAMES)
    unranked = ((None, player) for player in best_first if rated[player].games < FEW_GAMES)
    context = {
        "games": list(games),
        "game": next((known for known in games if known == game), game),
        "rows": [(rank, player, names[player], rated[player]) for rank, player in (*ranked, *unranked)],
        "few_games": FEW_GAMES,
        "me": actor.player,
    }
    return render(request, "leagues/ratings.html", context)


def rating_curve(marks: Sequence[Mark]) -> Curve:
    """Game by game from left to right. A long career is thinned to as many games as a screen can tell apart."""
    values = [mark.value for mark in marks]
    lowest, highest, stops = min(values), max(values), min(len(values), MOST_MARKS)
    shown = [values[stop * (len(values) - 1) // (stops - 1)] for stop in range(stops)]
    points = (
        f"{WIDTH * stop // (stops - 1)},{HEIGHT * (highest - value) // (highest - lowest or 1)}"
        for stop, value in enumerate(shown)
    )
    return Curve(" ".join(points), marks[0], marks[-1], lowest, highest)


def _tables(sources: Sources) -> int:
    return sum(game.game in kinds for outcome, kinds in sources.values() for game in outcome.games)
