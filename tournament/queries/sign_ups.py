"""A league's places: how many are left, who waits for one, and who has paid."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from tournament import access
from tournament.access import Actor
from tournament.models import League, Registration
from tournament.queries.leagues import season_of
from tournament.state.season import Season

Status = Registration.Status
UNDECIDED = (Status.PENDING, Status.WAITING)
TOLD_FOR = timedelta(days=3)
"""How long a player's page says that they have got a place."""


@dataclass(frozen=True)
class SignUp:
    league: League
    player: int
    status: str
    position: int | None = None
    """On the waiting list, from 1."""
    paid: bool = False
    asked_at: datetime | None = None


def places_left(season: Season) -> int | None:
    """None without a cap. An organiser may enter more players than there are places."""
    cap = season.settings.cap
    return None if cap is None else max(0, cap - len(season.active))


def coming_date(season: Season, now: datetime) -> datetime | None:
    """The next date, or the one whose evening has begun."""
    reached = season.date_reached
    return reached if reached and now < reached + season.night else season.next_date


def list_moves(season: Season) -> bool:
    """Whether a place that comes free is given away. Nobody wants one in the middle of a league's last day."""
    last_day = season.last_round and not (season.online or season.settings.free or season.next_date)
    return not (season.ended or season.last_finals or last_day)


def waiting_list(league: League) -> QuerySet[Registration]:
    return league.registrations.filter(status=Status.WAITING).order_by("asked_at", "pk")


def sign_ups_in(actor: Actor, league: League) -> list[SignUp]:
    """Everyone who has a place or has asked for one, in the order in which they asked."""
    access.require_host(actor, league, to_read=True)
    season, asked = season_of(league), league.registrations.order_by("asked_at", "pk")
    found = {sign_up.player: sign_up for sign_up in _told(league, asked)}
    entered = (SignUp(league, player, Status.ENTERED) for player in season.players if player not in found)
    every = (*entered, *found.values())
    return [it for it in every if it.status != Status.ENTERED or it.player in season.active]


def sign_up_of(league: League, player: int) -> SignUp | None:
    """For that player's own eyes, or for an action's answer."""
    rows = list(league.registrations.filter(player=player))
    if rows and rows[0].status == Status.WAITING:
        rows = list(waiting_list(league))
    return next((sign_up for sign_up in _told(league, rows) if sign_up.player == player), None)


def own_sign_ups(actor: Actor) -> list[SignUp]:
    """Those in running leagues that wait for an answer, or whose answer the player may not have seen."""
    lately = Q(status=Status.ENTERED, let_in_at__gt=timezone.now() - TOLD_FOR)
    rows = Registration.objects.filter(
        lately | Q(status__in=(*UNDECIDED, Status.DECLINED)), player=actor.player or 0, league__summary__ended=False
    )
    leagues = [row.league for row in rows.select_related("league").order_by("-pk")]
    found = (sign_up_of(league, actor.player or 0) for league in leagues if actor.within(league.pk).player)
    return [it for it in found if it and (it.status != Status.ENTERED or it.player in season_of(it.league).active)]


def who_has_paid(league: League) -> frozenset[int]:
    return frozenset(league.registrations.filter(paid=True).values_list("player", flat=True))


def _told(league: League, rows: Iterable[Registration]) -> Iterable[SignUp]:
    position = 0
    for row in rows:
        waits = row.status == Status.WAITING
        position += waits
        yield SignUp(league, row.player_id, row.status, position if waits else None, row.paid, row.asked_at)
