"""Sabacc in words."""

from games.language import gettext as _
from games.language import ngettext
from games.lines import Action, Move
from games.phrases import Names, listed, ordinal, sentences
from games.sabacc.cards import NAME, spelt
from games.sabacc.moves import Deal, Discard, Draw, Junk, Reshuffle, Roll, Settle, Showdown, Swap
from games.sabacc.ranking import explain
from games.sabacc.rulebook import RULES, rules_of
from games.sabacc.spike import Spike


def narrate(before: Spike, move: Move, after: Spike, names: Names) -> str:
    match move:
        case Action():
            return _turn(before, move, after, names[move.seat])
        case Deal():
            words = _("%(player)s deals hand %(number)s of %(hands)s and turns up %(card)s.")
            deal = {"player": names[move.dealer], "number": after.deals, "hands": after.hands, "card": _top(after)}
            return words % deal
        case Roll(dice=(one, other)):
            rolled = _("The dice show %(one)s and %(other)s.") % {"one": one, "other": other}
            if one != other:
                return rolled
            doubles = _("Doubles: all hands are replaced, and the top discard is now %(card)s.")
            return sentences(rolled, doubles % {"card": _top(after)})
        case Reshuffle():
            return _("The discards, except the top one, are shuffled and put under the draw pile.")
    return _("Hand %(number)s is over.") % {"number": after.deals}


def _turn(before: Spike, move: Action, after: Spike, player: str) -> str:
    values = {"player": player, "card": _top(after), "top": _top(before)}
    match move:
        case Draw():
            short = _("The pile is empty, so the discards must be shuffled.") if after.phase == "reshuffle" else ""
            return sentences(_("%(player)s takes a card from the draw pile.") % values, short)
        case Discard(card=None):
            return _("%(player)s keeps every card.") % values
        case Discard():
            return _("%(player)s discards %(card)s.") % values
        case Swap():
            return _("%(player)s gives %(card)s for the %(top)s on the discards.") % values
        case Junk():
            return _("%(player)s junks %(cards)s and leaves the hand.") % {"player": player, "cards": spelt(move.cards)}
    return _("%(player)s stands.") % values


def _top(table: Spike) -> str:
    assert table.top is not None
    return NAME[table.top]


def why_won(table: Spike, names: Names) -> str:
    outcome = table.outcome
    assert outcome
    if outcome.hands:
        return explain(outcome.hands, table.ranking, names)
    if outcome.hands is None:
        return _("The table reported the places: %(places)s.") % {"places": listed(placed(outcome.places, names))}
    return _("%(player)s wins the hand, because everyone else has junked.") % {"player": names[table.standing[0]]}


def score_words(table: Spike, seat: int) -> str:
    return ngettext(
        "%(count)s hand won, places add up to %(sum)s",
        "%(count)s hands won, places add up to %(sum)s",
        table.scores[seat],
    ) % {"count": table.scores[seat], "sum": table.place_sums[seat]}


def why_placed(table: Spike, names: Names) -> str:
    return sentences(*(_parted(table, wins, names) for wins in sorted(set(table.scores), reverse=True)))


def _parted(table: Spike, wins: int, names: Names) -> str:
    seats = sorted((seat for seat in table.seats if table.scores[seat] == wins), key=table.place_sums.__getitem__)
    if table.place_sums[seats[0]] == table.place_sums[seats[-1]]:
        return ""
    return ngettext(
        "Among those who won %(count)s hand, the lower sum of places comes first: %(sums)s.",
        "Among those who won %(count)s hands, the lower sum of places comes first: %(sums)s.",
        wins,
    ) % {"count": wins, "sums": listed(f"{names[seat]} {table.place_sums[seat]}" for seat in seats)}


def placed(places: tuple[int, ...], names: Names) -> list[str]:
    # Translators: one of a list, as in "Ana 1st and Bo 2nd".
    words = _("%(player)s %(place)s")
    order = sorted(range(len(places)), key=places.__getitem__)
    return [words % {"player": names[seat], "place": ordinal(places[seat])} for seat in order]


def rule(before: Spike, move: Move, after: Spike) -> str:
    if isinstance(move, Settle):
        return _("A table may report a hand's places instead of recording its moves.")
    return rules_of(before)[move.verb()].text


def label(table: Spike, move: Move, names: Names) -> str:
    match move:
        case Deal(top=int(top)):
            return _("%(player)s deals and turns up %(card)s") % {"player": names[move.dealer], "card": NAME[top]}
        case Discard():
            return _("Keep every card") if move.card is None else _("Discard %(card)s") % {"card": NAME[move.card]}
        case Swap():
            return _("Swap %(card)s for %(top)s") % {"card": NAME[move.card], "top": _top(table)}
        case Junk():
            return _("Junk %(cards)s") % {"cards": spelt(move.cards)}
        case Roll(dice=(one, other), top=int(top)):
            words = _("Roll %(one)s and %(other)s, with %(card)s on top")
            return words % {"one": one, "other": other, "card": NAME[top]}
        case Roll(dice=(one, other)):
            return _("Roll %(one)s and %(other)s") % {"one": one, "other": other}
        case Settle():
            return listed(placed(move.places, names))
        case Showdown():
            shows = _("%(player)s shows %(cards)s")
            return "; ".join(shows % {"player": names[seat], "cards": spelt(hand)} for seat, hand in move.shown.items())
    return RULES[move.verb()].name
