"""Replaying what judges deal with: disputes, rulings and their reversals."""

from dataclasses import replace

from tournament.log import league_events as ev
from tournament.log.store import Entry
from tournament.state.rulings import Dispute, Ruling, Statement
from tournament.state.season import Season


def evolve(season: Season, entry: Entry) -> bool:
    """False for an event of another kind."""

    def said(note: int) -> Statement:
        return Statement(entry.author, entry.at, note, entry.seq)

    match entry.event:
        case ev.DisputeOpened(round, table, number, note, move):
            season.disputes[number] = Dispute(number, round, table, move, said(note))
        case ev.DisputeAnswered(number, note):
            dispute = season.disputes[number]
            season.disputes[number] = replace(dispute, answers=(*dispute.answers, said(note)))
        case ev.RulingMade() as terms:
            ruled_on = season.table_under(terms)
            _rule(season, Ruling(terms, said(terms.note), ruled_on.confirmed if ruled_on else None))
        case ev.RulingReversed(number, note):
            _rule(season, replace(season.rulings[number], reversal=said(note)))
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
