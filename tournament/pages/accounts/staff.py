"""The club's organisers and judges."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tournament.access import identify
from tournament.actions import passwords
from tournament.actions.accounts import link_player, set_role
from tournament.pages.accounts.forms import NO_CLUB_ROLE, MemberForm
from tournament.pages.addresses import full_address
from tournament.pages.refusals import refusals_as_messages, refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries.staff import find_account, list_accounts, open_invitations


@require_safe
def accounts(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    context = {"accounts": list_accounts(actor), "invitations": open_invitations(actor)}
    return render(request, "accounts/staff.html", context)


def manage(request: HttpRequest, user: int) -> HttpResponse:
    actor = actor_of(request)
    account = find_account(actor, user)
    holder = identify(account)
    form = MemberForm(request.POST or None, initial={"role": holder.role or NO_CLUB_ROLE, "player": holder.player})
    if form.is_valid():
        with refusals_on(form), transaction.atomic():
            link_player(actor, account, form.cleaned_data["player"])
            set_role(actor, account, "" if form.cleaned_data["role"] == NO_CLUB_ROLE else form.cleaned_data["role"])
            messages.success(request, _("Saved."))
            return redirect("club-accounts" if user != actor.user else "account")
    return render(request, "accounts/member.html", {"account": account, "form": form})


@require_POST
@never_cache
def reset_link(request: HttpRequest, user: int) -> HttpResponse:
    actor = actor_of(request)
    account = find_account(actor, user)
    link = full_address(request, passwords.reset_link(actor, account))
    return render(request, "accounts/reset_link.html", {"account": account, "link": link})


@require_POST
def close(request: HttpRequest, user: int) -> HttpResponse:
    actor = actor_of(request)
    with refusals_as_messages(request):
        set_role(actor, find_account(actor, user), None)
        messages.success(request, _("The account is closed."))
    return redirect("club-accounts")
