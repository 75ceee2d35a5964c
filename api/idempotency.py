"""`Idempotency-Key`: a POST that comes again gets its first answer, and changes nothing."""

from collections.abc import Callable, Mapping
from hashlib import sha256

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from api.endpoint import Endpoint
from api.problems import KeyReused
from api.wire import encode
from tournament.errors import Invalid, Refusal
from tournament.models import Receipt
from tournament.models.secrets import digest_of

HEADER = "Idempotency-Key"
REPLAYED = "Idempotent-Replayed"
LONGEST_KEY = 255
SHORTEST_SECRET_KEY = 22  # 128 bits, in base 64.


def answer_once(request: Request, key: str, endpoint: Endpoint, arguments: Mapping[str, object]) -> Response:
    """A key belongs to one token and one path, so nobody can collect an answer that was meant for another.

    Strangers have no token to tell them apart, so a key of theirs that could be guessed counts as none.
    """
    if len(key) > LONGEST_KEY:
        raise Invalid(_("An Idempotency-Key may have at most %(most)s characters.") % {"most": LONGEST_KEY})
    if not request.auth and len(key) < SHORTEST_SECRET_KEY:
        return Response(endpoint.prepare(arguments)(), endpoint.status)
    key = digest_of("\n".join((*request.headers.get("Authorization", "").split()[1:], request.path, key)))
    asked = sha256(msgspec.json.encode(arguments.get("body"), enc_hook=str, order="sorted")).hexdigest()
    # Slow work is not worth doing again only to find its receipt afterwards.
    if endpoint.prepares and (receipt := Receipt.objects.filter(key=key).first()):
        return _replayed(receipt, asked)
    return _act(key, asked, endpoint.status, endpoint.prepare(arguments))


def _act(key: str, asked: str, status: int, act: Callable[[], object]) -> Response:
    """Saves the receipt in the action's own transaction. A repeat that arrives meanwhile waits for its row."""
    with transaction.atomic():
        receipt, first = Receipt.objects.get_or_create({"request_digest": asked, "status": status}, key=key)
        if not first:
            return _replayed(receipt, asked)
        try:
            receipt.body = msgspec.json.decode(encode(act()))
        except Refusal as error:
            # The action has undone its own work, except what it meant to keep, such as a mended draft.
            refusal = error
            receipt.delete()
        else:
            receipt.save(update_fields=["body"])
            return Response(receipt.body, status)
    raise refusal


def _replayed(receipt: Receipt, asked: str) -> Response:
    if receipt.request_digest != asked:
        raise KeyReused(_("This Idempotency-Key was used for a different request. Make a new key for each."))
    return Response(receipt.body, receipt.status, headers={REPLAYED: "true"})
