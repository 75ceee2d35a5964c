"""Buttons that stand on several pages. Each leads back to the page that it was on."""

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tournament.actions import floor
from tournament.competition.results import Result
from tournament.errors import Invalid
from tournament.log.codec import from_plain, to_plain
from tournament.pages.parameters import posted_number
from tournament.pages.refusals import refusals_as_messages
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import find_league

_STANDING = "table-standing"


def sealed(standing: Result) -> str:
    """The button carries the standing that it shows, so that nobody enters one that they have not seen."""
    return signing.dumps(to_plain(standing), salt=_STANDING)


@require_POST
def pause(request: HttpRequest, slug: str, round: int) -> HttpResponse:
    actor = actor_of(request)
    with refusals_as_messages(request):
        floor.pause_clock(actor, find_league(actor, slug), round, paused="resume" not in request.POST)
    return _back(request, "round", slug, round)


@require_POST
def extra_time(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    actor = actor_of(request)
    with refusals_as_messages(request):
        floor.set_extra_time(actor, find_league(actor, slug), round, table, posted_number(request, "minutes") or 0)
    return _back(request, "table-result", slug, round, table)


@require_POST
def count(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    actor = actor_of(request)
    with refusals_as_messages(request):
        if not floor.count_as_it_stands(actor, find_league(actor, slug), round, table, _seen(request)).settled:
            messages.success(request, _("Your entry is saved."))
            return redirect("table-result", slug, round, table)
        messages.success(request, _("Table %(table)s counts as it stood.") % {"table": table})
    return _back(request, "table-result", slug, round, table)


@require_POST
def call(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    actor = actor_of(request)
    at_table = actor, find_league(actor, slug), round, table
    with refusals_as_messages(request):
        if "take" in request.POST:
            floor.take_call(*at_table)
            messages.success(request, _("The call is yours. Go to table %(table)s.") % {"table": table})
            return redirect("table-result", slug, round, table)
        (floor.withdraw_call if "withdraw" in request.POST else floor.call_judge)(*at_table)
    return _back(request, "table-result", slug, round, table)


def _seen(request: HttpRequest) -> Result:
    try:
        return from_plain(signing.loads(request.POST.get("seen", ""), salt=_STANDING), Result)
    except signing.BadSignature:
        raise Invalid(_("That page was too old. Check the standing, then count it again.")) from None


def _back(request: HttpRequest, otherwise: str, *arguments: str | int) -> HttpResponse:
    came_from = request.POST.get("next", "")
    if came_from.startswith("/") and url_has_allowed_host_and_scheme(came_from, allowed_hosts=None):
        return redirect(came_from)
    return redirect(otherwise, *arguments)
