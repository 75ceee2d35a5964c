"""How a player hears their news, and what other programs know them by."""

import re
from collections.abc import Collection

from django.db import transaction
from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import Actor
from tournament.actions.people import lock_player
from tournament.errors import Conflict, Forbidden, Invalid
from tournament.models import Player
from tournament.queries.news import TOPICS
from tournament.queries.people import club_players


@transaction.atomic
def mute_news(actor: Actor, player: Player, topics: Collection[str]) -> None:
    """No mail about these topics, and mail about all the others."""
    access.require_player_or_organiser(actor, None, player.pk)
    if not TOPICS.keys() >= set(topics):
        raise Invalid(_("The topics are %(topics)s.") % {"topics": ", ".join(TOPICS)}, "muted_news")
    lock_player(player)
    player.muted_news = [topic for topic in TOPICS if topic in topics]
    player.save()


@transaction.atomic
def set_discord_id(actor: Actor, player: Player, discord_id: str) -> None:
    """Only the player can ask to be mentioned. An organiser can take an id away."""
    access.require_player_or_organiser(actor, None, player.pk)
    lock_player(player)
    if (discord_id := discord_id.strip()) not in ("", player.discord_id):
        if actor.player != player.pk:
            raise Forbidden(_("Only the player can add their Discord id."))
        if not re.fullmatch("[1-9][0-9]{16,19}", discord_id) or int(discord_id) >= 2**64:
            raise Invalid(_("A Discord id is a number of 17 to 20 digits. It is not your username."), "discord_id")
    player.discord_id = discord_id
    player.save()


@transaction.atomic
def set_external_id(actor: Actor, player: Player, external_id: str) -> None:
    """It is kept exactly as given, apart from spaces at its ends. No two players have the same."""
    access.require_organiser(actor)
    external_id = external_id.strip()
    if len(external_id) > limits.NAME_LENGTH or not external_id.isprintable():
        words = _("An external id is one line of at most %(most)s characters.")
        raise Invalid(words % {"most": limits.NAME_LENGTH}, "external_id")
    lock_player(player)
    if external_id and (other := club_players().exclude(pk=player.pk).filter(external_id=external_id).first()):
        raise Conflict(_("%(name)s already has that external id.") % {"name": other.name}, "external_id")
    player.external_id = external_id
    player.save()
