"""Starting a league, from nothing or from last season."""

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from games.registry import GAMES
from tournament import access, limits
from tournament.actions.leagues import create_league, start_new_season
from tournament.actions.roster import add_players
from tournament.competition.calendar import Calendar
from tournament.competition.format import OTHER_GAME, SETTINGS, Settings
from tournament.pages.options import OptionsForm
from tournament.pages.organising.calendar import ZoneField
from tournament.pages.organising.desk import desk_of
from tournament.pages.organising.fields import NamesField
from tournament.pages.organising.setting_forms import AboutForm, field_for
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import free_slug


def _games() -> list[tuple[str, object]]:
    return [*((rules.id, rules.title) for rules in GAMES.values()), (OTHER_GAME, _("Another game, by results"))]


class LeagueForm(AboutForm):
    game = forms.ChoiceField(label=_("Game"), choices=_games, widget=forms.RadioSelect)
    venue = field_for(SETTINGS["venue"], Settings())
    table_size = forms.IntegerField(
        label=_("Players at a table"), initial=4, help_text=_("When the numbers do not divide, tables are uneven.")
    )
    names = NamesField(label=_("Players"), required=False, help_text=_("One name a line. More can join at any time."))
    time_zone = ZoneField(initial="UTC", required=False)


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name of the new season"), max_length=limits.NAME_LENGTH)


def new_league(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    access.require_organiser(actor)
    form = LeagueForm(request.POST or None)
    form.fields["game_name"].widget.attrs["data-only-when"] = f"game={OTHER_GAME}"
    game = request.POST.get("game")
    options = {
        rules.id: OptionsForm(rules, request.POST if rules.id == game else None, prefix=rules.id)
        for rules in GAMES.values()
    }
    if form.is_valid() and (game not in options or options[game].is_valid()):
        data = form.cleaned_data
        settings = Settings(
            venue=data["venue"],
            table_size=data["table_size"],
            options=options[game].cleaned_data["options"] if game in options else {},
            calendar=Calendar(data["time_zone"] or "UTC"),
        )
        with refusals_on(form), transaction.atomic():
            # A name that was typed before another game was chosen is hidden, but still sent.
            name, game_name = data["name"], data["game_name"] if game == OTHER_GAME else ""
            league = create_league(
                actor, free_slug(name), data["game"], settings, name=name, public=data["public"], game_name=game_name
            )
            add_players(actor, league, data["names"])
            messages.success(request, _("The league is ready. Scoring, finals and dates are under Settings."))
            return redirect("night", league.slug)
    return render(request, "organising/new_league.html", {"form": form, "options": options})


def new_season(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    form = SeasonForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            name = form.cleaned_data["name"]
            league = start_new_season(desk.actor, desk.league, free_slug(name), name)
            messages.success(request, _("The new season has the same settings and players. Now give it dates."))
            return redirect("league-calendar", league.slug)
    lede = _("It takes this league's settings, and the players who have not dropped. This league stays as it is.")
    page = {"form": form, "title": _("A new season"), "lede": lede, "button": _("Start the new season")}
    return render(request, "organising/form.html", desk.context | page)
