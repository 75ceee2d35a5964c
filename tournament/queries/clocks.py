"""When Cantina was off, and what that does to a turn's clock."""

from datetime import datetime

from django.db import connection
from django.utils import timezone

from tournament.competition.clocks import Stops, runs_out
from tournament.models import Downtime
from tournament.queries.health import SILENCE, last_tick
from tournament.state.game import GameState

_STOPPED_SINCE = "SELECT 1 FROM tournament_downtime WHERE back_at > %s LIMIT 1"


def past_stops(since: datetime | None = None) -> Stops:
    """For showing a deadline, which should not creep on with every look."""
    if since and not _stopped_since(since):
        return []
    stops = Downtime.objects.filter(back_at__gt=since) if since else Downtime.objects.all()
    return list(stops.order_by("off_at").values_list("off_at", "back_at"))


def _stopped_since(moment: datetime) -> bool:
    """Every redraw of a game asks. The answer is nearly always no, and the ORM is slow to say so."""
    with connection.cursor() as cursor:
        cursor.execute(_STOPPED_SINCE, [connection.ops.adapt_datetimefield_value(moment)])
        return cursor.fetchone() is not None


def stops_until_now() -> Stops:
    """For enforcing one. A task that was left in the queue may run before the first tick has noted the stop."""
    last, now = last_tick(), timezone.now()  # Read first, since a tick notes the stop before it stamps the heartbeat.
    stops = dict(past_stops())
    if last and now - last > SILENCE:
        stops[last] = now
    return sorted(stops.items())


def turn_ends_at(game: GameState, stops: Stops | None = None) -> datetime | None:
    """The game's `due_at`, with a person given back any time for which Cantina was off."""
    if not (game.due_at and game.waits_for_a_person):
        return game.due_at
    return runs_out(game.last.at, game.due_at, past_stops(game.last.at) if stops is None else stops)
