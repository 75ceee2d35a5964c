"""What every template may use."""

from django.http import HttpRequest

from tournament.pages.addresses import full_address, opens_only_here
from tournament.pages.live import stream_address
from tournament.pages.unsent import sender
from tournament.pages.visitors import actor_of


def visitor(request: HttpRequest) -> dict[str, object]:
    """Templates call these when they need them, so a fragment that shows no navigation asks nothing of the database."""
    if not hasattr(request, "user"):  # Middleware refused the request before anyone was identified.
        return {}
    return {
        "is_organiser": lambda: actor_of(request).organiser,
        "is_judge": lambda: actor_of(request).judge or _appointed(request, "judge"),
        "is_host": lambda: actor_of(request).organiser or _appointed(request, "host"),
        "is_player": lambda: actor_of(request).player is not None,
        "sender": lambda: sender(request),
        "stream_address": lambda: stream_address(request),
        "links_open_only_here": lambda: opens_only_here(full_address(request, "/")),
    }


def _appointed(request: HttpRequest, role: str) -> bool:
    """In the league that the page's address names or, on a page of no league, in any."""
    page = request.resolver_match
    return actor_of(request).appointed(role, page.kwargs.get("slug") if page else None)
