"""Saying which game a table or a round plays."""

from dataclasses import replace

from django.utils.text import slugify
from django.utils.translation import gettext as _

from games.registry import GAMES
from tournament import access
from tournament.access import Actor
from tournament.actions.inputs import check_game, check_not_ended, checked_name
from tournament.competition.format import OTHER_GAME, TableGame
from tournament.errors import Conflict, Invalid
from tournament.log.league_events import GameChosen
from tournament.models import League, NamedGame
from tournament.names import fold, tidy
from tournament.queries.leagues import find_round, find_table
from tournament.queries.table_games import games_played
from tournament.state.club import open_roster
from tournament.state.season import Season, seats_allowed

_SHORT_FOR = "star-wars-"


def choose_game(
    actor: Actor,
    league: League,
    round: int | None = None,
    table: int | None = None,
    *,
    game: str | None = None,
    game_name: str = "",
    low_wins: bool | None = None,
) -> None:
    """For a table, for a round's tables that have not begun or, with neither, for the next round to be seated."""
    access.require_host(actor, league)
    if table and not round:
        raise Invalid(_("Say which round the table is in."), "round")
    with open_roster(league, actor.tag) as log:
        season = log.season
        if round and table:
            access.require_host(actor, league, find_table(season, round, table).players)
        chosen = game_called(league, season, game_name, low_wins, game=game)
        if season.online and (round or (chosen or season.own_game).game not in GAMES):
            raise Conflict(_("Online, choose a game whose rules Cantina knows, before the round is published."), "game")
        for seats in _seats_concerned(season, round, table):
            check_seats(chosen or season.own_game, seats, "game")
        event = GameChosen(chosen, round, table)
        if not _changes_nothing(season, event):
            log.add(event)


def game_called(
    league: League, season: Season, name: str, low_wins: bool | None = None, *, game: str | None = None
) -> TableGame | None:
    """The game of that name or id; None for the league's own. A new name is stored, so hold the club's lock.

    Without `low_wins`, the game is scored as the league last scored it.
    """
    found = _game_named(league, season, name, game)
    if low_wins is None:
        known = games_played(season) if found.named else [season.own_game]
        low_wins = next((it.low_wins for it in known if (it.game, it.named) == (found.game, found.named)), False)
    found = replace(found, low_wins=low_wins)
    return None if found == season.own_game else found


def check_seats(game: TableGame, seats: int, field: str = "players") -> None:
    fewest, most = seats_allowed(game.game)
    if not fewest <= seats <= most:
        words = _("A table of this game takes %(fewest)s to %(most)s players, not %(seats)s.")
        raise Invalid(words % {"fewest": fewest, "most": most, "seats": seats}, field)


def ruled_game(name: str) -> str | None:
    """The id of the game that people call so, if Cantina knows its rules."""
    spelt = slugify(name).removeprefix(_SHORT_FOR)
    return next((rules.id for rules in GAMES.values() if spelt in (rules.id, slugify(rules.title))), None)


def _game_named(league: League, season: Season, name: str, game: str | None) -> TableGame:
    if game is not None:
        check_game(game)
    if not tidy(name):
        return TableGame(game or season.game)
    name = checked_name(name, "game_name")
    ruled = ruled_game(name)
    if game in GAMES and game != ruled:
        raise Invalid(_("This game has its name already. Only a game played by results can be named."), "game_name")
    if season.game == OTHER_GAME and game not in GAMES and fold(name) == fold(league.game_name):
        return TableGame()
    if ruled:
        return TableGame(ruled)
    return TableGame(named=NamedGame.objects.get_or_create(folded=fold(name), defaults={"name": name})[0].pk)


def _seats_concerned(season: Season, round: int | None, table: int | None) -> set[int]:
    if round is None:
        check_not_ended(season)
        return {len(seated) for seated in season.draft.seating.tables} if season.draft else set()
    if table is None:
        return {len(each.players) for each in season.tables_of(find_round(season, round)) if not each.begun}
    found = find_table(season, round, table)
    if found.game:
        raise Conflict(_("This table's game is being recorded move by move, so it cannot become another."), "game")
    return {len(found.players)}


def _changes_nothing(season: Season, event: GameChosen) -> bool:
    if event.round is None:
        return season.next_game == event.game
    if event.table:
        return season.tables[event.round, event.table].plays == event.game
    round = season.rounds[event.round]
    return all(it.plays == event.game for it in season.tables_of(round) if not it.begun) and round.plays == event.game
