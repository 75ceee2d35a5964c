"""The club's ratings, over every league that the reader may see. Each game has its own."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Self

from tournament import access
from tournament.access import Actor
from tournament.competition.format import OTHER_GAME, TableGame
from tournament.competition.ratings import Rating, rate_each
from tournament.models import League, NamedGame
from tournament.names import fold
from tournament.queries.outcomes import Outcome, PlayedGame, outcomes_of
from tournament.state.caches import SizedCache


@dataclass(frozen=True, order=True)
class ClubGame:
    """A game, in whichever league. Those played by results are told apart by name, whatever its case or spacing."""

    game: str
    folded: str = ""
    name: str = field(default="", compare=False)

    @classmethod
    def of(cls, game: str | None, name: str = "") -> Self:
        return cls(game or OTHER_GAME, fold(name), name)


class Mark(NamedTuple):
    """A player's rating after one game."""

    day: date | None
    value: int


@dataclass(frozen=True)
class Ratings:
    now: dict[int, Rating]
    """By player. Guests are rated as opponents, but left out."""
    marks: Mapping[int, list[Mark]]


Sources = Mapping[League, tuple[Outcome, frozenset[TableGame]]]
"""The leagues in which a game was played, and what each calls it."""


@dataclass(frozen=True)
class _Run:
    """Where the rating of some leagues has got to."""

    heads: tuple[str, ...]
    games: list[PlayedGame]
    everyone: Mapping[int, Rating]
    marks: Mapping[int, list[Mark]]
    shown: Ratings


kept: SizedCache[object, _Run] = SizedCache(500_000, lambda run: 50 + sum(map(len, run.marks.values())))


def club_ratings(actor: Actor, game: str | None = None, game_name: str = "") -> dict[int, Rating]:
    """By player. Skill at one game says little about another, so `game` narrows it to that game's tables.

    Games played by results are told apart by `game_name`, and those without one count as one game.
    """
    if game or fold(game_name):
        return ratings_from(rated_games(actor).get(ClubGame.of(game, game_name), {})).now
    return ratings_from({league: (outcome, outcome.kinds) for league, outcome in _visible(actor).items()}).now


def rated_games(actor: Actor) -> dict[ClubGame, Sources]:
    """Every game that has a result, spelled as in its latest league."""
    outcomes = _visible(actor)
    named = NamedGame.objects.in_bulk({kind.named for each in outcomes.values() for kind in each.kinds if kind.named})
    games: dict[ClubGame, dict[League, tuple[Outcome, frozenset[TableGame]]]] = {}
    for league, outcome in outcomes.items():
        for kind in outcome.kinds:
            name = named[kind.named].name if kind.named else league.game_name if kind.game == OTHER_GAME else ""
            game = ClubGame.of(kind.game, name)
            games[game] = sources = games.pop(game, {})
            sources[league] = outcome, sources.get(league, (outcome, frozenset()))[1] | {kind}
    return {game: games[game] for game in sorted(games)}


def ratings_from(sources: Sources) -> Ratings:
    key = tuple((league.pk, kinds) for league, (_outcome, kinds) in sources.items())
    run = kept.get(key)
    return (run if run and run.heads == _heads(sources) else kept.keep(key, _rate(sources, run))).shown


def _visible(actor: Actor) -> dict[League, Outcome]:
    return outcomes_of(access.visible_leagues(actor).order_by("pk"))


def _rate(sources: Sources, last: _Run | None) -> _Run:
    """New games mostly come after all the old ones, and then only they are rated."""
    games = [game for outcome, kinds in sources.values() for game in outcome.games if game.rated and game.game in kinds]
    games.sort(key=lambda game: game.day or date.min)
    if not last or games[: len(last.games)] != last.games:
        last = _Run((), [], {}, {}, Ratings({}, {}))
    everyone, marks = dict(last.everyone), defaultdict(list, {player: [*own] for player, own in last.marks.items()})
    new = games[len(last.games) :]
    for game, rated in zip(new, rate_each((game.rated for game in new if game.rated), everyone), strict=True):
        everyone.update(rated)
        for player, rating in rated.items():
            marks[player].append(Mark(game.day, rating.value))
    members = sorted(everyone.keys() & {player for outcome, _kinds in sources.values() for player in outcome.places})
    shown = Ratings({player: everyone[player] for player in members}, {player: marks[player] for player in members})
    return _Run(_heads(sources), games, everyone, marks, shown)


def _heads(sources: Sources) -> tuple[str, ...]:
    return tuple(outcome.head for outcome, _kinds in sources.values())
