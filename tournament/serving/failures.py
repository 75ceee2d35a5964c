"""Turns whatever ended a command into one message on standard error."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ImproperlyConfigured
from django.db import DEFAULT_DB_ALIAS, Error, connections

from tournament.outages import Outage, outage

UNMIGRATED = "The database is not set up for this version of Cantina. Run `cantina migrate` first."


@contextmanager
def told_plainly() -> Iterator[None]:
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(128 + signal.SIGINT)
    except Exception as error:
        if "--traceback" in sys.argv:
            raise
        # Python flushes once more as it exits, and would complain if it was the output that failed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(" ".join(_explain(error).split()))


def is_migrated() -> bool:
    from django.db.migrations.executor import MigrationExecutor  # Slow to load, and seldom needed.

    executor = MigrationExecutor(connections[DEFAULT_DB_ALIAS])
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def _explain(error: Exception) -> str:
    if outage(error) is Outage.DISK:
        return "The disk is full. Make room, then try again."
    match error:
        case ImproperlyConfigured():
            return str(error)
        case BrokenPipeError():
            return "Stopped, because whatever was reading the output has closed it."
        case Error():
            return _explain_database(error)
        case OSError(filename=file) if file:
            return f"{file}: {error.strerror}."
        case _:
            return f"Cantina failed ({type(error).__name__}: {error}). Add --traceback to see where."


def _explain_database(error: Error) -> str:
    database = connections[DEFAULT_DB_ALIAS]
    try:
        if not is_migrated() and "migrate" not in sys.argv:
            return UNMIGRATED
    except Error:
        return f"Cannot use the database {database.settings_dict['NAME']}: {error}"
    return f"The database {database.settings_dict['NAME']} failed: {error}"
