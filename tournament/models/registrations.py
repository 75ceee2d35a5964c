"""Who has asked for a place in a league. Only those who get one enter its history."""

from django.db import models
from django.utils import timezone

from tournament.models.leagues import League
from tournament.models.people import Player


class Registration(models.Model):
    class Status(models.TextChoices):
        PENDING = "pending"
        WAITING = "waiting"
        ENTERED = "entered"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    league = models.ForeignKey(League, models.CASCADE, related_name="registrations", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="registrations")
    status = models.CharField(max_length=16, choices=Status)
    link = models.CharField(max_length=32, default="")
    """The sign-up link that they came by. Empty for someone whom an organiser entered."""
    asked_at = models.DateTimeField(default=timezone.now)
    """The waiting list is in this order."""
    let_in_at = models.DateTimeField(null=True)
    """Set only for those who had to wait."""
    paid = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["league", "player"], name="registered_once")]
