"""The scheduler's work on online games: bots' turns, slow turns and overdue rounds."""

from django.utils import timezone
from django.utils.translation import gettext as _

from tournament.access import SYSTEM
from tournament.actions import dealing, letters
from tournament.actions.moves import hand_in
from tournament.actions.tables import TableLog, open_table_of
from tournament.actions.verdicts import carry_out
from tournament.competition.clocks import Stops, runs_out
from tournament.models import League
from tournament.queries.clocks import stops_until_now, turn_ends_at
from tournament.queries.games import league_of
from tournament.queries.leagues import season_of
from tournament.state.duties import overdue_tables
from tournament.state.loading import load_game
from tournament.state.ruling_kinds import Forfeit, Proposal, SetResult, Void
from tournament.state.season import Season
from tournament.state.writing import GameLog, open_game


def advance_game(game_id: str) -> None:
    with open_game(game_id, SYSTEM.tag) as log:
        due_at, seat = turn_ends_at(log.game, stops_until_now()), log.game.match.to_move
        if due_at is None or due_at > timezone.now():
            return
        if log.game.waits_for_a_person and seat is not None:
            _time_out(log, seat)
        dealing.play_on(log)
        hand_in(SYSTEM, log)


def remind_of_turn(game_id: str) -> None:
    game = load_game(game_id)
    league, seat = league_of(game), game.match.to_move
    if not (league and seat is not None and game.due_at and game.remind_at):
        return
    stops = stops_until_now()
    remind_at, due_at = (runs_out(game.last.at, at, stops) for at in (game.remind_at, game.due_at))
    if remind_at <= timezone.now():
        player = game.setup.players[seat]
        letters.remind_of_turn(league, game, season_of(league).now_known_as(player), due_at)


def close_overdue(league: League, season: Season, stops: Stops) -> None:
    """Ends the games that are out of time by the league's rule, each in a transaction of its own."""
    rule, reason = season.settings.overdue, _("The round ran out of time.")
    for at, table in overdue_tables(season, stops):
        if at > timezone.now() or table.game is None:
            continue
        with open_game(table.game, SYSTEM.tag) as log:
            # A table changes only under its game's lock, so it cannot now be settled or sent back meanwhile.
            if season_of(league).tables[table.key] != table:
                continue
            if log.game.online and rule == "play-out":
                dealing.play_on(log, for_everyone=True)
                hand_in(SYSTEM, log)
                continue
            with open_table_of(log) as overdue:
                kind = Void.id if rule == "void" else SetResult.id
                _rule(overdue, Proposal(kind, reason, result=overdue.game_standing))


def _time_out(log: GameLog, seat: int) -> None:
    league = league_of(log.game)
    if league and season_of(league).settings.on_timeout == "forfeit":
        with open_table_of(log) as table:
            _rule(table, Proposal(Forfeit.id, _("The time for a turn ran out."), player=table.game_players[seat]))
        return
    # A turn may take more than one line, such as a draw and then a discard.
    while log.game.match.to_move == seat:
        dealing.move_for(log, seat)


def _rule(table: TableLog, proposal: Proposal) -> None:
    """What the league's rule decides is a ruling like any other, so a judge can reverse it."""
    number, _misfit = carry_out(table.league, table, proposal)
    letters.announce_ruling(table.league, number)
