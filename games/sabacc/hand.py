"""A hand from its deal to its places: the deal, the dice and the result."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec.structs import replace

from games.cards import Cards
from games.deck import DISCARDS, DRAW_PILE, Deck
from games.illegal import IllegalMove, Who
from games.language import gettext as _
from games.language import gettext_noop, ngettext
from games.lines import Action, Move
from games.sabacc.cards import ABOVE, DECK
from games.sabacc.moves import Deal, Reshuffle, Roll, Settle, Showdown
from games.sabacc.ranking import RANKINGS, rank
from games.sabacc.spike import FIRST_CARDS, ROUNDS, Outcome, Spike
from games.sabacc.turn import act, cover, finish_draw, watch_pile
from games.sabacc.typed_hands import check_hands
from games.table import places_by

_PHASE = dict.fromkeys(("draw", "swap", "stand", "junk"), "turn")
_DUE = {
    "deal": gettext_noop("The cards must be dealt first."),
    "turn": gettext_noop("It is %(player)s's turn to draw, swap, stand or junk."),
    "discard": gettext_noop("%(player)s has drawn, and must first discard a card or keep them all."),
    "roll": gettext_noop("The round is over, and the dice must be rolled next."),
    "reshuffle": gettext_noop("The draw pile is too short, so the discards must be reshuffled first."),
    "showdown": gettext_noop("The third round is over, and the showdown comes next."),
}


def start(options: Mapping[str, Any], seats: int, deck: Deck[int] = DECK, rounds: int = ROUNDS) -> Spike:
    zeros = (0,) * seats
    return Spike(
        deck=deck,
        scores=zeros,
        place_sums=zeros,
        hands=options["hands"],
        ranking=options["ranking"],
        rounds=rounds,
        discard_first=options["draw"] == "discard-first",
    )


def apply(table: Spike, move: Move, cards: Cards[int]) -> Spike:
    if isinstance(move, Settle):
        return _settle(table, move, cards)
    if table.maybe_short and table.phase != "reshuffle" and isinstance(move, Reshuffle):
        cards.reshuffle(move.deck)
        return table
    _check_due(table, move.verb())
    match move:
        case Action():
            table.check_turn(move.seat)
            return won_if_alone(act(table, move, cards))
        case Deal():
            return _deal(table, move, cards)
        case Roll():
            return _roll(table, move, cards)
        case Reshuffle():
            cards.reshuffle(move.deck)
            return _deal_again(table, cards) if table.owed else finish_draw(table, cards)
    assert isinstance(move, Showdown)
    table.check_seats(move.shown)
    cards.hear(move.shown)
    return _showdown(table, cards)


def _check_due(table: Spike, verb: str) -> None:
    if table.discard_first and verb == "discard":
        if table.phase != "turn" or table.discarded:
            raise IllegalMove(_("In this game a player may discard one card, and only before drawing."))
    elif _PHASE.get(verb, verb) != table.phase:
        raise table.not_due(_(_DUE[table.phase]))
    elif table.discarded and table.phase == "turn" and verb != "draw":
        raise table.not_due(_("%(player)s has discarded, and must now draw."))


def won_if_alone(table: Spike) -> Spike:
    if len(table.standing) > 1:
        return table
    return _award(table, Outcome(tuple(1 if seat in table.standing else 2 for seat in table.seats), {}))


def chance(table: Spike, cards: Cards[int], rng: Random) -> Move:
    if table.phase == "roll":
        return Roll((rng.randint(1, 6), rng.randint(1, 6)))
    if table.phase == "reshuffle":
        discards = [card for card in cards.piles[DISCARDS] if card is not None]
        return Reshuffle(tuple(rng.sample(discards, len(discards))))
    return Deal(rng.choice(table.next_dealers()), tuple(rng.sample(table.deck.cards, len(table.deck.cards))))


def _deal(table: Spike, deal: Deal, cards: Cards[int]) -> Spike:
    if deal.dealer not in table.next_dealers():
        table.check_seats([deal.dealer])
        rule = _("The deal passes to the left, so %(dealer)s deals, not %(player)s.")
        raise IllegalMove(rule, dealer=Who(*table.next_dealers()), player=Who(deal.dealer))
    order = (*table.seats[deal.dealer + 1 :], *table.seats[: deal.dealer + 1])
    cards.shuffle(deal.deck)
    for seat in order * FIRST_CARDS:
        cards.draw(seat)
    if deal.top is not None:
        cards.hear({DRAW_PILE: (deal.top,)})
    (top,) = cards.turn_up(1)
    return _next_round(replace(_cleared(table), deal_open=True, dealer=deal.dealer, standing=order, top=top), cards)


def _cleared(table: Spike) -> Spike:
    return replace(
        table, deals=table.deals + 1, round=0, standing=tuple(table.seats), top=None, dice=None, outcome=None
    )


def _roll(table: Spike, roll: Roll, cards: Cards[int]) -> Spike:
    table = replace(table, dice=roll.dice)
    if roll.dice[0] != roll.dice[1]:
        if roll.top is not None:
            raise IllegalMove(_('Only doubles change the top discard, so this roll takes no "top".'))
        return _next_round(table, cards)
    if roll.top is None and not cards.all_known:
        raise IllegalMove(_('On doubles the roll needs "top": the new top discard.'))
    owed = tuple([cards.count(seat) for seat in table.standing])
    # Hands are discarded from low to high, so the last player's highest card ends on top.
    last = table.standing[-1]
    cards.hear({} if roll.top is None else {last: (roll.top,)})
    top = cards.highest(last)
    table = replace(cover(table, last, top, cards), owed=owed)
    cards.deny(last, ABOVE[top])
    for seat in table.standing:
        cards.move(seat, DISCARDS, cards.count(seat))
    return replace(table, phase="reshuffle") if cards.count(DRAW_PILE) < sum(owed) else _deal_again(table, cards)


def _deal_again(table: Spike, cards: Cards[int]) -> Spike:
    for seat, count in zip(table.standing, table.owed, strict=True):
        cards.draw(seat, count)
    return _next_round(watch_pile(replace(table, owed=()), cards), cards)


def _next_round(table: Spike, cards: Cards[int]) -> Spike:
    if table.round < table.rounds:
        return replace(table, round=table.round + 1, phase="turn", waiting=table.standing, to_move=table.standing[0])
    return _showdown(table, cards) if cards.all_known else replace(table, phase="showdown")


def _showdown(table: Spike, cards: Cards[int]) -> Spike:
    hands = {seat: tuple(sorted(cards.show(seat))) for seat in sorted(table.standing)}
    return _award(table, Outcome(rank(hands, len(table.scores), table.ranking), hands))


def _settle(table: Spike, settle: Settle, cards: Cards[int]) -> Spike:
    if len(settle.places) != len(table.scores):
        rule = ngettext(
            '"places" must give a place to the %(count)s seat.',
            '"places" must give a place to each of the %(count)s seats.',
            len(table.scores),
        )
        raise IllegalMove(rule, count=len(table.scores))
    if settle.places != places_by(settle.places):
        raise IllegalMove(_('"places" must count from 1 and skip after a tie, as in 1, 2, 2, 4.'))
    if not table.deal_open:
        table = replace(_cleared(table), dealer=None if table.dealer is None else table.next_dealers()[0])
    places = _ranked(table, settle) if settle.shown else settle.places
    last = max(places[seat] for seat in table.standing)
    for seat in table.seats:
        if seat not in table.standing and (places[seat] == 1 or places[seat] < last or seat in settle.shown):
            cards.misreport(seat)
    if not settle.shown:
        return _award(table, Outcome(places, None))
    standing = tuple(seat for seat in table.standing if seat in settle.shown) or tuple(settle.shown)
    return _award(replace(table, standing=standing), Outcome(places, dict(sorted(settle.shown.items()))))


def _ranked(table: Spike, settle: Settle) -> tuple[int, ...]:
    """The places by the game's ranking. The line's may be by the other, since a judge can correct the option."""
    table.check_seats(settle.shown)
    check_hands(settle.shown.values(), table.deck)
    places = {ranking: rank(settle.shown, len(table.scores), ranking) for ranking in RANKINGS}
    if settle.places not in places.values():
        rule = _('The cards in "shown" give the places %(places)s.')
        raise IllegalMove(rule, places=list(places[table.ranking]))
    return places[table.ranking]


def settlement(table: Spike) -> Settle:
    assert table.outcome
    return Settle(table.outcome.places)


def _award(table: Spike, outcome: Outcome) -> Spike:
    finished = table.deals == table.hands
    return replace(
        table,
        scores=tuple([wins + (place == 1) for wins, place in zip(table.scores, outcome.places, strict=True)]),
        place_sums=tuple([total + place for total, place in zip(table.place_sums, outcome.places, strict=True)]),
        finished=finished,
        deal_open=False,
        phase="over" if finished else "deal",
        to_move=None,
        owed=(),
        discarded=False,
        unseen_draws=0,
        maybe_short=False,
        outcome=outcome,
    )
