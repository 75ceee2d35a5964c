"""What a ruling does to a game's record: rewind it, correct a line, or put it back as it was."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.illegal import IllegalMove
from games.lines import Line
from games.match import Match
from tournament.actions import dealing
from tournament.errors import Invalid
from tournament.log.game_events import RecordAmended
from tournament.log.store import Entry
from tournament.queries.games import find_move, seat_names
from tournament.state.game import GameState, Step


@dataclass(frozen=True)
class Misfit:
    """The first later line that a correction makes illegal. It is struck, with all that follow."""

    seq: int
    reason: str


def rewind(game: GameState, move: int | None, ruling: int) -> RecordAmended:
    """Strikes that move and all after it; without one, everything. Online it goes back to a fresh deal."""
    index = 0 if move is None else find_move(game, move).number - 1
    struck = dealing.from_its_deal(game.steps, index) if game.online else game.steps[index:]
    return RecordAmended(_seqs(struck), ruling=ruling)


def correct(game: GameState, move: int, line: Line | None, ruling: int) -> tuple[RecordAmended, Misfit | None]:
    """Puts `line` in the move's place, or nothing if it was entered by mistake, and replays the later ones."""
    step = find_move(game, move)
    try:
        match = step.before if line is None else step.before.play(line)
    except IllegalMove as error:
        raise Invalid(error.words(seat_names(game)), "line") from None
    if line is not None and match.line == step.match.line:
        raise Invalid(_("That is the move as it is recorded. To leave it so, uphold it."), "line")
    later = game.steps[step.number :]
    # A line that now ends its deal leaves no room for the rest of it, but the deals after may well stand.
    ends_deal = line is not None and not match.deal_open and match.deals == step.match.deals
    fitting, misfit = _fitting(game, match, [s for s in later if not (ends_deal and s.match.deals == match.deals)])
    struck = (move, *sorted(set(_seqs(later)) - set(_seqs(fitting))))
    if line is None:
        return RecordAmended(struck, ruling=ruling), misfit
    public, hidden = dealing.split(game, match.line or line)
    return RecordAmended(struck, line=public, replaces=move, ruling=ruling, hidden=hidden), misfit


def undo_ruling(game: GameState, ruling: int, *, keep_later: bool) -> tuple[RecordAmended, Misfit | None]:
    """Brings back the record that the ruling found. With `keep_later`, lines played since stay while they fit."""
    live = {step.seq: step for step in game.steps}
    taken = [struck.step for struck in game.struck.values() if _is_made_by(struck.by, ruling)]
    # A ruling that struck several lines had others played in their place, and the two cannot both stand.
    if keep_later and len(taken) == 1:
        kept = [step for step in game.steps if not _is_made_by(step.entry, ruling)]
        wanted, misfit = _fitting(game, game.opening, sorted([*kept, *taken], key=lambda step: step.slot))
    else:
        found = [live.get(seq) or game.struck[seq].step for seq in game.before_ruling[ruling]]
        # A deal that the ruling broke off has been open to view since, so it is not played on.
        wanted, misfit = found[: len(found) - len(dealing.unfinished_deal(game, found))], None
    keep = set(_seqs(wanted))
    struck, restored = sorted(live.keys() - keep), sorted(keep - live.keys())
    return RecordAmended(tuple(struck), tuple(restored), ruling=ruling, reversal=True), misfit


def _is_made_by(entry: Entry, ruling: int) -> bool:
    return isinstance(entry.event, RecordAmended) and entry.event.ruling == ruling


def _fitting(game: GameState, match: Match, steps: Sequence[Step]) -> tuple[list[Step], Misfit | None]:
    fitting: list[Step] = []
    for step in steps:
        try:
            match = match.play(step.line)
        except IllegalMove as error:
            return fitting, Misfit(step.seq, error.words(seat_names(game)))
        fitting.append(step)
    return fitting, None


def _seqs(steps: Sequence[Step]) -> tuple[int, ...]:
    return tuple(step.seq for step in steps)
