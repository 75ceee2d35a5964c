"""A few words for the button that plays a line."""

from collections.abc import Sequence

from games.jabbas_palace.cards import card_name
from games.jabbas_palace.moves import Deal, Guess, Keep, Play, Settle, Showdown, Trade
from games.jabbas_palace.outcomes import showing
from games.jabbas_palace.palace import Palace
from games.language import gettext as _
from games.language import ngettext
from games.lines import Move
from games.phrases import Names, listed, named


def label(table: Palace, move: Move, names: Names) -> str:
    shown = move.shown if isinstance(move, Play | Guess | Showdown) else {}
    return "; ".join([_action(table, move, names), *showing(shown, names)])


def _action(table: Palace, move: Move, names: Names) -> str:
    match move:
        case Deal():
            values = {"player": names[move.first], "cards": listed(map(card_name, move.face_up))}
            if move.face_up:
                return _("Deal, with %(player)s to start and %(cards)s face up") % values
            return _("Deal, with %(player)s to start") % values
        case Play():
            return _play(move, names)
        case Guess():
            return _("Guess %(number)s") % {"number": move.guess}
        case Trade():
            return _("Trade with %(player)s") % {"player": names[table.target]} if move.trade else _("Do not trade")
        case Keep(card=str(card)):
            return _keep(card, move.bottom)
        case Showdown():
            return _("End the round")
        case Settle(winners=()):
            return _("Nobody wins the round")
        case Settle(winners=winners):
            words = ngettext("%(players)s wins the round", "%(players)s share the round", len(winners))
            return words % {"players": named(winners, names)}
    return _("Keep one card")


def _play(play: Play, names: Names) -> str:
    values = {"card": card_name(play.card)}
    if play.target is None:
        return _("Play %(card)s") % values
    if play.target == "aside":
        return _("Play %(card)s on the set-aside card") % values
    values |= {"target": names[play.target], "number": str(play.guess)}
    if play.guess is None:
        return _("Play %(card)s on %(target)s") % values
    return _("Play %(card)s on %(target)s, guessing %(number)s") % values


def _keep(card: str, bottom: Sequence[str]) -> str:
    values = {"card": card_name(card), "first": card_name(bottom[0]), "last": card_name(bottom[-1])}
    if len(bottom) == 1:
        return _("Keep %(card)s; put %(last)s under the pile") % values
    return _("Keep %(card)s; put %(first)s, then %(last)s under the pile") % values
