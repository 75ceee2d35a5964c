"""Keeps the parts of Cantina running, each in a process of its own, until it is told to stop."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
GRACE_SECONDS = 8
LONGEST_PAUSE_SECONDS = 15
STEADY_SECONDS = 5


@dataclass(frozen=True)
class Part:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str]
    sockets: Sequence[int] = ()


class Child:
    """A running part. It leads a process group, so that Ctrl-C does not reach it and its own children go with it."""

    def __init__(self, part: Part) -> None:
        self.part = part
        self.pause = 0.0
        self.restart_at: float | None = None
        self._start()

    def keep_alive(self) -> None:
        if self.restart_at is None and self.process.poll() is not None:
            self._bury()
        if self.restart_at is not None and time.monotonic() >= self.restart_at:
            self.restart_at = None
            self._start()

    def finish(self, deadline: float) -> None:
        if self.restart_at is None:
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(max(deadline - time.monotonic(), 0))
            self._kill_group()

    def start_with(self, variables: Mapping[str, str]) -> None:
        self.part, self.restart_at = replace(self.part, environment={**self.part.environment, **variables}), None
        self._start()

    def _start(self) -> None:
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            self.part.command,
            env=self.part.environment,
            pass_fds=self.part.sockets,
            stdin=subprocess.PIPE,  # The lifeline: it closes when this process dies, however that happens.
            start_new_session=True,
        )

    def _bury(self) -> None:
        self._kill_group()
        steady = time.monotonic() - self.started_at > STEADY_SECONDS
        self.pause = 0 if steady else min(self.pause * 2 or 0.25, LONGEST_PAUSE_SECONDS)
        self.restart_at = time.monotonic() + self.pause
        code = self.process.returncode
        cause = f"signal {-code}" if code < 0 else f"exit code {code}"
        with suppress(OSError):  # The log may be on the full disk that killed the child.
            print(f"The {self.part.name} stopped ({cause}). Starting it again.", file=sys.stderr)

    def _kill_group(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for a group of zombies.
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()


def supervise(
    parts: Sequence[Part], once_started: Callable[[], None], changed_variables: Callable[[], Mapping[str, str]] = dict
) -> None:
    """Whenever `changed_variables` gives any, the parts are stopped, and started again with them."""
    signals: list[int] = []
    for number in STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # `nohup` is respected.
            signal.signal(number, lambda number, _frame: signals.append(number))
    children = [Child(part) for part in parts]
    try:
        once_started()
        while not signals:
            for child in children:
                child.keep_alive()
            if variables := changed_variables():
                _stop(children)
                for child in children:
                    child.start_with(variables)
            time.sleep(0.1)
    finally:
        _stop(children)


def _stop(children: Sequence[Child]) -> None:
    for child in children:
        child.process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for child in children:
        child.finish(deadline)
