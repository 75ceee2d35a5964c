"""The rules and options of Jabba's Palace, as players and organisers read them."""

from collections.abc import Mapping
from typing import Any

from games.illegal import IllegalMove
from games.jabbas_palace.agendas import AGENDAS
from games.jabbas_palace.cards import CARDS, ENGLISH_NAME
from games.jabbas_palace.palace import FACE_UP_WITH_TWO, TOKENS_TO_WIN
from games.language import gettext_noop as _
from games.language import in_english, ngettext
from games.options import RANDOM, Option
from games.rulebook import Entry, Rulebook, Ruling, Section

MOST_CARDS = 200

OPTIONS = (
    Option(
        "agenda",
        _("Agenda"),
        _("What wins a round when the draw pile runs out."),
        "exalted-one",
        one_of={key: in_english(agenda, "name") for key, agenda in AGENDAS.items()}
        | {RANDOM: _("Drawn for each game")},
    ),
    Option(
        "copies",
        _("Copies of each card"),
        _("The counts of Guard, Salacious Crumb, Mercenary and Bib Fortuna are assumed. Check the dots on your cards."),
        {face: card.copies for face, card in CARDS.items()},
        range=(0, 99),
        for_each=ENGLISH_NAME,
    ),
    Option("guess_one", _("Allow guessing 1"), _("Turn this off to forbid guessing 1, as in Love Letter."), True),
    Option(
        "tokens",
        _("Most tokens needed to win"),
        _("The rules ask for 6 with two players, 5 with three, 4 with four and 3 with more. Fewer shorten the game."),
        max(TOKENS_TO_WIN.values()),
        range=(1, max(TOKENS_TO_WIN.values())),
    ),
)


def check_deck(options: Mapping[str, Any], seats: int) -> None:
    size = sum(options["copies"].values())
    # One card to set aside, one each, and one for the first turn.
    least = seats + 2 + (FACE_UP_WITH_TWO if seats == 2 else 0)
    if not least <= size <= MOST_CARDS:
        rule = ngettext(
            'The option "copies" makes a deck of %(size)s card, but %(seats)s players need %(least)s to %(most)s.',
            'The option "copies" makes a deck of %(size)s cards, but %(seats)s players need %(least)s to %(most)s.',
            size,
        )
        raise IllegalMove(rule, size=size, seats=seats, least=least, most=MOST_CARDS)


RULEBOOK = Rulebook(
    summary=_("Hold one card, draw one, play one. Put your rivals out, or outlast them and meet the agenda."),
    cards=tuple(CARDS.values()),
    sections=(
        Section(
            _("A round"),
            (
                Entry(
                    _("Deal"), _("Set one card aside unseen. Two players also turn three face up. Everyone gets one.")
                ),
                Entry(_("Turn"), _("Draw a card, lay one of your two in front of you, and do what it says.")),
                Entry(
                    _("Picking"), _("You must pick a rival who is in and unprotected. Without one, nothing happens.")
                ),
                Entry(_("Out"), _("Lay your card in front of you, with no effect, and sit out the rest of the round.")),
                Entry(
                    _("End"), _("The round ends after a turn that leaves the pile empty, or fewer than two players in.")
                ),
                Entry(
                    _("Tokens"),
                    _("The last player in takes a token. Among several the agenda decides; all who tie win."),
                ),
                Entry(
                    _("The game"),
                    _(
                        "A round's winner starts the next. The tokens needed to win are 6 with 2 players, "
                        "5 with 3 players, 4 with 4 players, 3 with 5 players and 3 with 6 players. "
                        "A league may play to fewer."
                    ),
                ),
            ),
        ),
        Section(
            _("Agendas"),
            tuple(
                Entry(in_english(agenda, "name"), in_english(agenda, "text"), key) for key, agenda in AGENDAS.items()
            ),
            _("One agenda holds for the whole game. Only players who are still in compete, each with their own cards."),
        ),
    ),
    rulings=(
        Ruling(_("What can be guessed?"), _("Any number from 0 to 8, unless the league forbids 1.")),
        Ruling(_("May C-3PO's target decline to guess back?"), _("No.")),
        Ruling(_("Does C-3PO put a player out of the whole game?"), _("No, only out of the round.")),
        Ruling(_("What does R2-D2 do if everyone else is protected?"), _("He looks at the set-aside card.")),
        Ruling(
            _("Does Han score for the last player in?"), _("Yes, as a second token. His token alone wins no round.")
        ),
        Ruling(
            _("Which cards count for Jabba's Court and Rescue Mission?"),
            _("Those in front of you, including one that your Boba Fett took, and not the one in your hand."),
            ours=False,
        ),
        Ruling(_("What if everyone still in scores 0 for the agenda?"), _("They tie, so each takes a token.")),
        Ruling(_("What if nobody holds one of the factions in My Kind of Scum?"), _("Nobody gets that token.")),
        Ruling(
            _("Who starts the game, or follows a shared round?"), _("Lots are drawn: among all, or among the winners.")
        ),
        Ruling(_("Who starts after a round that nobody won?"), _("Whoever started that round.")),
        Ruling(_("Does a turn that is skipped end Bib Fortuna's protection?"), _("No. It lasts until a turn begins.")),
        Ruling(_("Can the tokens run out?"), _("No, although the box holds only 13.")),
    ),
)
