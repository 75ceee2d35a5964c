"""The front door: the club's leagues, and what to do next."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.registry import GAMES
from tournament import access
from tournament.models import LeagueRole
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import list_leagues, season_of
from tournament.queries.series import list_series
from tournament.queries.staff import club_has_accounts


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    leagues = list(list_leagues(actor))
    context = {
        "running": [
            (league, season_of(league).settings.calendar.zone if league.summary.next_date else "")
            for league in leagues
            if not league.summary.ended
        ],
        "ended": [league for league in leagues if league.summary.ended],
        "all_series": list_series(actor).prefetch_related(None),
        "open_disputes": sum(league.summary.open_disputes for league in leagues if access.judges(actor, league)),
        "hosted": actor.leagues_as(LeagueRole.HOST),
        "judged": actor.leagues_as(LeagueRole.JUDGE),
        "brand_new": not club_has_accounts(),
        "games": GAMES.values(),
    }
    return render(request, "leagues/home.html", context)
