"""Middleware that stands before every view."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from tournament.http.refusals import refusal

View = Callable[[HttpRequest], HttpResponseBase]

_FORM_AROUND_A_FILE = 2**16


def limit_bodies(view: View) -> View:
    """Refuses a body by its declared length, before any of it is read."""

    def guarded(request: HttpRequest) -> HttpResponseBase:
        length = request.META.get("CONTENT_LENGTH", "")
        if not length.isdecimal():
            if "HTTP_TRANSFER_ENCODING" in request.META:  # Django would take such a body for an empty one.
                detail = _("Send the body whole, with a Content-Length header.")
                return refusal(request, HTTPStatus.LENGTH_REQUIRED, "length_required", detail)
            return view(request)
        if request.content_type == "multipart/form-data":
            limit, size = settings.MAX_UPLOAD_BYTES, int(length) - _FORM_AROUND_A_FILE
        else:
            limit, size = settings.DATA_UPLOAD_MAX_MEMORY_SIZE, int(length)
        if size > limit:
            detail = _("That is too large: the limit is %(limit)d MB.") % {"limit": limit // 2**20}
            return refusal(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", detail)
        return view(request)

    return guarded


def client_address(request: HttpRequest) -> str:
    """The visitor's address. Only the entries that our own proxies added to X-Forwarded-For are believed."""
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").replace(",", " ").split()
    hops: list[str] = [*forwarded, request.META.get("REMOTE_ADDR", "")]
    return hops[-min(settings.PROXIES + 1, len(hops))]
