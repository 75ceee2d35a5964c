"""Making a move: online for one's own seat, or as the scorekeeper of a table with real cards."""

from contextlib import nullcontext, suppress
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.illegal import IllegalMove
from games.lines import Line
from games.prompts import IRREGULAR
from games.record import same_report
from tournament import access, limits
from tournament.access import Actor
from tournament.actions import dealing
from tournament.actions.results import submit
from tournament.actions.tables import TableLog, open_table, open_table_of
from tournament.competition.results import Result
from tournament.errors import Conflict, Invalid, Stale
from tournament.log import store
from tournament.log.game_events import RecordAmended
from tournament.log.judging_events import ReportWithdrawn
from tournament.log.league_events import ResultWithdrawn
from tournament.models import League
from tournament.models.secrets import digest_of
from tournament.queries.games import seat_names, why_no_undo
from tournament.state.game import GameState, Step
from tournament.state.loading import game_stream
from tournament.state.rounds import Table
from tournament.state.writing import GameLog, open_game


@dataclass(frozen=True)
class Moved:
    seq: int
    """The event that holds the move."""
    game: GameState
    """The game now, which chance and bots may have carried further."""


class MovedOn(Stale):
    def __init__(self) -> None:
        super().__init__(_("The game has moved on. This is the table now."))


class AlreadyRecorded(Stale):
    """Another phone recorded that moment of a real table first."""

    def __init__(self, theirs: Step, mine: Line) -> None:
        self.theirs, self.mine, self.agrees = theirs, mine, same_report(theirs.line, dealing.without_note(mine))
        same, different = _("Someone has already recorded this."), _("Someone has recorded this differently.")
        super().__init__(same if self.agrees else different)


def make_move(actor: Actor, game_id: str, seq: int, line: Line, *, key: str = "") -> Moved:
    """`seq` is the event that the move answers. A repeat with the same `key` gets the first answer."""
    key = key and digest_of(f"{actor.tag}\n{key}")
    with open_game(game_id, actor.tag) as log:
        game = log.game
        seat = line.get("seat")
        named = seat if type(seat) is int and 0 <= seat < len(game.setup.players) else None
        access.require_to_play(actor, game, named)
        if key and (first := store.seq_of_request(game_stream(game.id), key)):
            return Moved(first, game)
        if seq != game.seq:
            raise _staleness(game, seq, line)
        dealing.store_line(log, _checked(actor, game, line), key=key)
        dealing.play_on(log)
        hand_in(actor, log)
        return Moved(seq + 1, log.game)


def undo_move(actor: Actor, game_id: str, seq: int) -> GameState:
    """Strikes the last line of a record of real cards. It stays in the log."""
    with open_game(game_id, actor.tag) as log:
        game = log.game
        access.require_to_play(actor, game)
        if seq != game.seq and game.setup.mode == "table":
            raise MovedOn
        with open_table_of(log) if game.setup.league else nullcontext() as table:
            if refusal := why_no_undo(game, table.table if table else None):
                raise Conflict(refusal)
            check_room(game)
            reported = table.game_result if table else None
            log.add(RecordAmended((game.steps[-1].seq,)))
            if table:
                take_back_report(table, reported)
        return log.game


def take_back_report(table: TableLog, result: Result | None) -> None:
    """Withdraws the report that a finished record made, now that it gives no such result. Others' words stay."""
    reports = table.table.reports
    keepers = table.game.game.authors if table.game and result else set()
    made = [report for report in reports if report.result == result and report.author in keepers]
    if made:
        own = max(made, key=lambda report: report.at)
        table.league.add(ReportWithdrawn(*table.key, own.player) if len(reports) > 1 else ResultWithdrawn(*table.key))


def withdraw_report(actor: Actor, league: League, round: int, table: int) -> Table:
    """A player takes back their own version of the result, or their objection."""
    with open_table(league, round, table, actor.tag) as log:
        player = access.require_seat(actor, league, log.table.players)
        if log.table.settled:
            raise Conflict(
                _("This table's result already counts. A player can dispute it, and a ruling can change it.")
            )
        if log.table.logged_by == player:
            raise Conflict(_("You logged this game. Take the game back, or enter another result."))
        if any(report.player == player for report in log.table.reports):
            log.league.add(ReportWithdrawn(round, table, player))
        if log.table.agreed and (first := log.table.reports[0]).result:
            log.report(first.player, first.result)  # Those who are left may be enough for it to count.
        return log.table


def hand_in(actor: Actor, log: GameLog) -> None:
    """A league's finished game becomes its table's result. A scorekeeper's word needs confirming like any other."""
    if log.game.setup.league is None or not log.game.match.finished:
        return
    with open_table_of(log) as table:
        if log.game.online:
            table.confirm(table.game_result, "game")
        elif table.game_result and not table.table.settled:
            submit(actor, table, table.game_result)


def _checked(actor: Actor, game: GameState, line: Line) -> Line:
    """The line in its stored form, if it may be played."""
    if not (game.live and game.takes_moves):
        raise Invalid(_("This game is over."), "move")
    check_room(game)
    if line.get("do") == IRREGULAR and len(game.match.irregularities) >= (most := limits.IRREGULARITIES_IN_A_GAME):
        raise Conflict(_("A game holds at most %(most)s irregularities. Enter its result.") % {"most": most})
    to_move = game.match.to_move
    # Asking the rules about someone else's turn could tell the asker about that player's cards.
    if game.online and to_move not in access.seats_of(actor, game):
        name = "Cantina" if to_move is None else seat_names(game)[to_move]
        raise Invalid(_("It is not your turn: the table is waiting for %(name)s.") % {"name": name}, "move")
    try:
        return game.match.play(line).line or line
    except IllegalMove as error:
        raise Invalid(error.words(seat_names(game)), "move") from None


def check_room(game: GameState) -> None:
    if game.seq >= limits.EVENTS_IN_A_GAME:
        raise Conflict(_("A game holds at most %(most)s events. Enter its result.") % {"most": limits.EVENTS_IN_A_GAME})


def _staleness(game: GameState, seq: int, line: Line) -> Stale:
    if game.setup.mode == "table" and (theirs := game.step_at(seq + 1)):
        with suppress(IllegalMove):
            return AlreadyRecorded(theirs, theirs.before.play(line).line or line)
    return MovedOn()
