"""What `cantina check` looks at, beside Django's own checks."""

from collections.abc import Sequence

from django.core import checks
from django.db import OperationalError, connection


def database_holds_any_name(databases: Sequence[str] | None = None, **kwargs: object) -> list[checks.CheckMessage]:
    """`migrate` names its databases, and is only warned: a club that has such a database must still upgrade."""
    if connection.vendor != "postgresql":
        return []
    try:
        with connection.cursor() as cursor:
            cursor.execute("SHOW server_encoding")
            (encoding,) = cursor.fetchone()
    except OperationalError:
        return []  # Whatever needs the database will say why it cannot be reached.
    if encoding == "UTF8":
        return []
    problem = f"The database's encoding is {encoding}, not UTF8, so some players' names cannot be saved."
    hint = "Make another with `createdb --encoding UTF8 --template template0`. Move any data by `backup` and `restore`."
    return [checks.CheckMessage(checks.WARNING if databases else checks.ERROR, problem, hint, id="cantina.encoding")]
