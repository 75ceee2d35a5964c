"""The games that a league's tables play, and what they are called."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

from games.registry import GAMES
from tournament.competition.format import OTHER_GAME, TableGame
from tournament.models import League, NamedGame
from tournament.state.season import Season


def names_of_games(league: League, games: Iterable[TableGame]) -> dict[TableGame, str]:
    """As people typed them, in one query at most. Empty for a game with rules, and for one that has no name."""
    games = set(games)
    named = NamedGame.objects.in_bulk({game.named for game in games if game.named})
    own = {OTHER_GAME: league.game_name}
    return {game: named[game.named].name if game.named else own.get(game.game, "") for game in games}


def titles_of(league: League, games: Iterable[TableGame]) -> dict[TableGame, str]:
    """What pages call each."""
    return {
        game: str(GAMES[game.game].title) if game.game in GAMES else name or _("Another game")
        for game, name in names_of_games(league, games).items()
    }


def games_played(season: Season) -> list[TableGame]:
    """Each once, as it was last played, with the latest first."""
    latest: dict[TableGame, TableGame] = {}
    for round in reversed(season.rounds_in_order()):
        for game in map(season.game_at, reversed(list(season.tables_of(round)))):
            latest.setdefault(replace(game, low_wins=False), game)
    return list(latest.values())
