"""Leaving an online game, so that the others need not wait."""

from django.utils.translation import gettext as _

from tournament import access
from tournament.access import SYSTEM, Actor
from tournament.actions import dealing, letters
from tournament.actions.moves import hand_in
from tournament.actions.tables import open_table_of
from tournament.actions.verdicts import carry_out
from tournament.errors import Conflict
from tournament.state.game import GameState
from tournament.state.ruling_kinds import Forfeit, Proposal
from tournament.state.writing import open_game


def resign(actor: Actor, game_id: str) -> GameState:
    """The player forfeits by a ruling of their own, which a judge can reverse. Cantina plays on for them."""
    # It is the player's act, even if they are signed in to an account as well.
    with open_game(game_id, Actor(player=actor.player).tag) as log:
        game = log.game
        access.require_to_play(actor, game)
        if not (game.online and game.setup.league):
            raise Conflict(_("Only a league's online game can be resigned."))
        [seat] = access.seats_of(actor, game)
        if seat in game.forfeited:
            return game  # A second tap.
        if not game.live:
            raise Conflict(_("This game is over."))
        with open_table_of(log) as table:
            proposal = Proposal(Forfeit.id, _("The player resigned."), player=table.game_players[seat])
            number, _misfit = carry_out(table.league, table, proposal)
            table.align_game()
            letters.announce_ruling(table.league, number)
        dealing.play_on(log)
        hand_in(SYSTEM, log)
        return log.game
