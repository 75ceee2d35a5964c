"""Starting to keep score at a league's table, and putting that start right."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.options import RANDOM
from games.prompts import SETTLE
from tournament import access
from tournament.actions.corrections import change_setup
from tournament.actions.games import left_to_a_draw, start_scorekeeping
from tournament.pages.options import OptionsForm
from tournament.pages.playing.dialogue import Taps
from tournament.pages.playing.results import visit_to
from tournament.pages.playing.rules import find_rules
from tournament.pages.refusals import refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries.games import find_game, find_game_and_league, why_no_new_setup
from tournament.queries.leagues import season_of
from tournament.queries.people import names_in_order
from tournament.state.game import GameState
from tournament.state.season import Season


class OrderForm(forms.Form):
    """Who really sits where. Once it is valid, `cleaned_data["order"]` has the players clockwise."""

    def __init__(self, players: tuple[int, ...], data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        choices = list(zip(players, names_in_order(players), strict=True))
        for seat, player in enumerate(players):
            label = _("Seat %(number)s") % {"number": seat + 1}
            self.fields[f"seat_{seat}"] = forms.TypedChoiceField(
                label=label, choices=choices, coerce=int, initial=player
            )

    def clean(self) -> dict[str, Any]:
        order: list[int] = []
        for field, player in list(self.cleaned_data.items()):
            if player in order:
                self.add_error(field, _("This player already has a seat."))
            order.append(player)
        return {"order": tuple(order)}


class SetupForm(OptionsForm):
    """A game's options and seat order, starting from those that it has. It gives `options` and `order`."""

    template_name = "playing/parts/setup_fields.html"

    def __init__(
        self, game: GameState, season: Season | None, data: Mapping[str, Any] | None, only: Sequence[str] | None = None
    ) -> None:
        start, players = game.opening, game.setup.players
        super().__init__(start.rules, data, options=start.header.options, only=only, seats=len(players), prefix="")
        for option in self.asked:
            if isinstance(field := self.fields.get(option.key), forms.ChoiceField):
                field.choices = [choice for choice in option.choices if choice[0] != RANDOM]
        self.order = OrderForm(tuple(map(season.now_known_as, players)) if season else players, data)

    def clean(self) -> dict[str, Any]:
        if not self.order.is_valid():
            raise forms.ValidationError(_("Give each player one seat."))
        return super().clean() | self.order.cleaned_data


def start(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    visit, data = visit_to(request, slug, round, table), request.POST if request.method == "POST" else None
    access.require_seat_or_staff(visit.actor, visit.league, visit.table.players)
    by_deals = request.GET.get("depth") == "deals"
    rules = find_rules(visit.season.game_at(visit.table).game)
    form = OrderForm(visit.table.players, data)
    drawn = OptionsForm(
        rules, data, options=visit.season.options_for(rules.id), only=left_to_a_draw(visit.season, rules.id)
    )
    game_id = visit.table.game
    if not game_id and form.is_valid() and drawn.is_valid():
        with refusals_on(form):
            order, options = form.cleaned_data["order"], drawn.cleaned_data["options"]
            game_id = start_scorekeeping(visit.actor, visit.league, round, table, order, options)
    if game_id:
        game = find_game(visit.actor, game_id)
        return redirect(Taps(game.seq, (SETTLE,) if by_deals and not game.online else ()).address(game_id))
    context = {"league": visit.league, "table": visit.table, "rules": rules, "form": form, "drawn": drawn}
    return render(request, "playing/keep_score.html", context | {"by_deals": by_deals})


def change(request: HttpRequest, id: str) -> HttpResponse:
    """Puts right the seat order, or what the table drew, before the first move."""
    actor = actor_of(request)
    game, league = find_game_and_league(actor, id)
    access.require_to_play(actor, game)
    season = season_of(league) if league else None
    if refusal := why_no_new_setup(game, season.tables.get(game.table_key) if season else None):
        messages.error(request, refusal)
        return redirect("game", id)
    only = left_to_a_draw(season, game.setup.game) if season else None
    form = SetupForm(game, season, request.POST if request.method == "POST" else None, only)
    if form.is_valid():
        with refusals_on(form):
            change_setup(actor, id, game.seq, form.cleaned_data["order"], form.cleaned_data["options"])
            return redirect("game", id)
    return render(request, "playing/setup.html", {"game": game, "form": form})
