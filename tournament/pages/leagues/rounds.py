"""A league's rounds, and the tables of one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournament.pages.leagues.calendar import subscription
from tournament.pages.polling import render_live
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import find_league, find_round, season_of
from tournament.queries.people import names_of
from tournament.queries.sittings import sittings_of


@require_safe
def rounds(request: HttpRequest, slug: str) -> HttpResponse:
    league = find_league(actor_of(request), slug)
    season = season_of(league)
    context = {
        "league": league,
        "season": season,
        "rounds": [(round, len(season.unsettled(round))) for round in reversed(season.rounds_in_order())],
        "dates": () if season.ended else season.settings.calendar.after(season.date_reached),
        "feed": subscription(request, league),
    }
    return render(request, "leagues/rounds.html", context)


@require_safe
def one_round(request: HttpRequest, slug: str, round: int) -> HttpResponse:
    actor = actor_of(request)
    league = find_league(actor, slug)
    season = season_of(league)
    shown = find_round(season, round)

    def context() -> dict[str, object]:
        names = names_of(season.players)
        order = [None, *(each.number for each in season.rounds_in_order()), None]
        return {
            "league": league,
            "season": season,
            "round": shown,
            "me": actor.player,
            "sittings": sittings_of(season, shown, names),
            "playing": bool(season.unsettled(shown)),
            "byes": [names[player] for player in shown.byes],
            "left_out": [names[player] for player in (shown.cut.left_out if shown.cut else ())],
            "draws": [[names[player] for player in drawn] for drawn in (shown.cut.drawn if shown.cut else ())],
            "previous": order[order.index(round) - 1],
            "next": order[order.index(round) + 1],
        }

    return render_live(request, "leagues/round.html", (league.edition, season.head), context)
