"""Telling other programs what happens in a league."""

from tournament.actions.webhooks.delivering import deliver_due
from tournament.actions.webhooks.subscribing import add_webhook, remove_webhook, set_webhook_turns, try_webhook

__all__ = ["add_webhook", "deliver_due", "remove_webhook", "set_webhook_turns", "try_webhook"]
