"""What Cantina keeps for other programs."""

import secrets
from base64 import b64encode
from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tournament.models.leagues import League

SECRET_PREFIX = "whsec_"


def new_signing_secret() -> str:
    """In the form that Standard Webhooks libraries take."""
    return SECRET_PREFIX + b64encode(secrets.token_bytes(24)).decode()


class Receipt(models.Model):
    """The first answer to a request that carried an `Idempotency-Key`."""

    key = models.CharField(max_length=64, unique=True)
    request_digest = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField()
    body = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)


class Webhook(models.Model):
    """It has no queue of its own: it is a place in the league's stream, and a time at which to read on."""

    class Form(models.TextChoices):
        JSON = "json", _("Signed JSON, for your own program")
        DISCORD = "discord", _("Messages, for a Discord channel")

    league = models.ForeignKey(League, models.CASCADE, related_name="webhooks")
    url = models.URLField(max_length=500)
    form = models.CharField(max_length=16, choices=Form, default=Form.JSON)
    secret = models.CharField(max_length=64, default=new_signing_secret)
    revision = models.PositiveIntegerField()
    """The league's events up to here have been dealt with."""
    test_wanted = models.BooleanField(default=True)
    """Whether to call even if there is nothing to tell."""
    failures = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, default=timezone.now)
    """None once Cantina has stopped trying."""
    turns = models.BooleanField(default=False)
    """Whether it is also told whose turn it is in online games."""
    turns_told = models.JSONField(default=dict)
    """For each game being played, the `seq` up to which it has been dealt with."""
    pending = models.JSONField(null=True)
    """The message being tried, so that each try carries the same news under the same id."""

    @property
    def host(self) -> str:
        """What can be shown of the address where others may be looking."""
        return urlsplit(self.url).netloc


class Delivery(models.Model):
    """One attempt to call a webhook."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    at = models.DateTimeField(default=timezone.now)
    revision = models.PositiveIntegerField()
    """Where it would leave the webhook."""
    events = models.PositiveSmallIntegerField()
    status = models.PositiveSmallIntegerField(null=True)
    error = models.CharField(max_length=200, default="")
    """Empty if it was delivered."""
