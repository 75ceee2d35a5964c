"""Making moves, and reading them back."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from django.utils.translation import gettext as _
from rest_framework.request import Request

from api.endpoint import Created
from api.paging import Page, page_of
from api.problems import Explained
from api.shapes import games as shapes
from api.shapes.repairs import NewRepair, NewSetup, Repairs, RepairsQuery
from api.shapes.rounds import Table
from api.views.rounds import get_table
from games.lines import Line
from games.narration import rule_applied
from tournament import access
from tournament.access import Actor
from tournament.actions import corrections, moves
from tournament.errors import Invalid, Stale
from tournament.models import League
from tournament.queries.games import find_game, is_sealed, lines_with_notes, seat_names, viewer_for
from tournament.queries.people import authors_of
from tournament.queries.repairs import repairs_of
from tournament.queries.story import Told
from tournament.state.game import GameState, Step


def list_moves(request: Request, actor: Actor, game: GameState, query: shapes.MovesQuery) -> Page[shapes.Move]:
    """A game's moves, with each put into words for one point of view.

    Lines that were undone, or struck by a ruling, are left out.
    """
    viewer, names = viewer_for(actor, game, game.seq, shapes.viewer(query.seat)), seat_names(game)

    def told(page: list[Step]) -> Iterator[shapes.Move]:
        authors = authors_of(step.entry.author for step in page)
        for step, whole in zip(page, lines_with_notes(page), strict=True):
            entry, hides = step.entry, is_sealed(game, step.seq) and step.match.rules.split(step.line)[1]
            words = Told(step, viewer, names).words, rule_applied(step.before, step.match)
            line = None if hides else whole
            yield shapes.Move(step.seq, entry.at, authors[entry.author], step.automatic, line, *words, entry.hash)

    return page_of(
        request, query, game.steps, lambda step: (step.slot, step.number) if step.wedge else step.order, told
    )


def make_move(actor: Actor, game: GameState, body: shapes.NewMove) -> Created[shapes.Game]:
    """Make a move.

    The move becomes event `seq` + 1. The answer is the game once chance and bots have had their turns, so its `seq`
    and `legal` are ready for your next move. If `seq` is stale, the 409 has the game as it is now in `game`.
    """
    with _offering_the_fresh_game(actor, game):
        try:
            moved = moves.make_move(actor, game.id, body.seq, body.move)
        except Invalid as illegal:
            raise Explained(illegal, "illegal_move") from None
    return shapes.Game.of(actor, moved.game)


def undo_move(actor: Actor, game: GameState, body: shapes.Undo) -> shapes.Game:
    """Take back the last line of a game with real cards."""
    with _offering_the_fresh_game(actor, game):
        return shapes.Game.of(actor, moves.undo_move(actor, game.id, body.seq))


def list_repairs(actor: Actor, game: GameState, query: RepairsQuery) -> Repairs:
    """The single slips that would explain a record of real cards.

    It is for a record with a contradiction, or for a scorekeeper whose `move` was refused. A search can take a few
    seconds, and answers 409 while the referee is busy with others.
    """
    refused = _read_move(query.move) if query.move else None
    if refused is not None:
        access.require_to_play(actor, game)
    return Repairs.of(game, repairs_of(game, refused), seat_names(game), refused)


def make_repair(actor: Actor, game: GameState, body: NewRepair) -> shapes.Game:
    """Correct a record by one of its repairs.

    For its scorekeepers, until the table's result counts. After that a judge can propose the repair's `ruling`.
    """
    with _offering_the_fresh_game(actor, game):
        return shapes.Game.of(actor, corrections.make_repair(actor, game.id, body.seq, body.repair.named(), body.move))


def change_setup(actor: Actor, game: GameState, body: NewSetup) -> shapes.Game:
    """Put right the seat order or the options of a game with real cards.

    For its scorekeepers, before the first move. After that it takes a ruling of the kind `correct-setup`.
    """
    with _offering_the_fresh_game(actor, game):
        return shapes.Game.of(actor, corrections.change_setup(actor, game.id, body.seq, body.order, body.options))


def withdraw_report(actor: Actor, league: League, round: int, table: int) -> Table:
    """Take back your own version of a result, or your objection.

    For the table's players, until a result counts.
    """
    moves.withdraw_report(actor, league, round, table)
    return get_table(actor, league, round, table)


def _read_move(text: str) -> Line:
    try:
        return msgspec.json.decode(text, type=Line)
    except (ValueError, RecursionError):
        raise Invalid(_("Give the move as one JSON object."), "move") from None


@contextmanager
def _offering_the_fresh_game(actor: Actor, game: GameState) -> Iterator[None]:
    try:
        yield
    except Stale as stale:
        code = None
        if isinstance(stale, moves.AlreadyRecorded):
            code = "already_recorded" if stale.agrees else "recorded_differently"
        raise Explained(stale, code, game=shapes.Game.of(actor, find_game(actor, game.id))) from None
