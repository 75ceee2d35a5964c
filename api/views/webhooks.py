"""A league's webhooks, and the club's mail. They are for organisers, with a token that can write."""

from rest_framework.request import Request

from api.endpoint import Created
from api.paging import Page, Paging, page_of_rows
from api.shapes import webhooks as shapes
from tournament.access import Actor
from tournament.actions import webhooks
from tournament.models import League
from tournament.queries import webhooks as queries
from tournament.queries.mail import mail_failures


def list_webhooks(actor: Actor, league: League) -> Page[shapes.Webhook]:
    """A league's webhooks."""
    return Page([shapes.Webhook.of(webhook) for webhook in queries.list_webhooks(actor, league)], None)


def add_webhook(actor: Actor, league: League, body: shapes.NewWebhook) -> Created[shapes.Webhook]:
    """Add a webhook.

    It gets a test at once, and then the league's events from now on.
    """
    return shapes.Webhook.of(webhooks.add_webhook(actor, league, body.url, body.form, turns=body.turns))


def change_webhook(actor: Actor, league: League, webhook: int, body: shapes.WebhookChange) -> shapes.Webhook:
    """Turn a webhook's turn notices on or off."""
    return shapes.Webhook.of(webhooks.set_webhook_turns(actor, league, webhook, turns=body.turns))


def remove_webhook(actor: Actor, league: League, webhook: int) -> None:
    """Remove a webhook."""
    webhooks.remove_webhook(actor, league, webhook)


def try_webhook(actor: Actor, league: League, webhook: int) -> shapes.Webhook:
    """Have a webhook called now.

    It gets what it has missed, or else a test. This also restarts one that has stopped.
    """
    return shapes.Webhook.of(webhooks.try_webhook(actor, league, webhook))


def list_deliveries(
    request: Request, actor: Actor, league: League, webhook: int, query: Paging
) -> Page[shapes.Delivery]:
    """A webhook's latest calls, newest first."""
    attempts = queries.deliveries_of(queries.find_webhook(actor, league, webhook))
    return page_of_rows(request, query, attempts, ["-id"], lambda page: map(shapes.Delivery.of, page))


def list_mail_failures(actor: Actor) -> Page[shapes.MailFailure]:
    """Which of the club's letters have failed lately, and why."""
    return Page([shapes.MailFailure(**vars(failure)) for failure in mail_failures(actor)], None)
