"""Changing a game's record: rewinding it, editing it, or putting it back as it was before a ruling."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from games.illegal import IllegalMove
from games.lines import Line
from games.match import Match
from games.prompts import IRREGULAR, SETTLE
from games.record import settlement
from tournament import limits
from tournament.actions import dealing
from tournament.errors import Invalid
from tournament.log.game_events import GameStarted, LineInserted, RecordAmended, SetupCorrected
from tournament.queries.games import find_move, position_after, seat_names
from tournament.state.game import Edit, GameState, Step, opening_of

Record = list[Step | Line]
"""The lines that are stored already, and among them new ones."""


@dataclass(frozen=True)
class Misfit:
    """The first later line that a correction makes illegal. It is struck, with the rest of its deal."""

    seq: int
    reason: str


def rewind(game: GameState, move: int | None, ruling: int) -> RecordAmended:
    """Strikes that move and all after it; without one, everything. Online it goes back to a fresh deal."""
    index = 0 if move is None else find_move(game, move).number - 1
    struck = dealing.from_its_deal(game.steps, index) if game.online else game.steps[index:]
    return RecordAmended(tuple(step.seq for step in struck), ruling=ruling)


def amend(game: GameState, edit: Edit, ruling: int | None) -> tuple[list[RecordAmended], Misfit | None]:
    """The events that make the edit, and replay the later lines. Without a ruling it is a scorekeeper's correction."""
    setup = _setup_after(game, edit)
    replaced = find_move(game, edit.move) if edit.strikes and edit.move else None
    if setup != game.setup:
        start = opening_of(setup)
    else:
        start = replaced.before if replaced else position_after(game, edit.move)
    positions = _played(game, start, edit.lines)
    lines = [match.line for match in positions if match.line]
    if replaced and lines == [replaced.match.line]:
        raise Invalid(_("That is the move as it is recorded. To leave it so, uphold it."), "line")
    kept, misfit = _refitted(game, start, positions[-1] if positions else start, game.steps[start.lines :], replaced)
    record: Record = [*game.steps[: start.lines], *lines, *kept]
    return list(_events(game, setup, record, RecordAmended((), ruling=ruling), replaced if lines else None)), misfit


def take_back(game: GameState, ruling: int, *, keep_later: bool) -> tuple[list[RecordAmended], Misfit | None]:
    """Brings back the record that the ruling found. With `keep_later`, lines played since stay while they fit."""
    setup = next((change.before for change in game.setup_changes if change.ruling == ruling), game.setup)
    ever = {step.seq: step for step in game.every_step}
    found = [ever[seq] for seq in game.before_ruling[ruling]]
    taken = game.struck_by(ruling)
    # A ruling that struck the record's last few lines had others played in their place, and the two cannot both stand.
    if keep_later and (len(taken) <= 1 or found[-1].seq not in {step.seq for step in taken}):
        steps = sorted([*(step for step in game.steps if step.ruling != ruling), *taken], key=lambda step: step.order)
        record, misfit = _refitted(game, opening_of(setup), opening_of(setup), steps)
    else:
        # A deal that the ruling broke off has been open to view since, so it is not played on.
        record, misfit = [*found[: len(found) - len(dealing.unfinished_deal(game, found))]], None
    return list(_events(game, setup, record, RecordAmended((), ruling=ruling, reversal=True))), misfit


def correct(game: GameState, move: int, line: Line | None, ruling: int) -> tuple[RecordAmended, Misfit | None]:
    """`amend` as a single event, which keeps later lines only as far as the first that no longer fits."""
    events, misfit = amend(game, Edit(move, () if line is None else (line,), strikes=True), ruling)
    return events[0], misfit


def undo_ruling(game: GameState, ruling: int, *, keep_later: bool) -> tuple[RecordAmended, Misfit | None]:
    """`take_back` as a single event, in the same way."""
    events, misfit = take_back(game, ruling, keep_later=keep_later)
    return events[0], misfit


def _setup_after(game: GameState, edit: Edit) -> GameStarted:
    if edit.options is None and edit.players is None:
        return game.setup
    header = game.opening.header
    try:
        options = Match.start(replace(header, options=header.options | (edit.options or {}))).header.options
    except IllegalMove as error:
        raise Invalid(str(error), "options") from None
    players = edit.players or game.setup.players
    if (options, players) == (header.options, game.setup.players):
        raise Invalid(_("The record has these options and this seat order already."))
    return replace(game.setup, options=options, players=players)


def _played(game: GameState, match: Match, lines: Sequence[Line]) -> list[Match]:
    if len(lines) > limits.LINES_IN_A_CORRECTION:
        words = _("A correction may put in %(most)s moves at most.")
        raise Invalid(words % {"most": limits.LINES_IN_A_CORRECTION}, "line")
    try:
        return [match := match.play(line) for line in lines]
    except IllegalMove as error:
        raise Invalid(error.words(seat_names(game)), "line") from None


