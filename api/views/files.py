"""Spreadsheets, in and out."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
from django.http import HttpResponse

from api.endpoint import Download, Prepared
from api.problems import Explained
from api.shapes import files as shapes
from tournament.access import Actor
from tournament.files import exports, imports
from tournament.files.sheets.problems import FileRefused
from tournament.http.downloads import as_download
from tournament.models import League

Sheet = Annotated[HttpResponse, Download(tuple(format.media_type.partition(";")[0] for format in exports.Format))]


def preview_import(actor: Actor, league: League, body: shapes.Spreadsheet) -> Prepared[shapes.ImportReport]:
    """See what a file would add, and what is wrong with it.

    For organisers. Nothing is saved.
    """
    report = imports.preview_file(actor, league, body.kind, body.file, body.options())
    return lambda: msgspec.convert(report.as_json(), shapes.ImportReport)


def import_file(actor: Actor, league: League, body: shapes.Spreadsheet) -> Prepared[shapes.ImportReport]:
    """Import results or a roster.

    For organisers. It is all or nothing: a 400 lists all `problems`. The same file twice changes nothing.
    """
    with _listing_the_problems():
        save = imports.prepare_import(actor, league, body.kind, body.file, body.options())

    def saved() -> shapes.ImportReport:
        with _listing_the_problems():
            return msgspec.convert(save().as_json(), shapes.ImportReport)

    return saved


def list_imports(actor: Actor, league: League) -> shapes.PastImports:
    """The imports that changed the league, the latest first.

    For organisers.
    """
    return msgspec.convert(
        {"results": list(imports.imports_of(actor, league))}, shapes.PastImports, from_attributes=True
    )


def preview_undo_import(actor: Actor, league: League, number: int) -> shapes.UndoReport:
    """See what taking an import back would remove.

    For organisers. Nothing is changed.
    """
    return msgspec.convert(imports.preview_undo(actor, league, number).as_json(), shapes.UndoReport)


def undo_import(actor: Actor, league: League, number: int, body: shapes.UndoImport) -> shapes.UndoReport:
    """Take an import back.

    For organisers. Games that have a dispute, a ruling or a record stay, and `notes` names them.
    """
    return msgspec.convert(imports.undo_import(actor, league, number, body.revision).as_json(), shapes.UndoReport)


def export_file(league: League, query: shapes.ExportQuery) -> Sheet:
    """Standings, seatings, results or final placings, as CSV or xlsx."""
    file = exports.export(league, query.subject, query.format, query.as_of, query.part)
    return as_download(file.filename, file.media_type, file.content)


@contextmanager
def _listing_the_problems() -> Iterator[None]:
    try:
        yield
    except FileRefused as refused:
        raise Explained(refused, "file_refused", problems=[each.as_json() for each in refused.problems]) from None
