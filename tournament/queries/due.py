"""What the scheduler has to do. The database holds all of it, so the broker may lose anything."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import CharField, Exists, F, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Concat

from tournament.competition.clocks import runs_out
from tournament.models import Game, Letter, Summary, Webhook
from tournament.queries.clocks import stops_until_now
from tournament.queries.turns import games_under_way, moved_on


def due_leagues(now: datetime) -> list[int]:
    """Also those whose deadline a stop has put off, since only the season tells what else they have due."""
    return list(Summary.objects.filter(due_at__lte=now).order_by("due_at").values_list("league", flat=True))


def due_games(now: datetime) -> list[str]:
    return [game for game, _remind_at, due_at in _clocks(Game.objects.filter(due_at__lte=now)) if due_at <= now]


def slow_turns(now: datetime) -> list[str]:
    """Games in which half of a turn has gone, and whose player has yet to be reminded."""
    key = Concat(Value("turn:"), OuterRef("id"), Value(":"), OuterRef("seq"), output_field=CharField())
    slow = Game.objects.filter(~Exists(Letter.objects.filter(key=key)), remind_at__lte=now)
    return [game for game, remind_at, due_at in _clocks(slow) if remind_at <= now < due_at]


def letters_are_due(now: datetime) -> bool:
    return Letter.objects.filter(due_at__lte=now).exists()


def due_webhooks(now: datetime) -> QuerySet[Webhook]:
    ready, behind = Webhook.objects.filter(due_at__lte=now), Q(revision__lt=F("league__stream__length"))
    told = ready.filter(turns=True).values_list("pk", "league", "turns_told")
    owed_a_turn = Q(pk__in=[pk for pk, league, games in told if moved_on(games_under_way(league), games)])
    return ready.filter(behind | owed_a_turn | Q(test_wanted=True) | Q(pending__isnull=False)).order_by("due_at")


def _clocks(games: QuerySet[Game]) -> Iterator[tuple[str, datetime, datetime]]:
    """Each game with its `remind_at` and `due_at`, as Cantina's stops leave them."""
    rows = list(games.order_by("due_at").values_list("id", "remind_at", "due_at"))
    stops = stops_until_now() if rows else ()
    for game, remind_at, due_at in rows:
        if remind_at and due_at:
            started = remind_at - (due_at - remind_at)  # The reminder comes half-way.
            yield game, runs_out(started, remind_at, stops), runs_out(started, due_at, stops)
        elif due_at:  # Chance and bots have no clock.
            yield game, due_at, due_at
