"""A client of server-sent events. Like a browser it connects again, with the last id that it heard."""

import json
import socket
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from threading import Thread
from urllib.parse import urlsplit

from tests.processes.servers import wait_until


def events_in(text):
    """Each as a dictionary of its fields, with `data` decoded."""
    blocks = (dict(line.split(": ", 1) for line in block.splitlines() if ": " in line) for block in text.split("\n\n"))
    return [block | {"data": json.loads(block["data"])} for block in blocks if "data" in block]


class Listener:
    def __init__(self, url, path, token=None, **headers):
        self.site, self.path = urlsplit(url).netloc, path
        self.headers = headers | ({"Authorization": f"Bearer {token}"} if token else {})
        self.events, self.statuses, self.stopped = [], [], False
        self.thread = Thread(target=self._run, daemon=True)

    def __enter__(self):
        self.thread.start()
        wait_until(lambda: self.events, "the stream is open")
        return self

    def __exit__(self, *error):
        self.stopped = True
        with suppress(OSError, AttributeError):
            self.connection.sock.shutdown(socket.SHUT_RDWR)

    @property
    def ids(self):
        return [int(event["id"]) for event in self.events if "id" in event]

    def hears(self, position):
        wait_until(lambda: self.ids[-1] == position, f"{self.path} is at {position}")
        assert self.ids == sorted(set(self.ids))

    def _run(self):
        while not self.stopped:
            self.connection = HTTPConnection(self.site)
            with suppress(OSError, HTTPException, AttributeError):
                self._listen()
            self.connection.close()
            time.sleep(0.2)

    def _listen(self):
        resume = {"Last-Event-ID": self.ids[-1]} if self.ids else {}
        self.connection.request("GET", self.path, headers=self.headers | resume)
        response, block = self.connection.getresponse(), ""
        self.statuses.append(response.status)
        for line in response if response.status == 200 else ():
            block += line.decode()
            if line == b"\n":
                self.events += events_in(block)
                block = ""
