"""A brake on runaway scripts."""

import time

from django.conf import settings
from django.core.cache import cache
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from tournament.http.guards import client_address
from tournament.models.secrets import digest_of

MINUTE = 60


class MinuteThrottle(BaseThrottle):
    """Keeps one count for each minute. DRF's own throttles keep every request's time, too slow at these rates."""

    def allow_request(self, request: Request, view: object) -> bool:
        if request.auth:
            most, caller = settings.API_RATES["token"], request.META["HTTP_AUTHORIZATION"].split()[-1]
        else:
            most, caller = settings.API_RATES["address"], client_address(request)
        key = f"throttle:{digest_of(caller)}:{time.time() // MINUTE}"
        return not most or cache.add(key, 1, 2 * MINUTE) or cache.incr(key) <= most


def seconds_left() -> int:
    return MINUTE - int(time.time()) % MINUTE
