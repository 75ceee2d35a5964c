"""The worker's part. Events go in order and at least once: a webhook moves on only when its target has said yes."""

from datetime import timedelta
from http import HTTPStatus
from threading import Lock

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament.actions import letters
from tournament.actions.webhooks import calling, messages
from tournament.actions.webhooks.calling import Status
from tournament.models import Delivery, Webhook
from tournament.queries.due import due_webhooks
from tournament.queries.webhooks import deliveries_of

GONE = {Webhook.Form.JSON.value: {410}, Webhook.Form.DISCORD.value: {401, 404, 410}}
"""The answers that stop a webhook. Discord shuts out whoever keeps calling one that has been deleted."""
CLAIM = timedelta(minutes=2)
"""How long a webhook is left to the worker that took it."""
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=10), timedelta(hours=1)
LONGEST_WAIT_ASKED_FOR = timedelta(days=1)
MOST_FAILURES = 80
"""About three days."""
LOG_LENGTH = 100

_delivering = Lock()


def deliver_due() -> None:
    """Takes one of a worker's threads at most, so that slow targets cannot hold up a round."""
    if not _delivering.acquire(blocking=False):
        return
    try:
        for webhook in due_webhooks(timezone.now()).select_related("league"):
            if Webhook.objects.filter(pk=webhook.pk, due_at=webhook.due_at).update(due_at=timezone.now() + CLAIM):
                _deliver(webhook)
    finally:
        _delivering.release()


def _deliver(webhook: Webhook) -> None:
    this, message = Webhook.objects.filter(pk=webhook.pk), messages.next_message(webhook)
    dealt_with = {"revision": message.revision, "turns_told": message.games, "pending": None, "failures": 0}
    dealt_with |= {"test_wanted": False} if webhook.test_wanted else {}  # One may be asked for meanwhile.
    if not (message.notices or webhook.test_wanted or webhook.pending):
        this.update(**dealt_with, due_at=timezone.now())
        return
    webhook.pending = message.outline
    this.update(pending=webhook.pending)
    status, error = _call(webhook, messages.body_for(webhook, message.events, message.revision, message.turns))
    afterwards = _after_failure(webhook, status) if error else dealt_with | {"due_at": timezone.now()}
    with transaction.atomic():
        if this.update(**afterwards):
            webhook.deliveries.create(revision=message.revision, events=message.notices, status=status, error=error)
            Delivery.objects.filter(pk__in=deliveries_of(webhook).values("pk")[LOG_LENGTH:]).delete()
            if afterwards["due_at"] is None:
                letters.tell_of_stopped_webhook(webhook, error)


def _call(webhook: Webhook, body: bytes) -> tuple[Status | None, str]:
    try:
        status = calling.post(messages.url_for(webhook), body, messages.headers_for(webhook, body, timezone.now()))
    except calling.NoAnswer as failure:
        return None, str(failure)[:200]
    if 200 <= status < 300:
        return status, ""
    if status in GONE[webhook.form]:
        return status, _("It answered with an error. The address is no longer in use, so Cantina has stopped.")
    if int(status) == HTTPStatus.TOO_MANY_REQUESTS:
        return status, _("It asked Cantina to wait.")
    redirect = _("It answered with a redirect, which Cantina does not follow.")
    return status, redirect if 300 <= status < 400 else _("It answered with an error.")


def _after_failure(webhook: Webhook, status: Status | None) -> dict[str, object]:
    failures, wait = webhook.failures + 1, min(FIRST_WAIT * 2 ** min(webhook.failures, 10), LONGEST_WAIT)
    if status:
        wait = max(wait, min(status.retry_after, LONGEST_WAIT_ASKED_FOR))
    stops = failures >= MOST_FAILURES or status in GONE[webhook.form]
    return {"failures": failures, "due_at": None if stops else timezone.now() + wait}
