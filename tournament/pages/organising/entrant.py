"""One player in one league: dropping and returning, penalties, byes and seating wishes."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from tournament import limits
from tournament.actions import drafts, night, roster
from tournament.actions.rulings import adjust_points
from tournament.pages.organising.desk import desk_of
from tournament.pages.organising.fields import PointsField, one_of
from tournament.pages.parameters import posted_number
from tournament.pages.refusals import refusals_as_messages, refusals_on
from tournament.queries.sittings import adjustments_of


class AdjustmentForm(forms.Form):
    kind = one_of(_("Kind"), {"penalty": _("Penalty"), "bonus": _("Bonus")}, initial="penalty")
    points = PointsField(label=_("Points"), widget=forms.TextInput({"inputmode": "decimal"}))
    reason = forms.CharField(
        label=_("Reason"), max_length=limits.NOTE_LENGTH, help_text=_("Anyone who can see the league can read it.")
    )


def entrant(request: HttpRequest, slug: str, player: int) -> HttpResponse:
    desk = desk_of(request, slug)
    season = desk.season
    if player not in season.players:
        raise Http404
    form = AdjustmentForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            data = form.cleaned_data
            points = abs(data["points"]) * (-1 if data["kind"] == "penalty" else 1)
            adjust_points(desk.actor, desk.league, player, points, data["reason"])
            messages.success(request, _("Saved. The standings show it."))
            return redirect("league-entrant", slug, player)
    page = {
        "form": form,
        "player": player,
        "name": desk.names[player],
        "held": season.held.get(player),
        "apart": {other: name for other, name in desk.names.items() if frozenset((player, other)) in season.apart},
        "others": {other: name for other, name in desk.names.items() if other != player},
        "adjustments": adjustments_of(season, player),
    }
    return render(request, "organising/entrant.html", desk.context | page)


@require_POST
def change(request: HttpRequest, slug: str, player: int) -> HttpResponse:
    desk = desk_of(request, slug)
    actor, league = desk.actor, desk.league
    with refusals_as_messages(request):
        match request.POST.get("do"):
            case "drop":
                roster.drop(actor, league, player)
            case "admit":
                roster.admit_guest(actor, league, player)
            case "return":
                roster.bring_back(actor, league, player)
            case "bye" | "no-bye" as wish:
                drafts.grant_bye(actor, league, player, granted=wish == "bye")
            case "hold":
                night.hold_at_table(actor, league, player, posted_number(request, "table"))
            case "apart" | "together" as wish:
                night.keep_apart(actor, league, player, posted_number(request, "other") or 0, apart=wish == "apart")
    return redirect("league-entrant", slug, player)
