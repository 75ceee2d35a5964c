"""One log for every process, on standard error, with the secrets of private links taken out."""

import logging
import re

from tournament.outages import outage

# A link also turns up percent-encoded, as the `next` of a sign-in page.
_PRIVATE_LINK = re.compile(r"((?:/|%2F)(?:p|join|invite|unsubscribe|reset)(?:/|%2F))[^\s'\"]+", re.IGNORECASE)
_BROKER_FAILURES = {"kombu.exceptions", "redis.exceptions"}


class DiscreetFormatter(logging.Formatter):
    """Hides private links, and gives an outage one line: its traceback would show nothing to mend in the code."""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if outage(error) or type(error).__module__ in _BROKER_FAILURES:
            cause = " ".join(str(error).split())
            brief = {"msg": f"{record.getMessage()} ({cause})", "args": None, "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | brief)
        return _PRIVATE_LINK.sub(r"\1[private]", super().format(record))


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": DiscreetFormatter, "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # The visitor is told instead.
        "gunicorn.error": {"handlers": [], "level": "WARNING", "propagate": True},
        "gunicorn.access": {"handlers": [], "level": "WARNING", "propagate": False},
        "celery.worker.strategy": {"level": "ERROR"},
    },
}
