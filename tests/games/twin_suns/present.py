"""Twin Suns as people meet it: its view, its bot, its words and its questions."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from games.deck import DRAW_PILE
from games.knowledge import Knowledge
from games.language import gettext as _
from games.language import gettext_noop, ngettext
from games.lines import Line, Move
from games.phrases import Names, named
from games.questions import Choice, Interview
from games.views import Hand
from tests.games.twin_suns.play import DECK, NAME, Change, Deal, Hold, Settle, Showdown, Sky, legal

RULE = gettext_noop("Everyone gets a card and may change it once. The highest card scores, and two points win.")


class SkyView(Struct, frozen=True):
    seats: tuple[Hand, ...]
    changed: tuple[int, ...]


def view(table: Sky, known: Knowledge[int]) -> SkyView:
    hands = [(card,) for card in table.shown] or known.cards
    return SkyView(tuple(Hand(seat, hands[seat]) for seat in table.seats), table.changed)


def bot(view: Mapping[str, Any], legal: Sequence[Line], rng: Random) -> Line:
    hold, change = legal
    return change if change["card"] <= 3 else hold


def label(table: Sky, move: Move, names: Names) -> str:
    if isinstance(move, Change):
        return _("Change %(card)s") % {"card": DECK.name(move.card)}
    return {Deal: _("Deal"), Hold: _("Hold"), Showdown: _("Showdown"), Settle: _("Settle")}[type(move)]


def narrate(before: Sky, move: Move, after: Sky, names: Names) -> str:
    if isinstance(move, Change):
        words = _("%(player)s changes %(card)s for a new card.")
        return words % {"player": names[move.seat], "card": DECK.name(move.card)}
    if isinstance(move, Hold):
        return _("%(player)s holds.") % {"player": names[move.seat]}
    words = _("Round %(number)s begins.") if after.deal_open else _("Round %(number)s ends.")
    return words % {"number": after.deals}


def why_won(table: Sky, names: Names) -> str:
    if not table.winners:
        return _("Nobody wins the round.")
    count, players = len(table.winners), named(table.winners, names)
    if not table.shown:
        return ngettext("%(players)s wins the round.", "%(players)s share the round.", count) % {"players": players}
    words = ngettext("%(players)s wins the round with %(card)s.", "%(players)s share the round with %(card)s.", count)
    return words % {"players": players, "card": DECK.name(max(table.shown))}


def at_table(before: Sky, move: Move, after: Sky) -> Iterator[Move]:
    yield move
    if after.shown:
        yield Showdown(dict(enumerate(after.shown)))


def listed(table: Sky, seat: int, known: Knowledge[int]) -> Iterator[Move]:
    if seat == table.to_move:
        yield from legal(table, _changeable(known.may_hold(seat), known))
    elif table.to_move is None:
        yield Settle((seat,)) if table.deal_open else Deal()


def _changeable(faces: Sequence[int], known: Knowledge[int]) -> Sequence[int]:
    """At a table where cards have gone missing, the pile can run out."""
    return faces if known.cards[DRAW_PILE] else ()


def _cards(values: Iterable[int]) -> list[tuple[int, Choice]]:
    return [(value, Choice(str(value), DECK.name(value), card=value)) for value in values]


def ask(table: Sky, known: Knowledge[int], at_table: bool, talk: Interview) -> Move:
    if table.to_move is not None:
        moves = legal(table, _changeable(list(NAME) if at_table else known.known(table.to_move), known))
        choices = [(move, Choice(str(n), label(table, move, talk.names))) for n, move in enumerate(moves)]
        return talk.ask(_("What does %(player)s do?") % {"player": talk.names[table.to_move]}, choices)
    if table.deal_open:
        question, cards = _("What does %(player)s show?"), _cards(NAME)
        return Showdown({seat: talk.ask(question % {"player": talk.names[seat]}, cards) for seat in table.seats})
    return talk.ask(_("Deal one card each."), [(Deal(), Choice("done", _("Done")))])


def ask_outcome(table: Sky, talk: Interview) -> Settle:
    return Settle(tuple(talk.several(_("Who won the round?"), _("Anyone else?"), table.seats)))
