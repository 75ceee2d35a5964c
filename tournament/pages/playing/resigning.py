"""Resigning an online game."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournament.actions import resigning
from tournament.pages.refusals import refusals_as_messages
from tournament.pages.visitors import actor_of
from tournament.queries.games import find_game


@require_POST
def resign(request: HttpRequest, id: str) -> HttpResponse:
    actor = actor_of(request)
    with refusals_as_messages(request):
        resigning.resign(actor, find_game(actor, id).id)
        messages.success(request, _("You have resigned. Nobody is waiting for you now."))
    return redirect("game", id)
