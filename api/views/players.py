"""The club's players, across all its leagues."""

from collections.abc import Iterator
from typing import Literal

from django.db import transaction
from msgspec import UNSET
from rest_framework.request import Request

from api.paging import Page, Paging, page_of, page_of_rows
from api.shapes import players as shapes
from api.shapes.base import people
from api.shapes.rounds import Table
from tournament import access
from tournament.access import Actor
from tournament.actions import contacts, erasure
from tournament.actions import people as actions
from tournament.models import League
from tournament.queries import careers
from tournament.queries.agenda import agendas_of
from tournament.queries.people import authors_of, find_player, names_of
from tournament.queries.ratings import club_ratings
from tournament.queries.staff import search_players


def get_caller(actor: Actor) -> shapes.Caller:
    """Whose token this is, and what it may do."""
    role: Literal["organiser", "judge"] | None = "organiser" if actor.organiser else "judge" if actor.judge else None
    return shapes.Caller(
        account=authors_of([actor.tag])[actor.tag] if actor.user else None,
        role=role,
        player=people([actor.player], names_of([actor.player]))[0] if actor.player else None,
        read_only=actor.read_only,
        league=League.objects.get(pk=actor.only_league).slug if actor.only_league else None,
        hosts=actor.slugs_as("host") or UNSET,
        judges=actor.slugs_as("judge") or UNSET,
    )


def get_agenda(actor: Actor) -> shapes.Agenda:
    """Where you sit, and what is waiting for you.

    Empty unless the token is a player's.
    """
    tables = [
        shapes.Engagement(
            agenda.league.slug,
            Table.of(actor, agenda.league, agenda.season, at.table, names_of(at.table.players)),
            at.to_move,
            at.to_confirm,
        )
        for agenda in (agendas_of(actor, actor.player) if actor.player else ())
        for at in agenda.engagements
    ]
    return shapes.Agenda(tables)


def list_players(request: Request, actor: Actor, query: shapes.PlayersQuery) -> Page[shapes.ClubPlayer]:
    """All the club's players, by id.

    For organisers.
    """
    found = search_players(actor, query.search)
    if query.external_id is not None:
        found = found.filter(external_id=query.external_id) if query.external_id.isprintable() else found.none()
    return page_of_rows(request, query, found, ["id"], lambda page: map(shapes.ClubPlayer.of, page))


def get_player(actor: Actor, player: int) -> shapes.Career:
    """A player's career, in the leagues that you may see."""
    found = find_player(actor, player)
    return shapes.Career(
        found.pk,
        found.name,
        [shapes.Campaign.of(campaign) for campaign in careers.campaigns_of(actor, found.pk)],
        [shapes.GameRating.of(rated) for rated in careers.ratings_of(actor, found.pk)],
        [shapes.Rivalry(*vars(rivalry).values()) for rivalry in careers.rivalries_of(actor, found.pk)],
    )


def list_placings(request: Request, actor: Actor, player: int, query: Paging) -> Page[shapes.Placing]:
    """A player's results, newest first."""
    rows, order = careers.placings_of(actor, find_player(actor, player).pk), ["-date", "-league_id", "-round", "-table"]
    return page_of_rows(request, query, rows, order, lambda page: map(shapes.Placing.of, page))


def rename_player(actor: Actor, player: int, body: shapes.Renaming) -> shapes.ClubPlayer:
    """Rename a player, or set their external id.

    For organisers.
    """
    found = find_player(actor, player)
    with transaction.atomic():
        if body.external_id is not UNSET:
            contacts.set_external_id(actor, found, body.external_id)
        if body.name is not UNSET or body.external_id is UNSET:
            actions.rename_player(actor, found, body.name or "")
    return shapes.ClubPlayer.of(found)


def erase_player(actor: Actor, player: int) -> None:
    """Erase a player's name and address, for good.

    For organisers. No score or rank changes.
    """
    erasure.erase_player(actor, find_player(actor, player))


def merge_players(actor: Actor, player: int, body: shapes.Merger) -> shapes.Career:
    """Merge another entry for the same person into this one.

    For organisers.
    """
    kept, merged = find_player(actor, player), find_player(actor, body.merged)
    actions.merge_players(actor, kept, merged, even_if_playing=body.even_if_playing)
    return get_player(actor, player)


def get_contact(actor: Actor, player: int) -> shapes.Contact:
    """A player's address and secret.

    For that player and for organisers. The secret can write, so a token that only reads, or is for one league, is
    refused.
    """
    found = find_player(actor, player)
    access.require_player_or_organiser(actor, None, found.pk)
    return shapes.Contact.of(found)


def set_contact(actor: Actor, player: int, body: shapes.ContactChange) -> shapes.Contact:
    """Set a player's address, and which news they get.

    For that player and for organisers.
    """
    found = find_player(actor, player)
    with transaction.atomic():
        actions.set_mail(actor, found, body.email, wants_mail=body.wants_mail)
        if body.muted_news is not UNSET:
            contacts.mute_news(actor, found, body.muted_news)
        if body.discord_id is not UNSET:
            contacts.set_discord_id(actor, found, body.discord_id)
    return shapes.Contact.of(found)


def renew_secret(actor: Actor, player: int) -> shapes.Contact:
    """Give a player a new secret, and stop the old private link from working.

    For that player and for organisers.
    """
    found = find_player(actor, player)
    actions.revoke_link(actor, found)
    return shapes.Contact.of(found)


def list_ratings(request: Request, actor: Actor, query: shapes.RatingsQuery) -> Page[shapes.Rating]:
    """The club's ratings, over the leagues that you may see.

    They are in the order of ids, which no new result can change between two pages. Sort them by `rating`.
    """
    ratings = club_ratings(actor, query.game, query.game_name)

    def rated(players: list[int]) -> Iterator[shapes.Rating]:
        for person in people(players, names_of(players)):
            rating = ratings[person.player]
            yield shapes.Rating(person.player, person.name, rating.value, rating.mu, rating.sigma, rating.games)

    return page_of(request, query, sorted(ratings), lambda player: (player,), rated)
