"""Roles in one league."""

from django.contrib.auth.models import User
from django.db import models
from django.utils.translation import gettext_lazy as _

from tournament.models.leagues import League
from tournament.models.people import Player


class LeagueRole(models.TextChoices):
    HOST = "host", _("Host")
    JUDGE = "judge", _("Judge")


class Appointment(models.Model):
    """An account as a league's judge or host, or a player as its host."""

    league = models.ForeignKey(League, models.CASCADE, related_name="appointments")
    role = models.CharField(max_length=16, choices=LeagueRole)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="appointments")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="appointments")
    until = models.DateTimeField(null=True)
    """None is the whole season."""
