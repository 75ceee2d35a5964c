"""Every error is a problem document (RFC 9457), with a `code` that programs can rely on."""

from http import HTTPStatus

import msgspec
from django.http import HttpResponse
from rest_framework import exceptions

from api.throttle import seconds_left
from api.wire import encode
from tournament import errors
from tournament.http.refusals import problem


class KeyReused(errors.Refusal):
    """An `Idempotency-Key` came again with another body."""


# Subclasses come before their parents.
CODES: dict[type[Exception], tuple[HTTPStatus, str]] = {
    errors.Invalid: (HTTPStatus.BAD_REQUEST, "invalid"),
    errors.SignInRequired: (HTTPStatus.UNAUTHORIZED, "token_required"),
    exceptions.AuthenticationFailed: (HTTPStatus.UNAUTHORIZED, "bad_token"),
    errors.Forbidden: (HTTPStatus.FORBIDDEN, "forbidden"),
    errors.NotFound: (HTTPStatus.NOT_FOUND, "not_found"),
    exceptions.MethodNotAllowed: (HTTPStatus.METHOD_NOT_ALLOWED, "method_not_allowed"),
    errors.Stale: (HTTPStatus.CONFLICT, "stale"),
    errors.Conflict: (HTTPStatus.CONFLICT, "conflict"),
    KeyReused: (HTTPStatus.UNPROCESSABLE_ENTITY, "key_reused"),
    exceptions.Throttled: (HTTPStatus.TOO_MANY_REQUESTS, "throttled"),
}


class Explained(errors.Refusal):
    """A refusal with a code of its own, or with what the caller needs in order to try again."""

    def __init__(self, refusal: errors.Refusal, code: str | None = None, **attached: object) -> None:
        super().__init__(str(refusal), refusal.field)
        self.refusal, self.code, self.attached = refusal, code, attached


def answer_with_problem(error: Exception, context: object = None) -> HttpResponse | None:
    """None leaves the error to Django, whose handlers tell an outage from a bug."""
    cause, own_code, members = error, None, {}
    if isinstance(error, Explained):
        cause, own_code, members = error.refusal, error.code, msgspec.json.decode(encode(error.attached))
    found = next((answer for kind, answer in CODES.items() if isinstance(cause, kind)), None)
    if found is None:
        return None
    status, code = found
    if isinstance(cause, errors.Refusal) and cause.field:
        members["field"] = cause.field
    response = problem(status, own_code or code, str(cause), **members)
    if status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if isinstance(cause, exceptions.Throttled):
        response["Retry-After"] = seconds_left()
    return response
