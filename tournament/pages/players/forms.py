from typing import cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from tournament.models import Player
from tournament.models.secrets import new_secret
from tournament.queries.news import TOPICS
from tournament.queries.people import club_players


class SignUpForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        help_text=_("As it should stand in the league table."),
        widget=forms.TextInput({"autocomplete": "name", "dir": "auto"}),
    )
    email = forms.EmailField(
        label=_("E-mail"),
        help_text=_("For reminders and seatings. Only organisers see it."),
        required=False,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )
    key = forms.CharField(min_length=16, initial=new_secret, widget=forms.HiddenInput)


class MailForm(forms.Form):
    email = forms.EmailField(label=_("E-mail"), help_text=_("Only organisers see it."), required=False)
    wants_mail = forms.BooleanField(label=_("Send reminders, seatings and rulings"), required=False)


class NewsForm(MailForm):
    """It asks only about what could come up. A topic that it did not show stays as it was."""

    topics = forms.MultipleChoiceField(label=_("Mail me about"), required=False, widget=forms.CheckboxSelectMultiple)
    shown = forms.MultipleChoiceField(choices=TOPICS, required=False, widget=forms.MultipleHiddenInput)
    discord_id = forms.CharField(
        label=_("Your Discord id"),
        help_text=_(
            "With it, your league's channel mentions you when you are seated or it is your turn. In Discord, turn on "
            "Developer Mode under Settings, Advanced. Then open your profile and choose Copy User ID."
        ),
        required=False,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )

    def __init__(self, player: Player, topics: list[str], data: QueryDict | None, *, discord: bool) -> None:
        shown = [topic for topic in TOPICS if topic in (topics if data is None else data.getlist("shown"))]
        wanted = [topic for topic in shown if topic not in player.muted_news]
        super().__init__(data, initial=vars(player) | {"topics": wanted, "shown": shown})
        self.fields["wants_mail"].label = _("Send me mail")
        cast(forms.ChoiceField, self.fields["topics"]).choices = [(topic, TOPICS[topic]) for topic in shown]
        if not shown:
            del self.fields["topics"]
        if not (discord if data is None else "discord_id" in data):
            del self.fields["discord_id"]

    @property
    def muted(self) -> set[str]:
        return {*self.initial["muted_news"], *self.cleaned_data["shown"]} - {*self.cleaned_data.get("topics", ())}


class PlayerForm(MailForm):
    name = forms.CharField(label=_("Name"), widget=forms.TextInput({"dir": "auto"}))
    external_id = forms.CharField(
        label=_("External id"),
        help_text=_("What another program knows them by. Only organisers see it."),
        required=False,
    )
    forget_discord = forms.BooleanField(label=_("Remove the Discord id that they gave"), required=False)
    field_order = ["name"]

    def __init__(self, player: Player, data: QueryDict | None) -> None:
        super().__init__(data, initial=vars(player).copy())
        if not player.discord_id:
            del self.fields["forget_discord"]
        if data is not None and "external_id" not in data:
            del self.fields["external_id"]


class MergeForm(forms.Form):
    def __init__(self, kept: Player, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["merged"] = forms.ModelChoiceField(club_players().exclude(pk=kept.pk), label=_("Their other entry"))
