"""A judge's pages for warnings and disqualifications."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe

from tournament import access, limits
from tournament.actions.warnings import give_warning, withdraw_warning
from tournament.pages.organising.desk import Desk
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries.floor import warnings_for
from tournament.queries.leagues import find_league, season_of
from tournament.state.floor import is_disqualified


class WarningForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        max_length=limits.NOTE_LENGTH,
        help_text=_("Only judges, organisers and this player can read it."),
        widget=forms.Textarea({"rows": 2}),
    )


@require_safe
def overview(request: HttpRequest, slug: str) -> HttpResponse:
    desk = _judges_desk(request, slug)
    given = warnings_for(desk.actor, desk.league, desk.season)
    page = {"warnings": given[::-1], "names": desk.names, "tab": "league-disputes"}
    return render(request, "floor/warnings.html", desk.context | page)


def give(request: HttpRequest, slug: str, player: int) -> HttpResponse:
    desk = _judges_desk(request, slug)
    season = desk.season
    if player not in season.players:
        raise Http404
    form = WarningForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            out = "disqualify" in request.POST
            give_warning(desk.actor, desk.league, player, form.cleaned_data["reason"], disqualify=out)
            words = _("%(name)s is disqualified.") if out else _("%(name)s is warned.")
            messages.success(request, words % {"name": desk.names[player]})
            return redirect("warning-give", slug, player)
    page = {
        "form": form,
        "player": player,
        "name": desk.names[player],
        "warnings": warnings_for(desk.actor, desk.league, season, player),
        "disqualified": is_disqualified(season, player),
        "playing": [table for table in season.tables.values() if player in table.players and not table.settled],
        "tab": "league-disputes",
    }
    return render(request, "floor/warn.html", desk.context | page)


@require_POST
def withdraw(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    desk = _judges_desk(request, slug)
    withdraw_warning(desk.actor, desk.league, number)
    messages.success(request, _("It is withdrawn."))
    season = season_of(desk.league)
    return redirect("warning-give", slug, season.now_known_as(season.floor.warnings[number].player))


def _judges_desk(request: HttpRequest, slug: str) -> Desk:
    actor = actor_of(request)
    league = find_league(actor, slug)
    access.require_judge(actor, league)
    return Desk(actor, league, season_of(league))
