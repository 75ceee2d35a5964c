"""A league's players."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from tournament.actions import leagues, roster
from tournament.pages.addresses import full_address, private_link
from tournament.pages.organising.desk import desk_of
from tournament.pages.organising.fields import NamesField
from tournament.pages.organising.sign_ups import warn_if_over_cap
from tournament.pages.parameters import posted_number, posted_numbers
from tournament.pages.refusals import refusals_as_messages, refusals_on
from tournament.queries.people import club_players
from tournament.queries.sign_ups import UNDECIDED


class NamesForm(forms.Form):
    names = NamesField(label=_("Names"), help_text=_("One a line. A name that the club knows means that player."))
    namesakes = forms.BooleanField(label=_("They are new people, even if the club knows the name"), required=False)


def players(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    form = NamesForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            added = roster.add_players(desk.actor, desk.league, **form.cleaned_data)
            members = desk.season.members
            new = sum(player.pk not in members for player in added)
            messages.success(request, ngettext("%(new)s player added.", "%(new)s players added.", new) % {"new": new})
            if already := [player.name for player in added if player.pk in members]:
                messages.info(request, _("Already in the league: %(names)s.") % {"names": ", ".join(already)})
            warn_if_over_cap(request, desk)
            return redirect("league-roster", slug)
    settings, asking = desk.season.settings, desk.league.registrations.filter(status__in=UNDECIDED).count()
    page = {
        "asking": asking,
        "has_lists": asking or settings.cap or settings.approval or settings.entry_fee,
        "form": form,
        "names": desk.names,
        "others": club_players().filter(bot=False).exclude(enrolments__league=desk.league),
        "sign_up": full_address(request, reverse("join", args=[desk.league.sign_up_link])),
    }
    return render(request, "organising/roster.html", desk.context | page)


@require_POST
def enrol(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    with refusals_as_messages(request):
        if "bots" in request.POST:
            roster.add_bots(desk.actor, desk.league, posted_number(request, "bots") or 0)
        else:
            roster.enrol(desk.actor, desk.league, posted_numbers(request, "players"))
        warn_if_over_cap(request, desk)
    return redirect("league-roster", slug)


@require_POST
def sign_up_link(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    leagues.set_sign_up(desk.actor, desk.league, open="close" not in request.POST, new_link="new" in request.POST)
    return redirect("league-roster", slug)


@require_safe
def link_cards(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    people = club_players().filter(
        bot=False, enrolments__league=desk.league, enrolments__dropped=False, enrolments__guest=False
    )
    cards = [(player.name, private_link(request, player)) for player in people]
    return render(request, "organising/link_cards.html", desk.context | {"cards": cards})
