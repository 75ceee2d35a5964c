"""How a player hears their news."""

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from tournament.actions import contacts, people
from tournament.pages.players.forms import NewsForm
from tournament.pages.players.own import own_player
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries.news import is_in_a_chat, topics_for


@never_cache
def preferences(request: HttpRequest) -> HttpResponse:
    actor, player = actor_of(request), own_player(request)
    topics = topics_for(actor) if settings.MAIL_ENABLED else []
    form = NewsForm(player, topics, request.POST or None, discord=bool(player.discord_id) or is_in_a_chat(player.pk))
    if form.is_valid():
        with refusals_on(form), transaction.atomic():
            people.set_mail(actor, player, form.cleaned_data["email"], wants_mail=form.cleaned_data["wants_mail"])
            contacts.mute_news(actor, player, form.muted)
            if "discord_id" in form.changed_data:
                contacts.set_discord_id(actor, player, form.cleaned_data["discord_id"])
            messages.success(request, _("Saved."))
            return redirect("me")
    return render(request, "players/mail.html", {"form": form})


@csrf_exempt  # Mail programs post here directly (RFC 8058), and the secret in the address is the proof.
def unsubscribe(request: HttpRequest, secret: str) -> HttpResponse:
    """Only a post unsubscribes, because mail filters open every link that they find."""
    done = request.method == "POST"
    if done:
        people.unsubscribe(secret)
    return render(request, "players/unsubscribe.html", {"done": done})
