"""Organisers and judges, who come by invitation."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.actions.appointments import checked_league_role
from tournament.actions.inputs import checked_email
from tournament.errors import Conflict, Invalid, NotFound
from tournament.models import Invitation, League, Member, Player, Role
from tournament.models.secrets import digest_of, new_secret
from tournament.queries.staff import organisers, username_for
from tournament.state.club import lock_club

INVITATION_LIFE = timedelta(days=7)


@transaction.atomic
def first_organiser_link() -> str | None:
    """The path of a one-time link that makes the first organiser. None once one is able to sign in."""
    Invitation.objects.filter(invited_by=None).delete()
    return None if organisers().exclude(password__startswith="!").exists() else _invite(Role.ORGANISER, None)


def invite(actor: Actor, role: str) -> str:
    """The path of a link that makes one account, good for a week."""
    access.require_organiser(actor)
    return _invite(_checked_role(role), actor.user)


def invite_to_league(actor: Actor, league: League, role: str) -> str:
    """The same, for an account that judges or hosts this league and has no other role."""
    access.require_organiser(actor)
    return _invite("", actor.user, league=league, league_role=checked_league_role(role))


def withdraw_invitation(actor: Actor, invitation: int) -> None:
    access.require_organiser(actor)
    Invitation.objects.filter(pk=invitation).delete()


def find_invitation(secret: str) -> Invitation:
    invitation = Invitation.objects.filter(digest=digest_of(secret), expires_at__gt=timezone.now()).first()
    if invitation is None:
        raise NotFound(_("This invitation has been used or has expired. Ask an organiser for a new one."))
    return invitation


def accept_invitation(secret: str, username: str, password: str, email: str = "") -> User:
    invitation = find_invitation(secret)
    user = _unsaved_account(username, email)
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), "password") from None
    user.set_password(password)
    with transaction.atomic():
        used, _counts = invitation.delete()
        if not used:
            raise Conflict(_("Someone has just used this invitation."))
        _admit(user, invitation.role)
        if invitation.league:
            invitation.league.appointments.create(user=user, role=invitation.league_role)
        return user


@transaction.atomic
def create_program_account(actor: Actor, username: str, role: str) -> User:
    """An account with no password, which can act only through its tokens."""
    access.require_organiser(actor)
    user = _unsaved_account(username, "")
    user.set_unusable_password()
    return _admit(user, _checked_role(role))


@transaction.atomic
def set_role(actor: Actor, user: User, role: str | None) -> None:
    """None closes the account. Its address goes, and its name stays on what it did.

    An empty role leaves it only the roles that single leagues have given it.
    """
    access.require_organiser(actor)
    lock_club()
    if role != Role.ORGANISER:
        check_another_organiser(user)
        Invitation.objects.filter(invited_by=user).delete()
        user.is_superuser = False
    if role is None:
        user.email = ""
        user.appointments.all().delete()
    else:
        Member.objects.update_or_create(user=user, defaults={"role": role and _checked_role(role)})
    user.is_active = role is not None
    user.save(update_fields=["is_superuser", "is_active", "email"])


@transaction.atomic
def link_player(actor: Actor, user: User, player: Player | None) -> None:
    """Says which player an organiser or judge is, so that they can play while signed in."""
    access.require_organiser(actor)
    lock_club()
    if player and player.members.filter(user__is_active=True).exclude(user=user).exists():
        raise Conflict(_("Another account is already linked to this player."), "player")
    if user.is_superuser:
        Member.objects.get_or_create(user=user, defaults={"role": Role.ORGANISER})
    Member.objects.filter(user=user).update(player=player)


def check_another_organiser(leaving: User) -> None:
    """Under the club's lock, so that two organisers cannot remove each other at once."""
    can_sign_in = organisers().exclude(password__startswith="!")
    if list(can_sign_in) == [leaving]:
        raise Conflict(_("The club needs an organiser. Invite another one first."))


def _invite(role: str, invited_by: int | None, **more: object) -> str:
    secret, expires_at = new_secret(), timezone.now() + INVITATION_LIFE
    Invitation.objects.create(
        digest=digest_of(secret), role=role, invited_by_id=invited_by, expires_at=expires_at, **more
    )
    return f"/invite/{secret}/"


def _checked_role(role: str) -> str:
    if role not in Role.values:
        raise Invalid(_("The role must be organiser or judge."), "role")
    return role


def _unsaved_account(username: str, email: str) -> User:
    user = User(username=User.normalize_username(username.strip()), email=checked_email(email))
    try:
        user.clean_fields(exclude=["password", "email"])
    except ValidationError as error:
        raise Invalid(" ".join(error.messages), "username") from None
    return user


def _admit(user: User, role: str) -> User:
    taken = Conflict(_("That username is taken."), "username")
    if username_for(user.username):
        raise taken
    try:
        user.save()
    except IntegrityError:
        raise taken from None
    Member.objects.create(user=user, role=role)
    return user
