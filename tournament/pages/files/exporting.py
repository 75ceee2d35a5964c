"""Downloading a league's tables."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from tournament.errors import NotFound
from tournament.files.exports import Format, Subject, export
from tournament.http.downloads import as_download
from tournament.pages.leagues.viewing import Asked, Viewing
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import find_league

OFFERS = (
    (
        Subject.STANDINGS,
        "trophy",
        gettext_lazy("Standings"),
        gettext_lazy("Rank, points and tie-breaks, as they are now."),
    ),
    (Subject.SEATINGS, "table", gettext_lazy("Seatings"), gettext_lazy("Who sits where, in every published round.")),
    (
        Subject.RESULTS,
        "history",
        gettext_lazy("Results"),
        gettext_lazy("Every result that counts, with byes and penalties. Importing it gives the same standings."),
    ),
)
PLACINGS = (Subject.PLACINGS, "flag", gettext_lazy("Final placings"), gettext_lazy("First to last, finals included."))


@require_safe
def export_page(request: HttpRequest, slug: str) -> HttpResponse:
    viewing = Viewing.of(find_league(actor_of(request), slug), Asked.of(request))
    placed = (viewing.whole.last_finals or viewing.whole.ended) and not viewing.asked.part
    return render(request, "files/export.html", viewing.context | {"offers": (PLACINGS, *OFFERS) if placed else OFFERS})


@require_safe
def download(request: HttpRequest, slug: str, subject: str, format: str) -> HttpResponse:
    league = find_league(actor_of(request), slug)
    if subject not in tuple(Subject) or format not in tuple(Format):
        raise NotFound(_("There is no such export."))
    asked = Asked.of(request)
    file = export(league, Subject(subject), Format(format), asked.as_of, asked.part)
    return as_download(file.filename, file.media_type, file.content)
