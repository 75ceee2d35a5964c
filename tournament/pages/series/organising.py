"""Making a series, and starting the next season of its divisions."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from tournament import access, limits
from tournament.access import Actor
from tournament.actions import series as actions
from tournament.amounts import read_points, read_points_list, write_points
from tournament.competition.series import Move
from tournament.errors import Invalid
from tournament.models import Series
from tournament.pages.parameters import is_number
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import list_leagues
from tournament.queries.series import SeriesTable, find_series, series_table


class SeriesForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=limits.NAME_LENGTH)
    kind = forms.ChoiceField(
        label=_("How the leagues come together"),
        choices=[
            ("sum", _("Each player's league points are added up")),
            ("places", _("Each league's final places earn points")),
            ("divisions", _("They are divisions, side by side")),
        ],
        initial="sum",
        widget=forms.RadioSelect,
    )
    points = forms.CharField(
        label=_("Points for each place"),
        initial="25, 18, 15, 12, 10, 8, 6, 4, 2, 1",
        required=False,
        help_text=_("From first place down. Later places earn nothing."),
    )
    best = forms.IntegerField(
        label=_("Count only each player's best leagues"),
        required=False,
        help_text=_("How many. Empty counts them all."),
    )
    promote = forms.IntegerField(
        label=_("Players who go up and down"),
        initial=2,
        required=False,
    )

    def __init__(self, data: QueryDict | None, actor: Actor, series: Series | None) -> None:
        entries = list(series.entries.all()) if series else []
        super().__init__(data, initial=_initial(series) if series else None)
        chosen = {entry.league_id: entry for entry in entries}
        # A series' own leagues come first, in its order. The others follow, oldest first.
        others = list_leagues(actor).exclude(pk__in=chosen).order_by("pk")
        self.leagues = [*(entry.league for entry in entries), *others]
        for league in self.leagues:
            entry = chosen.get(league.pk)
            weight = write_points(Fraction(entry.weight)) if entry else ""
            self.fields[f"in-{league.pk}"] = forms.BooleanField(required=False, initial=bool(entry))
            self.fields[f"weight-{league.pk}"] = forms.CharField(
                required=False, initial="" if weight == "1" else weight
            )
            self.fields[f"division-{league.pk}"] = forms.IntegerField(
                required=False, initial=entry.position + 1 if entry else None
            )

    @property
    def rows(self) -> list[tuple[Any, ...]]:
        return [(it, *(self[f"{part}-{it.pk}"] for part in ("in", "weight", "division"))) for it in self.leagues]

    def plan(self) -> actions.SeriesPlan:
        data = self.cleaned_data
        chosen = [league for league in self.leagues if data[f"in-{league.pk}"]]
        if data["kind"] == "divisions":
            chosen.sort(key=lambda league: data[f"division-{league.pk}"] or actions.MOST_LEAGUES)
            return actions.SeriesPlan(data["name"], [(it, Fraction(1)) for it in chosen], promote=data["promote"] or 0)
        points = read_points_list(data["points"]) if data["kind"] == "places" else ()
        weighted = [(league, read_points(data[f"weight-{league.pk}"] or "1", "leagues")) for league in chosen]
        return actions.SeriesPlan(data["name"], weighted, points, data["best"])


def _initial(series: Series) -> dict[str, object]:
    kind = "divisions" if series.promote is not None else "places" if series.points else "sum"
    points = "; ".join(write_points(Fraction(each)) for each in series.points)
    given = {
        "name": series.name,
        "kind": kind,
        "points": points or None,
        "best": series.best,
        "promote": series.promote,
    }
    return {field: value for field, value in given.items() if value is not None}


def edit(request: HttpRequest, slug: str | None = None) -> HttpResponse:
    actor = actor_of(request)
    access.require_organiser(actor)
    series = find_series(actor, slug) if slug else None
    form = SeriesForm(request.POST or None, actor, series)
    if form.is_valid():
        with refusals_on(form):
            if series:
                actions.change_series(actor, series, form.plan())
            else:
                series = _made_already(form.plan()) or actions.create_series(actor, None, form.plan())
            return redirect("series", series.slug)
    return render(request, "series/edit.html", {"form": form, "series": series})


def _made_already(plan: actions.SeriesPlan) -> Series | None:
    """The same form, sent twice."""
    alike = Series.objects.filter(name=plan.name, best=plan.best, promote=plan.promote)
    wanted = list(map(str, plan.points)), [(league.pk, str(weight)) for league, weight in plan.leagues]
    for series in alike:
        if (series.points, list(series.entries.order_by("position").values_list("league", "weight"))) == wanted:
            return series
    return None


@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    actions.delete_series(actor, find_series(actor, slug))
    messages.success(request, gettext("The series is deleted. Its leagues are as they were."))
    return redirect("series-list")


class NextSeasonForm(forms.Form):
    name = forms.CharField(label=_("Name of the new season"), max_length=limits.NAME_LENGTH)
    end_old = forms.BooleanField(label=_("End this season of each division"), required=False, initial=True)


def next_season(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    access.require_organiser(actor)
    table = series_table(actor, find_series(actor, slug))
    if following := Series.objects.filter(follows=table.series).first():
        return redirect("series", following.slug)
    form, moves = NextSeasonForm(request.POST or None), table.moves()
    if form.is_valid():
        with refusals_on(form):
            name, end_old = form.cleaned_data["name"], form.cleaned_data["end_old"]
            new = actions.start_next_divisions(actor, table.series, name, _chosen(request, moves), end_old=end_old)
            messages.success(request, gettext("The new divisions are ready. Give each its dates under Settings."))
            return redirect("series", new.slug)
    context = {
        "form": form,
        "series": table.series,
        "numbers": [str(number) for number in range(1, len(table.leagues) + 1)],
        "divisions": [(league, _rows(request, table, moves, at)) for at, league in enumerate(table.leagues)],
    }
    return render(request, "series/next_season.html", context)


def _rows(
    request: HttpRequest, table: SeriesTable, moves: Sequence[Move], division: int
) -> list[tuple[Move, str, str]]:
    return [
        (move, table.names[move.player], request.POST.get(f"player-{move.player}", str(move.goes_to + 1)))
        for move in moves
        if move.division == division
    ]


def _chosen(request: HttpRequest, moves: Sequence[Move]) -> dict[int, int | None]:
    """As the organiser saw and left them, even if a result has come in since."""
    sent = {move.player: request.POST.get(f"player-{move.player}") for move in moves}
    if not all(is_number(text) for text in sent.values() if text):
        raise Invalid(gettext("Choose a division for each player from the list."))
    return {player: int(text) - 1 if text else None for player, text in sent.items() if text is not None}
