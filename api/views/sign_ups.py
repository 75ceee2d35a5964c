"""Asking for a place in a league: the waiting list, approval and payment."""

from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.request import Request

from api.paging import Page, page_of
from api.shapes import sign_ups as shapes
from tournament.access import Actor
from tournament.actions import sign_ups as actions
from tournament.errors import NotFound
from tournament.models import League
from tournament.queries import sign_ups
from tournament.queries.leagues import league_for_sign_up, season_of
from tournament.queries.people import names_of


def get_sign_up_details(query: shapes.EventQuery) -> shapes.SignUpDetails:
    """What a sign-up link is for, and whether places are left.

    It needs no token.
    """
    league = league_for_sign_up(query.secret)
    season = season_of(league)
    names = league.slug, league.name, season.game, league.game_name, league.description, league.place
    places = sign_ups.places_left(season), sign_ups.waiting_list(league).count(), season.settings.approval
    return shapes.SignUpDetails(*names, sign_ups.coming_date(season, timezone.now()), season.ended, *places)


def get_description(league: League) -> shapes.Description:
    """A league's description and place."""
    return shapes.Description(league.description, league.place)


def set_description(actor: Actor, league: League, body: shapes.Description) -> shapes.Description:
    """Set a league's description and place.

    For organisers.
    """
    actions.describe_league(actor, league, description=body.description, place=body.place)
    return get_description(league)


def list_sign_ups(
    request: Request, actor: Actor, league: League, query: shapes.RegistrationsQuery
) -> Page[shapes.Registration]:
    """Everyone who has a place or has asked for one, by id.

    For hosts and organisers.
    """
    every = sorted(sign_ups.sign_ups_in(actor, league), key=lambda it: it.player)
    chosen = [it for it in every if query.status in (None, it.status) and query.paid in (None, it.paid)]
    names = names_of([it.player for it in chosen])
    return page_of(
        request, query, chosen, lambda it: (it.player,), lambda page: (shapes.Registration.of(it, names) for it in page)
    )


def decide_sign_up(actor: Actor, league: League, player: int, body: shapes.SignUpDecision) -> shapes.Registration:
    """Approve a sign-up, decline it, or let someone in.

    For organisers. Someone who is approved gets a place if one is free, and otherwise waits by when they asked.
    """
    actions.decide_sign_up(actor, league, player, body.decision)
    return _registration(league, player)


def set_paid(actor: Actor, league: League, player: int, body: shapes.Payment) -> shapes.Registration:
    """Say whether a player has paid.

    For hosts and organisers, in a league with `entry_fee`.
    """
    actions.set_paid(actor, league, player, paid=body.paid)
    return _registration(league, player)


def get_own_sign_ups(actor: Actor) -> shapes.Registrations:
    """Your sign-ups that wait, were declined, or have just got a place.

    Empty unless the token is a player's.
    """
    own = sign_ups.own_sign_ups(actor)
    return shapes.Registrations([shapes.Registration.of(it, names_of([it.player])) for it in own])


def withdraw_sign_up(actor: Actor, body: shapes.SignUpWithdrawal) -> None:
    """Stop waiting for a place, as the player whose token you hold."""
    actions.withdraw_sign_up(actor, body.league)


def _registration(league: League, player: int) -> shapes.Registration:
    if (found := sign_ups.sign_up_of(league, player)) is None:
        raise NotFound(_("That player has not asked for a place."))
    return shapes.Registration.of(found, names_of([player]))
