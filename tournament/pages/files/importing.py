"""Importing: choose a file, put right its columns, answer what it leaves open, save. And taking an import back."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from tournament import access
from tournament.errors import Stale
from tournament.files.imports import (
    ImportOptions,
    Kind,
    import_file,
    imports_of,
    preview_file,
    preview_undo,
    undo_import,
)
from tournament.files.imports.report import Additions
from tournament.files.sheets.problems import FileRefused
from tournament.models import League
from tournament.pages.files import preview
from tournament.pages.files.forms import UploadForm, pack
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import find_league

IMPORTS_SHOWN = 20


@require_http_methods(["GET", "HEAD", "POST"])
def import_page(request: HttpRequest, slug: str) -> HttpResponse:
    league = find_league(actor_of(request), slug)
    access.require_organiser(actor_of(request), league)
    if request.method == "POST":
        form = UploadForm(request.POST, request.FILES)
    else:
        form = UploadForm(initial={"kind": request.GET.get("kind", Kind.RESULTS.value)})
    if form.is_valid():
        with refusals_on(form):
            return _preview_or_save(request, league, Kind(form.cleaned_data["kind"]), form.cleaned_data["content"])
    earlier = [(made, Additions(**made.added)) for made in imports_of(actor_of(request), league)[:IMPORTS_SHOWN]]
    return render(request, "files/import.html", {"league": league, "form": form, "earlier": earlier})


@require_http_methods(["GET", "HEAD", "POST"])
def undo_page(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    actor = actor_of(request)
    league = find_league(actor, slug)
    access.require_organiser(actor, league)
    if request.method == "POST":
        seen = request.POST.get("revision", "")[:10]
        try:
            done = undo_import(actor, league, number, int(seen) if seen.isdecimal() else 0)
        except Stale as stale:
            messages.warning(request, str(stale))
        else:
            messages.success(request, _("Took back %s.") % done.removed)
            return redirect("league-import", slug)
    undoing = preview_undo(actor, league, number)
    context = {"league": league, "undoing": undoing, **preview.standings(undoing.outlook)}
    return render(request, "files/undo.html", context)


def _preview_or_save(request: HttpRequest, league: League, kind: Kind, content: bytes) -> HttpResponse:
    given = [value for name, values in request.POST.lists() if name.startswith("answer") for value in values]
    changes = list(filter(None, request.POST.getlist("change")))
    answers = list(reversed(dict.fromkeys(reversed([*given, *changes]))))
    options = ImportOptions.of(answer.partition("=")[::2] for answer in answers)
    if "save" in request.POST and not changes:  # Without scripts, a change has not been previewed yet.
        with suppress(FileRefused):  # The league has changed since the preview, and the next one will say how.
            report = import_file(actor_of(request), league, kind, content, options)
            told = _("Imported %s.") % report.added if report.added else _("The league is up to date with the file.")
            messages.success(request, told)
            return redirect("standings", league.slug)
    report = preview_file(actor_of(request), league, kind, content, options)
    games = preview.sample_games(report)
    context = {
        "league": league,
        "report": report,
        "faults": [problem for problem in report.problems if not problem.choices],
        "questions": preview.questions(report),
        "sheets": preview.mapped_sheets(report),
        "scored": any(table.result.scores for table in report.tables),
        "low_wins": bool(games) and all(table.low_wins for table in report.tables if table.result.scores),
        "games": games,
        **preview.standings(report.outlook() if games else []),
        "answers": answers,
        "carried": pack(content),
        "form": UploadForm(initial={"kind": kind.value, "text": request.POST.get("text")}),
    }
    return render(request, "files/preview.html", context)
