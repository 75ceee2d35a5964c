"""The form for one table's result."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from django import forms
from django.forms.widgets import Script
from django.utils.translation import gettext as _

from tournament.actions.inputs import check_first_place
from tournament.competition.results import Result
from tournament.pages.refusals import refusals_on
from tournament.queries.wording import points_in_words

DECIMALS = 6


class Row(NamedTuple):
    name: str
    place: forms.BoundField
    score: forms.BoundField


class ResultForm(forms.Form):
    """A place, a score or both for each name, in seat order. Once it is valid, `cleaned_data["result"]` is the Result.

    `{{ form }}` draws it, with any fields that a subclass adds, and `{{ form.media }}` belongs in the page's head.
    """

    template_name = "playing/parts/result_fields.html"
    grows = False
    """Whether the page adds rows to it."""
    seats = ""
    """On a live page, names who sits where. What has been tapped outlasts a refresh, unless this has changed."""

    class Media:
        css = {"all": ["cantina/result.css"]}
        js = [Script("cantina/result.js", defer=True)]

    def __init__(
        self,
        names: Sequence[str],
        data: Mapping[str, Any] | None = None,
        *,
        result: Result | None = None,
        prefix: str | None = None,
        low_wins: bool = False,
    ) -> None:
        super().__init__(data, prefix=prefix)
        self.names, self.low_wins = names, low_wins
        self.stored = result.scores if result else None
        self.other_fields = list(self.fields)
        # Only places that overrule the scores are filled in. Others are tapped afresh, or follow a corrected score.
        overruled = result and result.scores and result != Result.of(scores=result.scores, low_wins=low_wins)
        places = result.places if result and overruled else None
        for seat, name in enumerate(names):
            self.fields[f"place_{seat}"] = forms.IntegerField(
                required=False,
                min_value=1,
                max_value=len(names),
                initial=places and places[seat],
                widget=forms.NumberInput({"aria-label": _("Place of %(name)s") % {"name": name}, "placeholder": "–"}),
            )
            self.fields[f"score_{seat}"] = forms.DecimalField(
                required=False,
                max_digits=12 + DECIMALS,
                decimal_places=DECIMALS,
                initial=Decimal(points_in_words(self.stored[seat], DECIMALS)) if self.stored else None,
                widget=forms.NumberInput(
                    {"aria-label": _("Score of %(name)s") % {"name": name}, "placeholder": _("Score"), "step": "any"}
                ),
            )

    def rows(self) -> list[Row]:
        return [Row(name, self[f"place_{seat}"], self[f"score_{seat}"]) for seat, name in enumerate(self.names)]

    def blank_row(self) -> Row:
        """For a page that adds rows as names are chosen: "{}" stands for the name."""
        return ResultForm(["{}"], prefix=self.prefix).rows()[0]

    def shows_scores(self) -> bool:
        return any(row.score.value() not in (None, "") for row in self.rows())

    def clean(self) -> dict[str, Any]:
        places = self._column("place", _("Give everyone a place, or nobody."))
        scores = self._column("score", _("Give everyone a score, or nobody."))
        if not self.errors and not places and not scores:
            raise forms.ValidationError(_("Give the places, or the scores."))
        with refusals_on(self):
            check_first_place(places)
        if scores and self.stored:
            # A stored 1/3 is shown rounded, and stays exact unless it is typed over.
            edited = [row.score.name in self.changed_data for row in self.rows()]
            scores = [new if typed else old for new, old, typed in zip(scores, self.stored, edited, strict=True)]
        if not self.errors:
            self.cleaned_data["result"] = Result.of(places, scores, low_wins=self.low_wins)
        return self.cleaned_data

    def _column(self, kind: str, half_filled: str) -> list[Any] | None:
        values = {key: self.cleaned_data.get(key) for key in (f"{kind}_{seat}" for seat in range(len(self.names)))}
        missing = [key for key, value in values.items() if value is None]
        if len(missing) < len(values):
            for key in set(missing).difference(self.errors):
                self.add_error(key, half_filled)
        return None if missing else list(values.values())
