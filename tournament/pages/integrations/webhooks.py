"""A league's webhooks, and the log of each."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tournament.actions.webhooks import add_webhook, remove_webhook, set_webhook_turns, try_webhook
from tournament.pages.integrations.forms import WebhookForm
from tournament.pages.polling import render_live
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import find_league, season_of
from tournament.queries.webhooks import deliveries_of, find_webhook, list_webhooks

TAB = "league-settings"


def webhooks(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    league = find_league(actor, slug)
    existing = list_webhooks(actor, league)
    form = WebhookForm(request.POST if request.method == "POST" else None)
    if not season_of(league).online:
        del form.fields["turns"]
    if form.is_valid():
        with refusals_on(form):
            webhook = add_webhook(actor, league, **form.cleaned_data)
            messages.success(request, _("Added. A test is on its way."))
            return redirect("webhook", slug, webhook.pk)
    context = {"league": league, "tab": TAB, "webhooks": existing, "form": form}
    return render(request, "integrations/webhooks.html", context)


@require_safe
def log(request: HttpRequest, slug: str, webhook: int) -> HttpResponse:
    actor = actor_of(request)
    league = find_league(actor, slug)
    found = find_webhook(actor, league, webhook)

    def context() -> dict[str, object]:
        season = season_of(league)
        page = {"league": league, "tab": TAB, "webhook": found, "deliveries": deliveries_of(found)}
        return page | {"zone": season.settings.calendar.zone, "online": season.online}

    return render_live(request, "integrations/webhook.html", (found.revision, found.due_at), context)


@require_POST
def try_now(request: HttpRequest, slug: str, webhook: int) -> HttpResponse:
    actor = actor_of(request)
    try_webhook(actor, find_league(actor, slug), webhook)
    messages.success(request, _("It will be called in a moment."))
    return redirect("webhook", slug, webhook)


@require_POST
def set_turns(request: HttpRequest, slug: str, webhook: int) -> HttpResponse:
    actor = actor_of(request)
    set_webhook_turns(actor, find_league(actor, slug), webhook, turns="turns" in request.POST)
    messages.success(request, _("Saved."))
    return redirect("webhook", slug, webhook)


@require_POST
def remove(request: HttpRequest, slug: str, webhook: int) -> HttpResponse:
    actor = actor_of(request)
    remove_webhook(actor, find_league(actor, slug), webhook)
    messages.success(request, _("The webhook is removed."))
    return redirect("webhooks", slug)
