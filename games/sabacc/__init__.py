"""Sabacc, as Corellian Spike."""

from games.game import Game
from games.language import gettext_noop as _
from games.rulebook import Entry
from games.sabacc import bot, dialogue, hand, narration, real_cards, rulebook, turn, view
from games.sabacc.moves import MOVES
from games.sabacc.spike import Spike
from games.sabacc.turns import SpikeTurns

SABACC: Game[Spike, int] = Game(
    id="sabacc",
    title=_("Sabacc"),
    min_seats=2,
    max_seats=8,
    # Translators: one deal of the cards, within a game.
    deal_noun=_("hand"),
    rulebook=rulebook.RULEBOOK,
    options=rulebook.OPTIONS,
    moves=MOVES,
    start=hand.start,
    apply=hand.apply,
    chance=hand.chance,
    legal=turn.legal,
    view_type=view.SpikeView,
    view=view.view,
    bot=bot.choose,
    narrate=narration.narrate,
    rule=narration.rule,
    why_won=narration.why_won,
    score_words=narration.score_words,
    why_placed=narration.why_placed,
    label=narration.label,
    at_table=real_cards.at_table,
    listed=real_cards.listed,
    ask=dialogue.ask,
    ask_outcome=dialogue.ask_outcome,
    outcome_button=Entry(_("Enter only the hand's result"), _("For a hand whose moves were not all recorded.")),
    turns=SpikeTurns(),
    possible=real_cards.possible,
    settlement=hand.settlement,
)
