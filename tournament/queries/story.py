"""A game as one reader follows it: the story so far, and what they know of the cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from games.deck import Face
from games.narration import narrate, why_won
from games.steps import Viewer
from tournament.access import Actor
from tournament.queries.games import viewer_for
from tournament.queries.people import notes_of
from tournament.queries.remarks import quoted_note
from tournament.state.game import GameState, Step


@dataclass(frozen=True)
class Told:
    """A line in words, as one viewer saw it."""

    step: Step
    viewer: Viewer
    names: Sequence[str]

    @cached_property
    def words(self) -> str:
        step = self.step
        words = narrate(step.before, step.match, self.viewer, self.names)
        return f"{words} {quoted_note(notes_of([step.note]), step)}" if step.note else words

    @property
    def seat(self) -> int | None:
        """Who moved. None for chance, and for a deal's outcome."""
        return self.step.line.get("seat")


@dataclass(frozen=True)
class Chapter:
    """One deal."""

    number: int
    moves: tuple[Told, ...]
    outcome: str
    """Who won it and why. Empty until it is over."""


@dataclass(frozen=True)
class Insight:
    """What one seat, or the public, knows of the deal under way."""

    hand: tuple[Face, ...]
    learnt: list[tuple[str, tuple[Face, ...]]]
    """The other players who are known to hold certain cards, by name."""
    unseen: dict[Face, int]
    in_hands: frozenset[Face]
    """Every card that somebody could be holding."""


def story_of(actor: Actor, game: GameState, seat: int | None, names: Sequence[str]) -> list[Chapter]:
    viewer = viewer_for(actor, game, game.seq, seat)
    told = (Told(step, viewer, names) for step in game.steps)
    deals = ((deal, tuple(moves)) for deal, moves in groupby(told, key=lambda move: move.step.match.deals))
    return [Chapter(deal, moves, why_won(moves[-1].step.match, names)) for deal, moves in deals]


def since_last_move(story: Sequence[Chapter], seat: int | None) -> list[Told]:
    """The seat's latest move and all that has followed it. The public has missed only the last move."""
    moves = [move for chapter in story for move in chapter.moves]
    if seat is None:
        return moves[-1:]
    return moves[max((index for index, move in enumerate(moves) if move.seat == seat), default=0) :]


def insight_of(actor: Actor, game: GameState, seat: int | None, names: Sequence[str]) -> Insight | None:
    if not game.match.deal_open:
        return None
    known = game.match.knowledge(viewer_for(actor, game, game.seq, seat))
    return Insight(
        hand=() if seat is None else known.known(seat),
        learnt=[(name, known.known(other)) for other, name in enumerate(names) if other != seat and known.known(other)],
        unseen=known.unseen,
        in_hands=frozenset(face for holder in range(len(names)) for face in known.may_hold(holder)),
    )
