"""Who is looking at a page. The session keeps a player's private link, so that no other address needs a secret."""

from collections.abc import Callable

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.http import HttpRequest

from tournament.access import Actor, identify
from tournament.models.secrets import new_secret

_LINK, _VISITOR, _ACTOR = "link", "visitor", "cantina.actor"


def actor_of(request: HttpRequest) -> Actor:
    """The link is looked up afresh for each request, so revoking it takes effect at once."""
    if _ACTOR not in request.META:
        user = request.user if isinstance(request.user, User) else None
        request.META[_ACTOR] = identify(user, request.session.get(_LINK), request.session.get(_VISITOR))
    actor: Actor = request.META[_ACTOR]
    return actor


def identify_later(request: HttpRequest) -> Callable[[], Actor]:
    """For a stream, which outlasts its request: who the same visitor is when this is called."""
    user, session = actor_of(request).user, request.session.session_key
    link, visitor = request.session.get(_LINK), request.session.get(_VISITOR)

    def again() -> Actor:
        signed_in = user and Session.objects.filter(pk=session).exists()
        return identify(User.objects.filter(pk=user).first() if user and signed_in else None, link, visitor)

    return again


def known_actor_of(request: HttpRequest) -> Actor:
    """The same, but a stranger's browser is first given a mark by which it can be known again."""
    if not actor_of(request).tags:
        _keep(request, _VISITOR, new_secret())
    return actor_of(request)


def remember_link(request: HttpRequest, link: str) -> None:
    if request.session.get(_LINK) != link:
        request.session.cycle_key()  # As at a sign-in: whoever knew the old key does not become this player.
        _keep(request, _LINK, link)


def forget_link(request: HttpRequest) -> None:
    _keep(request, _LINK, None)


def holds_link(request: HttpRequest) -> bool:
    return bool(request.session.get(_LINK))


def _keep(request: HttpRequest, key: str, value: str | None) -> None:
    request.session[key] = value
    request.META.pop(_ACTOR, None)
