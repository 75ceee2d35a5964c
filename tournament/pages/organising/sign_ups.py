"""How people get into a league: what its sign-up says, and who waits for a place or has yet to pay."""

from typing import get_args

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from tournament import limits
from tournament.actions import leagues, sign_ups
from tournament.competition.format import SETTINGS
from tournament.names import fold
from tournament.pages.organising.desk import Desk, desk_of, host_desk_of
from tournament.pages.organising.setting_forms import SettingsForm
from tournament.pages.parameters import posted_number
from tournament.pages.polling import render_live
from tournament.pages.refusals import refusals_as_messages, refusals_on
from tournament.queries.leagues import season_of
from tournament.queries.people import names_of
from tournament.queries.sign_ups import SignUp, Status, list_moves, sign_ups_in


def rules(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    league = desk.league
    form = SettingsForm(
        (it for it in SETTINGS.values() if it.page == "sign-up"), desk.season.settings, request.POST or None
    )
    form.fields["description"] = forms.CharField(
        label=_("Description"),
        required=False,
        max_length=limits.NOTE_LENGTH,
        initial=league.description,
        widget=forms.Textarea({"rows": 4}),
    )
    form.fields["place"] = forms.CharField(
        label=_("Where it is"), required=False, max_length=sign_ups.PLACE_LENGTH, initial=league.place
    )
    form.order_fields(["description", "place"])
    if form.is_valid():
        with refusals_on(form), transaction.atomic():
            typed = form.cleaned_data
            leagues.change_settings(desk.actor, league, form.applied_to)
            sign_ups.describe_league(desk.actor, league, description=typed["description"], place=typed["place"])
            messages.success(request, _("Saved."))
            return redirect("league-settings", slug)
    lede = _("Whoever opens the sign-up link sees the description, the place and the league's next date.")
    return render(request, "organising/form.html", desk.context | {"title": _("Sign-up"), "lede": lede, "form": form})


@require_safe
def lists(request: HttpRequest, slug: str) -> HttpResponse:
    desk = host_desk_of(request, slug)
    return render_live(
        request, "organising/sign_ups.html", (desk.league.edition, desk.season.head), lambda: _lists(desk)
    )


@require_POST
def decide(request: HttpRequest, slug: str, player: int) -> HttpResponse:
    desk = desk_of(request, slug)
    with refusals_as_messages(request):
        for decision in get_args(sign_ups.Decision):
            if request.POST.get("do") == decision:
                sign_ups.decide_sign_up(desk.actor, desk.league, player, decision)
                warn_if_over_cap(request, desk)
    return redirect("league-sign-ups", slug)


@require_POST
def paid(request: HttpRequest, slug: str) -> HttpResponse:
    desk = host_desk_of(request, slug)
    with refusals_as_messages(request):
        player = posted_number(request, "paid") or posted_number(request, "unpaid") or 0
        sign_ups.set_paid(desk.actor, desk.league, player, paid="paid" in request.POST)
        if "HX-Request" in request.headers:
            tile = {"player": player, "name": names_of([player])[player], "paid": "paid" in request.POST}
            return render(request, "organising/paid_tile.html", desk.context | tile)
    if "HX-Request" in request.headers:
        return HttpResponseClientRefresh()
    return redirect("league-sign-ups", slug)


def warn_if_over_cap(request: HttpRequest, desk: Desk) -> None:
    """After an act that may have added players to those whom the desk found."""
    players, cap = len(season_of(desk.league).active), desk.season.settings.cap
    if cap and players > max(cap, len(desk.season.active)):
        words = _("The league now has %(players)s players for %(cap)s places.")
        messages.warning(request, words % {"players": players, "cap": cap})


def _lists(desk: Desk) -> dict[str, object]:
    every = sign_ups_in(desk.actor, desk.league)
    names = names_of([it.player for it in every])

    def those(*statuses: str) -> list[tuple[SignUp, str]]:
        return [(it, names[it.player]) for it in every if it.status in statuses]

    payers = sorted(those(Status.ENTERED, Status.WAITING, Status.PENDING), key=lambda row: fold(row[1]))
    return desk.context | {
        "pending": those(Status.PENDING),
        "waiting": those(Status.WAITING),
        "declined": those(Status.DECLINED),
        "payers": payers,
        "to_refund": [name for it, name in those(Status.DECLINED, Status.WITHDRAWN) if it.paid],
        "moves": list_moves(desk.season),
        "tab": "league-roster" if desk.context["organises"] else "night",
    }
