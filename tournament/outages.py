"""Tells a failure that will pass, and is nobody's bug, from one that needs a programmer."""

import errno
from enum import Enum, auto

from django.db.utils import InterfaceError, OperationalError

_SQLITE_FULL = 13
_POSTGRESQL_FULL = "53100"


class Outage(Enum):
    DATABASE = auto()
    DISK = auto()


def outage(error: BaseException | None) -> Outage | None:
    if isinstance(error, OSError) and error.errno in {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}:
        return Outage.DISK
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    code = getattr(error.__cause__, "sqlite_errorcode", None) or getattr(error.__cause__, "sqlstate", None)
    return Outage.DISK if code in {_SQLITE_FULL, _POSTGRESQL_FULL} else Outage.DATABASE
