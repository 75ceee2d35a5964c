"""The club's accounts and players, as its organisers see them."""

from django.contrib.auth.models import User
from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.errors import NotFound
from tournament.models import Appointment, Invitation, League, LeagueRole, Player, Role
from tournament.names import fold
from tournament.queries.people import club_players, find_player


def accounts() -> QuerySet[User]:
    """The club's organisers and judges."""
    return User.objects.filter(Q(member__role__in=Role.values) | Q(is_superuser=True), is_active=True)


def judges_of(league: League) -> QuerySet[User]:
    """The club's, and the league's own."""
    own = _current(league).filter(role=LeagueRole.JUDGE).values("user")
    return accounts() | User.objects.filter(pk__in=own, is_active=True)


def username_for(typed: str) -> str | None:
    """As the account spells it. SQLite ignores the case of ASCII letters only, so names are compared here."""
    same = [name for name in User.objects.values_list("username", flat=True) if name.casefold() == typed.casefold()]
    return typed if typed in same else next(iter(same), None)


def organisers() -> QuerySet[User]:
    return User.objects.filter(Q(member__role=Role.ORGANISER) | Q(is_superuser=True), is_active=True)


def list_accounts(actor: Actor) -> QuerySet[User]:
    access.require_organiser(actor, to_read=True)
    every = User.objects.filter(Q(member__isnull=False) | Q(is_superuser=True), is_active=True)
    return every.select_related("member__player").order_by("username")


def list_appointments(actor: Actor, league: League) -> QuerySet[Appointment]:
    access.require_organiser(actor, league, to_read=True)
    return _current(league).select_related("user", "player").order_by("pk")


def find_account(actor: Actor, user: int) -> User:
    account = list_accounts(actor).filter(pk=user).first()
    if account is None:
        raise NotFound(_("There is no such account."))
    return account


def open_invitations(actor: Actor) -> QuerySet[Invitation]:
    access.require_organiser(actor, to_read=True)
    return (
        Invitation.objects.filter(expires_at__gt=timezone.now()).select_related("invited_by", "league").order_by("pk")
    )


def club_has_accounts() -> bool:
    return User.objects.filter(is_active=True).exclude(password__startswith="!").exists()


def search_players(actor: Actor, part_of_name: str) -> QuerySet[Player]:
    """Each with its number of `leagues`."""
    access.require_organiser(actor, to_read=True)
    return club_players().filter(folded__contains=fold(part_of_name)).annotate(leagues=Count("enrolments"))


def find_player_to_manage(actor: Actor, player: int) -> Player:
    """With their address and private link, which only organisers may read."""
    access.require_organiser(actor, to_read=True)
    found = find_player(actor, player)
    if found.erased:
        raise NotFound(_("This player has been erased."))
    return found


def _current(league: League) -> QuerySet[Appointment]:
    return league.appointments.filter(Q(until=None) | Q(until__gt=timezone.now())).exclude(user__is_active=False)
