"""A league's own hosts and judges."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tournament.actions import accounts, appointments
from tournament.models import LeagueRole
from tournament.pages.addresses import full_address
from tournament.pages.organising.desk import Desk, desk_of
from tournament.pages.organising.fields import one_of
from tournament.pages.refusals import refusals_on
from tournament.pages.resending import shown_once
from tournament.queries.people import club_players
from tournament.queries.staff import list_accounts, list_appointments, organisers


class AppointmentForm(forms.Form):
    def __init__(self, desk: Desk, request: HttpRequest) -> None:
        super().__init__(request.POST or None)
        people = club_players().filter(
            bot=False, enrolments__league=desk.league, enrolments__dropped=False, enrolments__guest=False
        )
        names = list_accounts(desk.actor).exclude(pk__in=organisers()).values_list("username", flat=True)
        groups = (
            (_("A player, as host"), [(f"player:{player.pk}", player.name) for player in people]),
            (_("An account, as host"), [(f"{LeagueRole.HOST}:{name}", name) for name in names]),
            (_("An account, as judge"), [(f"{LeagueRole.JUDGE}:{name}", name) for name in names]),
        )
        self.fields["who"] = forms.ChoiceField(label=_("Who"), choices=[("", ""), *(it for it in groups if it[1])])
        lengths = {"night": _("For one night: tonight, or else the next date"), "season": _("For the season")}
        self.fields["length"] = one_of(_("How long"), lengths, initial="night")


def staff(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    form = AppointmentForm(desk, request)
    if form.is_valid():
        with refusals_on(form):
            kind, _colon, who = form.cleaned_data["who"].partition(":")
            one_night = form.cleaned_data["length"] == "night"
            if kind == "player":
                appointments.appoint_player(desk.actor, desk.league, int(who), one_night=one_night)
                messages.success(request, _("They are appointed. Their own page now leads to Tonight."))
            else:
                appointments.appoint_account(desk.actor, desk.league, who, kind, one_night=one_night)
                messages.success(request, _("They are appointed."))
            return redirect("league-staff", slug)
    page = {"form": form, "appointments": list_appointments(desk.actor, desk.league)}
    return render(request, "organising/staff.html", desk.context | page)


@shown_once("club-accounts")
@require_POST
@never_cache
def invite(request: HttpRequest, slug: str) -> HttpResponse:
    desk, role = desk_of(request, slug), request.POST.get("role", "")
    link = full_address(request, accounts.invite_to_league(desk.actor, desk.league, role))
    return render(
        request, "accounts/invited.html", {"link": link, "role": role, "done": reverse("league-staff", args=[slug])}
    )


@require_POST
def dismiss(request: HttpRequest, slug: str, appointment: int) -> HttpResponse:
    desk = desk_of(request, slug)
    appointments.dismiss(desk.actor, desk.league, appointment)
    messages.success(request, _("The appointment has ended."))
    return redirect("league-staff", slug)
