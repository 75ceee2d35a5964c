"""Several leagues under one table, or side by side as divisions."""

from fractions import Fraction

import msgspec
from rest_framework.request import Request

from api.endpoint import Created
from api.paging import Page, Paging, page_of, page_of_rows
from api.shapes import series as shapes
from tournament import access
from tournament.access import Actor
from tournament.actions import series as actions
from tournament.queries import series as queries
from tournament.queries.leagues import find_league
from tournament.queries.series import find_series, series_table


def list_series(request: Request, actor: Actor, query: Paging) -> Page[shapes.Series]:
    """The series of which you may see a league, newest first."""
    return page_of_rows(request, query, queries.list_series(actor), ["-id"], lambda page: map(shapes.Series.of, page))


def create_series(actor: Actor, body: shapes.NewSeries) -> Created[shapes.Series]:
    """Make a series.

    For organisers.
    """
    return get_series(actor, actions.create_series(actor, body.slug, _plan(actor, body)).slug)


def get_series(actor: Actor, series: str) -> shapes.Series:
    """A series: its leagues, and how they add up."""
    return shapes.Series.of(find_series(actor, series))


def change_series(actor: Actor, series: str, body: shapes.SeriesPlan) -> shapes.Series:
    """Replace a series' name, leagues and scoring.

    For organisers.
    """
    actions.change_series(actor, find_series(actor, series), _plan(actor, body))
    return get_series(actor, series)


def delete_series(actor: Actor, series: str) -> None:
    """Delete a series.

    For organisers. Its leagues and their results stay.
    """
    actions.delete_series(actor, find_series(actor, series))


def get_series_standings(request: Request, actor: Actor, series: str, query: Paging) -> Page[shapes.SeriesStanding]:
    """A series' standings, best first.

    They are worked out from the leagues that you may see, as those stand now. Divisions follow one another.
    """
    table = series_table(actor, find_series(actor, series))
    return page_of(
        request,
        query,
        table.rows,
        lambda row: (row.rank, row.player),
        lambda page: (msgspec.convert(table.row_as_json(row), shapes.SeriesStanding) for row in page),
    )


def get_division_moves(actor: Actor, series: str) -> shapes.DivisionMoves:
    """Who would go up and down if the divisions ended now.

    For organisers.
    """
    found = find_series(actor, series)
    access.require_organiser(actor, to_read=True)
    table = series_table(actor, found)
    return shapes.DivisionMoves(
        [
            shapes.DivisionMove(it.player, table.names[it.player], it.division + 1, it.place, it.goes_to + 1, it.close)
            for it in table.moves()
        ]
    )


def start_next_divisions(actor: Actor, series: str, body: shapes.NextDivisions) -> Created[shapes.Series]:
    """Start the next season of a series of divisions.

    For organisers. It makes a league for each division, under a new series.
    """
    changes = {choice.player: choice.goes_to and choice.goes_to - 1 for choice in body.players}
    old, name = find_series(actor, series), body.name or body.slug
    new = actions.start_next_divisions(actor, old, name, changes, slug=body.slug, end_old=body.end_old)
    return get_series(actor, new.slug)


def _plan(actor: Actor, body: shapes.SeriesPlan) -> actions.SeriesPlan:
    access.require_organiser(actor)
    leagues = [(find_league(actor, it.league), Fraction(1) if it.weight is None else it.weight) for it in body.leagues]
    return actions.SeriesPlan(body.name, leagues, body.points, body.best, body.promote)
