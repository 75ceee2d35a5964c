"""Pages that keep themselves fresh. One that is woken or polls asks for itself, and gets 304 if it is unchanged."""

import hashlib
from collections.abc import Callable, Mapping

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from tournament.pages.visitors import actor_of
from tournament.queries.live import club_mark
from tournament.queries.news import news_for


def polled_etag(request: HttpRequest) -> str:
    """What a poll says that it has. A browser's own copy is never trusted, as it may date from before an upgrade."""
    return request.META.get("HTTP_IF_NONE_MATCH", "") if "HTTP_HX_REQUEST" in request.META else ""


def polled_stamp(request: HttpRequest) -> str:
    """The view's stamp, a dot, and the club's mark when the page was drawn. Empty if the view gave no stamp."""
    stamp = polled_etag(request).strip('"').rpartition(".")[0]
    return "" if stamp.startswith(".") else stamp


def render_live(
    request: HttpRequest, template: str, edition: object, context: Callable[[], Mapping[str, object]], stamp: str = ""
) -> HttpResponse:
    """Renders a template that uses the `live` tag.

    The `repr` of `edition` must change whenever the page would. Read it before anything that the page shows,
    so that a change in between is fetched again rather than missed. `context` is called only when it is needed.
    A `stamp` comes back as `polled_stamp`, for a view that can tell from it alone that nothing has changed.
    A page without one has the player's most pressing news in its title.
    """
    actor = actor_of(request)
    news = "" if stamp else next((news.title for news in news_for(actor)), "")
    etag = f'"{stamp}.{club_mark()}.{hashlib.sha256(repr((edition, actor, news)).encode()).hexdigest()[:24]}"'
    known = polled_etag(request)
    if known == etag:
        response: HttpResponse = HttpResponseNotModified()
    else:
        response = render(
            request, template, {**context(), "etag": etag, "notice_in_title": news, "is_poll": bool(known)}
        )
    if known:
        response["ETag"] = etag
    add_never_cache_headers(response)
    return response
