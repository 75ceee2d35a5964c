"""Downloading a league's tables."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from tournament.errors import NotFound
from tournament.files.exports import Format, Subject, export
from tournament.http.downloads import as_download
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


@require_safe
def export_page(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "files/export.html", {"league": find_league(actor_of(request), slug), "offers": OFFERS})


@require_safe
def download(request: HttpRequest, slug: str, subject: str, format: str) -> HttpResponse:
    league = find_league(actor_of(request), slug)
    if subject not in tuple(Subject) or format not in tuple(Format):
        raise NotFound(_("There is no such export."))
    file = export(league, Subject(subject), Format(format))
    return as_download(file.filename, file.media_type, file.content)
