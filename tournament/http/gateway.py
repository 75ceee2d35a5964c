"""Django under ASGI, on a few threads that keep their database connections.

Django's own handler starts a thread for each request, and keeps it for as long as a stream is open. Here a view only
decides who may listen, and the hub takes over once it has answered.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from itertools import starmap
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeVar

from django.conf import settings
from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.http import HttpResponse, StreamingHttpResponse

from tournament.http.guards import client_address
from tournament.http.hub import Hub
from tournament.http.listening import ROOM, EventStream, Listener

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Done = TypeVar("Done")

THREADS = 3  # More would only fight over the interpreter, and slow whichever of them holds the lock on the database.
HEAD_START_SECONDS = 0.012


class Lane:
    """Threads that take requests in turn. Each has a head start on the next, within which most are answered.

    Two that ran side by side would take turns at the interpreter anyway, and lose time at every change.
    """

    def __init__(self) -> None:
        self._threads, self._turn = ThreadPoolExecutor(THREADS), asyncio.Lock()

    async def run(self, work: Callable[[], Done]) -> Done:
        async with self._turn:
            done = asyncio.wrap_future(self._threads.submit(work))
            await asyncio.wait([done], timeout=HEAD_START_SECONDS)
        return await done


class Gateway(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware()
        self.hub = Hub()
        # Apart, so that writers who wait for a long import's lock leave the readers their threads.
        self._readers, self._writers = Lane(), Lane()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and (listener := await self._respond(scope, receive, send)):
            await self._stream(listener, receive, send)

    async def _respond(self, scope: Message, receive: Receive, send: Send) -> Listener | None:
        """Gives the listener, if the response is a stream. Nothing else of the request is kept."""
        with SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE) as body:
            if not await _read(receive, body):
                return None
            lane = self._readers if scope["method"] in ("GET", "HEAD") else self._writers
            head, content, listener = await lane.run(partial(self._answer, scope, body))
        await send(head)
        await send({"type": "http.response.body", "body": content, "more_body": listener is not None})
        return listener

    def _answer(self, scope: Message, body: IO[bytes]) -> tuple[Message, bytes, Listener | None]:
        signals.request_started.send(sender=type(self), scope=scope)
        # A sound query is ASCII already, and Django would fail on any other before its middleware could answer.
        request = ASGIRequest({**scope, "query_string": scope["query_string"].decode(errors="replace")}, body)
        request.META[ROOM] = self.hub.has_room(client_address(request))
        response = self.get_response(request)
        try:
            assert isinstance(response, HttpResponse | StreamingHttpResponse)
            content = response.getvalue()
        finally:
            response.close()
        listener = response.listener if isinstance(response, EventStream) else None
        if listener:
            del response["Content-Length"]
        cookies = [(b"Set-Cookie", cookie.OutputString().encode("latin1")) for cookie in response.cookies.values()]
        headers = [*starmap(_header, response.items()), *cookies]
        return {"type": "http.response.start", "status": response.status_code, "headers": headers}, content, listener

    async def _stream(self, listener: Listener, receive: Receive, send: Send) -> None:
        if not self.hub.has_room(listener.address):  # Others have been let in since its view was asked.
            await send({"type": "http.response.body"})
            return
        with self.hub.joined(listener) as line:
            hanging_up = asyncio.ensure_future(receive())
            hanging_up.add_done_callback(lambda _: line.put(b""))
            try:
                while (words := await line.get()) and not hanging_up.done():
                    await send({"type": "http.response.body", "body": words, "more_body": True})
                if not hanging_up.done():
                    await send({"type": "http.response.body"})
            finally:
                hanging_up.cancel()


@lru_cache
def _header(name: str, value: str) -> tuple[bytes, bytes]:
    """The server keeps a stream's headers while it is open, so a crowd shares one copy."""
    return name.encode(), value.encode("latin1")


async def _read(receive: Receive, body: IO[bytes]) -> bool:
    """Whether the request arrived. No thread waits for a slow phone, and none sees half of a form.

    What is far over the limit is left unread, for `limit_bodies` to refuse by its declared length.
    """
    while (message := await receive())["type"] == "http.request":
        body.write(message.get("body", b""))
        if not message.get("more_body") or body.tell() > 2 * settings.MAX_UPLOAD_BYTES:
            body.seek(0)
            return True
    return False
