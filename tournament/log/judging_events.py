"""What a ruling, or a player's second thoughts, can do to a table besides giving it a result."""

from dataclasses import dataclass

from tournament.log.league_events import AtTable


@dataclass(frozen=True)
class RecordDetached(AtTable, type="record_detached"):
    """The table has no record again. The game stays, and can still be replayed."""


@dataclass(frozen=True)
class ReportWithdrawn(AtTable, type="report_withdrawn"):
    """One player's version of the result, or their objection, no longer holds. The others' do."""

    player: int


@dataclass(frozen=True)
class TableRestored(AtTable, type="table_restored"):
    """The table's reports, objections and tie-break are again as this ruling found them."""

    ruling: int
