"""The rows that nearly every request needs. Building these queries would take the ORM far longer than running them."""

from collections.abc import Iterable

from django.db import connection
from django.utils import timezone

_IDENTITIES = """
    SELECT entry.id, COALESCE(kept.name, entry.name), CASE WHEN NOT entry.guest THEN COALESCE(kept.id, entry.id) END
    FROM tournament_player entry
    LEFT JOIN tournament_player kept ON kept.id = entry.merged_into_id WHERE entry.id IN ({})
"""
_LINKED = """
    SELECT COALESCE(entry.merged_into_id, entry.id), alias.id FROM tournament_player entry
    LEFT JOIN tournament_player alias ON alias.merged_into_id = COALESCE(entry.merged_into_id, entry.id)
    WHERE entry.link = %s AND NOT entry.erased
"""
_APPOINTMENTS = """
    SELECT league.id, league.slug, held.role FROM tournament_appointment held
    JOIN tournament_league league ON league.id = held.league_id
    WHERE (held.user_id = %s OR held.player_id = %s) AND (held.until IS NULL OR held.until > %s) ORDER BY 1, 3
"""


def identities(players: Iterable[int]) -> list[tuple[int, str, int | None]]:
    """Each entry's id, with the name and id of the player that it is now. A guest has only a name."""
    # The ids are written out, because SQLite takes only so many parameters.
    ids = ", ".join(f"{player:d}" for player in players)
    if not ids:
        return []
    with connection.cursor() as cursor:
        cursor.execute(_IDENTITIES.format(ids))
        return list(cursor.fetchall())


def linked_player(link: str) -> tuple[int, frozenset[int]] | None:
    """Whom a private link stands for, and the entries that were merged into them."""
    if not (link.isascii() and link.isprintable()):
        return None
    with connection.cursor() as cursor:
        cursor.execute(_LINKED, [link])
        rows = cursor.fetchall()
    return (rows[0][0], frozenset(alias for _, alias in rows if alias)) if rows else None


def appointments(user: int | None, player: int | None) -> list[tuple[int, str, str]]:
    """The id and slug of each league in which either of them has a role just now, with that role."""
    with connection.cursor() as cursor:
        cursor.execute(
            _APPOINTMENTS, [user or 0, player or 0, connection.ops.adapt_datetimefield_value(timezone.now())]
        )
        return list(cursor.fetchall())
