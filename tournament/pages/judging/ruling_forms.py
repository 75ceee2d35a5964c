"""What a judge fills in for each kind of ruling."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from tournament.pages.judging.forms import move_choices, words_field
from tournament.pages.result_form import DECIMALS, ResultForm
from tournament.queries.story import Told
from tournament.state.rounds import Table
from tournament.state.ruling_kinds import Proposal


def ruling_form(
    begun: Proposal,
    table: Table | None,
    names: Mapping[int, str],
    moves: Sequence[Told],
    data: Mapping[str, Any] | None,
    *,
    low_wins: bool = False,
) -> forms.Form:
    """Asks for what the address left open. `names` are those of the players who can be chosen."""
    form, kind = forms.Form(data), begun.of_kind
    if "result" in kind.fields and table:
        form = ResultForm([names[player] for player in table.players], data, result=table.result, low_wins=low_wins)
        form.other_fields.append("reason")
    if moves:
        form.fields["move"] = forms.TypedChoiceField(
            label=_("The first move to strike"), choices=move_choices(moves), coerce=int, initial=begun.move
        )
    if "player" in kind.fields:
        players = [("", _("Choose a player")), *sorted(names.items(), key=lambda pair: pair[1].casefold())]
        form.fields["player"] = forms.TypedChoiceField(
            label=_("Player"), choices=players, coerce=int, initial=begun.player
        )
    if "points" in kind.fields:
        form.fields["points"] = forms.DecimalField(
            label=_("Points to add") if kind.sign > 0 else _("Points to take away"),
            max_digits=12 + DECIMALS,
            decimal_places=DECIMALS,
            widget=forms.NumberInput({"step": "any", "min": 0}),
        )
    form.fields["reason"] = words_field(_("Reason"), _("Anyone who can see the league can read it."))
    return form


def completed(begun: Proposal, form: forms.Form) -> Proposal:
    given = {key: form.cleaned_data[key] for key in ("reason", "result", "move", "player") if key in form.cleaned_data}
    points = form.cleaned_data.get("points")
    return replace(begun, **given, points=None if points is None else Fraction(points))
