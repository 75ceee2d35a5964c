"""Starting a league, from nothing or from last season."""

from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from games.registry import GAMES
from tournament import access, limits
from tournament.actions.leagues import create_league, start_new_season
from tournament.actions.roster import add_players
from tournament.competition.calendar import Calendar
from tournament.competition.finals import Finals
from tournament.competition.format import OTHER_GAME, SETTINGS, Settings
from tournament.pages.options import OptionsForm
from tournament.pages.organising.calendar import ZoneField
from tournament.pages.organising.desk import desk_of
from tournament.pages.organising.fields import NamesField, one_of
from tournament.pages.organising.setting_forms import AboutForm, field_for
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import free_slug
from tournament.state.finals import champion


class Kind(NamedTuple):
    label: object
    settings: Settings
    asks: tuple[str, ...]
    """The settings that cannot wait."""


KINDS = {
    "table": Kind(_("A weekly league: Cantina seats each round"), Settings(), ("table_size",)),
    "drop-in": Kind(_("Drop-in games: people play anything, and log who won"), Settings(format="free"), ()),
    "one-day": Kind(
        _("A one-day tournament: timed Swiss rounds, then finals"),
        Settings(
            format="swiss",
            rounds=4,
            round_minutes=45,
            confirm_minutes=10,
            finals=Finals(4, knockout=True),
            judge_calls=True,
        ),
        ("table_size", "rounds", "round_minutes", "cut", "cap"),
    ),
    "online": Kind(_("Online: played here in Cantina, a turn at a time"), Settings(venue="online"), ("table_size",)),
}


def _games() -> list[tuple[str, object]]:
    return [*((rules.id, rules.title) for rules in GAMES.values()), (OTHER_GAME, _("Another game, by results"))]


class LeagueForm(AboutForm):
    """The kind of league is sent as `venue`, since two of the kinds are the two venues with their usual settings."""

    venue = one_of(_("What kind?"), {key: kind.label for key, kind in KINDS.items()}, initial="table")
    game = forms.ChoiceField(label=_("Game"), choices=_games, widget=forms.RadioSelect, required=False)
    names = NamesField(label=_("Players"), required=False, help_text=_("One name a line. More can join at any time."))
    time_zone = ZoneField(initial="UTC", required=False)

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["game_name"].widget.attrs["data-only-when"] = f"game={OTHER_GAME}"
        for name in self.setting_names():
            kinds = [key for key, kind in KINDS.items() if name in kind.asks]
            field = self.fields[name] = field_for(SETTINGS[name], KINDS[kinds[0]].settings)
            field.required, field.widget.attrs["data-only-when"] = False, f"venue={','.join(kinds)}"

    @staticmethod
    def setting_names() -> list[str]:
        return list(dict.fromkeys(name for kind in KINDS.values() for name in kind.asks))

    def setting_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.setting_names()]

    def clean(self) -> dict[str, Any]:
        """What was chosen for another kind or game is hidden, but still sent."""
        data = self.cleaned_data
        if kind := KINDS.get(data.get("venue", "")):
            if kind.settings.free:
                data["game"], data["game_name"] = OTHER_GAME, ""
            elif not data.get("game"):
                self.add_error("game", _("Choose the game."))
            elif data["game"] != OTHER_GAME:
                data["game_name"] = ""
        return data

    def settings(self, options: dict[str, Any]) -> Settings:
        data = self.cleaned_data
        kind = KINDS[data["venue"]]
        settings = replace(kind.settings, options=options, calendar=Calendar(data["time_zone"] or "UTC"))
        for setting in map(SETTINGS.__getitem__, kind.asks):
            if data[setting.name] is not None or setting.optional:
                settings = setting.put_in(settings, data[setting.name])
        return settings


class SeasonForm(forms.Form):
    name = forms.CharField(label=_("Name of the new season"), max_length=limits.NAME_LENGTH)


def new_league(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    access.require_organiser(actor)
    form = LeagueForm(request.POST or None)
    game = form.cleaned_data["game"] if form.is_valid() else request.POST.get("game")
    options = {
        rules.id: OptionsForm(rules, request.POST if rules.id == game else None, prefix=rules.id, asks_for_a_count=True)
        for rules in GAMES.values()
    }
    if form.is_valid() and (game not in options or options[game].is_valid()):
        data = form.cleaned_data
        settings = form.settings(options[game].cleaned_data["options"] if game in options else {})
        with refusals_on(form), transaction.atomic():
            about = {name: data[name] for name in ("name", "public", "game_name")}
            league = create_league(actor, free_slug(data["name"]), data["game"], settings, **about)
            add_players(actor, league, data["names"])
            messages.success(request, _("The league is ready. Scoring, finals and dates are under Settings."))
            return redirect("night", league.slug)
    return render(request, "organising/new_league.html", {"form": form, "options": options})


def new_season(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    form = SeasonForm(request.POST or None)
    if not desk.season.ended:
        form.fields["end_old"] = forms.BooleanField(
            label=_("End this season"),
            required=False,
            initial=bool(champion(desk.season)) or not desk.season.next_date,
            help_text=_("Otherwise its dates go on opening, and its players are reminded of them."),
        )
    if form.is_valid():
        with refusals_on(form):
            name = form.cleaned_data["name"]
            end_old = form.cleaned_data.get("end_old", False)
            league = start_new_season(desk.actor, desk.league, free_slug(name), name, end_old=end_old)
            messages.success(request, _("The new season has the same settings and players. Now give it dates."))
            return redirect("league-calendar", league.slug)
    lede = _(
        "It takes this league's settings, the players who have not dropped, and who is kept apart or held at a table. "
        "Its sign-up link is new, and open only if this one is. Judges and hosts of this league are appointed afresh."
    )
    page = {"form": form, "title": _("A new season"), "lede": lede, "button": _("Start the new season")}
    return render(request, "organising/form.html", desk.context | page)
