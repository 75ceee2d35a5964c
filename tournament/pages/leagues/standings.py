"""The standings page, and the final placings."""

from collections.abc import Iterable
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournament.access import ANONYMOUS, Actor
from tournament.models import League, Series
from tournament.pages.leagues.board import board_of
from tournament.pages.leagues.crowds import is_stranger, shared_page
from tournament.pages.leagues.viewing import Asked, Viewing
from tournament.pages.parameters import number_in
from tournament.pages.polling import render_live
from tournament.pages.visitors import actor_of
from tournament.queries.editions import Edition, edition_of, remembered
from tournament.queries.leagues import find_league
from tournament.queries.placings import final_placings
from tournament.queries.series import league_with_series
from tournament.queries.slices import Slice, slices_by_game
from tournament.queries.standings import scored_rounds

PAGE = "leagues/standings.html"
BOARD = "leagues/board.html"
LATEST_MONTHS = 3


@require_safe
def standings(request: HttpRequest, slug: str) -> HttpResponse:
    asked, edition = Asked.of(request), edition_of(slug)
    if edition and edition.public and is_stranger(request):

        def draw(etag: str) -> str:
            page = _page(ANONYMOUS, *league_with_series(ANONYMOUS, slug), asked, edition)
            return render_to_string(PAGE, page | {"etag": etag}, request)

        return shared_page(request, (PAGE, slug, asked), edition, draw)
    actor = actor_of(request)
    league, series = league_with_series(actor, slug)
    return render_live(request, PAGE, edition, lambda: _page(actor, league, series, asked, edition))


@require_safe
def placings(request: HttpRequest, slug: str) -> HttpResponse:
    viewing = Viewing.of(find_league(actor_of(request), slug), Asked(number_in(request, "as_of")))
    context = viewing.context | {"tab": "standings", "placings": final_placings(viewing.season)}
    return render(request, "leagues/placings.html", context)


def _page(
    actor: Actor, league: League, series: Iterable[Series], asked: Asked, edition: Edition | None
) -> dict[str, object]:
    viewing = Viewing.of(league, asked)
    season, last = viewing.season, viewing.whole.last_round

    def draw() -> bytes:
        return render_to_string(BOARD, board_of(viewing) | _choices(viewing)).encode()

    # After each result every phone in the room asks again, so the bulk of the page is drawn once for them all.
    board = remembered((BOARD, league.slug, asked), edition, draw) if edition else draw()
    return viewing.context | {
        "own": next((standing for standing in season.standings if standing.player == actor.player), None),
        "scored_rounds": len(scored_rounds(season)),
        "games": sum(1 for table in season.tables.values() if table.played) if viewing.by_date else 0,
        "mixed": any(table.plays for table in season.tables.values()),
        "playing": last if last and viewing.whole.unsettled(last) and not asked.part else None,
        "in_series": series,
        "board": mark_safe(board.decode()),
    }


def _choices(viewing: Viewing) -> dict[str, object]:
    """The slices that are worth offering in this league."""
    whole, part = viewing.whole, viewing.asked.part
    days = {day for number in scored_rounds(whole) if (day := whole.rounds[number].played_on)}
    games = slices_by_game(viewing.league, whole)
    months = [Slice.month_of(day) for day in sorted({day.replace(day=1) for day in days}, reverse=True)]
    periods = [(_("The latest night"), Slice(max(days), max(days)))] if len(days) > 1 else []
    periods += [(month.title, month) for month in months[:LATEST_MONTHS] if len(months) > 1]
    offers = [
        *((title, replace(part, start=period.start, end=period.end)) for title, period in periods),
        *((game.title, replace(game, start=part.start, end=part.end)) for game in games),
    ]
    return {
        "offers": [(title, viewing.link_to(offer), offer == part) for title, offer in offers],
        "choose_days": len(days) > 1 or part.by_date,
        "choose_games": bool(games),
    }
