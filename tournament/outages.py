"""Tells a failure that will pass, and is nobody's bug, from one that needs a programmer."""

import errno
import shutil
import sqlite3
from enum import Enum, auto
from pathlib import Path

from django.conf import settings
from django.db.utils import InterfaceError, OperationalError

_POSTGRESQL_FULL = "53100"
_LEAST_ROOM = 2**20


class Outage(Enum):
    DATABASE = auto()
    DISK = auto()


def outage(error: BaseException | None) -> Outage | None:
    if isinstance(error, OSError) and error.errno in {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}:
        return Outage.DISK
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    cause = error.__cause__
    full = getattr(cause, "sqlstate", None) == _POSTGRESQL_FULL or _sqlite_is_full(
        getattr(cause, "sqlite_errorcode", 0)
    )
    return Outage.DISK if full else Outage.DATABASE


def _sqlite_is_full(code: int) -> bool:
    """With no room for the files beside the database, SQLite says only that it cannot write or open them."""
    if code in {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE}:
        return True
    if code & 0xFF not in {sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN}:
        return False
    folder = Path(str(settings.DATABASES["default"]["NAME"])).parent
    return folder.is_dir() and shutil.disk_usage(folder).free < _LEAST_ROOM
