"""A round from its deal to its tokens."""

from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec.structs import replace

from games.cards import Cards
from games.deck import DRAW_PILE, Deck
from games.illegal import IllegalMove, Who
from games.jabbas_palace.agendas import AGENDAS
from games.jabbas_palace.cards import ENGLISH_NAME
from games.jabbas_palace.effects import carry_out, lay, out_if
from games.jabbas_palace.kinds import NUMBERED
from games.jabbas_palace.moves import Deal, Guess, Keep, Play, Settle, Showdown, Trade
from games.jabbas_palace.palace import FACE_UP_WITH_TWO, TOKENS_TO_WIN, Outcome, Palace
from games.jabbas_palace.targets import check_guess, check_play
from games.language import gettext as _
from games.language import gettext_noop, ngettext
from games.lines import Action, Move

_DUE = {
    "deal": gettext_noop("The cards must be dealt first."),
    "play": gettext_noop("The round is not over, and it is %(player)s's turn to play a card."),
    "guess": gettext_noop("C-3PO missed, so %(player)s must guess back first."),
    "trade": gettext_noop("%(player)s must first say whether to trade cards."),
    "keep": gettext_noop("%(player)s must first keep one of the cards that Leia drew."),
    "showdown": gettext_noop("The round is over, and its showdown comes next."),
}


def start(options: Mapping[str, Any], seats: int, goals: Mapping[int, int] = TOKENS_TO_WIN) -> Palace:
    return Palace(
        deck=Deck.of(options["copies"], ENGLISH_NAME),
        scores=(0,) * seats,
        agenda=options["agenda"],
        guess_one=options["guess_one"],
        goal=min(goals[seats], options["tokens"]),
        starters=tuple(range(seats)),
        played=((),) * seats,
    )


def apply(table: Palace, move: Move, cards: Cards[str]) -> Palace:
    if move.verb() != table.phase:
        if isinstance(move, Settle):
            return _settle(table, move, cards)
        raise table.not_due(_(_DUE[table.phase]))
    if isinstance(move, Action):
        table.check_turn(move.seat)
        table = _act(table, move, cards)
        return end_turn(table, cards) if table.phase == "play" else table
    if isinstance(move, Deal):
        return _deal(table, move, cards)
    assert isinstance(move, Showdown)
    _hear(table, move.shown, cards)
    if len(table.standing) == 1 and not move.shown:
        return _award(table, Outcome(table.standing, (), {}))
    return _showdown(table, cards)


def chance(table: Palace, cards: Cards[str], rng: Random) -> Deal:
    return Deal(rng.choice(table.starters), tuple(rng.sample(table.deck.cards, len(table.deck.cards))))


def _deal(table: Palace, deal: Deal, cards: Cards[str]) -> Palace:
    if deal.first not in table.starters:
        table.check_seats([deal.first])
        rule = _(
            "%(starters)s must start, not %(player)s: a round's winner starts the next, "
            "and after a round without one the same player starts again."
        )
        raise IllegalMove(rule, starters=Who(*table.starters), player=Who(deal.first))
    cards.shuffle(deal.deck)
    cards.set_aside()
    if deal.face_up:
        cards.hear({DRAW_PILE: deal.face_up})
    face_up = cards.turn_up(FACE_UP_WITH_TWO) if len(table.scores) == 2 else ()
    for seat in table.seats:
        cards.draw(seat)
    table = replace(_cleared(table), deal_open=True, phase="play", first=deal.first, face_up=face_up)
    return start_turn(table, deal.first, cards)


def _cleared(table: Palace) -> Palace:
    played = ((),) * len(table.scores)
    return replace(table, deals=table.deals + 1, standing=tuple(table.seats), played=played, face_up=(), outcome=None)


def _act(table: Palace, move: Action, cards: Cards[str]) -> Palace:
    match move:
        case Play():
            check_play(table, move)
            cards.play(move.seat, move.card)
            _hear(table, move.shown, cards)
            return carry_out(lay(table, move.seat, (move.card,)), move, cards)
        case Guess():
            check_guess(table, move.guess)
            _hear(table, move.shown, cards)
            table = out_if(table, table.turn, NUMBERED[move.guess], cards)
        case Trade(trade=True):
            cards.trade(move.seat, table.target)
        case Keep():
            _keep(table, move, cards)
    return replace(table, phase="play")


def _hear(table: Palace, shown: Mapping[int, str], cards: Cards[str]) -> None:
    if shown:
        table.check_seats(shown)
        cards.hear({seat: (face,) for seat, face in shown.items()})


def _keep(table: Palace, keep: Keep, cards: Cards[str]) -> None:
    if cards.all_known and len(keep.bottom) != table.extra:
        rule = ngettext(
            "%(player)s must put %(count)s card under the draw pile.",
            "%(player)s must put %(count)s cards under the draw pile.",
            table.extra,
        )
        raise IllegalMove(rule, player=Who(keep.seat), count=table.extra)
    for face in keep.bottom or (None,) * table.extra:
        cards.bury(keep.seat, face)
    if keep.card is not None:
        cards.check_holds(keep.seat, keep.card)


def start_turn(table: Palace, seat: int, cards: Cards[str]) -> Palace:
    cards.draw(seat)
    was_protected = seat in table.protected
    protected = table.protected - {seat} if was_protected else table.protected
    return replace(table, turn=seat, to_move=seat, protected=protected, was_protected=was_protected)


def end_turn(table: Palace, cards: Cards[str]) -> Palace:
    standing = table.standing
    if len(standing) > 1 and cards.count(DRAW_PILE):
        for seat in standing:
            if seat > table.turn:
                return start_turn(table, seat, cards)
        return start_turn(table, standing[0], cards)
    if cards.all_known or not standing:
        return _showdown(table, cards)
    return replace(table, phase="showdown", to_move=None)


def _showdown(table: Palace, cards: Cards[str]) -> Palace:
    hands = {seat: cards.show(seat)[0] for seat in table.standing}
    winners = table.standing
    if len(hands) > 1:
        prizes = AGENDAS[table.agenda].prizes
        winners = tuple(sorted(seat for prize in prizes for seat in prize.winners(hands, table.played)))
    return _award(table, Outcome(winners, tuple([seat for seat, face in hands.items() if face == "han"]), hands))


def _settle(table: Palace, settle: Settle, cards: Cards[str]) -> Palace:
    han = () if settle.han is None else (settle.han,)
    table.check_seats(settle.winners + han)
    if len(set(settle.winners)) < len(settle.winners):
        raise IllegalMove(_('A player can be in "winners" only once.'))
    for seat in settle.winners + han:
        if table.deal_open and seat not in table.standing:
            cards.misreport(seat)
    return _award(table if table.deal_open else _cleared(table), Outcome(tuple(sorted(settle.winners)), han, None))


def settlement(table: Palace) -> Settle | None:
    outcome = table.outcome
    assert outcome
    return Settle(outcome.winners, *outcome.han) if len(outcome.han) < 2 else None


def _award(table: Palace, outcome: Outcome) -> Palace:
    scores = list(table.scores)
    for seat in outcome.winners + outcome.han:
        scores[seat] += 1
    finished = max(scores) >= table.goal
    return replace(
        table,
        scores=tuple(scores),
        finished=finished,
        deal_open=False,
        phase="over" if finished else "deal",
        to_move=None,
        protected=frozenset(),
        starters=outcome.winners or ((table.first,) if table.deal_open else table.starters),
        outcome=outcome,
    )
