"""What every template may use."""

from django.http import HttpRequest

from tournament.pages.addresses import full_address, opens_only_here
from tournament.pages.live import stream_address
from tournament.pages.visitors import actor_of


def visitor(request: HttpRequest) -> dict[str, object]:
    """Templates call these when they need them, so a fragment that shows no navigation asks nothing of the database."""
    if not hasattr(request, "user"):  # Middleware refused the request before anyone was identified.
        return {}
    return {
        "is_organiser": lambda: actor_of(request).organiser,
        "is_judge": lambda: actor_of(request).judge,
        "is_player": lambda: actor_of(request).player is not None,
        "stream_address": lambda: stream_address(request),
        "links_open_only_here": lambda: opens_only_here(full_address(request, "/")),
    }
