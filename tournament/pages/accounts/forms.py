from django import forms
from django.contrib.auth.forms import AuthenticationForm
from django.utils.translation import gettext_lazy as _

from tournament.models import Role
from tournament.queries.people import club_players
from tournament.queries.staff import username_for

PASSWORD_ADVICE = _("At least 8 characters, and hard to guess. A few words make a good one.")
NO_CLUB_ROLE = "none"


def password_input(autocomplete: str) -> forms.PasswordInput:
    return forms.PasswordInput({"autocomplete": autocomplete})


class SignInForm(AuthenticationForm):
    def clean_username(self) -> str:
        """Phones capitalise. Failed tries count against one name however it is typed, whether or not it exists."""
        typed: str = self.cleaned_data["username"]
        return username_for(typed) or typed.casefold()


class NewAccountForm(forms.Form):
    username = forms.CharField(
        label=_("Username"),
        help_text=_("One word. It stands beside what you do in a league's history."),
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    email = forms.EmailField(label=_("E-mail"), help_text=_("For disputes, and a forgotten password."), required=False)
    password = forms.CharField(
        label=_("Password"), help_text=PASSWORD_ADVICE, strip=False, widget=password_input("new-password")
    )
    again = forms.CharField(label=_("The same again"), strip=False, widget=password_input("new-password"))

    def clean_again(self) -> None:
        if self.cleaned_data.get("password") not in (None, self.cleaned_data["again"]):
            raise forms.ValidationError(_("The two passwords differ."))


class AccountEmailForm(forms.Form):
    email = NewAccountForm.base_fields["email"]
    password = forms.CharField(label=_("Your password"), strip=False, widget=password_input("current-password"))


class ForgottenForm(forms.Form):
    who = forms.CharField(label=_("Username or e-mail"), widget=forms.TextInput({"autocapitalize": "none"}))


class MemberForm(forms.Form):
    role = forms.ChoiceField(
        label=_("Role"),
        choices=[*Role.choices, (NO_CLUB_ROLE, _("Only the roles that single leagues give them"))],
        widget=forms.RadioSelect,
    )
    player = forms.ModelChoiceField(
        club_players(),
        label=_("Plays as"),
        help_text=_("Signed in, they then have this player's page and seat."),
        empty_label=_("Nobody"),
        required=False,
    )
