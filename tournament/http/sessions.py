"""Django's sessions in the database. Every page reads one, and the ORM would take longer than the query does."""

from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

_LOAD = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    """Sessions are signed with the class's name, so it must stay the same as Django's."""

    def load(self) -> dict[str, Any]:
        key, found = self.session_key, None
        if key and key.isascii() and key.isalnum():
            with connection.cursor() as cursor:
                cursor.execute(_LOAD, [key, connection.ops.adapt_datetimefield_value(timezone.now())])
                found = cursor.fetchone()
        return self.decode(found[0]) if found else super().load()
