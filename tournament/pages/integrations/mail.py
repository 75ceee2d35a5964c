"""The letters that could not be sent, and why."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from tournament.actions.mail import try_letters_now
from tournament.pages.visitors import actor_of
from tournament.queries.mail import mail_failures


def outbox(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        try_letters_now(actor_of(request))
        messages.success(request, _("They will be tried in a moment."))
        return redirect("outbox")
    context = {"failures": mail_failures(actor_of(request)), "enabled": settings.MAIL_ENABLED}
    return render(request, "integrations/outbox.html", context)
