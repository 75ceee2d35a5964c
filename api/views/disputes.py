"""Questioning a move or a result."""

from rest_framework.request import Request

from api.endpoint import Created
from api.paging import Page, page_of
from api.renaming import naming_moves_as_sent
from api.shapes import judging as shapes
from tournament.access import Actor
from tournament.actions import disputes
from tournament.models import League
from tournament.queries.disputes import case_of, cases_of, judges_queue
from tournament.queries.leagues import find_dispute, season_of


def list_disputes(request: Request, actor: Actor, league: League, query: shapes.DisputesQuery) -> Page[shapes.Dispute]:
    """A league's disputes, oldest first."""
    season = season_of(league)
    chosen = (
        it for it in season.disputes.values() if query.open in (None, it.open) and query.round in (None, it.round)
    )
    return page_of(
        request,
        query,
        chosen,
        lambda dispute: (dispute.number,),
        lambda page: map(shapes.Dispute.of, cases_of(actor, league, season, page)),
    )


def get_dispute(actor: Actor, league: League, dispute: int) -> shapes.Dispute:
    """One dispute."""
    season = season_of(league)
    return shapes.Dispute.of(case_of(actor, league, season, find_dispute(season, dispute)))


def open_dispute(actor: Actor, league: League, body: shapes.NewDispute) -> Created[shapes.Dispute]:
    """Dispute a move or a result.

    For the table's players, judges and organisers. There is no deadline.
    """
    with naming_moves_as_sent():
        number = disputes.open_dispute(actor, league, body.round, body.table, body.reason, body.move_seq)
    return get_dispute(actor, league, number)


def answer_dispute(actor: Actor, league: League, dispute: int, body: shapes.Answer) -> Created[shapes.Dispute]:
    """Add your word to an open dispute.

    For the table's players, judges and organisers.
    """
    disputes.answer_dispute(actor, league, dispute, body.text)
    return get_dispute(actor, league, dispute)


def get_judges_queue(actor: Actor) -> Page[shapes.Matter]:
    """The tables that wait for a judge, in all leagues.

    For judges and organisers. The referee's findings come first, and then whatever has waited longest.
    """
    return Page([shapes.Matter.of(matter) for matter in judges_queue(actor)], None)
