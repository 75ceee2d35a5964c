"""ETags for every read, and a short cut for those that a whole room makes at once."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, set_response_etag

from api.wire import Renderer
from tournament.queries.editions import edition_of, remembered

View = Callable[..., HttpResponse]


class _NotForSharing(Exception):
    def __init__(self, response: HttpResponse) -> None:
        self.response = response


def conditional(view: View) -> View:
    """The ETag is a digest of the body, so it cannot be stale, and says nothing that the body does not."""

    @wraps(view)
    def serve(request: HttpRequest, **path: object) -> HttpResponse:
        response = view(request, **path)
        if request.method not in ("GET", "HEAD") or response.status_code != HTTPStatus.OK:
            return response
        if "ETag" not in response:
            set_response_etag(response)
        response["Cache-Control"] = "private, no-cache" if "HTTP_AUTHORIZATION" in request.META else "no-cache"
        return get_conditional_response(request, response.get("ETag"), response=response) or response

    return serve


def shared(view: View) -> View:
    """Gives strangers the bytes that the first of them got at this edition of a public league, for one query."""

    @wraps(view)
    def serve(request: HttpRequest, slug: str, **path: object) -> HttpResponse:
        stranger = request.method == "GET" and "HTTP_AUTHORIZATION" not in request.META
        edition = edition_of(slug) if stranger else None
        if not (edition and edition.public):
            return view(request, slug=slug, **path)

        def make() -> bytes:
            response = view(request, slug=slug, **path)
            if response.status_code != HTTPStatus.OK:
                raise _NotForSharing(response)
            return b"%s %s" % (set_response_etag(response)["ETag"].encode(), response.content)

        # The body's `next` repeats the address by which it was asked for.
        address = request.scheme, request.META.get("HTTP_HOST"), request.path, request.META.get("QUERY_STRING")
        try:
            etag, _space, body = remembered(address, edition, make).partition(b" ")
        except _NotForSharing as refused:
            return refused.response
        return HttpResponse(body, content_type=Renderer.media_type, headers={"ETag": etag.decode()})

    return serve
