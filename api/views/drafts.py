"""Seating the next round. Hosts draft and publish. Wishes and byes are for organisers."""

from django.utils.translation import gettext as _

from api.endpoint import Created, Prepared
from api.problems import Explained
from api.shapes import drafts as shapes
from api.shapes.rounds import Round
from api.shapes.standings import Moment
from api.views.rounds import get_round
from tournament import access
from tournament.access import Actor
from tournament.actions import drafts, night, rounds
from tournament.errors import NotFound, Stale
from tournament.models import League
from tournament.queries.drafts import review_draft
from tournament.queries.leagues import season_of
from tournament.queries.people import names_of


def get_draft(actor: Actor, league: League) -> shapes.Draft:
    """The draft, with what to know before publishing it."""
    season = season_of(league)
    if (review := review_draft(actor, league, season)) is None:
        raise NotFound(_("There is no draft."))
    return shapes.Draft.of(review, names_of(season.players))


def draft_round(actor: Actor, league: League, body: shapes.NewDraft) -> Prepared[Created[shapes.Draft]]:
    """Draft the next round.

    It seats those who are checked in or, while check-in is closed, all who have not dropped or said that they
    will miss the date. It replaces any draft.
    """
    save = drafts.prepare_draft(actor, league, finals=body.finals)

    def saved() -> shapes.Draft:
        save()
        return get_draft(actor, league)

    return saved


def discard_draft(actor: Actor, league: League) -> None:
    """Discard the draft."""
    drafts.discard_draft(actor, league)


def swap_players(actor: Actor, league: League, body: shapes.Swap) -> shapes.Draft:
    """Swap two players in the draft."""
    drafts.swap_players(actor, league, *body.players, draft=body.draft)
    return get_draft(actor, league)


def move_player(actor: Actor, league: League, body: shapes.Transfer) -> shapes.Draft:
    """Move a player to another table of the draft."""
    drafts.move_player(actor, league, body.player, body.table, draft=body.draft)
    return get_draft(actor, league)


def publish_round(actor: Actor, league: League, body: shapes.Publication) -> Created[Round]:
    """Publish the draft as the next round.

    If the draft has changed, or people have come or gone, nothing is published: the 409 offers a `draft` that fits.
    """
    try:
        number = rounds.publish_round(actor, league, body.draft)
    except Stale as stale:
        raise Explained(stale, draft=get_draft(actor, league)) from None
    return get_round(actor, league, number, Moment())


def get_wishes(actor: Actor, league: League) -> shapes.Wishes:
    """The wishes that drafts try to respect."""
    access.require_organiser(actor, league, to_read=True)
    return shapes.Wishes.of(season_of(league))


def keep_apart(actor: Actor, league: League, body: shapes.Apart) -> shapes.Wishes:
    """Keep two players apart, or stop doing so."""
    night.keep_apart(actor, league, *body.players, apart=body.apart)
    return get_wishes(actor, league)


def hold_at_table(actor: Actor, league: League, body: shapes.Hold) -> shapes.Wishes:
    """Keep a player at one table, or stop doing so."""
    night.hold_at_table(actor, league, body.player, body.table)
    return get_wishes(actor, league)


def grant_bye(actor: Actor, league: League, body: shapes.Bye) -> shapes.Wishes:
    """Grant a bye, or take one back."""
    drafts.grant_bye(actor, league, body.player, body.round, granted=body.granted)
    return get_wishes(actor, league)
