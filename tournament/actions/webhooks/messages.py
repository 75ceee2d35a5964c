"""What a webhook is sent, and its signature, which follows the Standard Webhooks specification."""

import hmac
import re
import string
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import parse_qsl, urlencode, urlsplit
from uuid import uuid4

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _

from tournament.access import ANONYMOUS
from tournament.log import league_events as ev
from tournament.models import League, Webhook
from tournament.models.integrations import SECRET_PREFIX
from tournament.queries.feed import Event, Feed, feed_of

EVENTS_IN_A_CALL = {Webhook.Form.JSON.value: 100, Webhook.Form.DISCORD.value: 500}
NEWS = {
    kind.TYPE
    for kind in (
        ev.CheckInOpened,
        ev.RoundPublished,
        ev.ResultConfirmed,
        ev.DisputeOpened,
        ev.RulingMade,
        ev.RulingReversed,
        ev.SeasonEnded,
    )
}
"""What is worth a line in a chat."""

# Discord takes 2,000 characters, and may count an emoji as two. The rest is for the last line.
_DISCORD_UNITS = 1_900
_LONGEST_LINE = 700
_NO_LINK_PREVIEWS = 1 << 2
_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]")


@dataclass(frozen=True)
class Message:
    id: str
    revision: int
    events: Sequence[Event]

    @property
    def outline(self) -> dict[str, object]:
        """Enough to make it again, with no name in it."""
        return {"id": self.id, "revision": self.revision}


def next_message(webhook: Webhook) -> Message:
    """The one that has yet to get through, or else what has happened since the last."""
    pending = webhook.pending or {}
    # Whoever reads the other end is no organiser, so drafts stay out.
    feed = feed_of(ANONYMOUS, webhook.league, webhook.revision, EVENTS_IN_A_CALL[webhook.form], pending.get("revision"))
    return Message(pending.get("id") or _new_id(), feed.reached, events_for(webhook, feed))


def url_for(webhook: Webhook) -> str:
    """Without `wait`, Discord says yes even to a message that it then fails to post."""
    if webhook.form != Webhook.Form.DISCORD:
        return webhook.url
    parts = urlsplit(webhook.url)
    return parts._replace(query=urlencode(dict(parse_qsl(parts.query)) | {"wait": "true"})).geturl()


def events_for(webhook: Webhook, feed: Feed) -> Sequence[Event]:
    return [event for event in feed.events if webhook.form == Webhook.Form.JSON or event.type in NEWS]


def body_for(webhook: Webhook, events: Sequence[Event], revision: int) -> bytes:
    """With no events it is a test."""
    message: dict[str, object] = {"league": webhook.league.slug, "revision": revision, "events": events}
    if webhook.form == Webhook.Form.DISCORD:
        content = _chat(webhook.league, events)
        message = {"content": content, "allowed_mentions": {"parse": []}, "flags": _NO_LINK_PREVIEWS}
    return msgspec.json.encode(message, enc_hook=float)


def headers_for(webhook: Webhook, body: bytes, now: datetime) -> dict[str, str]:
    name, timestamp = webhook.pending["id"] if webhook.pending else _new_id(), str(int(now.timestamp()))
    key = b64decode(webhook.secret.removeprefix(SECRET_PREFIX))
    signature = hmac.digest(key, f"{name}.{timestamp}.".encode() + body, "sha256")
    return {
        "Content-Type": "application/json",
        "User-Agent": f"DiscordBot ({settings.SITE_URL}, 1)" if webhook.form == Webhook.Form.DISCORD else "Cantina",
        "Webhook-Id": name,
        "Webhook-Timestamp": timestamp,
        "Webhook-Signature": f"v1,{b64encode(signature).decode()}",
    }


def _new_id() -> str:
    return f"msg_{uuid4().hex}"


def _chat(league: League, events: Sequence[Event]) -> str:
    """One message however much has happened, so that importing a season does not flood a channel."""
    text = f"**{_literal(league.name)}**"
    for told, event in enumerate(events):
        longer = f"{text}\n{_literal(event.words)}"
        if len(longer.encode("utf-16-le")) > 2 * _DISCORD_UNITS:
            return f"{text}\n" + _("…and %(more)s more.") % {"more": len(events) - told}
        text = longer
    return text if events else f"{text}\n" + _("Cantina will post this league's news here.")


def _literal(text: str) -> str:
    """Discord shows any mark after a backslash as it is, so nothing can format, link or mention."""
    line = " ".join(text.split())
    line = line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…"
    return _PUNCTUATION.sub(r"\\\g<0>", line).replace("@", "@\N{ZERO WIDTH SPACE}")
