"""Views over results that are stored once: a slice of a season, and a series or a career of many."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from fractions import Fraction
from functools import partial
from random import Random
from statistics import median
from time import process_time

from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks import clubs
from benchmarks.report import Row
from tournament.access import SYSTEM
from tournament.actions import leagues, roster
from tournament.actions.series import SeriesPlan, create_series
from tournament.log import league_events as ev
from tournament.models import League
from tournament.queries import outcomes, ratings
from tournament.state import loading
from tournament.state.writing import open_league

PATHS = {"page": "/leagues/{}/", "API": "/api/v1/leagues/{}/standings/"}
FIRST_NIGHT = date(2000, 1, 6)
LAST_MONTH = "?from=2000-05-01&to=2000-05-31"
EVERY_NIGHT = "?from=2000-01-01"
TURNS = 9


def rows() -> Iterator[Row]:
    live = _weekly_league("live", _new_players("Visitor", 200), 20, FIRST_NIGHT, game_name="Hearts")
    yield from _slices(live)
    yield from _many_seasons(live, _new_players("Member", 40))


def _new_players(stem: str, count: int) -> list[int]:
    return [roster.new_player(f"{stem} {number:03}").pk for number in range(count)]


def _weekly_league(slug: str, players: list[int], nights: int, first: date, game_name: str = "") -> League:
    """Everyone plays each week, at a random table of four."""
    rng, league = Random(slug), leagues.create_league(SYSTEM, slug, "other", game_name=game_name)
    with open_league(league, SYSTEM.tag) as log:
        roster.enrol_in(log, players)
        for night in range(1, nights + 1):
            seated = rng.sample(players, len(players))
            tables = {at // 4 + 1: tuple(seated[at : at + 4]) for at in range(0, len(seated), 4)}
            results = [ev.ResultConfirmed(night, table, clubs.PLACES, "organiser") for table in tables]
            log.add(ev.RoundPublished(night, tables, played_on=first + timedelta(weeks=night - 1)), *results)
    return league


def _read(path: str, before: Callable[[], object]) -> tuple[float, int]:
    """The processor time and the queries of one request."""
    client = Client(headers={"Host": "localhost"})
    cache.clear()  # A stranger's slow questions are rationed.
    before()
    with CaptureQueriesContext(connection) as queries:
        start = process_time()
        assert client.get(path).status_code == 200
        return process_time() - start, len(queries)


def _in_turn(*reads: Callable[[], tuple[float, int]]) -> list[tuple[float, int]]:
    turns = [[read() for read in reads] for _ in range(TURNS)]
    return [(median(time for time, _ in own), max(queries for _, queries in own)) for own in zip(*turns, strict=True)]


def _times(first: float, second: float) -> str:
    return f"{first * 1e3:.0f} ms against {second * 1e3:.0f} ms"


def _slices(league: League) -> Iterator[Row]:
    for name, path in PATHS.items():
        reads = (
            partial(_read, path.format(league.slug) + query, partial(clubs.add_result, league))
            for query in ("", LAST_MONTH, EVERY_NIGHT)
        )
        whole, month, widest = (time for time, _queries in _in_turn(*reads))
        behind = f"{_times(month, whole)}; a range that holds every game takes {widest * 1e3:.0f} ms"
        yield Row(f"A month's standings after a result, {name}", month / whole, "× the whole table", behind, at_most=1)


def _forget_the_past() -> None:
    outcomes.kept.clear()
    ratings.kept.clear()


def _many_seasons(live: League, members: list[int]) -> Iterator[Row]:
    past: list[League] = []
    costs = {}
    for seasons in (3, 30):
        for number in range(len(past), seasons):
            past.append(_weekly_league(f"past{number}", members, 10, FIRST_NIGHT + timedelta(weeks=13 * number)))
        create_series(SYSTEM, f"of{seasons}", SeriesPlan("", [(league, Fraction(1)) for league in past]))
        loading.seasons.kept.clear()
        paths = {"A series": f"/series/of{seasons}/", "A career": f"/players/{members[0]}/"}
        costs[seasons] = _in_turn(*(partial(_read, path, _forget_the_past) for path in paths.values()))
    for name, (quick, few), (slow, many) in zip(paths, costs[3], costs[30], strict=True):
        work = f"{name} of 30 seasons, first read"
        yield Row(work, slow / quick, "× the time for 3", _times(slow, quick), at_most=12)
        yield Row(work, many - few, "more queries than for 3", f"{many} against {few}", at_most=0)
    yield _beside_the_past(live, list(paths.values()))


def _beside_the_past(live: League, past: list[str]) -> Row:
    """Had the past pushed the live season out of memory, the next result would have to replay it."""

    def next_result(after: list[str]) -> tuple[float, int]:
        for path in after:
            _read(path, _forget_the_past)
        start = process_time()
        _time, queries = _read(PATHS["API"].format(live.slug), partial(clubs.add_result, live))
        return process_time() - start, queries

    (alone, _), (after, _) = _in_turn(partial(next_result, []), partial(next_result, past))
    work = "A live result and its standings, after reading 30 seasons"
    return Row(work, after / alone, "× their time alone", _times(after, alone), at_most=1.2)
