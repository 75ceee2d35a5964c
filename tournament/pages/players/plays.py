"""Logging a game: who played, what, and how it ended, on one page."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from games.registry import GAMES
from tournament import access, limits
from tournament.access import Actor
from tournament.actions.plays import log_game, withdraw_game
from tournament.competition.results import Result
from tournament.errors import Refusal
from tournament.models import League
from tournament.models.secrets import new_secret
from tournament.names import tidy
from tournament.pages.game_form import GameForm
from tournament.pages.organising.fields import NamesField, players_field
from tournament.pages.refusals import refusals_as_messages
from tournament.pages.result_form import ResultForm
from tournament.pages.unsent import entered_at
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import find_league, season_of
from tournament.queries.people import club_players
from tournament.queries.plays import logging_refusal, recent_first, same_game
from tournament.state.rounds import Table
from tournament.state.season import Season


class PlayForm(GameForm):
    """Everything but the result, whose rows depend on who is ticked here."""

    guests = NamesField(label=_("Names of new guests"), required=False, help_text=_("One a line."))
    played_on = forms.DateField(
        label=_("Played on"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    key = forms.CharField(widget=forms.HiddenInput, initial=new_secret, max_length=limits.NAME_LENGTH)

    def __init__(self, league: League, season: Season, me: int | None, data: QueryDict | None) -> None:
        super().__init__(league, season, data)
        people = club_players().filter(bot=False, enrolments__league=league, enrolments__dropped=False)
        known = dict(people.values_list("pk", "name"))
        self.names = recent_first(season, known, known)
        self.fields["players"] = players_field(_("Who played?"), self.names, required=False, initial=[me])

    def ticked(self) -> list[int]:
        chosen = set(map(str, self["players"].value() or ()))
        return [player for player in self.names if str(player) in chosen]

    def seated(self) -> list[int | str]:
        """In the order of the result's rows, whether or not the form is valid."""
        guests = filter(None, map(tidy, (self["guests"].value() or "").splitlines()))
        seated: list[int | str] = [*self.ticked(), *guests]
        return seated[: limits.SEATS_AT_A_TABLE + 1]

    def seated_names(self) -> list[str]:
        return [self.names[player] if isinstance(player, int) else player for player in self.seated()]


class GrowingResultForm(ResultForm):
    grows = True


def log(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    league = find_league(actor, slug)
    season = season_of(league)
    if refusal := logging_refusal(actor, league, season):
        raise refusal
    form = PlayForm(league, season, actor.player, request.POST or None)
    names, keeps_score = form.seated_names(), "keep_score" in request.POST
    # Places belong to the rows that the page showed. If others have been ticked since, they are asked for again.
    answered = request.POST.get("rows", "").splitlines() == names and not keeps_score
    result = GrowingResultForm(names, request.POST if form.is_bound and answered else None, low_wins=form.lowest_wins())
    page: dict[str, object] = {"league": league, "season": season, "form": form, "result": result, "tab": "rounds"}
    if form.is_valid() and (keeps_score or result.is_valid()):
        placed = None if keeps_score else result.cleaned_data["result"]
        # A game that a phone has kept overnight belongs to the day on which it was entered.
        day = form.cleaned_data["played_on"] or season.settings.calendar.local(entered_at(request)).date()
        if placed and "another" not in request.POST and (twin := _twin(actor, league, season, form, placed, day)):
            page["twin"] = twin
        else:
            try:
                return _onward(request, slug, _save(actor, league, form, placed, day))
            except Refusal as refused:
                form.add_error(refused.field if refused.field in form.fields else None, str(refused))
    page |= {"judges": access.judges(actor, league), "rows": "\n".join(names), "with_rules": ",".join(GAMES)}
    return render(request, "leagues/log_game.html", page)


@require_POST
def withdraw(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    actor = actor_of(request)
    league = find_league(actor, slug)
    with refusals_as_messages(request):
        if (round, table) in season_of(league).tables:
            withdraw_game(actor, league, round, table)
        messages.success(request, _("The game is taken back."))
        return redirect("rounds", slug)
    return redirect("table-result", slug, round, table)


def _twin(actor: Actor, league: League, season: Season, form: PlayForm, result: Result, day: date) -> Table | None:
    logger = None if access.judges(actor, league) else actor.player
    placed: Mapping[str, int] = dict(zip(form.seated_names(), result.places, strict=True))
    return same_game(season, placed, day, logger)


def _save(actor: Actor, league: League, form: PlayForm, result: Result | None, day: date) -> Table:
    given: dict[str, Any] = {"players": form.seated(), "played_on": form.cleaned_data["played_on"]} | form.chosen()
    given |= vars(result) if result else {}
    # Going Back brings up the same key, and someone who then changes the form means another game.
    given |= {"played_on": day, "key": f"{form.cleaned_data['key']}{given}"}
    return log_game(actor, league, **given)


def _onward(request: HttpRequest, slug: str, table: Table) -> HttpResponse:
    if not table.begun:
        return redirect("table-keep-score", slug, *table.key)
    messages.success(request, _("The game is logged, and counts.") if table.settled else _("The game is logged."))
    return redirect("table-result", slug, *table.key)
