"""Online tables that play, and phones that follow them as a game's page does."""

import asyncio
import html
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from time import perf_counter, sleep
from uuid import uuid4

import psutil

from benchmarks.wire import Answer, Client

Tables = Mapping[str, Sequence[str]]
"""The private links of each game's players, by seat."""

THINKING = (2, 6)
POLL_SECONDS = 1  # As on the game's page, when nothing is pushed.
ARRIVING_AT_ONCE = 4
LAST_NEWS_SECONDS = 2


class Evening:
    """Every phone arrives first. The time and the server's CPU are counted from then on."""

    def __init__(self, url: str, processes: Sequence[psutil.Process]) -> None:
        self.url, self.processes, self.rng = url, processes, Random(1)
        self.moves: list[Answer] = []
        self.pages: list[Answer] = []
        self.errors = self.listening = 0
        self.cores = self.megabytes = 0.0
        self._made: list[tuple[Sequence[str], int, float]] = []
        self._shown: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)

    async def run(self, tables: Tables, seconds: float, *, playing: bool = True) -> None:
        door = asyncio.Semaphore(ARRIVING_AT_ONCE)
        arrivals = {(game, link): asyncio.Event() for game, links in tables.items() for link in links}
        phones = [asyncio.create_task(self._watch(*phone, door, arrived)) for phone, arrived in arrivals.items()]
        for arrived in arrivals.values():
            await arrived.wait()
        await asyncio.sleep(LAST_NEWS_SECONDS)
        self.pages.clear()
        start, cpu = perf_counter(), cpu_seconds(self.processes)
        players = [asyncio.create_task(self._play(*table, start + seconds)) for table in tables.items() if playing]
        await asyncio.sleep(seconds)
        self.cores = (cpu_seconds(self.processes) - cpu) / (perf_counter() - start)
        self.megabytes = megabytes(self.processes)
        self.errors += sum(ending is not None for ending in await asyncio.gather(*players, return_exceptions=True))
        await asyncio.sleep(LAST_NEWS_SECONDS)
        self.errors += sum(phone.done() for phone in phones)
        self.errors += sum(move.status != 201 for move in self.moves)
        self.errors += sum(page.status not in (200, 304) for page in self.pages)

    def delays(self) -> Iterator[float]:
        """From each move's request until the last of the other phones had a page that shows it."""
        for others, seq, start in self._made:
            firsts = (next((at for shown, at in self._shown[link] if shown >= seq), None) for link in others)
            yield max((at or perf_counter()) - start for at in firsts)

    async def _play(self, game: str, links: Sequence[str], until: float) -> None:
        path = f"/api/v1/games/{game}/"
        await asyncio.sleep(self.rng.uniform(0, THINKING[1]))
        async with Client(self.url) as client:
            seat = json.loads((await client.get(path)).body)["to_move"]
            while seat is not None and perf_counter() + (thought := self.rng.uniform(*THINKING)) < until:
                player = {"Authorization": f"Bearer {links[seat]}"}
                seen = json.loads((await client.get(path, player)).body)
                await asyncio.sleep(thought)
                body, start = {"seq": seen["seq"], "move": self.rng.choice(seen["legal"])}, perf_counter()
                answer = await client.post(f"{path}moves/", body, player | {"Idempotency-Key": uuid4().hex})
                self.moves.append(answer)
                self._made.append(([link for link in links if link != links[seat]], seen["seq"] + 1, start))
                seat = json.loads(answer.body).get("to_move")

    async def _watch(self, game: str, link: str, door: asyncio.Semaphore, arrived: asyncio.Event) -> None:
        try:
            async with door:
                client = await Client(self.url).__aenter__()
                cookie = {"Cookie": (await client.get(f"/p/{link}/")).header("Set-Cookie").split(";")[0]}
                assert cookie["Cookie"].startswith("sessionid=")
                first = (await client.get(f"/games/{game}/", cookie)).body.decode()
                etag = html.unescape(re.findall('data-live="([^"]+)"', first)[0])
        finally:
            arrived.set()

        async def look() -> None:
            nonlocal etag
            page = await client.get(f"/games/{game}/", cookie | {"HX-Request": "true", "If-None-Match": etag})
            self.pages.append(page)
            etag = page.header("ETag")
            if seq := re.search(rb'data-seq="(\d+)"', page.body):
                self._shown[link].append((int(seq[1]), perf_counter()))

        async with Client(self.url, cookie) as stream:
            heard = False
            async for _change in stream.listen(f"/live/?game={game}"):
                self.listening, heard = self.listening + (not heard), True
                await look()
        assert not heard, "The stream has ended."
        await asyncio.sleep(self.rng.uniform(0, POLL_SECONDS))
        while True:
            await asyncio.gather(look(), asyncio.sleep(POLL_SECONDS))


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    """Theirs and their children's, since PostgreSQL starts one for each connection."""
    total = 0.0
    for process in {each for parent in processes for each in (parent, *parent.children(recursive=True))}:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def megabytes(processes: Sequence[psutil.Process]) -> float:
    """Of the first and its children: `serve`, without any database server."""
    return sum(each.memory_info().rss for each in (processes[0], *processes[0].children(recursive=True))) / 1e6


def cores_at_rest(processes: Sequence[psutil.Process], seconds: float) -> float:
    before = cpu_seconds(processes)
    sleep(seconds)
    return (cpu_seconds(processes) - before) / seconds
