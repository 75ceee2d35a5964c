"""Gunicorn, on a socket that the supervisor holds, so that visitors wait through a restart and are not refused."""

import gc
import resource
import sys
from typing import Any

from django.conf import settings
from gunicorn.app.base import BaseApplication

from tournament.serving.supervisor import GRACE_SECONDS

OPEN_FILES = 10_240  # The most that macOS allows. Each open connection takes one.


class WebServer(BaseApplication):
    def __init__(self, socket: int, processes: int) -> None:
        self.options = {
            "bind": f"fd://{socket}",
            "workers": processes,
            "worker_class": "asgi",
            "asgi_lifespan": "off",
            "post_worker_init": _end_streams_on_stopping,
            "keepalive": 15,  # Longer than a page waits between polls.
            "graceful_timeout": GRACE_SECONDS - 2,
            "logconfig_dict": settings.LOGGING,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",  # Django decides whom to believe, by CANTINA_PROXIES.
        }
        super().__init__()
        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= usual < OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most if 0 <= most < OPEN_FILES else OPEN_FILES, most))

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:  # The stubs of gunicorn and Django describe applications in ways that do not match.
        from tournament.asgi import application
        from tournament.http.warming import warm_up

        # A thread gives up the interpreter at every query. At Python's usual 5 ms to get it back from one that is
        # drawing a page, a move would spend most of its time waiting, and hold the database's lock meanwhile.
        sys.setswitchinterval(0.0005)
        warm_up()
        gc.freeze()  # The site is here to stay, and searching it for garbage would pause every request.
        return application


def _end_streams_on_stopping(worker: Any) -> None:
    worker.asgi.hub.is_open = lambda: worker.alive
