"""The answers that are kept for requests that might come again, and forgetting them."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Max, Q, QuerySet

from tournament.models import Receipt
from tournament.state.club import lock_club

LIFE = timedelta(days=1)
MOST = 100_000
# Waiting until some are well past it clears many at once, and not a few at every tick.
SLACK = timedelta(minutes=10)
UNANSWERED = 0


def claim(key: str) -> Receipt | None:
    """None if this request is the first with the key, which it must then `keep` or `release`. Otherwise the first's."""
    receipt, first = Receipt.objects.get_or_create({"request_digest": key, "status": UNANSWERED}, key=key)
    return None if first else receipt


def keep(key: str, status: int, body: object) -> None:
    Receipt.objects.filter(key=key).update(status=status, body=body)


def release(key: str) -> None:
    Receipt.objects.filter(key=key).delete()


def are_piling_up(now: datetime) -> bool:
    return _expired(now - SLACK, MOST + MOST // 10).exists()


@transaction.atomic
def forget_expired(now: datetime) -> None:
    lock_club()  # Erasing a player goes through the same rows, in an order of its own.
    _expired(now, MOST).delete()


def _expired(now: datetime, room: int) -> QuerySet[Receipt]:
    newest = Receipt.objects.aggregate(pk=Max("pk"))["pk"] or 0
    return Receipt.objects.filter(Q(created_at__lt=now - LIFE) | Q(pk__lte=newest - room))
