"""What a webhook is sent, and its signature, which follows the Standard Webhooks specification."""

import hmac
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit
from uuid import uuid4

import msgspec
from django.conf import settings
from django.utils import timezone
from msgspec.structs import replace

from tournament.access import ANONYMOUS
from tournament.actions.webhooks import discord
from tournament.models import Webhook
from tournament.models.integrations import SECRET_PREFIX
from tournament.queries.feed import Event, Feed, feed_of
from tournament.queries.people import names_of
from tournament.queries.turns import Turn, games_under_way, moved_on, time_to_tell, turn_began, turn_of
from tournament.state.loading import load_game

EVENTS_IN_A_CALL = {Webhook.Form.JSON.value: 100, Webhook.Form.DISCORD.value: 500}
TURNS_IN_A_CALL = {Webhook.Form.JSON.value: 100, Webhook.Form.DISCORD.value: 8}


@dataclass(frozen=True)
class Message:
    id: str
    revision: int
    events: Sequence[Event]
    turns: Sequence[Turn]
    games: dict[str, int]
    """The webhook's `turns_told`, once this has got through."""

    @property
    def notices(self) -> int:
        return len(self.events) + len(self.turns)

    @property
    def outline(self) -> dict[str, object]:
        """Enough to make it again, with no name in it."""
        turns = msgspec.to_builtins([replace(turn, name="") for turn in self.turns])
        return {"id": self.id, "revision": self.revision, "turns": turns, "games": self.games}


def next_message(webhook: Webhook) -> Message:
    """The one that has yet to get through, or else what has happened since the last."""
    pending = webhook.pending or {}
    # Turns are read first, so that none arrives before the event that seated its table.
    turns, games = _pending_turns(pending) if pending else _new_turns(webhook)
    # Whoever reads the other end is no organiser, so drafts stay out.
    feed = feed_of(ANONYMOUS, webhook.league, webhook.revision, EVENTS_IN_A_CALL[webhook.form], pending.get("revision"))
    if feed.more:
        turns, games = [], webhook.turns_told
    return Message(pending.get("id") or _new_id(), feed.reached, events_for(webhook, feed), turns, games)


def url_for(webhook: Webhook) -> str:
    """Without `wait`, Discord says yes even to a message that it then fails to post."""
    if webhook.form != Webhook.Form.DISCORD:
        return webhook.url
    parts = urlsplit(webhook.url)
    return parts._replace(query=urlencode(dict(parse_qsl(parts.query)) | {"wait": "true"})).geturl()


def events_for(webhook: Webhook, feed: Feed) -> Sequence[Event]:
    return [event for event in feed.events if webhook.form == Webhook.Form.JSON or event.type in discord.NEWS]


def body_for(webhook: Webhook, events: Sequence[Event], revision: int, turns: Sequence[Turn] = ()) -> bytes:
    """With neither events nor turns it is a test."""
    if webhook.form == Webhook.Form.DISCORD:
        return msgspec.json.encode(discord.post_for(webhook.league, events, turns, revision))
    message = {"league": webhook.league.slug, "revision": revision, "events": events}
    return msgspec.json.encode(message | ({"turns": turns} if webhook.turns or turns else {}), enc_hook=float)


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


def _pending_turns(pending: dict[str, Any]) -> tuple[list[Turn], dict[str, int]]:
    turns = msgspec.convert(pending.get("turns", []), list[Turn])
    names = names_of([turn.player for turn in turns])
    return [replace(turn, name=names[turn.player]) for turn in turns], pending.get("games", {})


def _new_turns(webhook: Webhook) -> tuple[list[Turn], dict[str, int]]:
    """The turns that have begun since the last call and still stand. A chat gets those that would be mailed."""
    games = games_under_way(webhook.league_id) if webhook.turns else {}
    turns, told = list[Turn](), {game: seq for game, seq in webhook.turns_told.items() if game in games}
    for game in map(load_game, moved_on(games, told)):
        turn = turn_of(game) if turn_began(game) > told.get(game.id, 0) else None
        moment = time_to_tell(game) if webhook.form == Webhook.Form.DISCORD else game.last.at
        if turn and moment:
            if moment > timezone.now():
                continue
            turns.append(turn)
        told[game.id] = game.seq
        if len(turns) == TURNS_IN_A_CALL[webhook.form]:
            break
    return turns, told
