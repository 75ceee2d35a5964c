"""Serving endpoints through Django REST framework."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, ClassVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import caching, idempotency
from api.endpoint import ANY_FILE, Endpoint, Function
from api.wire import Renderer, encode
from tournament.errors import SignInRequired


class Resource(APIView):
    """The endpoints at one path, by method."""

    endpoints: ClassVar[Mapping[str, Endpoint]]
    tokenless: ClassVar[bool]

    def perform_authentication(self, request: Request) -> None:
        try:
            super().perform_authentication(request)
        except AuthenticationFailed:
            self.check_throttles(request)
            raise

    def read(self, request: Request, **path: Any) -> HttpResponseBase:
        endpoint = self.endpoints["get"]
        answer = endpoint.function(**endpoint.arguments(request, path))
        if not isinstance(answer, HttpResponse):
            answer = HttpResponse(encode(answer), content_type=Renderer.media_type)
        elif request.headers.get("Accept") == ANY_FILE:
            answer["Content-Type"] = ANY_FILE
        return answer

    def write(self, request: Request, **path: Any) -> Response:
        if not (request.auth or self.tokenless):
            raise SignInRequired(_("Send a token, as “Authorization: Bearer TOKEN”."))
        endpoint = self.endpoints[str(request.method).lower()]
        arguments = endpoint.arguments(request, path)
        if request.method == "POST" and (key := request.headers.get(idempotency.HEADER)):
            return idempotency.answer_once(request, key, endpoint, arguments)
        return Response(endpoint.prepare(arguments)(), endpoint.status)

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        return Response(status=HTTPStatus.NO_CONTENT)


def route(pattern: str, *, shared: bool = False, tokenless: bool = False, **functions: Function) -> URLPattern:
    """`shared`: what a stranger reads here depends on the league alone. `tokenless`: a stranger may write here."""
    endpoints = {method: Endpoint.of(function) for method, function in functions.items()}
    handlers = {method: Resource.read if method == "get" else Resource.write for method in endpoints}
    resource: type[Resource] = type(
        "Resource", (Resource,), {"endpoints": endpoints, "tokenless": tokenless, **handlers}
    )
    view = resource.as_view()
    return path(pattern, caching.conditional(caching.shared(view) if shared else view))
