"""A league's audit trail, and its standings then and now."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournament.models import League
from tournament.pages.parameters import number_in
from tournament.pages.visitors import actor_of
from tournament.queries.history import Hindsight, after_round, at_revision, history_of
from tournament.queries.leagues import find_league, season_of
from tournament.queries.standings import scored_rounds
from tournament.state.rounds import is_logged

EVENTS_ON_A_PAGE = 40
PLAYERS_ON_A_PAGE = 100


@require_safe
def history(request: HttpRequest, slug: str) -> HttpResponse:
    league = find_league(actor_of(request), slug)
    season = season_of(league)
    round, revision = number_in(request, "round"), number_in(request, "revision")
    rounds = scored_rounds(season)
    context = {
        "league": league,
        "season": season,
        "rounds": rounds,
        "days": any(map(is_logged, rounds)),
        "round": round,
    }
    if round is not None:
        return render(request, "judging/hindsight.html", context | _compared(request, after_round(league, round)))
    if revision is not None:
        return render(request, "judging/hindsight.html", context | _compared(request, at_revision(league, revision)))
    return render(request, "judging/history.html", context | _trail(request, league, season.revision))


def _trail(request: HttpRequest, league: League, revision: int) -> dict[str, object]:
    page = Paginator(range(revision, 0, -1), EVENTS_ON_A_PAGE).get_page(request.GET.get("page"))
    found = history_of(actor_of(request), league, after=page[-1] - 1, limit=EVENTS_ON_A_PAGE, until=page[0])
    return {"page": page, "happenings": found.happenings[::-1]}


def _compared(request: HttpRequest, hindsight: Hindsight) -> dict[str, object]:
    page = Paginator(hindsight.shifts, PLAYERS_ON_A_PAGE).get_page(request.GET.get("page"))
    return {"hindsight": hindsight, "page": page}
