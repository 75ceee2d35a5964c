"""Loading a season or a game. Each process keeps recent ones, and replays only the events that it has not seen."""

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Generic, TypeVar

from tournament.log import store
from tournament.log.store import Entry, Tip
from tournament.state import game as game_state
from tournament.state.caches import SizedCache
from tournament.state.evolve import evolve
from tournament.state.game import GameState
from tournament.state.season import Season

State = TypeVar("State", Season, GameState)

GAME_PREFIX = "game:"
WAYPOINTS = 16
SHORTEST_STRIDE = 256


def game_stream(game_id: str) -> str:
    return GAME_PREFIX + game_id


def replay_season(stream: str, until: int) -> Season:
    return evolve(Season(), store.read(stream, until=until))


def replay_game(stream: str, until: int) -> GameState:
    entries = store.read(stream, until=until)
    return game_state.evolve(game_state.begin(stream.removeprefix(GAME_PREFIX), next(entries)), entries)


class Recent(Generic[State]):
    """A kept state is trusted only as far as its hash is in the stream, so a rollback cannot leave a false one."""

    def __init__(
        self,
        budget: int,
        size_of: Callable[[State], int],
        replay: Callable[[str, int], State],
        catch_up: Callable[[State, Iterator[Entry]], State],
    ) -> None:
        self.kept: SizedCache[str, tuple[Tip, State]] = SizedCache(budget, lambda kept: size_of(kept[1]))
        self._replay: Callable[[str, int], State] = replay
        self._catch_up: Callable[[State, Iterator[Entry]], State] = catch_up

    def at(self, stream: str, tip: Tip) -> State:
        known, state = self.kept.get(stream) or (None, None)
        if known and state:
            if known == tip:
                return state
            entries = store.read(stream, known.length - 1, tip.length)
            overlap = next(entries, None)
            if overlap and overlap.hash == known.head:
                return self.kept.keep(stream, (tip, self._catch_up(state, entries)))[1]
        return self.kept.keep(stream, (tip, self._replay(stream, tip.length)))[1]


def size_of_season(season: Season) -> int:
    """In tables, each of which takes about a kilobyte."""
    return 50 + len(season.tables) + len(season.rounds) + len(season.players) + len(season.rulings)


def _size_of_game(game: GameState) -> int:
    """In events. Anyone can make a game outside a league, so those get a fifth of the room."""
    return (10 + game.seq) * (1 if game.setup.league else 5)


seasons = Recent(100_000, size_of_season, replay_season, evolve)
games = Recent(100_000, _size_of_game, replay_game, game_state.evolve)
past_seasons: SizedCache[tuple[str, int], Season] = SizedCache(50_000, size_of_season)
# A stream's waypoints share their tables, so together they take about twice the room of the last.
waypoints: SizedCache[str, tuple[Season, ...]] = SizedCache(100_000, lambda kept: 2 * size_of_season(kept[-1]))


def load_season(stream: str, *, lock: bool = False) -> Season:
    return seasons.at(stream, store.tip(stream, lock=lock))


def load_past_season(stream: str, revision: int) -> Season:
    """Replays from the nearest waypoint, so that only the first question about a long stream reads all of it."""
    season = past_seasons.get((stream, revision))
    if season and _is_in(stream, season):
        return season
    known = waypoints.get(stream) or ()
    passed = list(known) if known and _is_in(stream, known[-1]) else []
    season = next((point for point in reversed(passed) if point.revision <= revision), Season())
    if not passed or season is passed[-1]:
        stride = max(SHORTEST_STRIDE, store.tip(stream).length // WAYPOINTS)
        entries = store.read(stream, season.revision, revision)
        for _stride in range((revision - season.revision) // stride):
            passed.append(season := evolve(season, islice(entries, stride)))
        if passed:
            waypoints.keep(stream, tuple(passed))
    return past_seasons.keep((stream, revision), evolve(season, store.read(stream, season.revision, revision)))


def _is_in(stream: str, season: Season) -> bool:
    return any(row.hash == season.head for row in store.rows(stream, season.revision - 1, season.revision))


def visit_seasons(tips: Mapping[str, Tip]) -> Iterator[tuple[str, Season]]:
    """Many seasons, each with its stream. Those that are not kept already are read in one query, and are not kept."""
    others = {stream: tip for stream, tip in tips.items() if seasons.kept.get(stream) is None}
    yield from ((stream, seasons.at(stream, tip)) for stream, tip in tips.items() if stream not in others)
    yield from ((stream, evolve(Season(), entries)) for stream, entries in store.read_many(others))


def load_game(game_id: str, *, lock: bool = False) -> GameState:
    stream = game_stream(game_id)
    return games.at(stream, store.tip(stream, lock=lock))
