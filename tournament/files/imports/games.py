"""The games that a file names, as the league knows them."""

from dataclasses import replace
from functools import cache

from games.registry import GAMES
from tournament.actions.table_games import ruled_game
from tournament.competition.format import OTHER_GAME, TableGame
from tournament.files.sheets.options import HouseRules
from tournament.models import League, NamedGame
from tournament.names import fold
from tournament.queries.table_games import games_played, names_of_games
from tournament.state.season import Season, seats_allowed

Title = tuple[str, str]
"""A game's id, and its folded name if it is played by results."""
USUAL_MOST = 6
USUAL_MOST_OF_A_NAMED_GAME = 8


class LeagueGames(HouseRules):
    def __init__(self, league: League, season: Season) -> None:
        self.free, self._season = season.settings.free, season
        used = {season.own_game, *map(season.game_at, season.tables.values())}
        self._titles = {game: (game.game, fold(name)) for game, name in names_of_games(league, used).items()}
        self._own = self._titles[season.own_game]
        self._low = {self._titles[game]: game.low_wins for game in games_played(season)}
        self._low[self._own] = season.settings.low_wins
        self._named: dict[str, int] = {}
        self.title = cache(self._title)

    def _title(self, name: str) -> Title:
        if not name or (OTHER_GAME, fold(name)) == self._own:
            return self._own
        if ruled := ruled_game(name):
            return ruled, ""
        return OTHER_GAME, "" if fold(name) == OTHER_GAME else fold(name)

    def title_of(self, game: TableGame) -> Title:
        return self._titles[game]

    def low_wins(self, game: str) -> bool:
        """A league that has no game of its own scores a new one as it scores all."""
        return self._low.get(self.title(game), self._season.settings.low_wins and self._own == (OTHER_GAME, ""))

    def most(self, game: str) -> int:
        return seats_allowed(self.title(game)[0])[1]

    def usual_most(self, game: str) -> int:
        settings, title = self._season.settings, self.title(game)
        if title == self._own and (stated := settings.largest_table or (settings.table_size == 2 and 2)):
            return min(stated, self.most(game))
        if title[0] in GAMES:
            return self.most(game)
        return max(settings.table_size + 2, USUAL_MOST_OF_A_NAMED_GAME if game else USUAL_MOST)

    def played(self, name: str, low_wins: bool, *, store: bool) -> TableGame | None:
        """None is the league's own. With `store` a new name is saved, so hold the club's lock."""
        game, folded = title = self.title(name)
        if title == self._own:
            own = self._season.own_game
            return None if low_wins == own.low_wins else replace(own, low_wins=low_wins)
        if store and folded and folded not in self._named:
            self._named[folded] = NamedGame.objects.get_or_create(folded=folded, defaults={"name": name})[0].pk
        return TableGame(game, self._named.get(folded), low_wins)
