"""Entering any game's next line one tap at a time, with no state but the answers so far."""

from collections.abc import Sequence
from dataclasses import replace

from games.illegal import IllegalMove
from games.irregular_dialogue import ask_irregular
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
        if match.rules.ask is None:
            return to_json(_pick(match, interview))
        return to_json(match.rules.ask(match.table, match.knowledge(seat), at_table, interview))
    except Unanswered as pause:
        question = pause.question
    if at_table and not question.answers:
        button = match.rules.outcome_button
        return replace(question, choices=(*question.choices, Choice(SETTLE, button.name, button.text)))
    return question


def _pick(match: Match, talk: Interview) -> Move:
    moves = enumerate(move for seat in match.table.seats for move in match.moves(seat))
    choices = [(move, Choice(str(at), match.rules.label(match.table, move, talk.names))) for at, move in moves]
    if match.to_move is None:
        return talk.ask(_("What happens next?"), choices)
    return talk.ask(_("What does %(player)s do?") % {"player": talk.names[match.to_move]}, choices)
