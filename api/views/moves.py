"""Making moves, and reading them back."""

from collections.abc import Iterator
from contextlib import contextmanager

from rest_framework.request import Request

from api.endpoint import Created
from api.paging import Page, page_of
from api.problems import Explained
from api.shapes import games as shapes
from games.narration import narrate, rule_applied
from tournament.access import Actor
from tournament.actions import moves
from tournament.errors import Invalid, Stale
from tournament.queries.games import find_game, is_sealed, seat_names, viewer_for
from tournament.queries.people import authors_of
from tournament.state.game import GameState, Step


def list_moves(request: Request, actor: Actor, game: GameState, query: shapes.MovesQuery) -> Page[shapes.Move]:
    """A game's moves, with each put into words for one point of view.

    Lines that were undone, or struck by a ruling, are left out.
    """
    viewer, names = viewer_for(actor, game, game.seq, shapes.viewer(query.seat)), seat_names(game)

    def told(page: list[Step]) -> Iterator[shapes.Move]:
        authors = authors_of(step.entry.author for step in page)
        for step in page:
            entry, hides = step.entry, is_sealed(game, step.seq) and step.match.rules.split(step.line)[1]
            words = narrate(step.before, step.match, viewer, names), rule_applied(step.before, step.match)
            line = None if hides else step.line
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


@contextmanager
def _offering_the_fresh_game(actor: Actor, game: GameState) -> Iterator[None]:
    try:
        yield
    except Stale as stale:
        code = None
        if isinstance(stale, moves.AlreadyRecorded):
            code = "already_recorded" if stale.agrees else "recorded_differently"
        raise Explained(stale, code, game=shapes.Game.of(actor, find_game(actor, game.id))) from None
