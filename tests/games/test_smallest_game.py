"""A game that gives only its rules and words gets a view, a bot, a dialogue and a table's record from the defaults."""

from random import Random
from typing import Annotated

import pytest
from jsonschema import validate
from msgspec import Meta
from msgspec.structs import replace

from games.bots import play_out
from games.deck import Deck
from games.game import Game
from games.illegal import IllegalMove
from games.lines import Action, Move, Seat
from games.narration import rule_applied
from games.prompts import prompt
from games.record import read_record, to_table, write_record
from games.registry import GAMES
from games.rulebook import Card, Rulebook
from games.table import Table
from tests.games.given import NAMES, do, start

DECK = Deck.of({1: 1, 2: 1, 3: 1}, {1: "One", 2: "Two", 3: "Three"})


class Deal(Move, frozen=True):
    hidden = ("deck",)

    deck: Annotated[tuple[int, ...], Meta(description="a list of cards")] = ()


class Lay(Action, frozen=True):
    card: Annotated[int, Meta(ge=1, le=3, description="a card")]


class Settle(Move, frozen=True):
    modes = ("table",)

    winner: Seat


class Trick(Table[int], frozen=True, kw_only=True):
    led: int = 0


def apply(table, move, cards):
    if isinstance(move, Deal) and not table.deal_open:
        cards.shuffle(move.deck)
        for seat in table.seats:
            cards.draw(seat)
        return replace(table, deals=1, deal_open=True, to_move=0)
    if isinstance(move, Deal):
        raise IllegalMove("The cards are dealt.")
    if isinstance(move, Lay):
        table.check_turn(move.seat)
        cards.play(move.seat, move.card)
        if move.seat == 0:
            return replace(table, led=move.card, to_move=1)
    winner = move.winner if isinstance(move, Settle) else int(move.card > table.led)
    return replace(table, scores=(1 - winner, winner), deals=1, deal_open=False, to_move=None, finished=True)


HIGH_CARD = Game(
    id="high-card",
    title="High Card",
    min_seats=2,
    max_seats=2,
    rulebook=Rulebook("The higher card wins.", tuple(Card(n, DECK.names[n], n, "", 1) for n in DECK.names), ()),
    moves=(Deal, Lay, Settle),
    start=lambda options, seats: Trick(deck=DECK, scores=(0, 0)),
    apply=apply,
    chance=lambda table, cards, rng: Deal(tuple(rng.sample(DECK.cards, 3))),
    legal=lambda table, hand: [Lay(table.to_move, card) for card in hand],
    narrate=lambda before, move, after, names: "A card is laid.",
    why_won=lambda table, names: "The higher card wins.",
    label=lambda table, move, names: f"Lay {move.card}" if isinstance(move, Lay) else "Deal",
    ask_outcome=lambda table, talk: Settle(talk.seat("Who won?", table.seats)),
)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, HIGH_CARD.id, HIGH_CARD)


def test_bots_play_it_and_a_table_records_it():
    first = start("high-card", "full", 2)
    dealt, led, last = play_out(first, Random(1))
    assert [seat["hand"] for seat in dealt.view(0)["seats"]] == [[led.line["card"]], [None]]
    validate(dealt.view(0), HIGH_CARD.view_schema())
    assert rule_applied(dealt, led) == "The higher card wins."
    replay = read_record(write_record(*to_table(first.header, [dealt.line, led.line, last.line])).encode())
    assert (replay.status, replay.scores) == ("finished", last.scores)


def test_a_scorekeeper_gets_a_button_for_each_line():
    match = start("high-card", "table", 2)
    match = match.play(prompt(match, None, ["0"], NAMES)).play(do("lay", 0, card=2))
    question = prompt(match, None, [], NAMES)
    assert [choice.label for choice in question.choices] == ["Lay 1", "Lay 3", "Enter only the result"]
    assert prompt(match, None, ["1"], NAMES) == do("lay", 1, card=3)
