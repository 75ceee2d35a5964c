"""Taking back an import. Its tables, byes and adjustments go by the usual events, which come just before this one."""

from dataclasses import dataclass

from tournament.log.codec import Fact


@dataclass(frozen=True)
class ImportUndone(Fact, type="import_undone"):
    number: int
    players: tuple[int, ...] = ()
    """Those who leave the league. Nothing else in it mentions them."""
    as_guests: tuple[int, ...] = ()
    """Those whom the import made members, and who are guests again."""
