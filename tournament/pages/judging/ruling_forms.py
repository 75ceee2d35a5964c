"""What a judge fills in for each kind of ruling."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from tournament.pages.judging.forms import move_choices, words_field
from tournament.pages.organising.fields import PointsField
from tournament.pages.playing.scorekeeping import SetupForm
from tournament.pages.result_form import ResultForm
from tournament.queries.people import names_of
from tournament.queries.story import Told
from tournament.state.game import GameState
from tournament.state.rounds import Table
from tournament.state.ruling_kinds import REVERSE, Proposal
from tournament.state.rulings import Dispute
from tournament.state.season import Season

TERMS = ("reason", "result", "move", "player", "points", "options", "order", "dispute")


def open_disputes(season: Season, table: Table | None) -> list[Dispute]:
    return [dispute for dispute in season.open_disputes if table is None or dispute.table_key == table.key]


def ruling_form(
    begun: Proposal,
    season: Season,
    table: Table | None,
    game: GameState | None,
    moves: Sequence[Told],
    data: Mapping[str, Any] | None,
) -> forms.Form:
    """Asks for what the address left open."""
    form, kind = forms.Form(data), begun.of_kind
    names = names_of(table.players if table else season.players)
    if "result" in kind.fields and table:
        seated, low_wins = [names[player] for player in table.players], season.game_at(table).low_wins
        form = ResultForm(seated, data, result=table.result, low_wins=low_wins)
    if "options" in kind.fields and game and begun.options is None:
        form = SetupForm(game, season, data)
    own_fields = set(form.fields)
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
        label = _("Points to add") if kind.sign > 0 else _("Points to take away")
        form.fields["points"] = PointsField(label=label, widget=forms.TextInput({"inputmode": "decimal"}))
    if table and kind is not REVERSE and not begun.dispute and (waiting := open_disputes(season, table)):
        form.fields["dispute"] = _dispute_field(waiting)
    form.fields["reason"] = words_field(_("Reason"), _("Anyone who can see the league can read it."))
    if isinstance(form, ResultForm):
        form.other_fields += [name for name in form.fields if name not in own_fields]
    return form


def _dispute_field(waiting: Sequence[Dispute]) -> forms.Field:
    choices = [(it.number, _("Yes, close dispute %(number)s") % {"number": it.number}) for it in waiting]
    return forms.TypedChoiceField(
        label=_("This table is in dispute. Does this ruling settle it?"),
        choices=[*choices, (0, _("No, leave it open"))],
        coerce=lambda number: int(number) or None,
        empty_value=None,
        required=False,
        initial=waiting[0].number,
        widget=forms.RadioSelect,
    )


def completed(begun: Proposal, form: forms.Form) -> Proposal:
    given = {key: form.cleaned_data[key] for key in TERMS if key in form.cleaned_data}
    return replace(begun, **given)
