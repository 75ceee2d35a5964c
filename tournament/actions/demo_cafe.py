"""The rest of the demo: a cafe whose regulars log whatever they play, and a series over it and the pub league."""

from datetime import timedelta
from fractions import Fraction
from random import Random

from django.db import transaction

from tournament.access import SYSTEM
from tournament.actions import leagues, plays, roster
from tournament.actions.series import SeriesPlan, create_series
from tournament.competition.format import OTHER_GAME, Settings
from tournament.competition.points import Scoring
from tournament.models import League
from tournament.queries.leagues import season_of
from tournament.queries.plays import today_in

SLUG = "demo-cafe"
WEEKS = 8
SCORES = {"Catan": range(3, 11), "Hearts": range(10, 105), "Azul": range(35, 90)}


@transaction.atomic
def add_demo_cafe(pub: League) -> list[League]:
    """Gives the league, if it was not there yet. Its members are the pub's players."""
    if League.objects.filter(slug=SLUG).exists():
        return []
    settings = Settings(format="free", scoring=Scoring(rank_by="average", min_games=4))
    cafe = leagues.create_league(SYSTEM, SLUG, OTHER_GAME, settings, name="Cafe games (demo)")
    regulars = list(season_of(pub).players)
    roster.enrol(SYSTEM, cafe, regulars)
    today, rng = today_in(season_of(cafe)), Random()
    for week in range(WEEKS, 0, -1):
        came: list[int | str] = [*rng.sample(regulars, 8)]
        if week == 1:
            came[-1] = "Comet"
        for seated, name in zip((came[:4], came[4:]), rng.sample(list(SCORES), 2), strict=True):
            scores = [Fraction(score) for score in rng.sample(SCORES[name], len(seated))]
            day = today - timedelta(weeks=week)
            plays.log_game(
                SYSTEM, cafe, seated, scores=scores, played_on=day, game_name=name, low_wins=name == "Hearts"
            )
    points = [Fraction(points) for points in (25, 18, 15, 12, 10, 8, 6, 4, 2, 1)]
    create_series(
        SYSTEM, None, SeriesPlan("Club championship (demo)", [(pub, Fraction(1)), (cafe, Fraction(1))], points)
    )
    return [cafe]
