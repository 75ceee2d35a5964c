"""Ruling: first a preview, then exactly what was previewed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.finding import Finding
from games.lines import Line
from tournament import access
from tournament.access import Actor
from tournament.actions import letters
from tournament.actions.amendments import Misfit
from tournament.actions.tables import TableLog, open_table, open_table_of
from tournament.actions.verdicts import carry_out
from tournament.competition.changes import Change, changes
from tournament.errors import Invalid, Stale
from tournament.log.chain import sha256
from tournament.log.league_events import RulingMade
from tournament.models import League
from tournament.queries.games import lines_with_notes
from tournament.queries.leagues import find_dispute, find_ruling, find_table, season_of
from tournament.state.finals import champion, possible_cuts, through_from
from tournament.state.game import GameState, Step
from tournament.state.rounds import Table
from tournament.state.ruling_kinds import KINDS, REVERSE, Bonus, Penalty, Proposal
from tournament.state.season import Season
from tournament.state.writing import LeagueLog, open_game, open_league


@dataclass(frozen=True)
class FinalsChange:
    """Who would go on from a finals table, and who would be champion, before and after."""

    through: tuple[tuple[int, ...], tuple[int, ...]]
    champion: tuple[int | None, int | None]
    next_round: int | None
    """A later round of the finals that is published already. Its seats stay as they are."""

    @property
    def changes(self) -> bool:
        return set(self.through[0]) != set(self.through[1]) or self.champion[0] != self.champion[1]


@dataclass(frozen=True)
class Preview:
    token: str
    """Pass it to `make_ruling`, which refuses if the effect would no longer be this."""
    ruling: int
    terms: RulingMade
    """Of the ruling that would be made, or reversed."""
    table_before: Table | None
    table_after: Table | None
    changes: tuple[Change, ...]
    into_cut: tuple[int, ...]
    out_of_cut: tuple[int, ...]
    """Who would enter and leave the places that go to the finals. Finals that are published stay as they are."""
    struck: tuple[int, ...]
    """Seqs of the lines that would leave the game's record."""
    restored: tuple[int, ...]
    """And of those that would come back to it."""
    misfit: Misfit | None
    findings: tuple[Finding, ...]
    """What the referee would say of the record afterwards."""
    added: tuple[Step, ...] = ()
    """The lines that would be new to the record."""
    game_after: GameState | None = None
    finals: FinalsChange | None = None
    added_lines: tuple[Line, ...] = ()
    """Those of `added`, with the words of their notes, which a preview does not store."""


class StalePreview(Stale):
    def __init__(self, message: str, preview: Preview) -> None:
        super().__init__(message)
        self.preview = preview


def preview_ruling(actor: Actor, league: League, proposal: Proposal) -> Preview:
    access.require_judge(actor, league)
    with transaction.atomic():
        with _open(actor, league, proposal) as (log, table, proposal):
            preview = _enact(log, table, proposal)
        transaction.set_rollback(True)
    return preview


def make_ruling(actor: Actor, league: League, proposal: Proposal, token: str) -> Preview:
    """Makes or reverses a ruling, and gives what it did."""
    access.require_judge(actor, league)
    with _open(actor, league, proposal) as (log, table, proposal):
        preview = _enact(log, table, proposal)
        if preview.token != token:
            ruled_since = token.partition("-")[0] != preview.token.partition("-")[0]
            words = (
                _("Another ruling was made after your preview.") if ruled_since else _("Your preview is out of date.")
            )
            raise StalePreview(f"{words} {_('Nothing was changed. This is what your ruling would do now.')}", preview)
        letters.announce_ruling(log, preview.ruling)
    return preview


def adjust_points(actor: Actor, league: League, player: int, points: Fraction, reason: str) -> int:
    """A bonus or, below zero, a penalty. It needs no preview, but is a ruling, and can be reversed like one."""
    access.require_judge(actor, league)
    proposal = Proposal(Bonus.id if points > 0 else Penalty.id, reason, player=player, points=abs(points))
    with open_league(league, actor.tag) as log:
        number, _misfit = carry_out(log, None, proposal)
        letters.announce_ruling(log, number)
    return number


