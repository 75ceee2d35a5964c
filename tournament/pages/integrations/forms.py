from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from tournament import limits
from tournament.models import League, Webhook


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What it is for"), max_length=limits.NAME_LENGTH, help_text=_("Such as “Chat bot”."))
    may = forms.ChoiceField(
        label=_("It may"),
        choices=[("read", _("Only read")), ("write", _("Read and write, as you can"))],
        initial="read",
        widget=forms.RadioSelect,
    )

    def __init__(self, data: QueryDict | None, leagues: QuerySet[League]) -> None:
        super().__init__(data)
        self.fields["league"] = forms.ModelChoiceField(
            leagues, label=_("Only for this league"), required=False, empty_label=_("The whole club")
        )


class WebhookForm(forms.Form):
    url = forms.CharField(
        label=_("Address"),
        widget=forms.URLInput,
        help_text=_("In Discord, find it in the channel's settings, under Integrations."),
    )
    form = forms.ChoiceField(
        label=_("Send"), choices=Webhook.Form.choices, initial=Webhook.Form.DISCORD, widget=forms.RadioSelect
    )
    turns = forms.BooleanField(
        label=_("Also say whose turn it is"),
        help_text=_("A channel hears only of games that allow an hour or more for a turn."),
        required=False,
    )
