"""The outbox. A letter is stored with the action that causes it, and the worker sends it later."""

import logging
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from smtplib import SMTPRecipientsRefused, SMTPResponseException
from threading import Lock

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.core.mail.message import sanitize_address
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.models import Letter, Player
from tournament.models.secrets import digest_of
from tournament.queries.news import News, news_for

logger = logging.getLogger(__name__)

CLAIM = timedelta(minutes=30)
"""How long a letter is left to the worker that took it. A mail server may take nearly that to accept it."""
LONGEST_WAIT = timedelta(minutes=30)
BATCH = 500

# The statuses of RFC 3463 that blame the reader's address. Without a status, the server's words must not blame us.
_BAD_ADDRESS = re.compile(r"5\.(1\.([0-46]|10)|2\.1)\b")
_ANOTHER_CAUSE = re.compile(r"^5\.\d|relay|auth|sender|spam|block|denied", re.IGNORECASE)

_sending = Lock()


def post_news(told: Mapping[int, News], wait: timedelta = timedelta()) -> None:
    """To each player who wants it, once."""
    if not settings.MAIL_ENABLED:
        return
    readers = Player.objects.filter(pk__in=told, wants_mail=True).exclude(email="").values_list("pk", "muted_news")
    _post(
        Letter(
            key=f"{news.key}:player:{pk}",
            topic=news.topic,
            player_id=pk,
            subject=news.subject,
            body=f"{news.text}\n\n{news.url}",
            due_at=timezone.now() + wait,
            expires_at=news.until,
        )
        for pk, muted in readers
        if (news := told[pk]).topic not in muted
    )


def post_to_players(key: str, bodies: dict[int, str], subject: str, expires_at: datetime) -> None:
    """Each player gets one letter with this key, ever. After `expires_at` it is stale, and is never sent."""
    if settings.MAIL_ENABLED:
        readers = Player.objects.filter(pk__in=bodies, wants_mail=True).exclude(email="").values_list("pk", flat=True)
        _post(
            Letter(key=f"{key}:player:{pk}", player_id=pk, subject=subject, body=bodies[pk], expires_at=expires_at)
            for pk in readers
        )


def post_to_player(key: str, player: int, subject: str, body: str, expires_at: datetime, topic: str = "") -> None:
    """Stored even for a player who takes no mail, so that its key shows that the matter has been dealt with."""
    if settings.MAIL_ENABLED:
        _post([Letter(key=key, topic=topic, player_id=player, subject=subject, body=body, expires_at=expires_at)])


def post_to_accounts(key: str, users: QuerySet[User], subject: str, body: str, expires_at: datetime) -> None:
    if settings.MAIL_ENABLED:
        _post(
            Letter(key=f"{key}:user:{pk}", user_id=pk, subject=subject, body=body, expires_at=expires_at)
            for pk in users.exclude(email="").values_list("pk", flat=True)
        )


def send_letters() -> None:
    """Sends what is due, over one connection. It takes one of a worker's threads at most, so no tick waits for mail."""
    if not _sending.acquire(blocking=False):
        return
    server = get_connection()
    try:
        due = Letter.objects.filter(due_at__lte=timezone.now())
        for letter in due.select_related("player", "user").order_by("due_at", "pk")[:BATCH]:
            message = _message(letter) if timezone.now() < letter.expires_at else None
            if message is None:
                due.filter(pk=letter.pk).update(due_at=None, subject="", body="")
            elif cause := _connect(server):
                _put_off(due, letter.attempts, cause)
                return
            elif not _send(server, letter, message):
                return
    finally:
        with suppress(OSError):
            server.close()
        _sending.release()


def try_letters_now(actor: Actor) -> None:
    access.require_organiser(actor)
    Letter.objects.exclude(error="").exclude(due_at=None).update(due_at=timezone.now(), attempts=0)


def _connect(server: BaseEmailBackend) -> str:
    """Why no letter at all can go, if none can."""
    try:
        sanitize_address(settings.DEFAULT_FROM_EMAIL, settings.DEFAULT_CHARSET)
    except ValueError:
        return _("EMAIL_FROM cannot be read. It should look like: Our club <cantina@example.org>")
    try:
        server.open()
    except UnicodeError:
        return _("EMAIL_URL has a name or a password that is not plain ASCII, which Cantina cannot send.")
    except OSError as error:
        return _cause(error)
    return ""


