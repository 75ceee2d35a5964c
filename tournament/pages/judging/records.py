"""Records as files: download one, upload one to look at, or attach one to a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournament import access
from tournament.files.records import attach_record, export_record, preview_attachment, record_filename, upload_record
from tournament.files.records.uploading import Attachment, BrokenRecord
from tournament.pages.judging import repairs
from tournament.pages.judging.forms import RecordForm
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of, known_actor_of
from tournament.queries.games import find_game
from tournament.queries.leagues import find_league, find_table, season_of
from tournament.queries.people import names_in_order, names_of
from tournament.queries.remarks import upload_checks
from tournament.queries.sittings import sitting_at
from tournament.state.season import Season


@require_safe
def download(request: HttpRequest, id: str) -> HttpResponse:
    game = find_game(actor_of(request), id)
    headers = {"Content-Disposition": content_disposition_header(True, record_filename(game))}
    return HttpResponse(export_record(game), content_type="application/x-ndjson; charset=utf-8", headers=headers)


def upload(request: HttpRequest) -> HttpResponse:
    form, context = _form(request), dict[str, object]()
    if form.is_valid():
        with refusals_on(form), _explaining(data := form.content(), context):
            return redirect("replay", upload_record(known_actor_of(request), data).id)
    return render(request, "judging/upload.html", context | {"form": form})


def attach(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    """The file is looked over first. It travels on in the preview's form, so nothing is stored until it is attached."""
    actor = actor_of(request)
    league = find_league(actor, slug)
    season = season_of(league)
    found = find_table(season, round, table)
    access.require_seat_or_judge(actor, league, found.players)
    form, context = _form(request), dict[str, object]()
    if form.is_valid():
        with refusals_on(form), _explaining(data := form.content(), context):
            would = None if form.cleaned_data["previewed"] else preview_attachment(actor, league, round, table, data)
            if would is None or not ("preview" in request.POST or would.is_doubted):
                game = attach_record(actor, league, round, table, data)
                messages.success(request, _("The record is attached to the table."))
                return redirect("replay", game.id)
            context |= _in_words(season, would) | {"previewed": form.carried(data)}
    context |= {"league": league, "table": found, "names": names_in_order(found.players), "form": form}
    return render(request, "judging/attach.html", context | {"tab": "rounds"})


def _in_words(season: Season, would: Attachment) -> dict[str, object]:
    names = names_of(would.before.players)
    as_recorded = replace(would.before, confirmed=would.result, rulings=())
    return {
        "would": would,
        "recorded": sitting_at(season, as_recorded, names) if would.result else None,
        "counting": sitting_at(season, would.before, names) if would.before.result else None,
        "remarks": would.remarks,
        "checks": upload_checks(would.game),
    }


@contextmanager
def _explaining(data: bytes, context: dict[str, object]) -> Iterator[None]:
    """Beside the refusal of a move that the rules do not allow, the page says what would explain it."""
    try:
        yield
    except BrokenRecord as refusal:
        if refusal.replay and refusal.line > 1:
            context["explanation"] = repairs.for_a_file(data)
        raise


def _form(request: HttpRequest) -> RecordForm:
    return RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
