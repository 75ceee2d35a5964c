"""Telling the room where to sit: on a screen, and on paper."""

from fractions import Fraction

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from tournament import access
from tournament.names import fold
from tournament.pages.addresses import full_address
from tournament.pages.organising.desk import host_desk_of
from tournament.pages.polling import render_live
from tournament.pages.visitors import actor_of
from tournament.queries.games import game_of
from tournament.queries.leagues import find_league, find_round, season_of
from tournament.queries.people import names_of
from tournament.queries.placings import final_placings
from tournament.queries.sittings import sittings_of
from tournament.queries.standings import league_table
from tournament.state.finals import champion
from tournament.state.floor import clock_of
from tournament.state.season import Season

BYES_IN_A_BOX = 4


@require_safe
def projector(request: HttpRequest, slug: str) -> HttpResponse:
    """The tables while a round is being played, and the leaders in between."""
    actor = actor_of(request)
    league = find_league(actor, slug)
    season = season_of(league)
    last = season.last_round

    def context() -> dict[str, object]:
        names = names_of(season.players)
        byes = [names[player] for player in (last.byes if last else ())]
        playing = last and season.unsettled(last)
        invites = league.sign_up_open and not season.ended and access.organises(actor, league) and not champion(season)
        address = reverse("join", args=[league.sign_up_link]) if invites else reverse("standings", args=[slug])
        return {
            "league": league,
            "round": last,
            "sittings": sittings_of(season, last, names) if last and playing else [],
            "byes": [byes[first : first + BYES_IN_A_BOX] for first in range(0, len(byes), BYES_IN_A_BOX)],
            "clock": last and clock_of(season, last),
            "at_time": season.settings.at_time,
            "leaders": _leaders(season) if season.rounds and not playing else [],
            "in_finals": season.last_finals is not None,
            "champion": names.get(champion(season) or 0),
            "present": len(season.available) if season.doors_open(timezone.now()) else None,
            "invites": invites,
            "address": full_address(request, address),
        }

    return render_live(request, "organising/projector.html", (league.edition, season.head), context)


@require_safe
def print_round(request: HttpRequest, slug: str, round: int) -> HttpResponse:
    desk = host_desk_of(request, slug)
    shown = find_round(desk.season, round)
    sittings = sittings_of(desk.season, shown, desk.names)
    seats = [(sitter.name, sitting.table.number) for sitting in sittings for sitter in sitting.sitters]
    slips = [
        {
            "sitting": sitting,
            "address": full_address(request, reverse("table-result", args=[slug, *sitting.table.key])),
            "game": game_of(sitting.table),
        }
        for sitting in sittings
    ]
    by_name = sorted([*seats, *((desk.names[player], None) for player in shown.byes)], key=lambda seat: fold(seat[0]))
    page = {"round": shown, "by_name": by_name, "slips": slips}
    return render(request, "organising/print.html", desk.context | page)


def _leaders(season: Season) -> list[tuple[int, str, Fraction | None]]:
    """Once the finals have begun, their order. League points beside it would seem to contradict it."""
    if season.last_finals:
        return [(place.place, name, None) for place, name in final_placings(season).rows]
    return [(row.standing.rank, row.name, row.standing.points) for row in league_table(season).rows]
