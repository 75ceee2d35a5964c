"""A league's tables as files."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils.text import slugify
from django.utils.translation import gettext as _

from tournament.errors import Invalid
from tournament.files import listings
from tournament.files.sheets.writing import Format, write
from tournament.models import League
from tournament.queries.leagues import season_of
from tournament.queries.slices import WHOLE, Slice, sliced

__all__ = ["Export", "Format", "Subject", "export"]


class Subject(StrEnum):
    STANDINGS = "standings"
    SEATINGS = "seatings"
    RESULTS = "results"
    PLACINGS = "placings"


LISTINGS = {
    Subject.STANDINGS: listings.standings,
    Subject.SEATINGS: listings.seatings,
    Subject.PLACINGS: listings.placings,
}


@dataclass(frozen=True)
class Export:
    filename: str
    media_type: str
    content: bytes


def export(league: League, subject: Subject, format: Format, as_of: int | None = None, part: Slice = WHOLE) -> Export:
    """For anyone who may read the league: no export holds an address or a private link."""
    if part and subject is Subject.PLACINGS:
        raise Invalid(_("Final placings are of the whole season. For dates or one game, export the standings."))
    season = sliced(league, season_of(league, as_of), part)
    content = write(LISTINGS[subject](season) if subject in LISTINGS else listings.results(season, league), format)
    name = "-".join(filter(None, [league.slug, subject, *map(slugify, part.parameters.values())]))
    return Export(f"{name}.{format}", format.media_type, content)
