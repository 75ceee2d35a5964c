"""Entering a move one tap at a time. The taps so far live in the address, so a reload loses nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse

from games.deck import Face
from games.illegal import IllegalMove
from games.irregular import LONGEST_NOTE
from games.lines import Line
from games.prompts import IRREGULAR, SETTLE, prompt
from games.questions import Choice, Question
from tournament import access
from tournament.access import Actor
from tournament.pages.parameters import is_number
from tournament.state.game import GameState

MOST_ANSWERS, LONGEST_ANSWER = 60, LONGEST_NOTE
# More cards than a hand holds are a deck to pick from, where there is no room for their effects.
MOST_IN_A_HAND = 6


@dataclass(frozen=True)
class Taps:
    """The answers given so far, and the event after which they were given."""

    seq: int
    answers: tuple[str, ...] = ()

    @classmethod
    def read(cls, data: QueryDict) -> Self | None:
        seq = data.get("seq", "")
        if not is_number(seq):
            return None
        return cls(int(seq), tuple(answer[:LONGEST_ANSWER] for answer in data.getlist("a")[:MOST_ANSWERS]))

    @classmethod
    def opening(cls, game: GameState) -> Self:
        """A table that gave only the outcome of its last deal is asked only for that of the next."""
        by_deals = any(last.line["do"] == SETTLE and not last.before.deal_open for last in game.steps[-1:])
        return cls(game.seq, (SETTLE,) if by_deals else ())

    def address(self, game_id: str) -> str:
        return f"{reverse('game', args=[game_id])}?{urlencode({'seq': self.seq, 'a': self.answers}, doseq=True)}"


@dataclass(frozen=True)
class Asking:
    """A question as the page lays it out."""

    question: Question
    game: GameState
    refused: str = ""
    """The answer that did not fit."""

    @property
    def choices(self) -> list[Choice]:
        return [choice for choice in self.question.choices if choice is not self.fall_back]

    @property
    def fall_back(self) -> Choice | None:
        return next((choice for choice in self.question.choices if choice.value == SETTLE), None)

    @property
    def cards(self) -> list[Face]:
        return [choice.card for choice in self.choices if choice.card is not None]

    @property
    def layout(self) -> str:
        if len(self.cards) > MOST_IN_A_HAND:
            return "numbers" if isinstance(self.cards[0], int) else "deck"
        if self.cards:
            return "few-cards" if len(self.choices) <= 3 else "cards"
        return "keys" if all(len(choice.label) <= 2 for choice in self.choices) else "words"

    @property
    def back(self) -> str:
        return Taps(self.game.seq, self.question.answers[:-1]).address(self.game.id)

    @property
    def went_wrong(self) -> str:
        return Taps(self.game.seq, (IRREGULAR,)).address(self.game.id)

    @property
    def what_went_wrong(self) -> bool:
        return self.question.answers == (IRREGULAR,)

    @property
    def longest_answer(self) -> int:
        return LONGEST_ANSWER

    @property
    def under_way(self) -> bool:
        return bool(self.question.answers) and not self.only_outcome

    @property
    def only_outcome(self) -> bool:
        return self.question.answers == (SETTLE,)


def ask(actor: Actor, game: GameState, answers: Sequence[str], names: Sequence[str]) -> Question | Line | None:
    """What the answers lead to. None if the game is not waiting for this actor."""
    if not (game.live and game.takes_moves and access.may_play(actor, game)):
        return None
    if not game.online:
        return prompt(game.match, None, answers, names)
    seat = game.match.to_move
    own_turn = game.waits_for_a_person and seat in access.seats_of(actor, game)
    return prompt(game.match, seat, answers, names) if own_turn else None


def asking(actor: Actor, game: GameState, taps: Taps, names: Sequence[str]) -> Asking | None:
    """Looking at a page plays nothing, so answers that make up a whole move are asked for again from the last."""
    for answers in (taps.answers[:given] for given in range(len(taps.answers), -1, -1)):
        with suppress(IllegalMove):
            if isinstance(question := ask(actor, game, answers, names), Question):
                return Asking(question, game, answers[len(question.answers)] if question.error else "")
    return None
