"""Forms for a league's settings, made from their declarations."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournament import limits
from tournament.competition.declaring import Setting
from tournament.competition.format import SETTINGS, Settings
from tournament.competition.points import PointsByPlace, Tiebreaks
from tournament.pages.organising.fields import PointsByPlaceField, PointsField, TiebreaksField, one_of

FIELDS: dict[object, type[forms.Field]] = {
    bool: forms.BooleanField,
    int: forms.IntegerField,
    Fraction: PointsField,
    PointsByPlace: PointsByPlaceField,
    Tiebreaks: TiebreaksField,
}


class AboutForm(forms.Form):
    name = forms.CharField(label=_("Name of the league"), max_length=limits.NAME_LENGTH)
    game_name = forms.CharField(
        label=_("Name of the game"),
        max_length=limits.NAME_LENGTH,
        required=False,
        help_text=_("Such as Catan. Leagues whose games have the same name share a club rating."),
    )
    public = forms.BooleanField(label=_("Anyone may see the standings and games"), required=False, initial=True)


class SettingsForm(forms.Form):
    """Those of `asked` that apply to the league, or could come to apply through this form."""

    def __init__(self, asked: Iterable[Setting], settings: Settings, data: QueryDict | None) -> None:
        super().__init__(data)
        named = {setting.name: setting for setting in asked}
        self.asked = [
            setting
            for setting in named.values()
            if all(on in named or SETTINGS[on].value_in(settings) in values for on, values in setting.only.items())
            # A page from before an upgrade lacks the newer choices, and leaves them as they are.
            and not (setting.choices and data is not None and setting.key not in data)
        ]
        for setting in self.asked:
            field = self.fields[setting.key] = field_for(setting, settings)
            # The page carries what it showed, so that a field which was left alone is not saved over a newer value.
            field.show_hidden_initial = data is None or f"initial-{setting.key}" in data
            conditions = [f"{on}={','.join(map(str, values))}" for on, values in setting.only.items() if on in named]
            if conditions:
                field.widget.attrs["data-only-when"] = " ".join(conditions)

    def applied_to(self, settings: Settings) -> Settings:
        for setting in self.asked:
            if setting.key in self.changed_data:
                value = self.cleaned_data[setting.key]
                settings = setting.put_in(settings, value and value * setting.unit if setting.unit > 1 else value)
        return settings


def field_for(setting: Setting, settings: Settings) -> forms.Field:
    value = setting.value_in(settings)
    common: dict[str, Any] = {"help_text": setting.help, "initial": value}
    if setting.choices:
        return one_of(setting.label, {key: gettext(words) for key, words in setting.choices.items()}, **common)
    if setting.kind is int and setting.bounds:
        least, most = (bound // setting.unit for bound in setting.bounds)
        common |= {"min_value": least, "max_value": most, "initial": value and value // setting.unit}
    needed = setting.kind in (int, Fraction) and not setting.optional
    return FIELDS[setting.kind](label=setting.label, required=needed, **common)
