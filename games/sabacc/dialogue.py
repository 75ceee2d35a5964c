"""The questions that lead to each line."""

from collections.abc import Iterable
from functools import partial
from itertools import chain

from games.knowledge import Knowledge
from games.language import gettext as _
from games.lines import Move
from games.phrases import as_sentence, ordinal
from games.questions import Choice, Interview
from games.sabacc.cards import NAME, VALUES, signed
from games.sabacc.moves import Deal, Discard, Draw, Junk, Reshuffle, Roll, Settle, Showdown, Stand, Swap
from games.sabacc.narration import placed
from games.sabacc.ranking import explain, rank
from games.sabacc.rulebook import RULES, rules_of
from games.sabacc.spike import Spike
from games.sabacc.typed_hands import read_hand


def ask(table: Spike, known: Knowledge[int], at_table: bool, talk: Interview) -> Move:
    if table.to_move is not None:
        return _turn(table, table.to_move, known, at_table, talk)
    match table.phase:
        case "roll":
            pips = [(pip, Choice(str(pip), str(pip))) for pip in range(1, 7)]
            dice = (talk.ask(_("Roll the dice. What does one show?"), pips), talk.ask(_("And the other?"), pips))
            top = _("Doubles. Once all hands are discarded, which card is on top?")
            return Roll(dice, talk.ask(top, _cards(VALUES)) if dice[0] == dice[1] else None)
        case "reshuffle":
            return talk.ask(RULES["reshuffle"].text, [(Reshuffle(), Choice("done", _("Done")))])
        case "showdown":
            question = _("Card %(number)s of the %(count)s that %(player)s shows?")
            return Showdown({seat: _laid(question, seat, known, talk) for seat in sorted(table.standing)})
    dealer = talk.seat(_("Who deals hand %(number)s?") % {"number": table.deals + 1}, table.next_dealers())
    return Deal(dealer, top=talk.ask(_("Which card starts the discard pile?"), _cards(VALUES)))


def _cards(values: Iterable[int], total: int | None = None) -> list[tuple[int, Choice]]:
    """With the total that a player has before giving a card up, each choice says what it would leave."""

    def hint(card: int) -> str:
        return "" if total is None else _("Leaves a total of %(total)s.") % {"total": signed(total - card)}

    return [(card, Choice(str(card), NAME[card], hint(card), card)) for card in sorted(set(values))]


def _turn(table: Spike, seat: int, known: Knowledge[int], at_table: bool, talk: Interview) -> Move:
    assert table.top is not None
    hand, about = list(known.known(seat)), {"player": talk.names[seat], "top": NAME[table.top]}
    if table.phase == "discard":
        return _discard(seat, None if at_table else hand, [(None, Choice("none", _("Keep every card")))], talk)
    rules = rules_of(table)
    verbs = [verb for verb in ("draw", "discard", "swap", "stand", "junk") if verb != "discard" or table.discard_first]
    choices = [(verb, Choice(verb, rules[verb].name, rules[verb].text)) for verb in verbs]
    question = _("What does %(player)s do?") % about if at_table else _("What do you do?")
    match talk.ask(question, choices[:1] if table.discarded else choices):
        case "discard":
            return _discard(seat, None if at_table else hand, [], talk)
        case "draw":
            return Draw(seat)
        case "stand":
            return Stand(seat)
        case "swap" if at_table:
            return Swap(seat, talk.ask(_("Which card does %(player)s give for the %(top)s?") % about, _cards(VALUES)))
        case "swap":
            cards = _cards(hand, sum(hand) + table.top)
            return Swap(seat, talk.ask(_("Which card do you give for the %(top)s?") % about, cards))
    if at_table:
        question = _("Card %(number)s of the %(count)s that %(player)s junks, ending with the one on top?")
        return Junk(seat, _laid(question, seat, known, talk))
    top = talk.ask(_("You leave this hand. Which card goes on top of the discards?"), _cards(hand), always=True)
    hand.remove(top)
    return Junk(seat, (*hand, top))


def _discard(seat: int, hand: list[int] | None, keep: list[tuple[int | None, Choice]], talk: Interview) -> Discard:
    """A scorekeeper does not know the hand."""
    if hand is None:
        question = _("Which card does %(player)s discard?") % {"player": talk.names[seat]}
        return Discard(seat, talk.ask(question, [*keep, *_cards(VALUES)]))
    return Discard(seat, talk.ask(_("Which card do you discard?"), [*keep, *_cards(hand, sum(hand))], always=True))


def _laid(question: str, seat: int, known: Knowledge[int], talk: Interview) -> tuple[int, ...]:
    cards, count = _cards(VALUES), len(known.cards[seat])
    about = {"player": talk.names[seat], "count": count}
    return tuple(talk.ask(question % (about | {"number": n + 1}), cards) for n in range(count))


def ask_outcome(table: Spike, talk: Interview) -> Settle:
    ways = [
        (_from_hands, Choice("hands", _("Type the hands"), _("Cantina ranks them and says why."))),
        (_from_places, Choice("places", _("Tap the places"), _("From the winner down."))),
    ]
    settle, why = talk.ask(_("How will you enter the result?"), ways)(table, talk)
    return talk.ask(why, [(settle, Choice("record", _("Record this result")))], always=True)


def _from_hands(table: Spike, talk: Interview) -> tuple[Settle, str]:
    hands: dict[int, tuple[int, ...]] = {}
    seats = sorted(table.standing) if table.deal_open else table.seats
    for seat in seats:
        # Somebody must be left in.
        junked: list[tuple[tuple[int, ...], Choice]] = [((), Choice("junk", _("Junked")))]
        read = partial(read_hand, others=tuple(chain(*hands.values())))
        question = _("Which cards does %(player)s hold?") % {"player": talk.names[seat]}
        if hand := talk.type_in(question, "+3 -5 2", read, junked if hands or seat != seats[-1] else []):
            hands[seat] = hand
    return Settle(rank(hands, len(table.scores), table.ranking), hands), explain(hands, table.ranking, talk.names)


def _from_places(table: Spike, talk: Interview) -> tuple[Settle, str]:
    places: dict[int, int] = {}
    place, shared = 1, False
    while left := [seat for seat in table.seats if seat not in places]:
        tie: list[tuple[int | None, Choice]] = []
        if places and not shared:
            tie = [(None, Choice("tie", _("A tie"), _("Someone else was also %(place)s.") % {"place": ordinal(place)}))]
        if shared:
            text = _("Who else was %(place)s?") % {"place": ordinal(place)}
        else:
            text = _("Who came %(place)s?") % {"place": ordinal(len(places) + 1)}
        seat = talk.ask(text, [*talk.players(left), *tie])
        if seat is not None:
            places[seat] = place = place if shared else len(places) + 1
        shared = seat is None
    result = tuple(places[seat] for seat in table.seats)
    return Settle(result), as_sentence(placed(result, talk.names))
