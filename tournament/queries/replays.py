"""A game move by move, from one point of view."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, pairwise
from typing import Any

from games.illegal import IllegalMove
from games.lines import Line
from games.match import Match
from games.narration import label, narrate, rule_applied, why_won
from games.phrases import Names, sentences
from games.prompts import prompt
from games.questions import Question
from games.steps import Viewer
from tournament import access
from tournament.access import Actor
from tournament.errors import Forbidden, Invalid
from tournament.log.game_events import RecordAmended
from tournament.log.store import Entry
from tournament.queries.games import check_seq, seat_names, viewer_for
from tournament.queries.people import authors_of
from tournament.queries.story import Told
from tournament.state.game import GameState, Step


@dataclass(frozen=True)
class Amendment:
    """Who took a line out of the record, or put a corrected one in. Without a ruling it was the scorekeeper."""

    author: str
    at: datetime
    ruling: int | None
    reversal: bool


@dataclass(frozen=True)
class Passage:
    """Lines that belong together: standing ones of one deal, or those that one amendment struck."""

    moves: tuple[Told, ...]
    struck: Amendment | None
    opens_deal: int | None


@dataclass(frozen=True)
class Moment:
    """The table after one line, or before the first."""

    step: Step | None
    viewer: Viewer
    """Less than was asked for, if that is not allowed yet."""
    view: dict[str, Any]
    words: str = ""
    why_won: str = ""
    rule: str = ""
    author: str = ""
    struck: Amendment | None = None
    corrected: Amendment | None = None
    alternatives: tuple[str, ...] | None = ()
    """The other moves that were legal. None if they would tell the viewer what the mover held."""


def usual_viewer(actor: Actor, game: GameState) -> Viewer:
    """Everything, once there is nothing to hide. Until then, the reader's own seat."""
    return min(access.seats_of(actor, game), default=None) if game.sealed_deal else "all"


def step_for(game: GameState, seq: int) -> Step | None:
    """The line that this event stored, struck or not. For any other event, the last one that stands from before it."""
    check_seq(game, seq)
    if seq in game.struck:
        return game.struck[seq].step
    return game.step_at(seq) or next((step for step in reversed(game.steps) if step.seq < seq), None)


def moment_of(actor: Actor, game: GameState, step: Step | None, asked: Viewer) -> Moment:
    if step is None:
        viewer = viewer_for(actor, game, game.first.seq, asked)
        return Moment(None, viewer, game.opening.view(viewer))
    viewer, names = _allowed(actor, game, step, asked), seat_names(game)
    struck_by = game.struck[step.seq].by if step.seq in game.struck else None
    authors = authors_of(entry.author for entry in (step.entry, struck_by) if entry)
    ending = why_won(step.match, names)
    return Moment(
        step,
        viewer,
        step.match.view(viewer),
        words=" ".join(Told(step, viewer, names).words.replace(ending, "", 1).split()),
        why_won=ending,
        rule=rule_applied(step.before, step.match),
        author=authors[step.entry.author],
        struck=_amendment(struck_by, authors),
        corrected=_amendment(step.entry, authors),
        alternatives=_alternatives(step, viewer, names),
    )


def passages_of(actor: Actor, game: GameState, asked: Viewer, only_deal: int | None = None) -> Iterator[Passage]:
    """Every line that the record has ever had, each struck one where it once stood."""
    names, authors = seat_names(game), authors_of(struck.by.author for struck in game.struck.values())
    ever = sorted(game.every_step, key=lambda step: (step.order, step.seq))
    steps = (step for step in ever if only_deal in (None, step.match.deals))

    def kinship(step: Step) -> tuple[Entry | None, int]:
        return (game.struck[step.seq].by, 0) if step.seq in game.struck else (None, step.match.deals)

    for (struck_by, deal), group in groupby(steps, kinship):
        moves = tuple(tell(actor, game, step, asked, names) for step in group)
        opens = deal if deal > moves[0].step.before.deals else None
        yield Passage(moves, _amendment(struck_by, authors), opens)


def standing_moves(actor: Actor, game: GameState | None) -> list[Told]:
    """As the public saw them."""
    names = seat_names(game) if game else ()
    return [tell(actor, game, step, None, names) for step in game.steps] if game else []


def tell(actor: Actor, game: GameState, step: Step, asked: Viewer, names: Names) -> Told:
    return Told(step, _allowed(actor, game, step, asked), names)


def correction_of(step: Step, answers: Sequence[str], names: Names) -> Question | Line | None:
    """The next question about what was really played, or the finished line. None for a shuffle, which has no taps."""
    return line_after(step.before, answers, names)


def line_after(match: Match, answers: Sequence[str], names: Names) -> Question | Line | None:
    try:
        return prompt(match, match.to_move, answers, names)
    except IllegalMove:
        return None


def tell_instead(step: Step, line: Line, names: Names) -> str:
    return tell_new(step.before, [line], names)[0]


def tell_new(match: Match, lines: Sequence[Line], names: Names) -> tuple[str, Match]:
    """Lines that are not in the record, in words, and the position that they lead to."""
    try:
        positions = [match, *(match := match.play(line) for line in lines)]
    except IllegalMove as error:
        raise Invalid(error.words(names), "line") from None
    return sentences(*(narrate(before, after, None, names) for before, after in pairwise(positions))), match


def _allowed(actor: Actor, game: GameState, step: Step, asked: Viewer) -> Viewer:
    """A replay runs on into a deal that is still being played, and shows of it what the reader may see."""
    try:
        return viewer_for(actor, game, step.seq, asked)
    except Forbidden:
        return viewer_for(actor, game, step.seq, usual_viewer(actor, game) if asked == "all" else None)


def _alternatives(step: Step, viewer: Viewer, names: Names) -> tuple[str, ...] | None:
    before, mover = step.before, step.before.to_move
    if mover is None or step.line.get("seat") != mover:
        return ()
    if before.header.mode == "full" and viewer not in ("all", mover):
        return None
    played = label(before, step.line, names)
    labels = dict.fromkeys(label(before, line, names) for line in before.legal(mover))
    return tuple(words for words in labels if words != played)


def _amendment(entry: Entry | None, authors: dict[str, str]) -> Amendment | None:
    if entry is None or not isinstance(entry.event, RecordAmended):
        return None
    return Amendment(authors[entry.author], entry.at, entry.event.ruling, entry.event.reversal)
