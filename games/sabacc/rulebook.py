"""The rules and options of Sabacc, as players and organisers read them."""

from games.language import gettext_noop as _
from games.language import in_english
from games.options import Option
from games.rulebook import Card, Entry, Rulebook, Ruling, Section
from games.sabacc.cards import DECK, NAME
from games.sabacc.named_hands import NAMED_HANDS, NULRHEK
from games.sabacc.spike import Spike

OPTIONS = (
    Option("hands", _("Hands in a game"), _("The deal passes to the left after each."), 3, range=(1, 99)),
    Option(
        "ranking",
        _("Ranking"),
        _(
            "Simple: the total nearest zero wins, and more cards break a tie. Named hands, as in the box's booklet: "
            "totals of zero are ranked by name, from Pure Sabacc down. The two often give different winners: "
            "+3 +6 -9 beats +5 -5 by the first, and loses by the second. Choose the one that your club plays."
        ),
        "simple",
        one_of={"simple": _("Simple"), "named-hands": _("Named hands")},
    ),
    Option(
        "draw",
        _("Drawing"),
        _("Whether a player who draws sees the new card before discarding. In the box's booklet they do not."),
        "then-discard",
        one_of={"then-discard": _("Draw, then discard"), "discard-first": _("Discard, then draw")},
    ),
)

RULES = {
    "deal": Entry(_("Deal"), _("Everyone gets two cards, and one more starts the discard pile. Three rounds follow.")),
    "draw": Entry(_("Draw"), _("Take the top card of the draw pile. You may then discard any one card.")),
    "swap": Entry(_("Swap"), _("Exchange one of your cards for the top discard.")),
    "stand": Entry(_("Stand"), _("Keep your hand as it is.")),
    "junk": Entry(_("Junk"), _("Discard your whole hand and drop out. If only one player is left, they win.")),
    "roll": Entry(
        _("Dice"), _("Each round ends with a roll. On doubles all hands are replaced with as many new cards.")
    ),
    "reshuffle": Entry(
        _("Reshuffle"), _("If the draw pile runs short, all discards but the top one are shuffled under it.")
    ),
    "showdown": Entry(_("Showdown"), _("After the third roll the hands are compared. Those who junked come last.")),
}

_DISCARD_FIRST = {
    "draw": Entry(_("Draw"), _("Take the top card of the draw pile, and keep it.")),
    "discard": Entry(_("Discard, then draw"), _("Discard one card, and then take the top card of the draw pile.")),
}


def rules_of(table: Spike) -> dict[str, Entry]:
    """The rule behind each kind of line."""
    return RULES | (_DISCARD_FIRST if table.discard_first else {"discard": RULES["draw"]})


RULEBOOK = Rulebook(
    summary=_(
        "Corellian Spike: in three rounds, bring your hand's total as near zero as you can, if the dice let you."
    ),
    cards=tuple(
        Card(value, NAME[value], value, "positive" if value > 0 else "negative" if value else "zero", copies)
        for value, copies in DECK.copies.items()
    ),
    sections=(
        Section(
            _("A hand"),
            tuple(RULES.values()),
            _("In each round, starting at the dealer's left, everyone draws, swaps, stands or junks."),
        ),
        Section(
            _("Other ways to play"),
            (
                Entry(
                    _("Discard first"),
                    _(
                        "A league may follow the box's booklet: if you want to discard, you do so before you draw, "
                        "and you keep the card that you draw."
                    ),
                ),
                Entry(
                    _("Credits"),
                    _("Cantina does not follow bets. A club that plays for credits can enter them as scores."),
                ),
            ),
        ),
        Section(
            _("Simple ranking"),
            (
                Entry(_("Total"), _("The nearer to zero, the better.")),
                Entry(_("Sign"), _("A positive total beats the same negative one.")),
                Entry(_("Size"), _("More cards beat fewer.")),
                Entry(_("Positive cards"), _("The higher their sum, the better.")),
            ),
            _("Each test breaks a tie in the one before. Hands that are level in all four share the place."),
        ),
        Section(
            _("Named hands"),
            tuple(
                Entry(in_english(hand, "name"), in_english(hand, "text"), example=hand.example)
                for hand in (*NAMED_HANDS, NULRHEK)
            ),
            _(
                "Best first. All but Nulrhek total zero, and signs do not matter in a pair, set or run. "
                "Between hands of one name the lower pair, set or run wins, then the simple ranking, "
                "then the highest positive card."
            ),
        ),
    ),
    rulings=(
        Ruling(_("In what order are hands discarded on doubles?"), _("From the dealer's left, each from low to high.")),
        Ruling(_("And dealt again?"), _("From the dealer's left, a whole hand at a time.")),
        Ruling(
            _("When are the discards reshuffled?"),
            _("When a card is needed, and on doubles after hands are discarded."),
        ),
        Ruling(_("May a Yee-Haa, Squadron or Straight Khyron have spare cards?"), _("Yes.")),
        Ruling(_("Can zeros be a pair, or part of a run?"), _("No.")),
        Ruling(_("What if named hands are level in every way?"), _("They share the place; nobody draws for it.")),
        Ruling(
            _("Who wins a game of several hands?"), _("Whoever won most, then whoever has the lowest sum of places.")
        ),
    ),
)
