"""Replaying what judges deal with: disputes, rulings, and what rulings do to a table."""

from dataclasses import replace

from tournament.log import league_events as ev
from tournament.log.judging_events import RecordDetached, ReportWithdrawn, TableRestored
from tournament.log.store import Entry
from tournament.state.rounds import Table
from tournament.state.rulings import Dispute, Ruling, Statement
from tournament.state.season import Season


def evolve(season: Season, entry: Entry) -> bool:
    """False for an event of another kind."""

    def said(note: int) -> Statement:
        return Statement(entry.author, entry.at, note, entry.seq)

    match entry.event:
        case ev.DisputeOpened(round, table, number, note, move):
            game = season.tables[round, table].game
            season.disputes[number] = Dispute(number, round, table, move, said(note), game=game)
        case ev.DisputeAnswered(number, note):
            dispute = season.disputes[number]
            season.disputes[number] = replace(dispute, answers=(*dispute.answers, said(note)))
        case ev.RulingMade() as terms:
            found = season.table_under(terms)
            _rule(season, Ruling(terms, said(terms.note), found.confirmed if found else None, table_before=found))
        case ev.RulingReversed(number, note):
            _rule(season, replace(season.rulings[number], reversal=said(note)))
        case RecordDetached(round, table):
            season.change_table(season.tables[round, table], game=None)
        case ReportWithdrawn(round, table, player):
            others = tuple(report for report in season.tables[round, table].reports if report.player != player)
            season.change_table(season.tables[round, table], reports=others)
        case TableRestored(round, table, number) if found := season.rulings[number].table_before:
            _restore(season, season.tables[round, table], found)
        case _:
            return False
    return True


def _rule(season: Season, ruling: Ruling) -> None:
    terms = ruling.terms
    season.rulings[ruling.number] = ruling
    if table := season.table_under(terms):
        others = tuple(other for other in table.rulings if other.ruling != ruling.number)
        season.change_table(table, rulings=(*others, terms) if ruling.stands else others)
    if terms.dispute:
        dispute = season.disputes[terms.dispute]
        standing = dispute.rulings | {ruling.number} if ruling.stands else dispute.rulings - {ruling.number}
        season.disputes[terms.dispute] = replace(dispute, rulings=standing)


def _restore(season: Season, table: Table, found: Table) -> None:
    season.change_table(
        table,
        reports=tuple(replace(report, player=season.now_known_as(report.player)) for report in found.reports),
        precedence=tuple(map(season.now_known_as, found.precedence)),
        first_settled=found.first_settled,
        playing_since=found.playing_since,
    )
