"""A form that is sent twice acts once.

Django masks its CSRF token afresh for each page that it draws. So the token, the address and the answers together
name one filling-in of one form, and no form needs a field or a script for this.
"""

import hashlib
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, TypeVar

from django.conf import settings
from django.contrib import messages
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext as _

from tournament.actions import receipts

View = TypeVar("View", bound=Callable[..., Any])

PATIENCE = 10.0
"""The seconds for which a repeat waits for the first answer."""
_KEY, _SHOWN_ONCE = "cantina.form", "shown_once"


def shown_once(form_page: str) -> Callable[[View], View]:
    """For a view that answers with a secret in place of a redirect. A reload leads to the page of that name."""

    def mark(view: View) -> View:
        setattr(view, _SHOWN_ONCE, form_page)
        return view

    return mark


class ResendingMiddleware:
    """The receipt has a transaction of its own, so that seating or reading a file keeps no other writer waiting."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return self.get_response(request)
        wrote = False

        def watch(execute: Callable[..., object], sql: str, *more: object) -> object:
            nonlocal wrote
            wrote = wrote or (_KEY in request.META and sql.startswith(("INSERT", "UPDATE", "DELETE")))
            return execute(sql, *more)

        with connection.execute_wrapper(watch):
            response = self.get_response(request)
        if key := request.META.get(_KEY):
            _settle(key, _onward(request, response) if wrote else None)
        return response

    def process_view(self, request: HttpRequest, view: object, *_arguments: object) -> HttpResponse | None:
        if request.method != "POST" or getattr(view, "csrf_exempt", False) or not (key := _key_of(request)):
            return None
        give_up = time.monotonic() + PATIENCE
        while first := receipts.claim(key):
            if first.status != receipts.UNANSWERED:
                words = _("That was sent twice, and done once.")
                if getattr(view, _SHOWN_ONCE, False):
                    words = _("That was made already, and is shown only once. If you did not copy it, make another.")
                messages.info(request, words)
                return HttpResponseRedirect(str(first.body))
            if time.monotonic() > give_up:
                messages.warning(request, _("That was sent before, and may be saved. Look before you send it again."))
                return HttpResponseRedirect("/")
            time.sleep(0.1)
        request.META[_KEY] = key
        return None


def _key_of(request: HttpRequest) -> str | None:
    """Forms with a `key` leave repeats to their action, and a tap that redraws one part sets what it sets."""
    token = request.POST.get("csrfmiddlewaretoken")
    if not token or request.POST.get("key") or "HX-Request" in request.headers:
        return None
    if token == request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        return None  # A script that copies the cookie sends the same token with every form.
    digest = hashlib.sha256(repr((request.get_full_path(), sorted(request.POST.lists()))).encode())
    for _field, uploads in sorted(request.FILES.lists()):
        for upload in uploads:
            for chunk in upload.chunks():
                digest.update(chunk)
            upload.seek(0)
    return digest.hexdigest()


def _onward(request: HttpRequest, response: HttpResponse) -> str | None:
    """Where to send a repeat. One that signs in must run again, since its cookie was in the answer that was lost."""
    if request.session.modified:
        return None
    if isinstance(response, HttpResponseRedirect):
        return response.url
    form_page = request.resolver_match and getattr(request.resolver_match.func, _SHOWN_ONCE, None)
    return reverse(form_page) if form_page and response.status_code == HTTPStatus.OK else None


def _settle(key: str, onward: str | None) -> None:
    try:
        if onward:
            receipts.keep(key, HTTPStatus.FOUND, onward)
        else:
            receipts.release(key)
    except DatabaseError:
        return  # The answer is right, and must not be lost. A repeat will be told to look first.
