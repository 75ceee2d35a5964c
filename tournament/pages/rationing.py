"""A limit on the work that strangers and players can ask for.

The present standings are worked out once for everyone. Each past revision, range of dates, series, career or export
is a question of its own, and in a very large club can take a second. Only slow answers are counted, so a full pub
reading an ordinary league never comes near the limit.
"""

import re
import time
from collections.abc import Callable
from http import HTTPStatus

from django.core.cache import cache
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from tournament.access import identify_bearer
from tournament.http.guards import client_address
from tournament.http.refusals import refusal
from tournament.models.secrets import digest_of
from tournament.pages.visitors import actor_of

View = Callable[[HttpRequest], HttpResponseBase]

PARAMETERS = {"as_of", "through", "from", "to", "game", "game_name", "top"}
PATHS = re.compile(r"(/api/v1)?/(series|ratings|players|leagues/[^/]+/(placings|export|history|standings/\d+))/")
MINUTE = 60

# In seconds of processor time. The rations are for a minute, in each of the server's processes.
SLOW = 0.1
FOR_AN_ADDRESS = 15
FOR_EVERYONE = 30


def ration_questions(view: View) -> View:
    def rationed(request: HttpRequest) -> HttpResponseBase:
        if not _is_a_question(request):
            return view(request)
        key = f"ration:{time.time() // MINUTE}"
        rations = {key: FOR_EVERYONE, f"{key}:{digest_of(client_address(request))}": FOR_AN_ADDRESS}
        if any(used >= rations[whose] for whose, used in cache.get_many(rations).items()) and not _is_staff(request):
            words = _("Cantina has been asked a lot of hard questions at once. Try again in a minute.")
            response = refusal(request, HTTPStatus.TOO_MANY_REQUESTS, "throttled", words)
            response["Retry-After"] = MINUTE - int(time.time()) % MINUTE
            return response
        began = time.thread_time()
        answer = view(request)
        if (took := time.thread_time() - began) >= SLOW and answer.status_code < 500 and not _is_staff(request):
            cache.set_many({whose: cache.get(whose, 0) + took for whose in rations}, 2 * MINUTE)
        return answer

    return rationed


def _is_a_question(request: HttpRequest) -> bool:
    holds_a_revision = "cursor" in request.GET and request.path.endswith("/standings/")
    asks = holds_a_revision or not PARAMETERS.isdisjoint(request.GET) or PATHS.match(request.path)
    return bool(asks) and request.method in ("GET", "HEAD")


def _is_staff(request: HttpRequest) -> bool:
    if not request.path.startswith("/api/"):
        return actor_of(request).judge
    secret = request.headers.get("Authorization", "").strip().partition(" ")[2].strip()
    actor = identify_bearer(secret) if secret else None
    return bool(actor and actor.judge)
