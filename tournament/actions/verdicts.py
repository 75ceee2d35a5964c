"""Carrying out a ruling. Previews run this too, and then roll back, so a preview cannot differ from the real thing."""

from fractions import Fraction

from django.utils.translation import gettext as _

from tournament.actions import amendments
from tournament.actions.amendments import Misfit
from tournament.actions.inputs import check_enrolled, check_points, checked_result, write_note
from tournament.actions.tables import TableLog
from tournament.errors import Conflict, Invalid
from tournament.log.league_events import RulingMade, RulingReversed
from tournament.queries.leagues import find_round, find_ruling
from tournament.state.game import Edit
from tournament.state.ruling_kinds import KINDS, REVERSE, Kind, Proposal
from tournament.state.rulings import Ruling
from tournament.state.season import Season
from tournament.state.writing import LeagueLog

__all__ = ["Proposal", "carry_out"]


def carry_out(log: LeagueLog, table: TableLog | None, proposal: Proposal) -> tuple[int, Misfit | None]:
    """Gives the number of the ruling that was made or reversed."""
    if (kind := proposal.of_kind) is REVERSE:
        ruling = find_ruling(log.season, proposal.ruling or 0)
        return ruling.number, _reverse(log, table, ruling, proposal.reason)
    kind.check(table.table if table else None, table.game.game if table and table.game else None)
    terms = _terms(log.season, table, proposal, kind)
    log.add(terms)
    return terms.ruling, _amend(table, kind.edit(proposal), terms.ruling) if table and kind.on_the_record else None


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
    return max(season.rounds, default=None) if proposal.round is None else find_round(season, proposal.round).number


def _amend(table: TableLog, edit: Edit, ruling: int) -> Misfit | None:
    before, misfit = table.game_result, None
    if table.game and edit.rewinds:
        table.game.add(amendments.rewind(table.game.game, edit.move, ruling))
    elif table.game and edit.move:
        amendment, misfit = amendments.correct(table.game.game, edit.move, next(iter(edit.lines), None), ruling)
        table.game.add(amendment)
    elif edit.move is not None:
        raise Invalid(_("This table has no record, so it can only be played again from the start."), "move")
    if edit.rewinds or table.game_result != before:
        table.confirm(table.game_result, "game")
    return misfit


def _reverse(log: LeagueLog, table: TableLog | None, ruling: Ruling, reason: str) -> Misfit | None:
    if not ruling.stands:
        raise Conflict(_("Ruling %(number)s has already been reversed.") % {"number": ruling.number})
    on_the_record = table if KINDS[ruling.terms.kind].on_the_record else None
    if on_the_record:
        latest = max(other.ruling for other in on_the_record.table.rulings if KINDS[other.kind].on_the_record)
        if latest != ruling.number:
            raise Conflict(_("Ruling %(number)s changed this record since. Reverse it first.") % {"number": latest})
    log.add(RulingReversed(ruling.number, write_note(reason)))
    return _restore(on_the_record, ruling) if on_the_record else None


def _restore(table: TableLog, ruling: Ruling) -> Misfit | None:
    before, misfit, corrected = table.game_result, None, "line" in KINDS[ruling.terms.kind].fields
    if table.game and ruling.number in table.game.game.before_ruling:
        amendment, misfit = amendments.undo_ruling(table.game.game, ruling.number, keep_later=corrected)
        table.game.add(amendment)
    if not corrected or table.game_result != before:
        table.confirm(ruling.result_before or table.game_result, "reversal" if ruling.result_before else "game")
    return misfit
