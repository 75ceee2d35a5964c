"""Forms that a phone keeps until they can be sent. The phone's side is static/cantina/unsent.js.

They are posted to their own addresses, where `resending` or the form's own key makes a repeat harmless.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament.pages.visitors import actor_of

View = Callable[[HttpRequest], HttpResponse]

BY = "Cantina-Entered-By"
"""Comes with each such form, and goes back with each answer. So a Wi-Fi's own sign-in page is not taken for one."""
WAITED = "Cantina-Waited"
"""For how many seconds the form has been kept. Absent at the first try, while its page is still open."""


def sender(request: HttpRequest) -> str:
    actor = actor_of(request)
    return f"{actor.user or 0}-{actor.player or 0}"


def entered_at(request: HttpRequest) -> datetime:
    """By the server's clock, since a phone's may be wrong."""
    waited = request.headers.get(WAITED, "")
    return timezone.now() - timedelta(seconds=int(waited) if waited.isdecimal() and len(waited) < 9 else 0)


def answer_kept_forms(view: View) -> View:
    """Middleware. A script cannot stop at a redirect, so it is told where that leads and what would be said there."""

    def answered(request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or BY not in request.headers:
            return view(request)
        if request.headers[BY] != sender(request):
            words = _("It was entered under another link or account than this browser has now.")
            response: HttpResponse = JsonResponse({"refused": True, "words": words}, status=HTTPStatus.CONFLICT)
        elif isinstance(response := view(request), HttpResponseRedirect):
            said = list(messages.get_messages(request)) if WAITED in request.headers else []
            refused = any(message.level >= messages.ERROR for message in said)
            cookies = response.cookies
            response = JsonResponse({"refused": refused, "words": " ".join(map(str, said)), "onward": response.url})
            response.cookies = cookies
        response[BY] = "answered"
        return response

    return answered
