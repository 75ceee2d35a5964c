"""The schema, its browser, and the answer at an address that leads nowhere."""

from functools import cache
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.shortcuts import redirect, render
from django.urls import resolve
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import MethodNotAllowed

from api import caching
from api.problems import answer_with_problem
from api.wire import Renderer, encode
from tournament.http.refusals import problem


@cache
def document() -> bytes:
    from drf_spectacular.generators import SchemaGenerator  # Most web processes never need it.

    return encode(SchemaGenerator().get_schema(public=True))


@csrf_exempt
@caching.conditional
def schema(request: HttpRequest) -> HttpResponse:
    return _unless_reading(request) or HttpResponse(document(), content_type=Renderer.media_type)


@csrf_exempt
def docs(request: HttpRequest) -> HttpResponse:
    return _unless_reading(request) or render(request, "integrations/api_browser.html")


@csrf_exempt
def front_door(request: HttpRequest) -> HttpResponse:
    return _unless_reading(request) or redirect("api-docs")


@csrf_exempt
def nowhere(request: HttpRequest) -> HttpResponse:
    if not request.path.endswith("/") and resolve(f"{request.path_info}/").func is not nowhere:
        # Django's own redirect is a 301, which clients follow by turning a POST into a GET.
        return HttpResponsePermanentRedirect(request.get_full_path(force_append_slash=True), preserve_request=True)
    return problem(HTTPStatus.NOT_FOUND, "not_found", _("The API has no such route. /api/v1/docs/ lists them."))


def _unless_reading(request: HttpRequest) -> HttpResponse | None:
    refusal = None if request.method in ("GET", "HEAD") else answer_with_problem(MethodNotAllowed(str(request.method)))
    if refusal:
        refusal["Allow"] = "GET, HEAD"
    return refusal
