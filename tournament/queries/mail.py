"""What has gone wrong with the club's mail."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from tournament import access
from tournament.access import Actor
from tournament.models import Letter

LATELY = timedelta(days=14)


@dataclass(frozen=True)
class MailFailure:
    """The letters that failed for one reason."""

    cause: str
    readers: list[str]
    next_try: datetime | None
    """None if they will never be sent."""


def mail_is_held_up() -> bool:
    return bool(settings.MAIL_ENABLED) and _failed().filter(due_at__isnull=False).exists()


def mail_failures(actor: Actor) -> list[MailFailure]:
    """Those that are still being tried come first."""
    access.require_organiser(actor)
    groups: dict[tuple[bool, str], list[Letter]] = {}
    for letter in _failed().filter(expires_at__gt=timezone.now() - LATELY).select_related("player", "user"):
        groups.setdefault((letter.due_at is None, letter.error), []).append(letter)
    return [
        MailFailure(
            cause,
            sorted({str(letter.player or letter.user) for letter in letters}),
            min((letter.due_at for letter in letters if letter.due_at), default=None),
        )
        for (_given_up, cause), letters in sorted(groups.items())
    ]


def _failed() -> QuerySet[Letter]:
    return Letter.objects.exclude(error="")
