"""What a scorekeeper may put right without a judge, as long as the table's result does not count."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

from django.utils.translation import gettext as _

from games.lines import Line
from tournament import access
from tournament.access import Actor
from tournament.actions import amendments, dealing
from tournament.actions.games import left_to_a_draw
from tournament.actions.moves import MovedOn, check_room, hand_in, take_back_report
from tournament.actions.tables import TableLog, open_table_of
from tournament.errors import Conflict, Invalid
from tournament.queries.games import why_no_correction, why_no_new_setup
from tournament.queries.repairs import Slip, check_repair, edit_for
from tournament.state.game import Edit, GameState
from tournament.state.writing import GameLog, open_game


def make_repair(actor: Actor, game_id: str, seq: int, slip: Slip, refused: Line | None = None) -> GameState:
    """Takes up one of the referee's repairs. If they were for a move that was `refused`, that is then recorded too."""
    with _correcting(actor, game_id, seq) as (log, table):
        game, at = log.game, table.table if table else None
        if refusal := why_no_correction(game, at, len(game.steps)):
            raise Conflict(refusal)
        check_repair(game, slip, refused)
        edit, then = edit_for(game, slip, refused)
        if refusal := why_no_correction(game, at, game.untouched_by(edit)):
            raise Conflict(refusal)
        if slip.options and any(change.ruling for change in game.setup_changes):
            raise Conflict(_("A judge has corrected this game's options. Only a ruling can change them now."))
        log.add(*(amendments.amend(game, edit, None)[0] if edit else ()))
        for line in then:
            dealing.store_line(log, log.game.match.play(line).line or line)
    return log.game


def change_setup(
    actor: Actor, game_id: str, seq: int, order: Sequence[int] | None = None, options: Mapping[str, Any] | None = None
) -> GameState:
    """Before the first move. In a league, `options` can only settle what the league leaves to a draw."""
    with _correcting(actor, game_id, seq) as (log, table):
        game, told = log.game, dict(options or {})
        if refusal := why_no_new_setup(game, table.table if table else None):
            raise Conflict(refusal)
        seated = table.game_players if table else list(game.setup.players)
        if order is not None and sorted(order) != sorted(seated):
            raise Invalid(_("Give each of the table's players once."), "order")
        open_keys = left_to_a_draw(table.league.season, game.setup.game) if table else told
        changed = {key: value for key, value in told.items() if value != game.opening.header.options.get(key)}
        if not changed.keys() <= set(open_keys):
            raise Invalid(_("The league has fixed that option. Only a judge can change it."), "options")
        players = tuple(order) if order is not None and list(order) != seated else None
        if changed or players:
            log.add(*amendments.amend(game, Edit(options=changed, players=players), None)[0])
    return log.game


@contextmanager
def _correcting(actor: Actor, game_id: str, seq: int) -> Iterator[tuple[GameLog, TableLog | None]]:
    with open_game(game_id, actor.tag) as log:
        access.require_to_play(actor, log.game)
        if seq != log.game.seq:
            raise MovedOn
        check_room(log.game)
        with open_table_of(log) if log.game.setup.league else nullcontext() as table:
            result = table.game_result if table else None
            yield log, table
            changed = table is not None and table.game_result != result
            if table and changed:
                take_back_report(table, result)
        if changed:
            hand_in(actor, log)
