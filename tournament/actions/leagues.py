"""A league's beginning, its settings and its end."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.actions.inputs import checked_name
from tournament.actions.roster import enrol_in, move_up
from tournament.actions.settings import checked_settings
from tournament.competition.calendar import Calendar
from tournament.competition.format import OTHER_GAME, Settings
from tournament.errors import Conflict, Invalid
from tournament.log import store
from tournament.log.league_events import (
    KeptApart,
    LeagueCreated,
    PlayerHeld,
    SeasonEnded,
    SeasonReopened,
    SettingsChanged,
)
from tournament.models import League
from tournament.models.leagues import new_edition
from tournament.models.secrets import new_secret
from tournament.names import tidy
from tournament.queries.leagues import SLUG, season_of
from tournament.state.club import lock_club, open_roster
from tournament.state.writing import LeagueLog, open_league


def create_league(
    actor: Actor,
    slug: str,
    game: str,
    settings: Settings | None = None,
    *,
    name: str = "",
    public: bool = True,
    game_name: str = "",
) -> League:
    access.require_organiser(actor)
    if not SLUG.fullmatch(slug):
        raise Invalid(_("A league's address takes 1 to 50 letters, digits, hyphens and underscores."), "slug")
    name = checked_name(name or slug)
    created = LeagueCreated(game, checked_settings(game, settings or Settings()), seed=secrets.randbits(63))
    game_name = _checked_game_name(game, game_name)
    try:
        with transaction.atomic():
            lock_club()  # Players are often entered in the same transaction, and this lock must come first.
            store.create(f"league:{slug}")
            league = League.objects.create(
                slug=slug, name=name, game_name=game_name, public=public, stream_id=f"league:{slug}"
            )
            with open_league(league, actor.tag) as log:
                log.add(created)
    except IntegrityError:
        raise Conflict(_("There is already a league called “%(slug)s”.") % {"slug": slug}, "slug") from None
    return league


@transaction.atomic
def start_new_season(
    actor: Actor, old: League, slug: str, name: str = "", *, players: Iterable[int] | None = None, end_old: bool = False
) -> League:
    """A league with the old one's settings and wishes, but none of its dates.

    Without `players`, it has the active members. Its sign-up link is new, and open if the old one is.
    """
    access.require_organiser(actor)
    lock_club()
    season = season_of(old)
    settings = replace(season.settings, calendar=Calendar(season.settings.calendar.zone))
    league = create_league(actor, slug, season.game, settings, name=name, public=old.public, game_name=old.game_name)
    with open_league(league, actor.tag) as log:
        enrol_in(log, sorted(season.active if players is None else players))
        entered = log.season.active
        apart = sorted((min(pair), max(pair)) for pair in season.apart if pair <= entered)
        log.add(*(KeptApart(pair, True) for pair in apart))
        log.add(*(PlayerHeld(player, table) for player, table in sorted(season.held.items()) if player in entered))
    old.refresh_from_db()
    _update(league, sign_up_open=old.sign_up_open, description=old.description, place=old.place)
    if end_old:
        end_season(actor, old)
    return league


def change_settings(actor: Actor, league: League, settings: Settings | Callable[[Settings], Settings]) -> None:
    """Scoring applies to the whole season at once. The calendar has actions of its own, and is left as it is.

    A function is given the settings as they are under the lock, so that it undoes nobody else's change.
    """
    access.require_organiser(actor, league)
    with open_roster(league, actor.tag) as log:
        now = log.season.settings
        new = replace(settings(now) if callable(settings) else settings, calendar=now.calendar)
        if log.season.ended and (new.scoring, new.finals.level) != (now.scoring, now.finals.level):
            raise Conflict(_("This season is over, and that would change its final table. Reopen it first."))
        set_settings(log, new)
        move_up(log)


def set_settings(log: LeagueLog, settings: Settings) -> None:
    settings = checked_settings(log.season.game, settings)
    if settings != log.season.settings:
        log.add(SettingsChanged(settings))


def present_league(actor: Actor, league: League, *, name: str, public: bool, game_name: str | None = None) -> None:
    """Changes what the league and its game are called, and who may see it. None leaves the game's name as it is."""
    access.require_organiser(actor, league)
    named = F("game_name") if game_name is None else _checked_game_name(season_of(league).game, game_name)
    _update(league, name=checked_name(name), public=public, game_name=named)


def set_sign_up(actor: Actor, league: League, *, open: bool, new_link: bool = False) -> None:
    access.require_organiser(actor, league)
    _update(league, sign_up_open=open, sign_up_link=new_secret() if new_link else F("sign_up_link"))


def end_season(actor: Actor, league: League) -> None:
    """No more rounds are seated. Results, disputes and rulings stay possible."""
    access.require_organiser(actor, league)
    with open_league(league, actor.tag) as log:
        if not log.season.ended:
            log.add(SeasonEnded())


def reopen_season(actor: Actor, league: League) -> None:
    access.require_organiser(actor, league)
    with open_roster(league, actor.tag) as log:
        if log.season.ended:
            log.add(SeasonReopened())
            move_up(log)


def _checked_game_name(game: str, name: str) -> str:
    if not tidy(name):
        return ""
    if game != OTHER_GAME:
        raise Invalid(_("This game has its name already. Only a game played by results can be named."), "game_name")
    return checked_name(name, "game_name")


def _update(league: League, **changes: object) -> None:
    League.objects.filter(pk=league.pk).update(edition=new_edition(), **changes)
    league.refresh_from_db()
