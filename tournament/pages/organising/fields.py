"""Form fields that several of the organiser's forms use."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext

from tournament.amounts import read_points, read_points_list, write_points
from tournament.competition.tiebreaks import TIEBREAKS
from tournament.errors import Invalid


class OrderedChoices(forms.SelectMultiple):
    template_name, use_fieldset = "organising/ordered_choices.html", True

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        choices = list(self.choices)
        return {"name": name, "choices": choices, "order": [*(value or ()), *[""] * len(choices)][: len(choices)]}


class PointsField(forms.CharField):
    """An exact number, with a decimal point or a decimal comma."""

    def prepare_value(self, value: object) -> object:
        return write_points(value) if isinstance(value, Fraction) else value

    def clean(self, value: object) -> Any:
        text = super().clean(value)
        try:
            return self.read(text)
        except Invalid as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def read(self, text: str) -> Any:
        return read_points(text) if text else None

    def has_changed(self, initial: object, data: object) -> bool:
        return super().has_changed(self.prepare_value(initial), data)


class PointsByPlaceField(PointsField):
    widget = forms.Textarea({"rows": 3})

    def prepare_value(self, value: object) -> object:
        return "\n".join(", ".join(map(write_points, line)) for line in value) if isinstance(value, tuple) else value

    def read(self, text: str) -> Any:
        return tuple(read_points_list(line) for line in text.splitlines() if line.strip())


class TiebreaksField(forms.MultipleChoiceField):
    """A choice for each place in the order, all sent under one name."""

    widget = OrderedChoices

    def __init__(self, **more: Any) -> None:
        super().__init__(choices=[(key, gettext(it.heading)) for key, it in TIEBREAKS.items()], **more)

    def to_python(self, value: Any) -> Any:
        return tuple(filter(None, super().to_python(value) or ()))

    def has_changed(self, initial: object, data: object) -> bool:
        return bool(self.to_python(initial) != self.to_python(data))


class NamesField(forms.CharField):
    """One name a line."""

    widget = forms.Textarea({"rows": 5, "autocapitalize": "words", "spellcheck": "false"})

    def clean(self, value: object) -> list[str]:
        return [line for line in super().clean(value).splitlines() if line.strip()]


class MomentField(forms.DateTimeField):
    """A time on the league's own clock. Django would read it as UTC, so it is handed on without a zone."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")

    def clean(self, value: object) -> Any:
        moment = super().clean(value)
        return moment and moment.replace(tzinfo=None)


def one_of(label: Any, choices: Mapping[str, Any], **more: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(choices.items()), widget=forms.RadioSelect, **more)


def players_field(label: Any, names: Mapping[int, str], **more: Any) -> forms.TypedMultipleChoiceField:
    choices = list(names.items())
    return forms.TypedMultipleChoiceField(
        label=label, choices=choices, coerce=int, widget=forms.CheckboxSelectMultiple, **more
    )
