"""A league's own judges and hosts."""

from datetime import datetime

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.errors import Conflict, Invalid, NotFound
from tournament.models import Appointment, League, LeagueRole
from tournament.queries.leagues import season_of
from tournament.queries.people import club_players
from tournament.state.club import lock_club
from tournament.state.floor import is_disqualified
from tournament.state.season import A_NIGHT, Season


@transaction.atomic
def appoint_player(actor: Actor, league: League, player: int, *, one_night: bool = False) -> Appointment:
    """Makes one of the league's players its host, who acts by their own private link."""
    access.require_organiser(actor, league)
    lock_club()
    season = season_of(league)
    if player not in season.members or not club_players().filter(pk=player, bot=False).exists():
        raise Invalid(_("Choose one of this league's members."), "player")
    if is_disqualified(season, player):
        raise Conflict(_("A player who is disqualified cannot host."), "player")
    return _appoint(league, LeagueRole.HOST, one_night, player_id=player)


@transaction.atomic
def appoint_account(actor: Actor, league: League, username: str, role: str, *, one_night: bool = False) -> Appointment:
    """Accounts belong to the whole club, so a token for one league cannot appoint one."""
    access.require_organiser(actor)
    lock_club()
    user = User.objects.filter(username=username, is_active=True).first() if username.isprintable() else None
    if user is None:
        raise Invalid(_("The club has no account of that name."), "account")
    return _appoint(league, checked_league_role(role), one_night, user_id=user.pk)


def dismiss(actor: Actor, league: League, appointment: int) -> None:
    access.require_organiser(actor, league)
    ended, _counts = league.appointments.filter(pk=appointment).delete()
    if not ended:
        raise NotFound(_("There is no such appointment."))


def checked_league_role(role: str) -> str:
    if role not in LeagueRole.values:
        raise Invalid(_("The role must be host or judge."), "role")
    return role


def _appoint(league: League, role: str, one_night: bool, **holder: int) -> Appointment:
    """A second appointment to the same role only changes how long it lasts."""
    league.appointments.filter(role=role, **holder).delete()
    until = _end_of_night(season_of(league)) if one_night else None
    return league.appointments.create(role=role, until=until, **holder)


def _end_of_night(season: Season) -> datetime:
    """Of the one that is under way or else of the next date, so that a host can be appointed days ahead."""
    now = timezone.now()
    under_way = season.doors_open(now) or (season.last_round and now < season.last_round.published_at + season.night)
    return max(now, now if under_way else season.next_date or now) + A_NIGHT
