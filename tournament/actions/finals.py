"""New seats for a round of the finals, after a ruling has changed who should be in it."""

from contextlib import ExitStack

from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.actions.drafts import current_draft
from tournament.actions.rounds import publish
from tournament.actions.seatings import finals_tables
from tournament.errors import Conflict, Stale
from tournament.log.game_events import GameClosed, GameDetached
from tournament.log.judging_events import RecordDetached
from tournament.log.league_events import GameChosen, TablesSeated
from tournament.models import League
from tournament.queries.finals import games_in, why_seats_stay
from tournament.queries.leagues import find_round, season_of
from tournament.state.finals import misseated
from tournament.state.writing import open_game, open_league


def reseat_finals(actor: Actor, league: League, round: int) -> int | None:
    """Publishes the round anew for those who are now due, and gives its number. With too few, it is called off."""
    access.require_host(actor, league)
    seen = season_of(league)
    dealt = games_in(seen, find_round(seen, round))
    with ExitStack() as stack:
        game = stack.enter_context(open_game(dealt[0], actor.tag)) if dealt else None
        log = stack.enter_context(open_league(league, actor.tag))
        old, wrong = find_round(log.season, round), misseated(log.season)
        if games_in(log.season, old) != dealt:
            raise Stale(_("Someone has just started this table's game. Look again, then retry."))
        if wrong is None or wrong.round != old:
            raise Conflict(_("This round has the players that the results send there."))
        if (reason := why_seats_stay(log.season, wrong)) or wrong.due is None:
            raise Conflict(reason)
        if game:
            game.add(GameClosed(), GameDetached(True))
            log.add(RecordDetached(*game.game.table_key))
        log.add(TablesSeated(round, dict.fromkeys(old.tables, ())))
        if len(wrong.due.seeds) < log.season.sizes.smallest:
            return None
        if old.plays != log.season.next_game:
            log.add(GameChosen(old.plays))
        log.add(finals_tables(log.season, wrong.due))
        return publish(log, current_draft(log.season, None))
