"""Online games that take days."""

from datetime import timedelta
from typing import Annotated

from django.utils.translation import gettext as _

from api.shapes.base import Shape, about
from api.shapes.games import Game
from tournament import access
from tournament.access import Actor
from tournament.actions import resigning
from tournament.errors import Conflict
from tournament.models import League
from tournament.queries.leagues import season_of
from tournament.queries.pace import pace_of
from tournament.state.game import GameState


class Pace(Shape, frozen=True):
    seats: int
    turns: Annotated[int, about("About how many a game has, as bots play it with the league's options.")]
    longest_seconds: Annotated[int | None, about("A game in which every turn takes all its time. Null with no limit.")]
    turn_that_fits_seconds: Annotated[int | None, about("The mean turn that ends a game by the next date, if any.")]


def resign(actor: Actor, game: GameState) -> Game:
    """Resign a league's online game.

    For its players, on anyone's turn. It is recorded as a forfeit, which a judge can reverse.
    """
    return Game.of(actor, resigning.resign(actor, game.id))


def get_pace(actor: Actor, league: League) -> Pace:
    """What the length of a turn means for the length of a round.

    For organisers of an online league.
    """
    access.require_organiser(actor, league, to_read=True)
    if (pace := pace_of(season_of(league))) is None:
        raise Conflict(_("This league's rounds are not played online."))
    return Pace(pace.seats, pace.turns, _seconds(pace.longest), _seconds(pace.turn_that_fits))


def _seconds(length: timedelta | None) -> int | None:
    return round(length.total_seconds()) if length else None
