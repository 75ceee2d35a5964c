"""Hands as people type them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain

from games.deck import Deck
from games.illegal import IllegalMove
from games.language import gettext as _
from games.language import ngettext
from games.phrases import quoted
from games.sabacc.cards import DECK, NAME
from games.sabacc.spike import FIRST_CARDS, MOST_CARDS

# Phones turn a typed hyphen into other dashes.
_MINUS = str.maketrans("−–—‐", "----")
_WORD = re.compile(r"[+-]?\s*[^\s,;+-]+|[+-]")


def read_hand(text: str, others: Iterable[int] = ()) -> tuple[int, ...]:
    """A hand such as "+3 -5, 2". `others` are the cards already given to other players."""
    hand = []
    for word in _WORD.findall(text.translate(_MINUS)):
        card = "".join(word.split())
        if not re.fullmatch(r"[+-]?(10|[0-9])", card):
            rule = _("%(given)s is not a card. Type numbers from -10 to +10, such as +3 -5 2.")
            raise IllegalMove(rule, given=quoted(card))
        hand.append(int(card))
    if not FIRST_CARDS <= len(hand) <= MOST_CARDS:
        rule = _("A hand has %(least)s to %(most)s cards, not %(given)s.")
        raise IllegalMove(rule, least=FIRST_CARDS, most=MOST_CARDS, given=len(hand))
    _check_copies([*hand, *others], DECK)
    return tuple(hand)


def check_hands(hands: Collection[tuple[int, ...]], deck: Deck[int]) -> None:
    if not all(hands):
        raise IllegalMove(_('A hand in "shown" needs its cards. Leave out a seat that junked.'))
    _check_copies(chain(*hands), deck)


def _check_copies(cards: Iterable[int], deck: Deck[int]) -> None:
    for value, count in Counter(cards).items():
        if count > (copies := deck.copies.get(value, 0)):
            rule = ngettext(
                "That makes %(count)s card of %(card)s, but the deck has %(copies)s.",
                "That makes %(count)s cards of %(card)s, but the deck has %(copies)s.",
                count,
            )
            raise IllegalMove(rule, count=count, card=NAME[value], copies=copies)
