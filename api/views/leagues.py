"""Leagues and their settings."""

from dataclasses import replace

from django.db import transaction
from msgspec import UNSET, structs
from rest_framework.request import Request

from api.endpoint import Created
from api.paging import Page, page_of_rows
from api.shapes import leagues as shapes
from api.shapes.base import Person
from api.shapes.settings import Settings
from tournament import access
from tournament.access import Actor
from tournament.actions import leagues
from tournament.competition import format
from tournament.models import League
from tournament.queries import leagues as queries
from tournament.queries.people import names_of
from tournament.state.finals import champion


def list_leagues(request: Request, actor: Actor, query: shapes.LeaguesQuery) -> Page[shapes.LeagueSummary]:
    """The leagues that you may see, newest first."""
    filters = {"summary__game": query.game, "summary__ended": query.ended}
    found = queries.list_leagues(actor).filter(**{name: value for name, value in filters.items() if value is not None})
    return page_of_rows(request, query, found, ["-id"], lambda page: map(shapes.LeagueSummary.of, page))


def get_league(league: League) -> shapes.League:
    """A league, with its settings and calendar."""
    season = queries.season_of(league)
    winner = champion(season)
    return shapes.League(
        **structs.asdict(shapes.LeagueSummary.of(league)),
        settings=Settings.of(season.settings),
        calendar=shapes.Calendar.of(season),
        champion=Person(winner, names_of([winner])[winner]) if winner else None,
    )


def create_league(actor: Actor, body: shapes.NewLeague) -> Created[shapes.League]:
    """Create a league.

    For organisers.
    """
    settings = (body.settings or Settings()).applied_to(format.Settings())
    if body.calendar:
        settings = replace(settings, calendar=body.calendar.planned())
    league = leagues.create_league(
        actor, body.slug, body.game, settings, name=body.name, public=body.public, game_name=body.game_name
    )
    return get_league(league)


@transaction.atomic
def change_league(actor: Actor, league: League, body: shapes.LeagueChange) -> shapes.League:
    """Change a league's name or settings, end its season or reopen it.

    For organisers. What you leave out stays as it is. A change of scoring applies to the whole season at once,
    so an ended season must be reopened for it.
    """
    if body.ended is False:
        leagues.reopen_season(actor, league)
    if body.settings is not UNSET:
        leagues.change_settings(actor, league, body.settings.applied_to)
    if body.ended is True:
        leagues.end_season(actor, league)
    given = body.given()
    leagues.present_league(
        actor,
        league,
        name=given.get("name", league.name),
        public=given.get("public", league.public),
        game_name=given.get("game_name"),
    )
    return get_league(league)


def start_next_season(actor: Actor, league: League, body: shapes.NextSeason) -> Created[shapes.League]:
    """Start a new league with this one's settings, players and wishes.

    For organisers.
    """
    return get_league(leagues.start_new_season(actor, league, body.slug, body.name, end_old=body.end_this))


def get_sign_up_link(actor: Actor, league: League) -> shapes.SignUpLink:
    """The link by which players sign up.

    For organisers. The link can add players, so a token that only reads is refused.
    """
    access.require_organiser(actor, league)
    return shapes.SignUpLink(league.sign_up_open, league.sign_up_link)


def set_sign_up_link(actor: Actor, league: League, body: shapes.SignUpChange) -> shapes.SignUpLink:
    """Open, close or renew the sign-up link.

    For organisers.
    """
    leagues.set_sign_up(actor, league, open=body.open, new_link=body.new_link)
    return get_sign_up_link(actor, league)
