"""The league table, now and at any time before."""

import msgspec
from django.utils.translation import gettext as _
from rest_framework.request import Request

from api.paging import address_after
from api.shapes import standings as shapes
from tournament.errors import Invalid
from tournament.models import League
from tournament.queries.leagues import season_of
from tournament.queries.people import names_of
from tournament.queries.placings import final_placings
from tournament.queries.sittings import outings_of
from tournament.queries.slices import sliced
from tournament.queries.standings import find_row, league_table, sliced_table


def get_standings(request: Request, league: League, query: shapes.StandingsQuery) -> shapes.Standings:
    """The standings.

    Best first. `next` holds on to the revision, so a result that arrives between two pages moves nobody across them.
    With dates or a game, it lists only those who took part.
    """
    revision, start = _position(query)
    table, stop = sliced_table(league, season_of(league, revision), query.part, query.through), start + query.limit
    following = address_after(request, (table.revision, stop)) if stop < len(table.rows) else None
    return msgspec.convert(table.as_json(start, stop) | {"next": following}, shapes.Standings)


def explain_standing(league: League, player: int, query: shapes.SliceQuery) -> shapes.Explanation:
    """Why one player stands where they do."""
    season = sliced(league, season_of(league, query.as_of), query.part)
    table = league_table(season)
    row = find_row(season, table, player)
    return shapes.Explanation(
        season.revision,
        msgspec.convert(row.as_json(table.extras), shapes.Standing),
        shapes.Gap(**vars(row.below_by)) if row.below_by else None,
        [shapes.Outing.of(outing) for outing in outings_of(season, row.standing.player, names_of(season.players))],
    )


def get_final_placings(request: Request, league: League, query: shapes.PlacingsQuery) -> shapes.FinalPlacings:
    """One order from first to last, finals included.

    The finals never change the standings, so the two can differ.
    """
    revision, start = _position(query)
    placings, stop = final_placings(season_of(league, revision)), start + query.limit
    following = address_after(request, (placings.revision, stop)) if stop < len(placings.places) else None
    return msgspec.convert(placings.as_json(start, stop) | {"next": following}, shapes.FinalPlacings)


def _position(query: shapes.StandingsQuery | shapes.PlacingsQuery) -> tuple[int | None, int]:
    """The revision that a reading holds on to, and the row at which this page starts."""
    match query.position:
        case ():
            return query.as_of, 0
        case (revision, start) if start >= 0:
            return revision, start
    raise Invalid(_("That cursor is not from this list."), "cursor")
