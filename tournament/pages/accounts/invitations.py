"""Links that make an account: the first organiser's, and those that organisers hand out."""

from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from tournament.actions import accounts
from tournament.pages.accounts.forms import NewAccountForm
from tournament.pages.accounts.passwords import BACKEND
from tournament.pages.addresses import full_address
from tournament.pages.refusals import refusals_on
from tournament.pages.resending import shown_once
from tournament.pages.visitors import actor_of


@never_cache
@sensitive_post_parameters()
def accept(request: HttpRequest, secret: str) -> HttpResponse:
    invitation = accounts.find_invitation(secret)
    form = NewAccountForm(request.POST or None)
    if form.is_valid():
        typed = form.cleaned_data
        with refusals_on(form):
            user = accounts.accept_invitation(secret, typed["username"], typed["password"], typed["email"])
            login(request, user, BACKEND)
            messages.success(request, _("Welcome, %(name)s.") % {"name": user.username})
            return redirect("home")
    return render(request, "accounts/accept.html", {"invitation": invitation, "form": form})


@shown_once("club-accounts")
@require_POST
@never_cache
def invite(request: HttpRequest) -> HttpResponse:
    role = request.POST.get("role", "")
    link = full_address(request, accounts.invite(actor_of(request), role))
    return render(request, "accounts/invited.html", {"link": link, "role": role})


@require_POST
def withdraw(request: HttpRequest, invitation: int) -> HttpResponse:
    accounts.withdraw_invitation(actor_of(request), invitation)
    messages.success(request, _("The invitation no longer works."))
    return redirect("club-accounts")
