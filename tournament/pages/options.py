"""The form for any game's options."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms

from games.illegal import IllegalMove
from games.options import Option
from games.rules import Rules


@dataclass(frozen=True)
class Group:
    """An option with its fields: one, or one for each count."""

    option: Option
    fields: list[forms.BoundField]

    @property
    def has_errors(self) -> bool:
        return any(field.errors for field in self.fields)


class OptionsForm(forms.Form):
    """Once it is valid, `cleaned_data["options"]` is what the rules take. A number or choice left out is its default.

    `options` are the values to start from. `only` narrows the form to some keys. Without `seats`, the options must
    suit a table of any size. `{{ form }}` draws it, and with `asks_for_a_count` tells the reader to check their deck.
    """

    template_name = "playing/parts/option_fields.html"

    def __init__(
        self,
        rules: Rules,
        data: Mapping[str, Any] | None = None,
        *,
        options: Mapping[str, Any] | None = None,
        only: Sequence[str] | None = None,
        seats: int | None = None,
        prefix: str = "options",
        asks_for_a_count: bool = False,
    ) -> None:
        super().__init__(data, prefix=prefix)
        self.rules, self.seats, self.asks_for_a_count = rules, seats, asks_for_a_count
        self.start = {option.key: option.default for option in rules.options} | dict(options or {})
        self.asked = [option for option in rules.options if only is None or option.key in only]
        for option in self.asked:
            self.fields.update(_fields(option, self.start[option.key]))

    def groups(self) -> list[Group]:
        return [Group(option, [self[name] for name in _names(option)]) for option in self.asked]

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            chosen = self.start | {option.key: self._value(option) for option in self.asked}
            try:
                self.cleaned_data["options"] = self.rules.check_options(chosen, self.seats)
            except IllegalMove as refusal:
                raise forms.ValidationError(str(refusal)) from None
        return self.cleaned_data

    def _value(self, option: Option) -> object:
        values = [self.cleaned_data[name] for name in _names(option)]
        if option.kind == "counts":
            return {key: count for (key, _label), count in zip(option.counts, values, strict=True) if count is not None}
        return self.start[option.key] if values[0] in (None, "") else values[0]


def _names(option: Option) -> list[str]:
    return [f"{option.key}_{key}" for key, _ in option.counts] or [option.key]


def _fields(option: Option, value: Any) -> Iterator[tuple[str, forms.Field]]:
    common = {"label": option.label, "help_text": option.help, "initial": value}
    low, high = option.range or (None, None)
    number = partial(forms.IntegerField, min_value=low, max_value=high, required=False)
    match option.kind:
        case "choice":
            yield option.key, forms.ChoiceField(choices=option.choices, required=False, **common)
        case "switch":
            yield option.key, forms.BooleanField(required=False, **common)
        case "number":
            yield option.key, number(**common)
        case "counts":
            for name, (key, label) in zip(_names(option), option.counts, strict=True):
                yield name, number(label=label, initial=option.check(value)[key])
