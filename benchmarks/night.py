"""Busy evenings of online play, and a crowd that watches nothing happen, on each database."""

import asyncio
import resource
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from statistics import quantiles
from tempfile import TemporaryDirectory

import psutil

from benchmarks.evening import Evening, Tables, cores_at_rest, megabytes
from benchmarks.report import Row
from tests.processes.inside import online_league
from tests.processes.installation import Installation
from tests.processes.servers import PostgreSQL, Redis
from tournament.actions.scheduling import advance_league
from tournament.models import Game, League, Player

SECONDS = 40
QUIET_SECONDS = 120  # Long enough for every stream to have its link checked again.
DATABASES = ["SQLite", "PostgreSQL"]


def seated(players: int) -> Tables:
    online_league("night", players)
    advance_league(League.objects.get())
    links = {player.pk: player.link for player in Player.objects.all()}
    return {game.id: [links[player] for player in game.players] for game in Game.objects.all()}


@contextmanager
def serving(database: str, players: int) -> Iterator[tuple[Evening, Tables]]:
    """`serve` with its defaults, on a new database in which that many are seated."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most if 0 <= most < 10_240 else 10_240, most))
    with ExitStack() as stack:
        variables, beside = {}, []
        if database == "PostgreSQL":
            postgresql, redis = stack.enter_context(PostgreSQL()), stack.enter_context(Redis())
            variables = {"DATABASE_URL": postgresql.url(), "REDIS_URL": redis.url}
            beside = [int((postgresql.folder / "data" / "postmaster.pid").read_text().split()[0]), redis.process.pid]
        cantina = Installation(stack.enter_context(TemporaryDirectory()), **variables)
        cantina.output("migrate")
        tables = cantina.python(seated, players)
        server = cantina.serve()
        stack.callback(server.kill)
        server.wait_for_a_tick()
        yield Evening(server.url, [server.process, *map(psutil.Process, beside)]), tables


def busy_evening(database: str) -> Iterator[Row]:
    with serving(database, 200) as (evening, tables):
        at_rest = megabytes(evening.processes)
        asyncio.run(evening.run(tables, SECONDS))
    work, delays = f"50 tables and 200 phones, {database}", list(evening.delays())
    yield from _moves(work, evening, 100)
    behind = f"half in {_milliseconds(delays, 50):.0f} ms"
    yield Row(work, _milliseconds(delays, 95), "ms until 95% of moves show on the other phones", behind, at_most=200)
    if database == "SQLite":
        yield Row("`serve`, idle", at_rest, "MB", "resident, summed over its processes", at_most=420)


def packed_evening(database: str) -> Iterator[Row]:
    with serving(database, 600) as (evening, tables):
        asyncio.run(evening.run(tables, SECONDS))
    yield from _moves(f"150 tables and 600 phones, {database}", evening, 200)


def quiet_crowd(database: str) -> Iterator[Row]:
    with serving(database, 1_000) as (evening, tables):
        cores, size = cores_at_rest(evening.processes, 5), megabytes(evening.processes)
        asyncio.run(evening.run(tables, QUIET_SECONDS, playing=False))
    work = f"1,000 phones watching nothing happen, {database}"
    assert (evening.listening, evening.errors) == (1_000, 0)
    yield Row(work, evening.cores * 100, "% of a core", f"{cores:.1%} with none", at_most=5)
    behind = f"{evening.megabytes:.0f} MB against {size:.0f} MB"
    yield Row(work, evening.megabytes - size, "MB more than none", behind, at_most=60)


def _moves(work: str, evening: Evening, target: int) -> Iterator[Row]:
    moves = [move.seconds for move in evening.moves]
    behind = f"in {len(moves):,} moves and {len(evening.pages):,} redraws, with {evening.listening} phones listening"
    yield Row(work, evening.errors, "errors", behind, at_most=0)
    behind = f"half in {_milliseconds(moves, 50):.0f} ms, on {evening.cores:.0%} of a core"
    yield Row(work, _milliseconds(moves, 95), "ms for 95% of moves", behind, at_most=target)


def _milliseconds(seconds: Sequence[float], percent: int) -> float:
    return quantiles(seconds, n=100)[percent - 1] * 1e3


def rows() -> Iterator[Row]:
    for database in DATABASES:
        for work in (busy_evening, packed_evening, quiet_crowd):
            yield from work(database)