def _send(server: BaseEmailBackend, letter: Letter, message: EmailMessage) -> bool:
    """Whether the connection is still of use. Several workers may be sending, so the letter is claimed first."""
    this = Letter.objects.filter(pk=letter.pk)
    if not this.filter(due_at=letter.due_at).update(due_at=timezone.now() + CLAIM, error=""):
        return True
    try:
        server.send_messages([message])
    except (OSError, ValueError) as error:
        if not _is_final(error):
            _put_off(this, letter.attempts, _cause(error))
            return isinstance(error, SMTPRecipientsRefused | SMTPResponseException)
        logger.warning("A letter was refused for good: %s", type(error).__name__)
        this.update(due_at=None, subject="", body="", error=_cause(error))
    else:
        this.update(due_at=None, subject="", body="", sent_at=timezone.now())
    return True


def _put_off(letters: QuerySet[Letter], attempts: int, cause: str) -> None:
    logger.warning("A letter could not be sent, and will be tried again. Organisers can see why at /mail/.")
    wait = min(timedelta(seconds=5) * 2 ** min(attempts, 10), LONGEST_WAIT)
    letters.update(due_at=timezone.now() + wait, attempts=F("attempts") + 1, error=cause)


def _is_final(error: Exception) -> bool:
    """Whether the fault is in this letter's address, so that no retry can help."""
    if answer := _answer(error):
        code, words = answer
        about_the_address = _BAD_ADDRESS.match(words) or (code in (550, 551, 553) and not _ANOTHER_CAUSE.search(words))
        return isinstance(error, SMTPRecipientsRefused) and bool(about_the_address)
    return not isinstance(error, OSError)


def _cause(error: Exception) -> str:
    if answer := _answer(error):
        return _("The mail server answered: %(code)s %(words)s") % {"code": answer[0], "words": answer[1][:200]}
    if isinstance(error, OSError):
        return _("The mail server could not be reached: %(reason)s") % {"reason": str(error.strerror or error)[:200]}
    return _("The address cannot be written in a letter.")


def _answer(error: Exception) -> tuple[int, str] | None:
    if isinstance(error, SMTPRecipientsRefused):
        code, words = next(iter(error.recipients.values()))
        return code, _one_line(words)
    return (error.smtp_code, _one_line(error.smtp_error)) if isinstance(error, SMTPResponseException) else None


def _one_line(words: bytes | str) -> str:
    text = words.decode(errors="replace") if isinstance(words, bytes) else words
    return " ".join(text.replace("\0", " ").split())


def _post(letters: Iterable[Letter]) -> None:
    Letter.objects.bulk_create(letters, ignore_conflicts=True, batch_size=100)


def _message(letter: Letter) -> EmailMessage | None:
    """None if the reader does not want it, or has already done what it asks."""
    subject, player = " ".join(letter.subject.split()), letter.player
    # The same id on a second attempt lets mail programs drop a copy.
    headers = {"Message-ID": f"<{digest_of(letter.key + str(letter.expires_at))[:32]}@cantina.invalid>"}
    if letter.user:
        return EmailMessage(subject, letter.body, to=[letter.user.email], headers=headers)
    if not (player and player.email and player.wants_mail) or letter.topic in player.muted_news:
        return None
    if letter.topic in ("turn", "result") and not _still_asked(letter, player):
        return None
    unsubscribe = f"{settings.SITE_URL}/unsubscribe/{player.unsubscribe_link}/"
    footer = _(
        "Your own page, where you can choose what comes by mail (keep this link to yourself):\n%(page)s\n\n"
        "To get no more mail:\n%(unsubscribe)s"
    )
    footer %= {"page": f"{settings.SITE_URL}/p/{player.link}/", "unsubscribe": unsubscribe}
    headers |= {"List-Unsubscribe": f"<{unsubscribe}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    return EmailMessage(subject, f"{letter.body}\n\n{footer}\n", to=[player.email], headers=headers)


def _still_asked(letter: Letter, player: Player) -> bool:
    return any(f"{letter.key}:".startswith(f"{news.key}:") for news in news_for(access.identify(link=player.link)))
