"""A limit on the work that one stranger can ask for.

The present standings are worked out once for everyone. Each past revision and each range of dates is a question of
its own, and in a very large league takes a second or more.
"""

import time
from collections.abc import Callable
from http import HTTPStatus

from django.core.cache import cache
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from tournament.http.guards import client_address
from tournament.http.refusals import refusal
from tournament.models.secrets import digest_of
from tournament.pages.visitors import actor_of

View = Callable[[HttpRequest], HttpResponseBase]

QUESTIONS = {"as_of", "through", "from", "to", "game", "game_name", "cursor", "revision", "round"}
SECONDS_A_MINUTE = 10
"""Of processor time, for each address or token, in each of the server's processes."""
MINUTE = 60


def ration_questions(view: View) -> View:
    def rationed(request: HttpRequest) -> HttpResponseBase:
        in_api = request.path.startswith("/api/")
        asks = not QUESTIONS.isdisjoint(request.GET) or (in_api and "/history/" in request.path)
        if not asks or request.method not in ("GET", "HEAD") or (not in_api and actor_of(request).judge):
            return view(request)
        # A token that is not genuine is refused before any work is done, so inventing tokens gains nothing.
        token = request.headers.get("Authorization", "").split()[1:] if in_api else []
        key = f"ration:{digest_of(token[-1] if token else client_address(request))}:{time.time() // MINUTE}"
        if cache.get(key, 0) >= SECONDS_A_MINUTE:
            words = _("That is a lot of questions about the past at once. Try again in a minute.")
            response = refusal(request, HTTPStatus.TOO_MANY_REQUESTS, "throttled", words)
            response["Retry-After"] = MINUTE - int(time.time()) % MINUTE
            return response
        began = time.thread_time()
        answer = view(request)
        cache.set(key, cache.get(key, 0) + time.thread_time() - began, 2 * MINUTE)
        return answer

    return rationed
