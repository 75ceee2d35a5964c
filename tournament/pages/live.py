"""The stream that a live page listens to, under the visitor's session. It says only "look again"."""

from collections.abc import Iterator
from http import HTTPStatus
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournament.http.listening import ROOM, EventStream, Glance, Listener, event
from tournament.pages.parameters import number_in
from tournament.pages.visitors import actor_of, identify_later
from tournament.queries import live
from tournament.queries.games import find_game_and_league
from tournament.queries.leagues import find_league
from tournament.queries.news import streams_with_news
from tournament.queries.webhooks import find_webhook
from tournament.state.loading import game_stream, load_game


class PageListener(Listener):
    heartbeat = event(0, name="heartbeat")  # Scripts are not told of comments.

    def __init__(self, request: HttpRequest) -> None:
        actor, slug, self.game = actor_of(request), request.GET.get("league"), request.GET.get("game")
        league = find_game_and_league(actor, self.game)[1] if self.game else find_league(actor, slug) if slug else None
        super().__init__(actor, league, identify_later(request))
        number = number_in(request, "webhook")
        self.webhook = find_webhook(actor, league, number).pk if league and number else None
        self.marks: dict[str, object] = {}

    def news(self, glance: Glance) -> bytes:
        if self.marks and self.marks == {topic: glance(live.mark_of, topic) for topic in self.topics}:
            return b""
        self.topics = frozenset(self._topics(glance))
        self.marks = {topic: glance(live.mark_of, topic) for topic in self.topics}
        return event(0)

    def _topics(self, glance: Glance) -> Iterator[str]:
        yield live.CLUB
        if self.game:
            yield game_stream(self.game)
            game = glance(load_game, self.game)
            if game.online and game.live:  # Nothing else shows on such a page, and it is the one that crowds have open.
                return
        if self.league:
            yield self.league.stream_id
        if self.webhook:
            yield f"{live.WEBHOOK_PREFIX}{self.webhook}"
        yield from streams_with_news(self.actor)


@require_safe
def stream(request: HttpRequest) -> HttpResponse:
    """A browser takes 204 to mean that it should not ask again. The page then goes on polling."""
    listener = PageListener(request)
    return EventStream(request, listener) if request.META.get(ROOM) else HttpResponse(status=HTTPStatus.NO_CONTENT)


def stream_address(request: HttpRequest) -> str:
    """Where this page listens, by what its own address names. Empty if nothing would be pushed there."""
    page = request.resolver_match
    if page is None or ROOM not in request.META:
        return ""
    if page.route.startswith("games/"):
        about = {"game": page.kwargs["id"]}
    elif page.route.startswith("leagues/") and "slug" in page.kwargs:
        about = {"league": page.kwargs["slug"], "webhook": page.kwargs.get("webhook")}
    elif page.url_name == "me":
        about = {}
    else:
        return ""
    return f"{reverse('live')}?{urlencode({name: value for name, value in about.items() if value})}"
