"""Whether a round of the finals that has the wrong players can still be given the right ones."""

from django.utils.translation import gettext as _

from tournament.access import SYSTEM
from tournament.queries.games import game_of
from tournament.state.finals import Misseating
from tournament.state.rounds import Round, Table
from tournament.state.season import Season


def why_seats_stay(season: Season, wrong: Misseating) -> str:
    """Empty if the round can be seated again."""
    tables = list(season.tables_of(wrong.round))
    if wrong.round != season.last_finals or any(_played(season, table) for table in tables):
        return _("Play has begun, so the seats stay. A ruling can change its result, or void it.")
    if len(games_in(season, wrong.round)) > 1:
        return _("Its games have been dealt, so the seats stay. A ruling can forfeit a player, or void a table.")
    if season.ended:
        return _("This season is over. Reopen it, or start a new one.")
    return "" if wrong.due else _("It can be seated again once the round before is decided.")


def games_in(season: Season, round: Round) -> list[str]:
    return [table.game for table in season.tables_of(round) if table.game]


def _played(season: Season, table: Table) -> bool:
    """An online game is dealt as it is published, and counts as played only once a person has moved."""
    if table.reports or table.first_settled or season.disputes_at(table) or season.rulings_at(table):
        return True
    game = game_of(table)
    return bool(game and any(not game.online or step.entry.author != SYSTEM.tag for step in game.steps))
