"""Celery. The database knows what is due, so a message may be lost or repeated at no cost, and none is waited for."""

from urllib.parse import SplitResult, parse_qsl, urlencode

from django.core.exceptions import ImproperlyConfigured

from tournament.settings import environment

_TICK_SECONDS = 2
_redis = environment.url("REDIS_URL", {"redis", "rediss"}, "redis://127.0.0.1:6379/0")


def _verifying(url: SplitResult) -> SplitResult:
    """Kombu accepts any certificate unless it is told otherwise."""
    options = {"ssl_cert_reqs": "required"} | dict(parse_qsl(url.query))
    wanted = options["ssl_cert_reqs"] = options["ssl_cert_reqs"].lower().removeprefix("cert_")
    if wanted not in {"required", "optional", "none"}:
        raise ImproperlyConfigured("In REDIS_URL, ssl_cert_reqs must be required, optional or none.")
    options.setdefault("ssl_check_hostname", "false" if wanted == "none" else "true")
    return url._replace(query=urlencode(options))


if _redis:
    CELERY_BROKER_URL = (_verifying(_redis) if _redis.scheme == "rediss" else _redis).geturl()
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "socket_timeout": 2,
        "socket_connect_timeout": 2,
        "socket_keepalive": True,
        "max_retries": 0,
        "global_keyprefix": "cantina:",
    }
else:
    CELERY_BROKER_URL = "localhost"  # Unused, but without one Kombu warns.
    CELERY_BROKER_TRANSPORT = "tournament.serving.folder_queue:Transport"

CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CHANNEL_ERROR_RETRY = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_RESULT_EXPIRES = None
CELERY_IMPORTS = ["tournament.tasks"]

# Threads cost little memory, and unlike forks they are safe on macOS.
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = 4
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True  # The coming default; Celery warns of the other.

CELERY_BEAT_SCHEDULER = "tournament.serving.beat:PatientScheduler"
CELERY_BEAT_SCHEDULE = {
    "tick": {"task": "tournament.tasks.tick", "schedule": _TICK_SECONDS, "options": {"expires": 5 * _TICK_SECONDS}}
}
