"""`/healthz`, for a load balancer or a monitor. When the database is down, the handler of outages answers 503."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournament.queries import health


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    scheduler = "silent" if health.scheduler_is_silent() else "ok"
    return JsonResponse({"database": "ok", "scheduler": scheduler, "scheduler_last_ran": health.last_tick()})
