"""What an organiser does with webhooks."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.actions.webhooks.targets import checked_url
from tournament.errors import Conflict, Invalid
from tournament.models import League, Webhook
from tournament.queries.webhooks import find_webhook
from tournament.state.writing import open_league

MOST_IN_A_LEAGUE = 10


def add_webhook(
    actor: Actor, league: League, url: str, form: str = Webhook.Form.JSON, *, turns: bool = False
) -> Webhook:
    """It gets a test at once, and then whatever happens from now on. With `turns` that includes whose turn it is."""
    access.require_organiser(actor, league)
    url = checked_url(url)
    if form not in Webhook.Form.values:
        raise Invalid(_("The form must be json or discord."), "form")
    with open_league(league, actor.tag) as log:
        if league.webhooks.filter(url=url).exists():
            raise Conflict(_("This league already has a webhook with that address."), "url")
        if league.webhooks.count() >= MOST_IN_A_LEAGUE:
            raise Conflict(_("A league takes at most %(most)s webhooks.") % {"most": MOST_IN_A_LEAGUE})
        return league.webhooks.create(url=url, form=form, revision=log.season.revision, turns=turns)


def set_webhook_turns(actor: Actor, league: League, webhook: int, *, turns: bool) -> Webhook:
    """Once they are on, it is told of the turns that stand, and then of each new one."""
    Webhook.objects.filter(pk=find_webhook(actor, league, webhook).pk).update(turns=turns)
    return find_webhook(actor, league, webhook)


@transaction.atomic
def remove_webhook(actor: Actor, league: League, webhook: int) -> None:
    # Django deletes the deliveries first, and the worker takes the webhook before them.
    for found in Webhook.objects.filter(pk=find_webhook(actor, league, webhook).pk).select_for_update():
        found.delete()


def try_webhook(actor: Actor, league: League, webhook: int) -> Webhook:
    """Has it called at the next tick, even if Cantina had given up: with what it has missed, or else with a test."""
    found = find_webhook(actor, league, webhook)
    Webhook.objects.filter(pk=found.pk).update(test_wanted=True, failures=0, due_at=timezone.now())
    return find_webhook(actor, league, webhook)
