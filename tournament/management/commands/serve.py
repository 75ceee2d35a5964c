import os
import subprocess
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from tournament.serving import address
from tournament.serving.supervisor import Part, supervise
from tournament.settings import environment

PARTS = ["web", "worker", "beat"]


class Command(BaseCommand):
    help = "Runs the web server, the Celery worker and beat, and starts again any of them that dies."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes any free port")
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in phones on the same network")
        parser.add_argument("--demo", action="store_true", help="first add three leagues and a series to look at")
        parser.add_argument("--processes", type=int, default=2, help="how many answer requests; default: 2")
        parser.add_argument(
            "--only", choices=PARTS, action="append", help="run just this part, and do not migrate; repeatable"
        )

    def handle(
        self, *, host: str, port: int, demo: bool, processes: int, only: list[str] | None, **options: Any
    ) -> None:
        if processes < 1:
            raise CommandError("--processes must be at least 1.")
        chosen = only or PARTS
        if "web" in chosen:
            address.listen(host, port).close()  # A taken port is told at once, before anything is changed.
        link = prepare(migrate=not only, demo=demo, invite="web" in chosen)

        variables, parts, news = child_environment(), [], []
        site = None
        if "web" in chosen:
            listener = address.listen(host, port)
            site = address.Site(host, listener.getsockname()[1])
            variables |= site.variables
            command = python("parts", "gunicorn", str(listener.fileno()), str(processes))
            parts.append(Part("web server", command, variables, sockets=[listener.fileno()]))
            news.append(f"Cantina is at {site.url}/")
            if link:
                news.append(f"To become the first organiser, open this link. It works once.\n  {site.url}{link}")
        for role in ("worker", "beat"):
            if role in chosen:
                parts.append(Part(role, python("parts", "celery", role), variables))
        news.append(f"Running {', '.join(chosen)}, with the data folder {settings.DATA_DIR}. Ctrl-C stops it.")
        supervise(parts, once_started=lambda: self.tell(news), changed_variables=lambda: self.follow(site))

    def follow(self, site: address.Site | None) -> dict[str, str]:
        if site is None or not site.has_moved():
            return {}
        self.tell([f"The network has changed. Cantina is now at {site.url}/"])
        return site.variables

    def tell(self, news: list[str]) -> None:
        self.stdout.write("\n".join(news))
        self.stdout.flush()


def prepare(**steps: bool) -> str:
    wanted = [step for step in steps if steps[step]]
    done = subprocess.run(python("preparation", *wanted), env=child_environment(), stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(1)  # It has said why.
    return done.stdout.strip()


def python(module: str, *arguments: str) -> list[str]:
    """With -P nothing is imported from the working directory, where a folder `api` or `games` would hide ours."""
    return [sys.executable, "-P", "-m", f"tournament.serving.{module}", *arguments]


def child_environment() -> dict[str, str]:
    return {
        "MALLOC_ARENA_MAX": "1",  # Python's threads take turns anyway, so a heap for each would only waste memory.
        "OPENBLAS_NUM_THREADS": "1",
        **os.environ,
        "PYTHONPATH": os.pathsep.join(filter(None, [str(environment.ROOT), environment.text("PYTHONPATH")])),
        "OBJC_DISABLE_INITIALIZE_FORK_SAFETY": "YES",  # macOS aborts a fork of a process that has a second thread.
    }
