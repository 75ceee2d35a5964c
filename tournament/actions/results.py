"""Getting a table's result: from staff, who are believed, or from players, who must agree."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournament import access, limits
from tournament.access import Actor
from tournament.actions import letters
from tournament.actions.inputs import checked_result, write_note
from tournament.actions.tables import TableLog, open_table
from tournament.competition.results import Result
from tournament.errors import Conflict, Invalid, Stale
from tournament.log.league_events import ResultObjected, TieDecided
from tournament.models import League
from tournament.names import tidy
from tournament.queries.people import notes_of
from tournament.queries.reports import entry_refusal
from tournament.state.finals import ties_to_decide
from tournament.state.rounds import Table


def enter_result(actor: Actor, league: League, round: int, table: int, result: Result) -> Table:
    """Places and scores go by the table's seats. Entering the result that already counts changes nothing."""
    with open_table(league, round, table, actor.tag) as log:
        access.require_seat_or_staff(actor, league, log.table.players)
        result = checked_result(result, len(log.table.players))
        if log.table.result and log.table.result.agrees_with(result):
            return log.table
        if refusal := entry_refusal(actor, league, log.table):
            raise refusal
        submit(actor, log, result)
        return log.table


def confirm_result(actor: Actor, league: League, round: int, table: int, seen: Result | None = None) -> Table:
    """Agrees with the result that is waiting. With `seen`, only if it is still that one."""
    with open_table(league, round, table, actor.tag) as log:
        access.require_seat_or_staff(actor, league, log.table.players)
        versions = list(log.table.versions)
        waiting = log.table.result or (versions[0] if len(versions) == 1 else None)
        if waiting is None:
            raise Conflict(_("There is no one result to confirm. Enter the right one."))
        if seen and not waiting.agrees_with(seen):
            raise Stale(_("The result has changed since you looked. This is the new one."))
        if not log.table.settled:
            submit(actor, log, waiting)
        return log.table


def object_to_result(actor: Actor, league: League, round: int, table: int, reason: str = "") -> Table:
    """The result will not count until the table agrees, or an organiser enters it."""
    with open_table(league, round, table, actor.tag) as log:
        player = access.require_seat(actor, league, log.table.players)
        if refusal := entry_refusal(actor, league, log.table):
            raise refusal
        if not log.table.reports:
            raise Conflict(_("No result is waiting at this table."))
        standing = next((each for each in log.table.reports if each.player == player and not each.result), None)
        said = notes_of([standing.note])[standing.note] if standing and standing.note else ""
        if standing is None or tidy(reason) not in ("", tidy(said)):
            log.check_say(player, ResultObjected, limits.OBJECTIONS_AT_A_TABLE)
            log.league.add(ResultObjected(round, table, player, write_note(reason) if reason.strip() else None))
            letters.ask_to_confirm(log.league, log.table)
        return log.table


def decide_tie(actor: Actor, league: League, round: int, table: int, order: Sequence[int]) -> None:
    """Says who goes on from a finals table that ended level: `order` has the preferred player first."""
    access.require_host(actor, league)
    with open_table(league, round, table, actor.tag) as log:
        access.require_host(actor, league, log.table.players)
        if log.league.season.rounds[round].stage == "league" or not log.table.played:
            raise Conflict(_("Only a finals table with a result can have a tie to decide."))
        if len(set(order)) < len(order) or not set(order) <= set(log.table.players):
            raise Invalid(_("Name players of this table, each once."), "order")
        log.league.add(TieDecided(round, table, tuple(order)))
        if log.table in ties_to_decide(log.league.season):
            raise Invalid(_("That does not part the players who are level."), "order")


def submit(actor: Actor, log: TableLog, result: Result) -> None:
    league = log.league.league
    if access.judges(actor, league):
        log.confirm(result, "organiser" if access.organises(actor, league) else "judge")
    elif access.staffs(actor, league, log.table.players):
        log.confirm(result, "host")
    else:
        log.report(access.require_seat(actor, league, log.table.players), result)
