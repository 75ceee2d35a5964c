"""Jabba's Palace, a Love Letter game."""

from games.game import Game
from games.jabbas_palace import bot, dialogue, labels, narration, outcomes, real_cards, round, rulebook, targets, view
from games.jabbas_palace.moves import MOVES
from games.jabbas_palace.palace import TOKENS_TO_WIN, Palace
from games.jabbas_palace.turns import PalaceTurns
from games.language import gettext_noop as _
from games.rulebook import Entry

JABBAS_PALACE: Game[Palace, str] = Game(
    id="jabbas-palace",
    title=_("Jabba's Palace"),
    min_seats=min(TOKENS_TO_WIN),
    max_seats=max(TOKENS_TO_WIN),
    rulebook=rulebook.RULEBOOK,
    options=rulebook.OPTIONS,
    check_table=rulebook.check_deck,
    moves=MOVES,
    start=round.start,
    apply=round.apply,
    chance=round.chance,
    legal=targets.legal,
    view_type=view.PalaceView,
    view=view.view,
    bot=bot.choose,
    narrate=narration.narrate,
    rule=narration.rule,
    why_won=outcomes.why_won,
    score_words=outcomes.score_words,
    label=labels.label,
    at_table=real_cards.at_table,
    listed=real_cards.listed,
    ask=dialogue.ask,
    ask_outcome=dialogue.ask_outcome,
    outcome_button=Entry(_("Enter only the round's result"), _("For a round whose moves were not all recorded.")),
    turns=PalaceTurns(),
    possible=real_cards.possible,
    settlement=round.settlement,
)
