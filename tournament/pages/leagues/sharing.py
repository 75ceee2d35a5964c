"""Taking the standings elsewhere: to a phone, a calendar, another site."""

from collections.abc import Callable

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from tournament.access import ANONYMOUS
from tournament.errors import NotFound
from tournament.pages.addresses import full_address
from tournament.pages.leagues.crowds import shared_page
from tournament.pages.leagues.viewing import Asked, Viewing
from tournament.pages.parameters import number_in
from tournament.pages.visitors import actor_of
from tournament.queries.editions import edition_of
from tournament.queries.leagues import find_league
from tournament.queries.placings import final_placings
from tournament.queries.standings import league_table


def embeddable(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponseBase]:
    """For a page that is the same for every reader, so a site that frames it learns nothing and can press nothing."""
    return require_safe(xframe_options_exempt(csp_replace({"frame-ancestors": None})(view)))


@embeddable
def embed(request: HttpRequest, slug: str) -> HttpResponse:
    def rows(viewing: Viewing, top: int | None) -> dict[str, object]:
        return {"rows": league_table(viewing.season).rows[:top]}

    return _embedded(request, slug, "leagues/embed.html", Asked.of(request), rows)


@embeddable
def embed_placings(request: HttpRequest, slug: str) -> HttpResponse:
    def rows(viewing: Viewing, top: int | None) -> dict[str, object]:
        placings = final_placings(viewing.season)
        return {"placings": placings, "rows": placings.rows[:top]}

    return _embedded(request, slug, "leagues/placings_embed.html", Asked(number_in(request, "as_of")), rows)


def _embedded(
    request: HttpRequest,
    slug: str,
    template: str,
    asked: Asked,
    rows: Callable[[Viewing, int | None], dict[str, object]],
) -> HttpResponse:
    top, edition = number_in(request, "top"), edition_of(slug)
    if not (edition and edition.public):
        raise NotFound(_("Only a public league can be embedded."))

    def draw(_etag: str) -> str:
        viewing = Viewing.of(find_league(ANONYMOUS, slug), asked)
        return render_to_string(template, viewing.context | rows(viewing, top))

    return shared_page(request, (template, slug, asked, top), edition, draw)


@require_safe
def share(request: HttpRequest, slug: str) -> HttpResponse:
    viewing = Viewing.of(find_league(actor_of(request), slug), Asked.of(request))
    league, query = viewing.league, viewing.asked.query

    def address(name: str, query: str = "") -> str:
        return full_address(request, reverse(name, args=[slug]) + query)

    addresses = {name: address(name, query) for name in ("standings", "embed")} | {
        "calendar": address("calendar"),
        "placings": address("embed-placings"),
        "api": full_address(request, f"/api/v1/leagues/{slug}/standings/{query}"),
    }
    context = viewing.context | {
        "tab": "standings",
        "addresses": addresses,
        "frame": frame_code(league.name, addresses["embed"]),
        "placings_frame": frame_code(league.name, addresses["placings"]) if viewing.whole.last_finals else "",
    }
    return render(request, "leagues/share.html", context)


def frame_code(title: str, address: str) -> str:
    return render_to_string("leagues/frame_code.html", {"title": title, "address": address}).strip()
