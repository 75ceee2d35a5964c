"""Whose turn it is in a league's online games. Moves raise no revision, so a turn is known by its game and `seq`."""

from collections.abc import Mapping
from datetime import datetime

from django.conf import settings
from msgspec import Struct

from tournament.models import Game
from tournament.queries.clocks import turn_ends_at
from tournament.queries.people import occupants_of
from tournament.state.game import GameState
from tournament.state.loading import load_game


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


def turn_has_just_begun(game: GameState) -> bool:
    """A turn may take several lines, such as a draw and then a discard. People are told only at its start."""
    return not game.steps or game.steps[-1].line.get("seat") != game.match.to_move


def game_url(game_id: str) -> str:
    return f"{settings.SITE_URL}/games/{game_id}/"
