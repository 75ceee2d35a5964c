"""A game as its events leave it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any, Literal

from django.utils.translation import gettext as _

from games.irregular import Irregular
from games.lines import Line
from games.match import Header, Match
from games.registry import rules_for
from tournament.errors import Conflict
from tournament.log import game_events as ev
from tournament.log.store import Entry

GameStatus = Literal["in_progress", "finished", "closed"]


@dataclass(frozen=True)
class Step:
    """One line of the record, with the positions before and after it."""

    entry: Entry
    line: Line
    slot: int
    """Orders the record: the line's own seq or, for a correction, the slot of the line that it replaces."""
    before: Match
    match: Match
    wedge: tuple[int, ...] = ()
    """Orders the lines that were inserted after the one with this slot."""

    @property
    def order(self) -> tuple[int, ...]:
        return self.slot, *self.wedge

    @property
    def seq(self) -> int:
        return self.entry.seq

    @property
    def number(self) -> int:
        """What people call it: move 1 is the first line. A struck line keeps the number that it last had."""
        return self.match.lines

    @property
    def automatic(self) -> bool:
        return isinstance(self.entry.event, ev.LinePlayed) and self.entry.event.automatic

    @property
    def correction(self) -> bool:
        """Whether the line was put there afterwards, by a ruling or by the scorekeeper."""
        return isinstance(self.entry.event, ev.RecordAmended)

    @property
    def irregular(self) -> bool:
        return isinstance(self.match.move, Irregular)

    @property
    def inserted(self) -> bool:
        return isinstance(self.entry.event, ev.LineInserted)

    @property
    def ruling(self) -> int | None:
        """The ruling that put it there."""
        return _ruling_behind(self.entry)

    @property
    def note(self) -> int | None:
        return getattr(self.entry.event, "note", None)


@dataclass(frozen=True)
class Struck:
    """A line that has left the record, with the position that it once led to."""

    step: Step
    by: Entry


@dataclass(frozen=True)
class SetupChange:
    by: Entry
    before: ev.GameStarted
    after: ev.GameStarted
    moves: int
    """How many the record had at the time."""

    @property
    def ruling(self) -> int | None:
        return _ruling_behind(self.by)


@dataclass(frozen=True)
class Edit:
    """A change to a record: either `lines` after the one that event `move` stored, or another start to the game."""

    move: int | None = None
    lines: tuple[Line, ...] = ()
    strikes: bool = False
    """Whether `lines` take that line's place instead."""
    options: dict[str, Any] | None = None
    players: tuple[int, ...] | None = None


@dataclass(frozen=True)
class GameState:
    id: str
    setup: ev.GameStarted
    first: Entry
    last: Entry
    opening: Match
    steps: tuple[Step, ...] = ()
    struck: dict[int, Struck] = field(default_factory=dict)
    """By seq."""
    before_ruling: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """For each ruling that amended the record, the seqs of the lines as it found them."""
    forfeited: frozenset[int] = frozenset()
    closed: bool = False
    detached: bool = False
    setup_changes: tuple[SetupChange, ...] = ()

    @property
    def seq(self) -> int:
        return self.last.seq

    @property
    def head(self) -> str:
        return self.last.hash

    @property
    def maker(self) -> str:
        return self.first.author

    @property
    def table_key(self) -> tuple[int, int]:
        """Where a league's game is played. A friendly game's is the key of no table."""
        return self.setup.round or 0, self.setup.table or 0

    @property
    def match(self) -> Match:
        return self.steps[-1].match if self.steps else self.opening

    @property
    def every_step(self) -> list[Step]:
        """Those that stand, and then those that were struck."""
        return [*self.steps, *(struck.step for struck in self.struck.values())]

    @property
    def authors(self) -> set[str]:
        """Everyone who has written or changed a line, or the setup."""
        changes = [it.by for it in self.struck.values()] + [it.by for it in self.setup_changes]
        return {entry.author for entry in (*(step.entry for step in self.every_step), *changes)}

    @property
    def status(self) -> GameStatus:
        return "finished" if self.match.finished else "closed" if self.closed or self.detached else "in_progress"

    @property
    def online(self) -> bool:
        """Whether Cantina holds the cards."""
        return self.setup.mode == "full" and not self.setup.uploaded

    @property
    def takes_moves(self) -> bool:
        """An uploaded record of every card has no dealer to carry it on."""
        return self.online or self.setup.mode == "table"

    @property
    def live(self) -> bool:
        return self.status == "in_progress"

    @property
    def deal(self) -> Step | None:
        """The line that began the latest deal."""
        return next((step for step in reversed(self.steps) if step.line["do"] == "deal"), None)

    @property
    def sealed_deal(self) -> Step | None:
        """The deal whose hidden cards nobody may see, because it is still being played."""
        return self.deal if self.online and self.live and self.match.deal_open else None

    @property
    def waits_for_a_person(self) -> bool:
        seat = self.match.to_move
        return seat is not None and seat not in self.setup.bots and seat not in self.forfeited

    @property
    def due_at(self) -> datetime | None:
        """When Cantina must act: at once for chance and bots, or when a player's time is up."""
        if not (self.online and self.live):
            return None
        return self._into_the_turn(1) if self.waits_for_a_person else self.last.at

    @property
    def remind_at(self) -> datetime | None:
        return self._into_the_turn(0.5) if self.due_at and self.waits_for_a_person else None

    def step_at(self, seq: int) -> Step | None:
        """The line of the record that this event put there."""
        return next((step for step in self.steps if step.seq == seq), None)

    def ever_at(self, seq: int) -> Step | None:
        """The same, even if it has been struck since."""
        return self.struck[seq].step if seq in self.struck else self.step_at(seq)

    def struck_by(self, ruling: int) -> list[Step]:
        """The lines that the ruling took out, and that have not come back."""
        return [struck.step for struck in self.struck.values() if _ruling_behind(struck.by) == ruling]

    def untouched_by(self, edit: Edit | None) -> int:
        """How many of the record's first lines come before the edit."""
        if edit is None:
            return len(self.steps)
        step = self.step_at(edit.move or 0)
        return step.number - edit.strikes if step else 0

    @property
    def wants_a_look(self) -> bool:
        """Whether a judge should see the record, though the referee may have found no fault with it."""
        upload = self.setup.upload
        doubted = upload is not None and bool(upload.twin or upload.differs)
        return doubted or bool(self.match.irregularities or self.scorekeepers_changes)

    @property
    def scorekeepers_changes(self) -> list[SetupChange]:
        """Those that were made in mid-game, and without a ruling."""
        return [change for change in self.setup_changes if change.moves and not change.ruling]

    def _into_the_turn(self, share: float) -> datetime | None:
        seconds = self.setup.turn_seconds
        return self.last.at + timedelta(seconds=seconds * share) if seconds else None


