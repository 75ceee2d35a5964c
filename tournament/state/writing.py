"""Adding to history: append the events, move the state on and update the derived tables, in one transaction.

Whoever needs both a game and its league opens the game first, so that two writers never wait for each other.
The club's lock comes before both.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import uuid4

from django.db import transaction

from tournament.log import store
from tournament.log.codec import Fact
from tournament.log.game_events import GameStarted
from tournament.models import League
from tournament.state import game as game_state
from tournament.state import loading
from tournament.state.derived import project_game, project_season
from tournament.state.evolve import evolve
from tournament.state.game import GameState
from tournament.state.season import Season


@dataclass
class LeagueLog:
    """A league that nobody else can write to. `season` is always up to date."""

    league: League
    author: str
    season: Season

    def add(self, *events: Fact, author: str | None = None, key: str = "") -> None:
        if not events:
            return
        stream, before = self.league.stream_id, self.season
        entries = store.append(stream, events, author or self.author, expected=before.revision, key=key)
        self.season = evolve(before, entries)
        project_season(self.league.pk, before, self.season)


@dataclass
class GameLog:
    """A game that nobody else can write to. `game` is always up to date."""

    author: str
    game: GameState

    def add(self, *events: Fact, author: str | None = None, key: str = "") -> None:
        if not events:
            return
        stream = loading.game_stream(self.game.id)
        entries = store.append(stream, events, author or self.author, expected=self.game.seq, key=key)
        self.game = game_state.evolve(self.game, entries)
        project_game(self.game)


@contextmanager
def open_league(league: League, author: str) -> Iterator[LeagueLog]:
    with transaction.atomic():
        yield LeagueLog(league, author, loading.load_season(league.stream_id, lock=True))


@contextmanager
def open_game(game_id: str, author: str) -> Iterator[GameLog]:
    with transaction.atomic():
        yield GameLog(author, loading.load_game(game_id, lock=True))


@contextmanager
def open_new_game(setup: GameStarted, author: str) -> Iterator[GameLog]:
    game_id = str(uuid4())
    stream = loading.game_stream(game_id)
    with transaction.atomic():
        store.create(stream)
        [first] = store.append(stream, [setup], author, expected=0)
        log = GameLog(author, game_state.begin(game_id, first))
        project_game(log.game)
        yield log