def with_its_table(season: Season, proposal: Proposal) -> Proposal:
    """Fills in what follows from the proposal's dispute, or from the ruling that it reverses."""
    if proposal.of_kind is REVERSE:
        if proposal.ruling is None:
            raise Invalid(_("Choose the ruling to reverse."), "ruling")
        terms = find_ruling(season, proposal.ruling).terms
        return replace(proposal, round=terms.round, table=terms.table)
    if proposal.dispute is None:
        return proposal
    dispute = find_dispute(season, proposal.dispute)
    if proposal.round not in (None, dispute.round) or proposal.table not in (None, dispute.table):
        raise Invalid(_("That dispute is about another table."), "table")
    disputed = dispute.move if dispute.game == find_table(season, *dispute.table_key).game else None
    return replace(proposal, round=dispute.round, table=dispute.table, move=proposal.move or disputed)


@contextmanager
def _open(actor: Actor, league: League, proposal: Proposal) -> Iterator[tuple[LeagueLog, TableLog | None, Proposal]]:
    season = season_of(league)
    proposal = with_its_table(season, proposal)
    undone = find_ruling(season, proposal.ruling or 0) if proposal.of_kind is REVERSE else None
    if proposal.round is None or proposal.table is None:
        with open_league(league, actor.tag) as log:
            yield log, None, proposal
    elif undone and undone.kind.detaches and undone.game:
        with open_game(undone.game, actor.tag) as game, open_table_of(game) as table:
            yield table.league, table, proposal
    else:
        with open_table(league, proposal.round, proposal.table, actor.tag) as table:
            yield table.league, table, proposal


def _enact(log: LeagueLog, table: TableLog | None, proposal: Proposal) -> Preview:
    before, game_before = log.season, _game_of(table)
    number, misfit = carry_out(log, table, proposal)
    after, game_after = log.season, _game_of(table)
    tables = [season.tables[table.key] if table else None for season in (before, after)]
    cut_before, cut_after = (possible_cuts(season.as_at(timezone.now())) for season in (before, after))
    terms = after.rulings[number].terms

    rulings_so_far = sum(1 if ruling.stands else 2 for ruling in before.rulings.values())
    record_at = game_before.seq if game_before and KINDS[terms.kind].on_the_record else None
    outcomes = [seen and seen.outcome for seen in tables]
    finals = _finals_change(before, after, table.key if table else None)
    effect = (replace(proposal, reason=""), before.standings, after.standings, cut_after, outcomes, record_at, finals)
    known = game_before.seq if game_before else 0
    added = tuple(step for step in game_after.steps if step.seq > known and step.ruling) if game_after else ()
    return Preview(
        token=f"{rulings_so_far}-{sha256(repr(effect))[:24]}",
        ruling=number,
        terms=terms,
        table_before=tables[0],
        table_after=tables[1],
        changes=changes(before.standings, after.standings),
        into_cut=_new_in(cut_after, cut_before),
        out_of_cut=_new_in(cut_before, cut_after),
        struck=_struck_in(game_after, game_before),
        restored=_struck_in(game_before, game_after),
        misfit=misfit,
        findings=game_after.match.findings if game_after else (),
        added=added,
        added_lines=tuple(lines_with_notes(added)),
        game_after=game_after,
        finals=finals,
    )


def _new_in(cuts: list[tuple[int, ...]], others: list[tuple[int, ...]]) -> tuple[int, ...]:
    pairs = zip(cuts, others, strict=True)
    return tuple(dict.fromkeys(player for cut, other in pairs for player in cut if player not in other))


def _finals_change(before: Season, after: Season, key: tuple[int, int] | None) -> FinalsChange | None:
    champions = champion(before), champion(after)
    if key is None or after.rounds[key[0]].stage == "league":
        return FinalsChange(((), ()), champions, None) if champions[0] != champions[1] else None
    if after.rounds[key[0]].stage == "final":
        return FinalsChange(((), ()), champions, None)
    was, now = (through_from(season, season.tables[key]) or () for season in (before, after))
    later = next((round.number for round in after.rounds_in_order(finals=True) if round.number > key[0]), None)
    return FinalsChange((was, now), champions, later)


def _game_of(table: TableLog | None) -> GameState | None:
    return table.game.game if table and table.game else None


def _struck_in(one: GameState | None, other: GameState | None) -> tuple[int, ...]:
    """The lines that stand in the other version of a game."""
    return tuple(step.seq for step in other.steps if step.seq in one.struck) if one and other else ()
