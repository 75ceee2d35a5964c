"""Starting to keep score at a league's table."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.options import RANDOM
from games.prompts import SETTLE
from tournament import access
from tournament.actions.games import start_scorekeeping
from tournament.pages.options import OptionsForm
from tournament.pages.playing.dialogue import Taps
from tournament.pages.playing.results import visit_to
from tournament.pages.playing.rules import find_rules
from tournament.pages.refusals import refusals_on
from tournament.queries.games import find_game
from tournament.queries.people import names_in_order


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
        return {"order": order}


def start(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    visit, data = visit_to(request, slug, round, table), request.POST if request.method == "POST" else None
    access.require_seat_or_judge(visit.actor, visit.league, visit.table.players)
    by_deals = request.GET.get("depth") == "deals"
    rules, set_by_league = (
        (rules := find_rules(visit.season.game_at(visit.table).game)),
        visit.season.options_for(rules.id),
    )
    form = OrderForm(visit.table.players, data)
    drawn = OptionsForm(
        rules, data, options=set_by_league, only=[key for key, value in set_by_league.items() if value == RANDOM]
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
