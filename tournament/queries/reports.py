"""What a table's players have said of its result, before it counts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.competition.results import Result
from tournament.errors import Conflict, Refusal
from tournament.models import League
from tournament.queries.clocks import past_stops
from tournament.queries.games import game_of
from tournament.queries.people import notes_of
from tournament.queries.sittings import Sitting, sitting_at
from tournament.state.duties import confirmations
from tournament.state.rounds import Table
from tournament.state.season import Season


@dataclass(frozen=True)
class Version:
    result: Result
    backers: dict[int, str]
    """The names of those who gave it, by player."""
    sitting: Sitting
    """The table as it would be if this version counted."""
    against_scores: bool = False


def entry_refusal(actor: Actor, league: League, table: Table) -> Refusal | None:
    """Why the actor cannot enter this table's result just now, if they cannot."""
    if not access.sits_or_staffs(actor, league, table.players):
        return access.refusal(actor, _("Only a player at this table, a judge, a host or an organiser may do this."))
    if table.settled:
        return Conflict(_("This table's result already counts. A player can dispute it, and a ruling can change it."))
    if not access.staffs(actor, league, table.players) and (game := game_of(table)) and game.online:
        return Conflict(_("This table is playing online, so its game gives the result."))
    return None


def versions_of(season: Season, table: Table, names: Mapping[int, str]) -> list[Version]:
    """Each different result that has been reported, the earliest first."""
    return [
        Version(
            result,
            {player: names[player] for player in backers},
            sitting_at(season, replace(table, confirmed=result), names),
            against_scores(season, table, result),
        )
        for result, backers in table.versions.items()
    ]


def against_scores(season: Season, table: Table, result: Result | None) -> bool:
    """For a result that someone typed. A game's own record may place by more than its scores."""
    return bool(result and not table.game and result.against_its_scores(low_wins=season.game_at(table).low_wins))


def answers_needed(season: Season, table: Table) -> tuple[int, ...]:
    """Any one of these can confirm a waiting result. In a disagreement they are those who stand in its way."""
    if table.status != "waiting":
        return table.dissenters
    spoken = {report.player for report in table.reports}
    return tuple(player for player in table.players if player not in spoken and player not in season.guests)


def objections_to(table: Table, names: Mapping[int, str]) -> list[tuple[str, str]]:
    """Who objects, and their reason if they gave one."""
    objections = [report for report in table.reports if report.result is None]
    notes = notes_of([report.note for report in objections if report.note])
    return [(names[report.player], notes[report.note] if report.note else "") for report in objections]


def counts_at(season: Season, table: Table) -> datetime | None:
    """When the waiting result will count by itself. None if it needs someone's word."""
    stops = past_stops(table.reports[0].at) if table.reports else ()
    return next((at for at, waiting in confirmations(season, stops) if waiting.key == table.key), None)
