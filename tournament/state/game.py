"""A game as its events leave it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Literal

from django.utils.translation import gettext as _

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
        """Whether a ruling put the line there."""
        return isinstance(self.entry.event, ev.RecordAmended)


@dataclass(frozen=True)
class Struck:
    """A line that has left the record, with the position that it once led to."""

    step: Step
    by: Entry


@dataclass(frozen=True)
class Edit:
    """A change to a record, at the line that event `move` stored."""

    move: int | None = None
    lines: tuple[Line, ...] = ()
    strikes: bool = False
    """Whether `lines` take that line's place."""
    rewinds: bool = False
    """Strikes it and all after it, or without a move everything."""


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
    def status(self) -> GameStatus:
        return "finished" if self.match.finished else "closed" if self.closed else "in_progress"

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

    def _into_the_turn(self, share: float) -> datetime | None:
        seconds = self.setup.turn_seconds
        return self.last.at + timedelta(seconds=seconds * share) if seconds else None


def begin(game_id: str, entry: Entry) -> GameState:
    setup = entry.event
    if not isinstance(setup, ev.GameStarted):
        raise TypeError(f"a game's stream cannot begin with {setup.TYPE}")
    # Names can change or be erased, so the match never learns them: whoever puts it into words passes them in.
    seats = tuple(f"Seat {seat + 1}" for seat in range(len(setup.players)))
    if setup.rules_version > rules_for(setup.game).version:
        words = _("Game %(game)s was played by the rules of a newer Cantina. Upgrade this one to read it.")
        raise Conflict(words % {"game": game_id})
    opening = Match.start(Header(setup.game, setup.mode, seats, setup.options, setup.rules_version))
    return GameState(game_id, setup, entry, entry, opening)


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
    before_ruling = game.before_ruling
    if amendment.ruling and not amendment.reversal:
        before_ruling = before_ruling | {amendment.ruling: tuple(step.seq for step in game.steps)}
    steps.sort(key=lambda step: step.slot)
    return replace(game, last=entry, steps=_replayed(game, steps), struck=struck, before_ruling=before_ruling)


def _replayed(game: GameState, steps: Sequence[Step]) -> tuple[Step, ...]:
    """The steps with their positions worked out again, from the first that differs from the game's."""
    replayed = [old for old, _ in takewhile(lambda pair: pair[0] is pair[1], zip(game.steps, steps, strict=False))]
    for step in steps[len(replayed) :]:
        before = replayed[-1].match if replayed else game.opening
        replayed.append(replace(step, before=before, match=before.play(step.line)))
    return tuple(replayed)
