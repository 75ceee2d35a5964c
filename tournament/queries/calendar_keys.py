"""Keys that open a private league's dates, and nothing else, to someone's calendar program.

A key stands for its holder, so it stops working when their private link is replaced or they lose sight of the league.
"""

import re

from django.contrib.auth.models import User
from django.utils.crypto import constant_time_compare, salted_hmac

from tournament import access
from tournament.access import Actor
from tournament.models import League, Player

_KEY = re.compile(r"([pu])([0-9]{1,9})-[0-9a-f]{32}")


def calendar_key(actor: Actor, league: League) -> str:
    """For someone who sees the league, by their player's link if that is enough and else by their account."""
    player = Player.objects.filter(pk=actor.player or 0).first()
    if player and access.sees(access.identify(link=player.link), league):
        return _signed(player, league.slug)
    return _signed(User.objects.get(pk=actor.user or 0), league.slug)


def holder_of(key: str, slug: str) -> Actor | None:
    if not (parts := _KEY.fullmatch(key)):
        return None
    number = int(parts[2])
    holder = Player.objects.filter(pk=number).first() if parts[1] == "p" else User.objects.filter(pk=number).first()
    if holder is None or not constant_time_compare(key, _signed(holder, slug)):
        return None
    return access.identify(link=holder.link) if isinstance(holder, Player) else access.identify(holder)


def _signed(holder: Player | User, slug: str) -> str:
    kind, secret = ("p", holder.link) if isinstance(holder, Player) else ("u", holder.password)
    proof = salted_hmac("calendar", f"{slug}\n{holder.pk}\n{secret}", algorithm="sha256").hexdigest()[:32]
    return f"{kind}{holder.pk}-{proof}"
