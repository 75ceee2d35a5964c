"""An exported site as a zip. Drawing every page is slow, so only organisers may ask for one."""

from collections.abc import Iterable
from tempfile import TemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import FileResponse, HttpRequest
from django.views.decorators.http import require_safe

from tournament import access
from tournament.pages.site.drawing import File, league_site, series_site
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import find_league
from tournament.queries.series import find_series


@require_safe
def league_zip(request: HttpRequest, slug: str) -> FileResponse:
    actor = actor_of(request)
    league = find_league(actor, slug)
    access.require_organiser(actor, league)
    return _zipped(slug, league_site(league))


@require_safe
def series_zip(request: HttpRequest, slug: str) -> FileResponse:
    actor = actor_of(request)
    series = find_series(actor, slug)
    access.require_organiser(actor)
    return _zipped(slug, series_site(series))


def _zipped(slug: str, files: Iterable[File]) -> FileResponse:
    spooled = TemporaryFile()  # noqa: SIM115  The response closes it.
    with ZipFile(spooled, "w", ZIP_DEFLATED) as archive:
        for path, content in files:
            archive.writestr(path, content)
    spooled.seek(0)
    return FileResponse(spooled, as_attachment=True, filename=f"{slug}-site.zip")
