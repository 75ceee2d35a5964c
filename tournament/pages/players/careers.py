"""A player's public page."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from tournament.pages.leagues.ratings import rating_curve
from tournament.pages.visitors import actor_of
from tournament.queries.careers import campaigns_of, leagues_of, placings_of, ratings_of, rivalries_of
from tournament.queries.outcomes import outcomes_of
from tournament.queries.people import find_player
from tournament.state.rounds import is_logged

RESULTS_ON_A_PAGE = 20


@require_safe
def career(request: HttpRequest, player: int) -> HttpResponse:
    actor = actor_of(request)
    found = find_player(actor, player)
    if found.pk != player:
        return redirect("player", found.pk)
    placings = placings_of(actor, player)
    page, ratings = Paginator(placings, RESULTS_ON_A_PAGE).get_page(request.GET.get("page")), ratings_of(actor, player)
    free = {league.pk for league, outcome in outcomes_of(leagues_of(actor, player)).items() if outcome.free}
    context = {
        "player": found,
        "campaigns": campaigns_of(actor, player),
        "page": page,
        "results": [(placing, not is_logged(placing.round) and placing.league_id not in free) for placing in page],
        "firsts": placings.filter(place=1).count(),
        "ratings": ratings,
        "curves": [(rated, rating_curve(rated.marks)) for rated in ratings if len(rated.marks) > 1],
        "rivalries": rivalries_of(actor, player),
    }
    return render(request, "players/career.html", context)
