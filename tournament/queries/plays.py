"""Logged games: who may log one or take it back, and whom to offer."""

from collections.abc import Collection, Mapping
from datetime import date

from django.utils import timezone
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.errors import Conflict, Forbidden, Refusal
from tournament.models import League
from tournament.names import fold
from tournament.queries.people import names_of
from tournament.state.rounds import Table, round_of_day
from tournament.state.season import Season


def logging_refusal(actor: Actor, league: League, season: Season) -> Refusal | None:
    """Why the actor cannot log a game just now, if they cannot."""
    if not access.staffs(actor, league) and actor.within(league.pk).player not in season.active:
        return access.refusal(actor, _("Only this league's members, a judge or an organiser may log a game."))
    if not season.settings.takes_logged_games:
        return Conflict(_("This league counts only its seated rounds. An organiser can allow logged games."))
    if season.ended:
        return Conflict(_("This season is over. Reopen it, or start a new one."))
    return None


def withdrawal_refusal(actor: Actor, league: League, season: Season, table: Table) -> Refusal | None:
    """Why the actor cannot take the game back, if they cannot. A player's act never removes another's word."""
    staff, player = access.staffs(actor, league, table.players), actor.within(league.pk).player
    if not staff and (player is None or player != table.logged_by):
        return Forbidden(_("Only whoever logged a game, a judge or an organiser may take it back."))
    if not table.logged:
        return Conflict(_("This table was seated, not logged."))
    if table.first_settled or table.game or season.disputes_at(table) or season.rulings_at(table):
        return Conflict(_("This game has counted, or has a record or a dispute. A ruling can void it."))
    if not staff and any(report.player != player for report in table.reports):
        return Conflict(_("Someone has answered this game, so only a judge or an organiser can take it back."))
    return None


def recent_first(season: Season, players: Collection[int], names: Mapping[int, str]) -> dict[int, str]:
    """Names for a picker: by the last day on which each played, and within a day by the alphabet."""
    last = {
        player: round.date.toordinal()
        for round in season.rounds_in_order()
        if not round.undated
        for table in season.tables_of(round)
        for player in table.players
    }
    return {player: names[player] for player in sorted(players, key=lambda p: (-last.get(p, 0), fold(names[p])))}


def same_game(season: Season, placed: Mapping[str, int], day: date | None, logger: int | None) -> Table | None:
    """A game that someone else has logged for the day, with these names in these places."""
    round = season.rounds.get(round_of_day(day or today_in(season)))
    tables = [table for table in season.tables_of(round) if table.logged_by != logger] if round else []
    names = names_of({player for table in tables for player in table.players})
    wanted = {(fold(name), place) for name, place in placed.items()}
    for table in tables:
        result = table.result or table.agreed
        if (
            result
            and {(fold(names[p]), place) for p, place in zip(table.players, result.places, strict=True)} == wanted
        ):
            return table
    return None


def today_in(season: Season) -> date:
    return season.settings.calendar.local(timezone.now()).date()
