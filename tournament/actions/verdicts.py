"""Carrying out a ruling. Previews run this too, and then roll back, so a preview cannot differ from the real thing."""

from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext as _

from tournament.actions import amendments
from tournament.actions.amendments import Misfit
from tournament.actions.inputs import check_enrolled, check_points, checked_result, write_note
from tournament.actions.moves import take_back_report
from tournament.actions.tables import TableLog
from tournament.errors import Conflict, Invalid
from tournament.log.game_events import GameDetached
from tournament.log.judging_events import RecordDetached, TableRestored
from tournament.log.league_events import GameAttached, RulingMade, RulingReversed
from tournament.queries.leagues import find_round, find_ruling
from tournament.state.game import Edit
from tournament.state.ruling_kinds import REVERSE, Kind, Proposal
from tournament.state.rulings import Ruling
from tournament.state.season import Season
from tournament.state.writing import GameLog, LeagueLog

__all__ = ["Proposal", "carry_out"]


def carry_out(log: LeagueLog, table: TableLog | None, proposal: Proposal) -> tuple[int, Misfit | None]:
    """Gives the number of the ruling that was made or reversed."""
    if (kind := proposal.of_kind) is REVERSE:
        ruling = find_ruling(log.season, proposal.ruling or 0)
        return ruling.number, _reverse(log, table, ruling, proposal.reason)
    kind.check(table.table if table else None, table.game.game if table and table.game else None)
    terms = _terms(log.season, table, proposal, kind)
    log.add(terms)
    if table is None or not kind.on_the_record:
        return terms.ruling, None
    if kind.rewinds:
        _rewind(table, terms)
    elif table.game and kind.detaches:
        _detach(table, table.game)
    elif table.game:
        return terms.ruling, _amend(table, table.game, kind.edit(proposal), terms.ruling)
    return terms.ruling, None


def _terms(season: Season, table: TableLog | None, proposal: Proposal, kind: Kind) -> RulingMade:
    player = result = None
    if "player" in kind.fields:
        if (player := proposal.player) is None:
            raise Invalid(_("Choose a player."), "player")
        check_enrolled(season, player)
        if table and kind.forfeits and player not in table.table.players:
            raise Invalid(_("That player is not at this table."), "player")
    if table and "result" in kind.fields:
        if proposal.result is None:
            raise Invalid(_("Give the result."), "result")
        result = checked_result(proposal.result, len(table.table.players))
    if (
        table
        and "order" in kind.fields
        and sorted(proposal.order or table.table.players) != sorted(table.table.players)
    ):
        raise Invalid(_("Give each of the table's players once."), "order")
    points = _checked_points(proposal.points) * kind.sign if "points" in kind.fields else None
    round, number = table.key if table else (_round_of(season, proposal), None)
    move = proposal.move if "move" in kind.fields else None
    note = write_note(proposal.reason)
    return RulingMade(
        len(season.rulings) + 1, kind.id, note, round, number, proposal.dispute, move, player, points, result
    )


def _checked_points(points: Fraction | None) -> Fraction:
    if not points or points < 0:
        raise Invalid(_("Give a number of points above zero."), "points")
    check_points(points, "points")
    return points


def _round_of(season: Season, proposal: Proposal) -> int | None:
    """Points that belong to no table count from the round that is named, or else from the latest."""
    if proposal.table is not None:
        raise Invalid(_("Say which round that table is in."), "round")
    if proposal.round is not None:
        return find_round(season, proposal.round).number
    return next((round.number for round in reversed(season.rounds_in_order())), None)


def _rewind(table: TableLog, terms: RulingMade) -> None:
    if table.game:
        table.game.add(amendments.rewind(table.game.game, terms.move, terms.ruling))
    elif terms.move is not None:
        raise Invalid(_("This table has no record, so it can only be played again from the start."), "move")
    table.confirm(None, "game")


def _amend(table: TableLog, log: GameLog, edit: Edit, ruling: int) -> Misfit | None:
    before = table.game_result
    if list(edit.players or ()) == table.game_players:
        edit = replace(edit, players=None)
    events, misfit = amendments.amend(log.game, edit, ruling)
    log.add(*events)
    if before and not (table.game_result or log.game.takes_moves):
        words = _("That would leave this record unfinished, and nobody can play it on. Detach it, or set the result.")
        raise Conflict(words)
    if table.game_result != before:
        table.confirm(table.game_result, "game")
    return misfit


def _detach(table: TableLog, log: GameLog) -> None:
    result = table.game_result
    if result and table.table.confirmed == result:
        table.confirm(None, "game")
    take_back_report(table, result)
    log.add(GameDetached(True))
    table.league.add(RecordDetached(*table.key))
    table.game = None


def _reverse(log: LeagueLog, table: TableLog | None, ruling: Ruling, reason: str) -> Misfit | None:
    if not ruling.stands:
        raise Conflict(_("Ruling %(number)s has already been reversed.") % {"number": ruling.number})
    on_the_record = table if ruling.kind.on_the_record else None
    if on_the_record:
        _check_newest(on_the_record, ruling)
    log.add(RulingReversed(ruling.number, write_note(reason)))
    return _restore(on_the_record, ruling) if on_the_record else None


def _check_newest(table: TableLog, ruling: Ruling) -> None:
    """Rulings on a record that has been detached since are in nobody's way."""
    records = ruling.game, table.table.game
    standing = (table.league.season.rulings[terms.ruling] for terms in table.table.rulings)
    latest = max(other.number for other in standing if other.kind.on_the_record and other.game in records)
    if latest != ruling.number:
        raise Conflict(_("Ruling %(number)s changed this record since. Reverse it first.") % {"number": latest})
    if ruling.kind.detaches and table.table.game:
        raise Conflict(_("This table has another record now. Detach that one first."))


def _restore(table: TableLog, ruling: Ruling) -> Misfit | None:
    log, before, misfit, exact = table.game, table.game_result, None, True
    if log and ruling.kind.detaches:
        log.add(GameDetached(False))
        table.league.add(GameAttached(*table.key, log.game.id))
        before = None
    elif log and ruling.number in log.game.before_ruling:
        events, misfit = amendments.take_back(log.game, ruling.number, keep_later=not ruling.kind.rewinds)
        log.add(*events)
        exact = log.game.online or tuple(step.seq for step in log.game.steps) == log.game.before_ruling[ruling.number]
    if not ruling.kind.rewinds and table.game_result == before:
        return misfit
    found = ruling.table_before if exact else None
    if ruling.result_before:
        table.confirm(ruling.result_before, "reversal")
    else:
        # With real cards a finished record counts only by someone's word, even if all such have been withdrawn.
        unconfirmed = found and (found.reports or not (log and log.game.online))
        table.confirm(None if unconfirmed else table.game_result, "game")
    if found and (found.reports or found.precedence):
        table.league.add(TableRestored(*table.key, ruling.number))
    return misfit
