"""Making and revoking API tokens."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tournament.actions.tokens import create_token, revoke_token
from tournament.pages.addresses import full_address
from tournament.pages.integrations.forms import TokenForm
from tournament.pages.refusals import refusals_on
from tournament.pages.resending import shown_once
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import list_leagues
from tournament.queries.tokens import list_tokens


@shown_once("tokens")
@never_cache
def tokens(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    existing = list_tokens(actor)
    form = TokenForm(request.POST if request.method == "POST" else None, list_leagues(actor))
    if form.is_valid():
        chosen = form.cleaned_data
        with refusals_on(form):
            secret = create_token(actor, chosen["name"], read_only=chosen["may"] == "read", league=chosen["league"])
            # No redirect, because the secret would have to be stored somewhere to survive one.
            command = f'curl -H "Authorization: Bearer {secret}" {full_address(request, "/api/v1/me/")}'
            return render(request, "integrations/new_token.html", {"secret": secret, "command": command})
    return render(request, "integrations/tokens.html", {"tokens": existing, "form": form})


@require_POST
def revoke(request: HttpRequest, token: int) -> HttpResponse:
    revoke_token(actor_of(request), token)
    messages.success(request, _("The token no longer works."))
    return redirect("tokens")
