"""A series' table, or its divisions side by side."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournament.access import ANONYMOUS, Actor
from tournament.errors import NotFound
from tournament.files.sheets.writing import Format, Listing, Value, write
from tournament.http.downloads import as_download
from tournament.models import SeriesLeague
from tournament.pages.addresses import full_address
from tournament.pages.leagues.sharing import embeddable, frame_code
from tournament.pages.parameters import number_in
from tournament.pages.visitors import actor_of
from tournament.queries.series import SeriesTable, find_series, list_series, series_table


@require_safe
def series_list(request: HttpRequest) -> HttpResponse:
    return render(request, "series/list.html", {"all_series": list_series(actor_of(request))})


@require_safe
def series(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    table = _table(actor, slug)
    found, others = table.series, list_series(actor).prefetch_related(None)
    public = [league.public for league in table.leagues]
    context = series_context(table) | {
        "me": actor.player,
        "some_private": any(public) and not all(public),
        "before": others.filter(pk=found.follows_id).first() if found.follows_id else None,
        "after": others.filter(follows=found).first(),
        "frame": any(public) and frame_code(found.name, full_address(request, reverse("series-embed", args=[slug]))),
    }
    return render(request, "series/series.html", context)


@embeddable
def embed(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "series/embed.html", series_context(_table(ANONYMOUS, slug), number_in(request, "top")))


@require_safe
def download(request: HttpRequest, slug: str, format: str) -> HttpResponse:
    table = _table(actor_of(request), slug)
    if format not in tuple(Format):
        raise NotFound(_("There is no such export."))
    listing = Listing("Series", ["rank", "player", "points", *(it.slug for it in table.leagues)], _cells(table))
    return as_download(f"{slug}-series.{format}", Format(format).media_type, write(listing, Format(format)))


def series_context(table: SeriesTable, top: int | None = None) -> dict[str, object]:
    legs = [
        {"league": league, "weight": weight, "finished": outcome.finished}
        for (league, outcome), weight in zip(table.outcomes.items(), table.weights, strict=True)
    ]
    context = {"series": table.series, "table": table, "legs": legs}
    if table.series.promote is not None:
        return context | {"divisions": _divisions(table, top)}
    rows = [(row, table.names[row.player], [(it, legs[it.leg]) for it in row.shares]) for row in table.rows[:top]]
    return context | {"rows": rows}


def _table(actor: Actor, slug: str) -> SeriesTable:
    return series_table(actor, find_series(actor, slug))


def _divisions(table: SeriesTable, top: int | None) -> list[object]:
    """With a division hidden from the reader, nobody is marked as going up or down."""
    whole = SeriesLeague.objects.filter(series=table.series).count() == len(table.leagues)
    begun = all(outcome.games for outcome in table.outcomes.values())
    moves = {(it.division, it.player): it.goes_to - it.division for it in (table.moves() if whole and begun else ())}
    return [
        (league, [(it, table.names[it.player], moves.get((division, it.player))) for it in each.places.values()][:top])
        for division, (league, each) in enumerate(table.outcomes.items())
    ]


def _cells(table: SeriesTable) -> Iterator[list[Value]]:
    for row in table.rows:
        earned = {share.leg: float(share.points) for share in row.shares if share.counts}
        yield [row.rank, table.names[row.player], float(row.points), *map(earned.get, range(len(table.leagues)))]