def _refitted(
    game: GameState, start: Match, match: Match, steps: Sequence[Step], replaced: Step | None = None
) -> tuple[Record, Misfit | None]:
    """What can stand of the steps that followed `start`, now that new lines have led from there to `match`.

    A deal that breaks is settled with the result that it had, if that lets later deals stand.
    """
    later = [step for step in steps if step is not replaced]
    # A line that now settles its deal leaves no room for the rest of it.
    settles = match is not start and start.deal_open and (match.line or {}).get("do") == SETTLE
    if not settles and _fits(match, [step.line for step in later]):
        return [*later], None
    record: Record = []
    misfit = None
    goal = _deals_over(start if replaced or start.deal_open else match) + 1
    deals = list(_by_deal(steps))
    for deal in deals:
        rest = [step for step in deal if step is not replaced]
        match, unfit = _play_out(game, match, rest, goal, record)
        misfit = misfit or unfit
        if _deals_over(match) < goal and (rest or match.deal_open) and deal is not deals[-1]:
            if not ((line := settlement(deal[-1].match)) and (settled := _fits(match, [line]))):
                break
            match = settled
            record.append(line)
        goal = _deals_over(match) + 1
    while record and not isinstance(record[-1], Step):
        record.pop()
    return record, misfit


def _play_out(
    game: GameState, match: Match, steps: Sequence[Step], goal: int, record: Record
) -> tuple[Match, Misfit | None]:
    """Adds one deal's steps to the record, until one does not fit or `goal` deals are over."""
    misfit = None
    for step in steps:
        if _deals_over(match) >= goal:
            return match, misfit or (Misfit(step.seq, _("By then its deal is over.")) if record else None)
        try:
            match = match.play(step.line)
            record.append(step)
        except IllegalMove as error:
            if step.irregular:
                continue  # Once the move that was missing is there, nobody played out of turn.
            misfit = misfit or Misfit(step.seq, error.words(seat_names(game)))
            if not (bridge := _begun_out_of_turn(match, step)):
                break
            match = _fits(match, bridge) or match
            record += bridge
    return match, misfit


def _begun_out_of_turn(match: Match, step: Step) -> list[Line]:
    """If another player should now have begun this deal: the lines that say so, and that this one began it anyway."""
    beginner = step.match.to_move
    keys = [key for key, value in step.line.items() if value == beginner] if step.line["do"] == "deal" else []
    deals = (step.line | {key: seat} for key in keys for seat in range(len(match.scores)))
    bridges = ([deal, {"do": IRREGULAR, "kind": "out-of-turn", "seat": beginner}] for deal in deals)
    return next((bridge for bridge in bridges if _fits(match, bridge)), [])


def _fits(match: Match, lines: Sequence[Line]) -> Match | None:
    with suppress(IllegalMove):
        for line in lines:
            match = match.play(line)
        return match
    return None


def _deals_over(match: Match) -> int:
    return match.deals - match.deal_open


def _by_deal(steps: Sequence[Step]) -> Iterator[Sequence[Step]]:
    ends = [at for at, step in enumerate(steps, 1) if _deals_over(step.match) > _deals_over(step.before)]
    return (steps[start:end] for start, end in zip([0, *ends], [*ends, len(steps)], strict=True) if end > start)


def _events(
    game: GameState, setup: GameStarted, record: Record, by: RecordAmended, replaced: Step | None = None
) -> Iterator[RecordAmended]:
    """One event for each new line. The record must be legal after each, so all after the next is struck till then."""
    new = [(at, line) for at, line in enumerate(record) if not isinstance(line, Step)]
    stops = iter([*(at for at, _line in new), len(record)])
    standing = [step.seq for step in game.steps]

    def through(stop: int) -> RecordAmended:
        nonlocal standing
        had, standing = standing, [step.seq for step in record[:stop] if isinstance(step, Step)]
        return replace(by, struck=_without(had, standing), restored=_without(standing, had))

    first = next(stops)
    if setup != game.setup:
        yield SetupCorrected(**vars(through(first)), options=setup.options, players=setup.players)
    elif not new or by.reversal:
        yield through(first)
    for (at, line), stop in zip(new, stops, strict=True):
        public, hidden, note = dealing.as_stored(game, line)
        event = replace(through(stop), line=public, hidden=hidden, note=note)
        if replaced and at == first:
            yield replace(event, replaces=replaced.seq)
        else:
            following = next((step.seq for step in record[at:] if isinstance(step, Step)), None)
            yield LineInserted(**vars(event), before=following)


def _without(seqs: Sequence[int], others: Sequence[int]) -> tuple[int, ...]:
    return tuple(sorted(set(seqs).difference(others)))
