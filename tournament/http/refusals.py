"""Answers for requests that no view could serve. That for an outage reads neither the database nor the session."""

import sys
from http import HTTPStatus

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.defaults import page_not_found

from tournament.outages import Outage, outage

RETRY_SECONDS = 5


def problem(status: HTTPStatus, code: str, detail: str, **members: object) -> HttpResponse:
    """An error for a program to read, in the form of RFC 9457."""
    body = {"type": "about:blank", "title": status.phrase, "status": status.value, "code": code, "detail": detail}
    return JsonResponse(body | members, status=status, content_type="application/problem+json")


def refusal(request: HttpRequest, status: HTTPStatus, code: str, detail: str) -> HttpResponse:
    if request.path.startswith(("/api/", "/healthz")):
        return problem(status, code, detail)
    return HttpResponse(render_to_string([f"{status.value}.html", "400.html"], {"reason": detail}), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        detail = _("Cantina does not know itself by this address. Whoever runs it can add the name to CANTINA_HOSTS.")
    else:
        detail = _("The request could not be read: it is malformed, or has too many fields or files.")
    return refusal(request, HTTPStatus.BAD_REQUEST, "bad_request", detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem(HTTPStatus.NOT_FOUND, "not_found", _("There is no such route. The API is at /api/v1/."))
    return page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, whether that came from a view or from middleware."""
    match outage(sys.exception()):
        case Outage.DISK:
            detail = _("The server's disk is full, so this was not saved. Try again when there is room.")
        case Outage.DATABASE:
            detail = _("The database is not answering. Try again in a few seconds.")
        case None:
            detail = _("Something went wrong on our side. The server's log has the details.")
            return refusal(request, HTTPStatus.INTERNAL_SERVER_ERROR, "server_error", detail)
    response = refusal(request, HTTPStatus.SERVICE_UNAVAILABLE, "unavailable", detail)
    response["Retry-After"] = RETRY_SECONDS
    return response
