"""Django under ASGI, on a few threads that keep their database connections.

Django's own handler starts a thread for each request, and keeps it for as long as a stream is open. Here a view only
decides who may listen, and the hub takes over once it has answered.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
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
        if scope["type"] != "http":
            return
        with SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE) as body:
            if not await _read(receive, body):
                return
            lane = self._readers if scope["method"] in ("GET", "HEAD") else self._writers
            head, content, listener = await lane.run(partial(self._answer, scope, body))
        await send(head)
        if listener and self.hub.has_room(listener.address):  # Others may have been let in since its view was asked.
            await self._stream(listener, content, receive, send)
        else:
            await send({"type": "http.response.body", "body": content})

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
        cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
        headers = [(name.encode(), value.encode("latin1")) for name, value in (*response.items(), *cookies)]
        return {"type": "http.response.start", "status": response.status_code, "headers": headers}, content, listener

    async def _stream(self, listener: Listener, opening: bytes, receive: Receive, send: Send) -> None:
        async def pass_on(words: bytes) -> None:
            while words:
                await send({"type": "http.response.body", "body": words, "more_body": True})
                words = await queue.get()
            await send({"type": "http.response.body"})

        with self.hub.joined(listener) as queue:
            talking, hanging_up = asyncio.ensure_future(pass_on(opening)), asyncio.ensure_future(receive())
            try:
                await asyncio.wait((talking, hanging_up), return_when=asyncio.FIRST_COMPLETED)
            finally:
                talking.cancel()
                hanging_up.cancel()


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
