"""Setting a table up by hand: its seats, for a latecomer or a game that had no draft, and what it plays."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from tournament.actions import rounds, table_games
from tournament.pages.game_form import GameForm
from tournament.pages.organising.desk import host_desk_of
from tournament.pages.organising.fields import players_field
from tournament.pages.refusals import refusals_on
from tournament.queries.leagues import find_table
from tournament.queries.plays import recent_first
from tournament.queries.round_words import round_name, table_name


class TableForm(forms.Form):
    round = forms.IntegerField(label=_("Round"), help_text=_("A new number starts a new round."))
    played_on = forms.DateField(
        label=_("Date of a new round"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    several_tables = forms.BooleanField(label=_("Players may play more than one game in a round"), required=False)


def add(request: HttpRequest, slug: str) -> HttpResponse:
    desk = host_desk_of(request, slug)
    form = TableForm(request.POST or None, initial={"round": max(desk.season.next_round - 1, 1)})
    form.fields["players"] = players_field(
        _("Who sits there"),
        recent_first(desk.season, desk.names, desk.names),
        error_messages={"required": _("Tick the players.")},
    )
    form.order_fields(["round", "played_on", "players"])
    if form.is_valid():
        with refusals_on(form):
            table = rounds.enter_table(desk.actor, desk.league, **form.cleaned_data)
            return redirect("table-result", slug, *table.key)
    lede = _("For a table that no draft seated. Its result comes next.")
    page = {"form": form, "title": _("Add a table"), "lede": lede, "button": _("Add the table"), "tab": "night"}
    return render(request, "organising/form.html", desk.context | page)


def reseat(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    desk = host_desk_of(request, slug)
    season = desk.season
    seated = find_table(season, round, table).players
    elsewhere = {player for other in season.tables_of(season.rounds[round]) for player in other.players}
    free = recent_first(season, season.active - elsewhere, desk.names)
    form = forms.Form(request.POST or None, initial={"players": seated})
    names = {player: desk.names[player] for player in (*seated, *free)}
    form.fields["players"] = players_field(_("Who sits there"), names, required=False)
    if form.is_valid():
        with refusals_on(form):
            rounds.reseat_table(desk.actor, desk.league, round, table, form.cleaned_data["players"])
            messages.success(request, _("The seats are changed."))
            return redirect("night", slug)
    title = _("Seats at table %(table)s") % {"table": table}
    lede = _("Tick a latecomer, or untick someone who has gone. With nobody ticked, the table is removed.")
    return render(request, "organising/form.html", desk.context | {"form": form, "title": title, "lede": lede})


def choose_game(request: HttpRequest, slug: str, round: int | None = None, table: int | None = None) -> HttpResponse:
    """For one table, or else for the next round."""
    desk = host_desk_of(request, slug)
    season = desk.season
    now = find_table(season, round, table).plays if round and table else season.next_game
    form = GameForm(desk.league, season, request.POST or None, now)
    if form.is_valid():
        with refusals_on(form):
            table_games.choose_game(desk.actor, desk.league, round, table, **form.chosen())
            return redirect("table-result", slug, round, table) if table else redirect("draft", slug)
    where = table_name(round, table) if round and table else round_name(season.next_round)
    page = {"form": form, "title": _("The game of %(where)s") % {"where": where}, "tab": "night"}
    return render(request, "organising/form.html", desk.context | page)
