"""Cantina's own part in a game: shuffles, dice, and the moves of bots and absent players."""

from collections.abc import Sequence
from random import SystemRandom

from games.bots import choose_move
from games.lines import Line
from tournament.access import SYSTEM
from tournament.actions import letters
from tournament.actions.inputs import write_note
from tournament.log.game_events import LinePlayed
from tournament.names import tidy
from tournament.state.game import GameState, Step
from tournament.state.writing import GameLog

chance = SystemRandom()


def store_line(log: GameLog, line: Line, *, author: str | None = None, automatic: bool = False, key: str = "") -> None:
    public, hidden, note = as_stored(log.game, line)
    log.add(LinePlayed(public, automatic, note, hidden=hidden), author=author, key=key)


def as_stored(game: GameState, line: Line) -> tuple[Line, Line, int | None]:
    """A line's public keys, its hidden ones, and the id of any note, whose words never enter the log."""
    note = write_note(line["note"], "move") if tidy(line.get("note") or "") else None
    return *split(game, without_note(line)), note


def without_note(line: Line) -> Line:
    return {key: value for key, value in line.items() if key != "note"}


def split(game: GameState, line: Line) -> tuple[Line, Line]:
    """What everyone sees of a line, and the rest. A record of real cards holds only what was seen."""
    return game.match.rules.split(line) if game.setup.mode == "full" else (line, {})


def deal(log: GameLog) -> None:
    """Plays whatever chance has to do next."""
    while log.game.online and log.game.live and (line := log.game.match.chance(chance)):
        store_line(log, line, author=SYSTEM.tag)


def move_for(log: GameLog, seat: int) -> None:
    line = choose_move(log.game.match, seat, chance)
    store_line(log, line, author=SYSTEM.tag, automatic=seat not in log.game.setup.bots)


def play_on(log: GameLog, *, for_everyone: bool = False) -> None:
    """Carries an online game on until it needs a person, or to its end."""
    deal(log)
    while log.game.online and log.game.live and (seat := log.game.match.to_move) is not None:
        if log.game.waits_for_a_person and not for_everyone:
            letters.announce_turn(log.game)
            return
        move_for(log, seat)
        deal(log)


def from_its_deal(steps: Sequence[Step], index: int) -> Sequence[Step]:
    """The steps from the start of the deal that holds `index`."""
    start = max((at for at, step in enumerate(steps[: index + 1]) if step.line["do"] == "deal"), default=0)
    return steps[start:]


def unfinished_deal(game: GameState, steps: Sequence[Step]) -> Sequence[Step]:
    """The last of these steps, if they are an online deal that never ended."""
    return from_its_deal(steps, len(steps)) if game.online and steps and steps[-1].match.deal_open else ()