def begin(game_id: str, entry: Entry) -> GameState:
    setup = entry.event
    if not isinstance(setup, ev.GameStarted):
        raise TypeError(f"a game's stream cannot begin with {setup.TYPE}")
    if setup.rules_version > rules_for(setup.game).version:
        words = _("Game %(game)s was played by the rules of a newer Cantina. Upgrade this one to read it.")
        raise Conflict(words % {"game": game_id})
    return GameState(game_id, setup, entry, entry, opening_of(setup))


def opening_of(setup: ev.GameStarted) -> Match:
    # Names can change or be erased, so the match never learns them: whoever puts it into words passes them in.
    seats = tuple(f"Seat {seat + 1}" for seat in range(len(setup.players)))
    return Match.start(Header(setup.game, setup.mode, seats, setup.options, setup.rules_version))


def evolve(game: GameState, entries: Iterable[Entry]) -> GameState:
    for entry in entries:
        match entry.event:
            case ev.LinePlayed(public, hidden=hidden):
                line = public | hidden
                step = Step(entry, line, entry.seq, game.match, game.match.play(line))
                game = replace(game, last=entry, steps=(*game.steps, step))
            case ev.RecordAmended() as amendment:
                game = _amended(game, entry, amendment)
            case ev.ForfeitsChanged(seats):
                game = replace(game, last=entry, forfeited=frozenset(seats))
            case ev.GameClosed() | ev.GameReopened():
                game = replace(game, last=entry, closed=isinstance(entry.event, ev.GameClosed))
            case ev.GameDetached(detached):
                game = replace(game, last=entry, detached=detached)
            case _:
                raise TypeError(f"{entry.event.TYPE} does not belong in a game's stream")
    return game


def _amended(game: GameState, entry: Entry, amendment: ev.RecordAmended) -> GameState:
    leaving, returning = set(amendment.struck), set(amendment.restored)
    steps = [step for step in game.steps if step.seq not in leaving] + [game.struck[seq].step for seq in returning]
    struck = {seq: line for seq, line in game.struck.items() if seq not in returning}
    struck |= {step.seq: Struck(step, entry) for step in game.steps if step.seq in leaving}
    if amendment.line and amendment.replaces:
        steps.append(replace(struck[amendment.replaces].step, entry=entry, line=amendment.line | amendment.hidden))
    if amendment.line and isinstance(amendment, ev.LineInserted):
        following = next((step.order for step in game.every_step if step.seq == amendment.before), None)
        slot, *wedge = ev.order_before(following, entry.seq)
        steps.append(Step(entry, amendment.line | amendment.hidden, slot, game.opening, game.opening, tuple(wedge)))
    if amendment.ruling and not amendment.reversal:
        game = replace(game, before_ruling={amendment.ruling: tuple(s.seq for s in game.steps)} | game.before_ruling)
    if isinstance(amendment, ev.SetupCorrected):
        setup = replace(game.setup, options=amendment.options, players=amendment.players)
        changes = (*game.setup_changes, SetupChange(entry, game.setup, setup, len(game.steps)))
        game = replace(game, setup=setup, opening=opening_of(setup), steps=(), setup_changes=changes)
    steps.sort(key=lambda step: step.order)
    return replace(game, last=entry, steps=_replayed(game, steps), struck=struck)


def _ruling_behind(entry: Entry) -> int | None:
    return entry.event.ruling if isinstance(entry.event, ev.RecordAmended) else None


def _replayed(game: GameState, steps: Sequence[Step]) -> tuple[Step, ...]:
    """The steps with their positions worked out again, from the first that differs from the game's."""
    replayed = [old for old, _ in takewhile(lambda pair: pair[0] is pair[1], zip(game.steps, steps, strict=False))]
    for step in steps[len(replayed) :]:
        before = replayed[-1].match if replayed else game.opening
        replayed.append(replace(step, before=before, match=before.play(step.line)))
    return tuple(replayed)
