"""Work that waits for the scheduler outside any stream."""

from django.contrib.auth.models import User
from django.db import models
from django.utils import timezone

from tournament.models.people import Player


class Letter(models.Model):
    """One e-mail to a player or an account. Its text is dropped once it is dealt with; its key keeps it to once."""

    key = models.CharField(max_length=160, unique=True)
    topic = models.CharField(max_length=16, default="")
    """Empty for what a player cannot turn off by itself."""
    player = models.ForeignKey(Player, models.CASCADE, null=True)
    user = models.ForeignKey(User, models.CASCADE, null=True)
    subject = models.TextField()
    body = models.TextField()
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    expires_at = models.DateTimeField()
    sent_at = models.DateTimeField(null=True)
    error = models.CharField(max_length=300, default="")
    """Why the latest try failed, for organisers."""


class Heartbeat(models.Model):
    """One row: when the scheduler last ran."""

    at = models.DateTimeField()


class Downtime(models.Model):
    """A gap between two ticks, during which players' clocks stood still."""

    off_at = models.DateTimeField(primary_key=True)
    back_at = models.DateTimeField()
