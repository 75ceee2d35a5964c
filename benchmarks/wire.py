"""A bare HTTP client. It shares the cores with the server, and a heavier one would flatten every ratio."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from time import perf_counter
from urllib.parse import urlsplit

IDLE_SECONDS = 10  # A connection that is lost sooner after its last use is an error.


@dataclass(frozen=True)
class Answer:
    status: int
    head: bytes
    body: bytes
    seconds: float

    def header(self, name: str) -> str:
        found = re.search(rf"\r\n{name}: ([^\r]*)".encode(), self.head, re.IGNORECASE)
        return found[1].decode() if found else ""


class Client:
    """One connection, kept open. Like a browser, it opens another when the server has closed an idle one."""

    def __init__(self, url: str, headers: Mapping[str, str] | None = None) -> None:
        self.site = urlsplit(url)
        self.headers = {"Host": self.site.netloc, **(headers or {})}

    async def __aenter__(self) -> "Client":
        self.reader, self.writer = await asyncio.open_connection(self.site.hostname, self.site.port)
        self.used_at = perf_counter()
        return self

    async def __aexit__(self, *error: object) -> None:
        self.writer.close()

    async def get(self, path: str, headers: Mapping[str, str] | None = None) -> Answer:
        return await self._ask("GET", path, headers or {}, b"")

    async def post(self, path: str, value: object, headers: Mapping[str, str] | None = None) -> Answer:
        body = json.dumps(value).encode()
        about = {"Content-Type": "application/json", "Content-Length": str(len(body))}
        return await self._ask("POST", path, {**about, **(headers or {})}, body)

    async def listen(self, path: str) -> AsyncIterator[None]:
        """Yields whenever changes have been pushed. It ends at once if the server pushes nothing there."""
        if (await self.get(path)).status != 200:
            return
        while size := int(await self.reader.readline(), 16):
            if not (await self.reader.readexactly(size + 2)).startswith(b"event: heartbeat"):
                yield

    async def _ask(self, method: str, path: str, headers: Mapping[str, str], body: bytes) -> Answer:
        lines = "".join(f"{name}: {value}\r\n" for name, value in {**self.headers, **headers}.items())
        start = perf_counter()
        request = f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode() + body
        try:
            head = await self._send(request)
        except (asyncio.IncompleteReadError, ConnectionError):
            if start < self.used_at + IDLE_SECONDS:
                raise
            self.writer.close()
            await self.__aenter__()
            head = await self._send(request)
        self.used_at = perf_counter()
        length = re.search(rb"Content-Length: (\d+)", head)
        content = await self.reader.readexactly(int(length[1])) if length else b""
        return Answer(int(head[9:12]), head, content, perf_counter() - start)

    async def _send(self, request: bytes) -> bytes:
        self.writer.write(request)
        return await self.reader.readuntil(b"\r\n\r\n")
