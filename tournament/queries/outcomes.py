"""What careers, series and ratings need to know of many leagues at once.

An outcome is much smaller than its season, and is kept apart from the seasons in play. So reading thirty past seasons
takes one query at most, and pushes no live one out of memory.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet

from tournament.competition.format import TableGame
from tournament.competition.placings import Place
from tournament.competition.results import Played, Result
from tournament.log.store import Tip
from tournament.models import League
from tournament.queries.placings import is_finished, places_in
from tournament.state.caches import SizedCache
from tournament.state.finals import champion
from tournament.state.loading import visit_seasons
from tournament.state.rounds import Table
from tournament.state.rulings import Ruling
from tournament.state.season import Season


class PlayedGame(NamedTuple):
    day: date | None
    game: TableGame
    played: Played
    rated: Played | None
    """Among those who really played, if two or more did."""


@dataclass(frozen=True)
class Outcome:
    head: str
    places: Mapping[int, Place]
    """By player, from first to last."""
    champion: int | None
    finished: bool
    free: bool
    """Whether the league has no rounds to speak of."""
    dropped: frozenset[int]
    games: tuple[PlayedGame, ...]
    """In the order in which they were played, finals included."""
    kinds: frozenset[TableGame]


kept: SizedCache[str, Outcome] = SizedCache(200_000, lambda outcome: 10 + len(outcome.games) + 3 * len(outcome.places))


def outcomes_of(leagues: QuerySet[League]) -> dict[League, Outcome]:
    """In the order of `leagues`."""
    listed = list(leagues.select_related("stream"))
    found, stale = {}, {}
    for league in listed:
        if (outcome := kept.get(league.stream_id)) and outcome.head == league.stream.head:
            found[league.stream_id] = outcome
        else:
            stale[league.stream_id] = Tip(league.stream.length, league.stream.head)
    for stream, season in visit_seasons(stale):
        found[stream] = kept.keep(stream, outcome_of(season))
    return {league: found[league.stream_id] for league in listed}


def outcome_of(season: Season) -> Outcome:
    places, games = {place.player: place for place in places_in(season)}, tuple(_games(season))
    kinds = frozenset(game.game for game in games)
    free = season.settings.format == "free"
    return Outcome(season.head, places, champion(season), is_finished(season), free, season.dropped, games, kinds)


def _games(season: Season) -> Iterator[PlayedGame]:
    own = season.own_game
    for round in season.rounds_in_order():
        for table in season.tables_of(round):
            if played := table.played:
                yield PlayedGame(round.played_on, table.plays or own, played, _rated(season, table, played))


def _rated(season: Season, table: Table, played: Played) -> Played | None:
    if not (absent := no_shows(season, table)):
        return played
    seats = [seat for seat, player in enumerate(played.players) if player not in absent]
    places = Result.of([played.places[seat] for seat in seats]).places
    return Played(tuple(played.players[seat] for seat in seats), places) if len(seats) > 1 else None


def no_shows(season: Season, table: Table) -> set[int | None]:
    """Those who forfeited before the table had a result. Whoever resigns, or forfeits afterwards, has lost."""
    forfeits = (terms for terms in table.rulings if terms.kind == "forfeit") if table.rulings else ()
    early = (season.rulings[terms.ruling] for terms in forfeits if season.rulings[terms.ruling].result_before is None)
    return {ruling.terms.player for ruling in early if not _is_a_resignation(season, ruling)}


def _is_a_resignation(season: Season, ruling: Ruling) -> bool:
    kind, _colon, author = ruling.reason.author.partition(":")
    return kind == "player" and season.now_known_as(int(author)) == ruling.terms.player
