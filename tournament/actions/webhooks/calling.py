"""One POST to a webhook. It follows no redirect, uses no proxy and reads only the head of the answer."""

import socket
import ssl
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection, HTTPException
from threading import Timer
from urllib.parse import urlsplit, urlunsplit

from django.utils import timezone
from django.utils.http import parse_http_date_safe
from django.utils.translation import gettext as _

from tournament.actions.webhooks.targets import addresses_of
from tournament.errors import Invalid

SECONDS_TO_CONNECT = 4
SECONDS_TO_ANSWER = 10
ADDRESSES_TO_TRY = 3


class NoAnswer(Exception):
    """`str()` says why, for the organiser."""


class Status(int):
    retry_after = timedelta()
    """How long the target asked to be left alone."""


def post(url: str, body: bytes, headers: dict[str, str]) -> Status:
    parts = urlsplit(url)
    host, secure = str(parts.hostname), parts.scheme == "https"
    target = urlunsplit(("", "", parts.path or "/", parts.query, ""))
    try:
        with closing(HTTPConnection(host)) as connection:
            connection.sock = _connect(host, parts.port or (443 if secure else 80))
            if secure:
                connection.sock = ssl.create_default_context().wrap_socket(connection.sock, server_hostname=host)
            return _exchange(connection, target, body, headers | {"Host": parts.netloc})
    except Invalid as refusal:
        raise NoAnswer(str(refusal)) from None
    except (socket.gaierror, UnicodeError):
        raise NoAnswer(_("The name in the address could not be found.")) from None
    except ssl.SSLError:
        raise NoAnswer(_("No secure connection could be made. Check the certificate.")) from None
    except (OSError, HTTPException):
        raise NoAnswer(_("It could not be reached, or did not answer in time.")) from None


def _connect(host: str, port: int) -> socket.socket:
    *others, last = addresses_of(host, port)[:ADDRESSES_TO_TRY]
    for address in others:
        with suppress(OSError):
            return socket.create_connection((address, port), SECONDS_TO_CONNECT)
    return socket.create_connection((last, port), SECONDS_TO_CONNECT)


def _exchange(connection: HTTPConnection, target: str, body: bytes, headers: dict[str, str]) -> Status:
    # A socket's own timeout starts again with every byte, so a trickle could keep the worker for ever.
    deadline = Timer(SECONDS_TO_ANSWER, _hang_up, [connection.sock])
    connection.sock.settimeout(SECONDS_TO_ANSWER)
    deadline.start()
    try:
        connection.request("POST", target, body, headers)
        with connection.getresponse() as response:
            status = Status(response.status)
            status.retry_after = _wait(response.getheader("Retry-After", ""))
            return status
    finally:
        deadline.cancel()


def _wait(retry_after: str) -> timedelta:
    """It is a date or a number of seconds, which Discord gives with a fraction."""
    if moment := parse_http_date_safe(retry_after):
        return datetime.fromtimestamp(moment, UTC) - timezone.now()
    try:
        return timedelta(seconds=float(retry_after))
    except (ValueError, OverflowError):
        return timedelta()


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
