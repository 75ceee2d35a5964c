"""What judges decide."""

from rest_framework.request import Request

from api.endpoint import Created
from api.paging import Page, page_of
from api.problems import Explained
from api.renaming import naming_moves_as_sent
from api.shapes import judging as shapes
from api.shapes.previews import NewRuling, Preview, Proposal
from tournament.access import Actor
from tournament.actions import rulings, verdicts
from tournament.models import League
from tournament.queries.disputes import decisions_of
from tournament.queries.leagues import find_ruling, season_of


def list_rulings(request: Request, league: League, query: shapes.RulingsQuery) -> Page[shapes.Ruling]:
    """A league's rulings, oldest first, with those that were reversed."""
    made = season_of(league).rulings.values()
    chosen = (it for it in made if query.stands in (None, it.stands) and query.round in (None, it.terms.round))
    return page_of(
        request, query, chosen, lambda it: (it.number,), lambda page: map(shapes.Ruling.of, decisions_of(page))
    )


def get_ruling(league: League, ruling: int) -> shapes.Ruling:
    """One ruling."""
    return shapes.Ruling.of(*decisions_of([find_ruling(season_of(league), ruling)]))


def preview_ruling(actor: Actor, league: League, body: Proposal) -> Preview:
    """See what a ruling would do.

    For judges and organisers. Nothing is saved.
    """
    with naming_moves_as_sent():
        return Preview.of(rulings.preview_ruling(actor, league, _proposed(league, body)))


def make_ruling(actor: Actor, league: League, body: NewRuling) -> Created[Preview]:
    """Make a ruling that you have previewed, or reverse one.

    For judges and organisers. If its effect would no longer be what you saw, the 409 has a new `preview`.
    """
    try:
        with naming_moves_as_sent():
            return Preview.of(rulings.make_ruling(actor, league, _proposed(league, body), body.token))
    except rulings.StalePreview as stale:
        raise Explained(stale, preview=Preview.of(stale.preview)) from None


def adjust_points(actor: Actor, league: League, body: shapes.Adjustment) -> Created[shapes.Ruling]:
    """Give a bonus or a penalty.

    For judges and organisers. It needs no preview, but is a ruling, and can be reversed like one.
    """
    return get_ruling(league, rulings.adjust_points(actor, league, body.player, body.points, body.reason))


def _proposed(league: League, body: Proposal) -> verdicts.Proposal:
    """Scores without places are read by the rule of the table's own game."""
    season = season_of(league)
    about = rulings.with_its_table(season, body.proposed())
    table = season.tables.get((about.round or 0, about.table or 0))
    return body.proposed(low_wins=table is not None and season.game_at(table).low_wins)
