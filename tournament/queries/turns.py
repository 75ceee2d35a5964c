"""Whose turn it is in a league's online games. Moves raise no revision, so a turn is known by its game and `seq`."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from itertools import takewhile

from django.conf import settings
from msgspec import Struct

from tournament.models import Game
from tournament.queries.clocks import turn_ends_at
from tournament.queries.people import occupants_of
from tournament.state.game import GameState
from tournament.state.loading import load_game

SLOW_TURN = timedelta(hours=1)
"""A game whose turns may take this long is not being watched."""
A_MOMENT = timedelta(minutes=2)
"""How long news waits for someone who is probably at the table. If they act meanwhile, it is never sent."""
BRISK_MOVES, BRISK_WITHIN = 4, timedelta(minutes=10)


class Turn(Struct, frozen=True, tag="turn"):
    game_id: str
    seq: int
    round: int
    table: int
    seat: int
    player: int
    name: str
    due_at: datetime | None
    url: str


def games_under_way(league: int) -> dict[str, int]:
    """The `seq` of each game that is being played online."""
    return dict(Game.objects.filter(league=league, mode="full", status="in_progress").values_list("id", "seq"))


def moved_on(games: Mapping[str, int], told: Mapping[str, int]) -> list[str]:
    return [game for game, seq in games.items() if seq > told.get(game, 0)]


def turn_in(game_id: str) -> Turn | None:
    return turn_of(load_game(game_id))


def turn_of(game: GameState) -> Turn | None:
    """None unless the game is waiting for a person."""
    seat = game.match.to_move
    if seat is None or not (game.online and game.live and game.waits_for_a_person):
        return None
    entry = game.setup.players[seat]
    name, player = occupants_of([entry])[entry]
    return Turn(game.id, game.seq, *game.table_key, seat, player or entry, name, turn_ends_at(game), game_url(game.id))


def turn_began(game: GameState) -> int:
    """The `seq` from which the player has been to move. A turn may take several lines, such as a draw and a discard."""
    own = list(takewhile(lambda step: step.line.get("seat") == game.match.to_move, reversed(game.steps)))
    return own[-1].seq - 1 if own else game.seq


def time_to_tell(game: GameState) -> datetime | None:
    """When to tell a person that their turn has begun, by mail or in a chat. None if they are watching the game."""
    seconds = game.setup.turn_seconds
    if (seconds and seconds < SLOW_TURN.total_seconds()) or turn_began(game) != game.seq:
        return None
    return game.last.at + A_MOMENT if _is_at_the_table(game) else game.last.at


def game_url(game_id: str) -> str:
    return f"{settings.SITE_URL}/games/{game_id}/"


def _is_at_the_table(game: GameState) -> bool:
    """Whether the player to move has been playing briskly, or has just moved and been answered only by Cantina."""
    seat, since = game.match.to_move, game.last.at - BRISK_WITHIN
    lately = (step for step in game.steps if step.entry.at > since and step.entry.author != "system")
    movers = [step.line.get("seat") for step in lately]
    return movers.count(seat) >= BRISK_MOVES or movers[-1:] == [seat]
