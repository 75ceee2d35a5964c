"""A league's webhooks. An address such as Discord's is itself a secret, so a token that only reads cannot see them."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.errors import NotFound
from tournament.models import Delivery, League, Webhook


def list_webhooks(actor: Actor, league: League) -> QuerySet[Webhook]:
    access.require_organiser(actor, league)
    return league.webhooks.order_by("pk")


def find_webhook(actor: Actor, league: League, webhook: int) -> Webhook:
    found = list_webhooks(actor, league).filter(pk=webhook).first()
    if found is None:
        raise NotFound(_("This league has no such webhook."))
    return found


def deliveries_of(webhook: Webhook) -> QuerySet[Delivery]:
    """Newest first."""
    return webhook.deliveries.order_by("-pk")


def has_a_failing_webhook(league: League) -> bool:
    return league.webhooks.filter(failures__gt=0).exists()
