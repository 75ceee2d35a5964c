"""Those who sign in: organisers and judges. Players need no account."""

from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournament import limits
from tournament.models.appointments import LeagueRole
from tournament.models.leagues import League
from tournament.models.people import Player


class Role(models.TextChoices):
    ORGANISER = "organiser", _("Organiser")
    JUDGE = "judge", _("Judge")


class Member(models.Model):
    """It outlives the closing of its account, so that erasing the player still finds that."""

    user = models.OneToOneField(User, models.CASCADE, related_name="member")
    role = models.CharField(max_length=16, choices=Role)
    """Empty for an account that has roles only in single leagues."""
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="members")


class Invitation(models.Model):
    """A link that makes one account."""

    digest = models.CharField(max_length=64, unique=True)
    role = models.CharField(max_length=16, choices=Role)
    invited_by = models.ForeignKey(User, models.CASCADE, null=True)
    """None on the link that makes the first organiser."""
    expires_at = models.DateTimeField()
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="invitations")
    league_role = models.CharField(max_length=16, choices=LeagueRole, default="")
    """An invitation to one league has these two, and an empty `role`."""


class Token(models.Model):
    """Lets a program act as its owner, or with less."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    read_only = models.BooleanField(default=False)
    league = models.ForeignKey(League, models.CASCADE, null=True)
    created_at = models.DateTimeField(default=timezone.now)
