"""Entering any game's next line one tap at a time, with no state but the answers so far."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from games.illegal import IllegalMove
from games.irregular_dialogue import ask_irregular
from games.knowledge import Knowledge
from games.language import gettext as _
from games.lines import Line, Move, to_json
from games.match import Match
from games.phrases import Names
from games.questions import Choice, Interview, Question, Unanswered

# As a scorekeeper's first answer: state the deal's outcome instead of its next move.
SETTLE = "settle"
# As a scorekeeper's first answer, which no question offers: say what went wrong.
IRREGULAR = "irregular"


def prompt(match: Match, seat: int | None, answers: Sequence[str], names: Names) -> Question | Line:
    """The next question, or the finished line. `seat` is the player online; a scorekeeper's is ignored.

    Raises IllegalMove if the game is over, or if it is online and not this seat's turn.
    """
    if match.finished:
        raise IllegalMove(_("The game is over."))
    at_table = match.header.mode == "table"
    if not at_table:
        if seat is None:
            raise IllegalMove(_("Only a player can make a move in an online game."))
        match.table.check_turn(seat)
    interview = Interview(answers, names)
    try:
        if at_table and list(answers[:1]) == [SETTLE]:
            interview.used = 1
            return to_json(match.rules.ask_outcome(match.table, interview))
        if at_table and list(answers[:1]) == [IRREGULAR]:
            interview.used = 1
            return to_json(ask_irregular(match, interview))
        return to_json(_ask(match, match.knowledge(seat), interview))
    except Unanswered as pause:
        question = pause.question
    if at_table and not question.answers:
        button = match.rules.outcome_button
        return replace(question, choices=(*question.choices, Choice(SETTLE, button.name, button.text)))
    return question


def every_line(match: Match, known: Knowledge[Any], answers: tuple[str, ...] = ()) -> Iterator[Move]:
    """Every move that a scorekeeper's taps can lead to."""
    try:
        yield _ask(match, known, Interview(answers, match.header.players))
    except Unanswered as pause:
        for choice in pause.question.choices:
            yield from every_line(match, known, (*answers, choice.value))


def _ask(match: Match, known: Knowledge[Any], talk: Interview) -> Move:
    rules, table, at_table = match.rules, match.table, match.header.mode == "table"
    if rules.ask:
        return rules.ask(table, known, at_table, talk)
    moves = (rules.table_moves(table, seat, known) if at_table else match.moves(seat) for seat in table.seats)
    choices = [(move, Choice(str(at), rules.label(table, move, talk.names))) for at, move in enumerate(chain(*moves))]
    if match.to_move is None:
        return talk.ask(_("What happens next?"), choices)
    return talk.ask(_("What does %(player)s do?") % {"player": talk.names[match.to_move]}, choices)
