"""Making a move: online for one's own seat, or as the scorekeeper of a table with real cards."""

from contextlib import nullcontext, suppress
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.illegal import IllegalMove
from games.lines import Line
from tournament import access, limits
from tournament.access import Actor
from tournament.actions import dealing
from tournament.actions.results import submit
from tournament.actions.tables import open_table_of
from tournament.errors import Conflict, Invalid, Stale
from tournament.log import store
from tournament.log.game_events import RecordAmended
from tournament.models.secrets import digest_of
from tournament.queries.games import seat_names, why_no_undo
from tournament.state.game import GameState, Step
from tournament.state.loading import game_stream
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
        self.theirs, self.mine, self.agrees = theirs, mine, theirs.line == mine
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
            _check_room(game)
            log.add(RecordAmended((game.steps[-1].seq,)))
            if table and game.match.finished:
                table.confirm(None, "game")
        return log.game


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
    _check_room(game)
    to_move = game.match.to_move
    # Asking the rules about someone else's turn could tell the asker about that player's cards.
    if game.online and to_move not in access.seats_of(actor, game):
        name = "Cantina" if to_move is None else seat_names(game)[to_move]
        raise Invalid(_("It is not your turn: the table is waiting for %(name)s.") % {"name": name}, "move")
    try:
        return game.match.play(line).line or line
    except IllegalMove as error:
        raise Invalid(error.words(seat_names(game)), "move") from None


def _check_room(game: GameState) -> None:
    if game.seq >= limits.EVENTS_IN_A_GAME:
        raise Conflict(_("A game holds at most %(most)s events. Enter its result.") % {"most": limits.EVENTS_IN_A_GAME})


def _staleness(game: GameState, seq: int, line: Line) -> Stale:
    if game.setup.mode == "table" and (theirs := game.step_at(seq + 1)):
        with suppress(IllegalMove):
            return AlreadyRecorded(theirs, theirs.before.play(line).line or line)
    return MovedOn()
