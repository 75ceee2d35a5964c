"""Disputes and rulings in words, and what waits for a judge.

That a dispute exists, and how it was ruled, is as public as its league. What players said is for the table and judges.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from games.phrases import sentences
from tournament import access
from tournament.access import Actor
from tournament.models import Game, League
from tournament.queries.games import games_by_id, seat_names
from tournament.queries.leagues import season_of
from tournament.queries.people import authors_of, names_of, notes_of
from tournament.queries.remarks import Remark, doubts_about, findings_in, irregularities_in, notes_in, setup_in_words
from tournament.queries.story import Told
from tournament.queries.wording import ruling_title
from tournament.state.game import GameState, Step
from tournament.state.loading import load_game
from tournament.state.rounds import Table
from tournament.state.rulings import Dispute, Ruling, Statement
from tournament.state.season import Season

_FOR_A_JUDGE = Q(flagged=True) | Q(noted=True)


@dataclass(frozen=True)
class Said:
    author: str
    at: datetime
    text: str


@dataclass(frozen=True)
class Particulars:
    """What a ruling did to a record."""

    words: str
    game: str
    seq: int | None = None
    """The line at which the replay shows it."""


@dataclass(frozen=True)
class Decision:
    ruling: Ruling
    title: str
    reason: Said
    reversal: Said | None
    particulars: Particulars | None = None


@dataclass(frozen=True)
class Case:
    dispute: Dispute
    table: Table
    step: Step | None
    """The disputed line, which a ruling may since have struck."""
    statements: tuple[Said, ...]
    """The claim and then the answers. Empty for a reader who is neither at the table nor a judge."""


@dataclass(frozen=True)
class Matter:
    """A table that waits for a judge."""

    league: League
    zone: str
    table: Table
    names: tuple[str, ...]
    remarks: tuple[Remark, ...]
    """The referee's contradictions."""
    cases: tuple[Case, ...]
    irregularities: tuple[Remark, ...] = ()
    doubts: tuple[Remark, ...] = ()

    @property
    def since(self) -> datetime:
        remarks = (*self.remarks, *self.irregularities, *self.doubts)
        return min([*(case.dispute.claim.at for case in self.cases), *(remark.at for remark in remarks)])


def case_of(actor: Actor, league: League, season: Season, dispute: Dispute) -> Case:
    return cases_of(actor, league, season, [dispute])[0]


def cases_of(actor: Actor, league: League, season: Season, disputes: Sequence[Dispute]) -> list[Case]:
    """With the same few queries, however many there are."""
    games = games_by_id({dispute.game for dispute in disputes if dispute.move and dispute.game})
    told = {
        dispute.number: (dispute.claim, *dispute.answers)
        for dispute in disputes
        if access.sits_or_judges(actor, league, season.tables[dispute.table_key].players)
    }
    said = _said([statement for statements in told.values() for statement in statements])
    return [
        Case(
            dispute,
            season.tables[dispute.table_key],
            games[dispute.game].ever_at(dispute.move) if dispute.move and dispute.game else None,
            tuple(said[statement] for statement in told.get(dispute.number, ())),
        )
        for dispute in disputes
    ]


def decisions_of(rulings: Sequence[Ruling]) -> list[Decision]:
    said = _said([statement for ruling in rulings for statement in (ruling.reason, ruling.reversal) if statement])
    names = names_of({ruling.terms.player for ruling in rulings if ruling.terms.player})
    return [
        Decision(
            ruling,
            ruling_title(ruling.terms, names),
            said[ruling.reason],
            said[ruling.reversal] if ruling.reversal else None,
            particulars_of(ruling),
        )
        for ruling in rulings
    ]


def particulars_of(ruling: Ruling) -> Particulars | None:
    """Which move it changed, in both versions, as the public saw them."""
    if not (ruling.kind.on_the_record and ruling.game):
        return None
    game = load_game(ruling.game)
    names, old = seat_names(game), game.ever_at(ruling.terms.move or 0)
    if changes := [change for change in game.setup_changes if change.ruling == ruling.number]:
        return Particulars(setup_in_words(game, changes[0].before, changes[0].after), game.id)
    new = sorted((step for step in game.every_step if step.ruling == ruling.number), key=lambda step: step.seq)
    now = sentences(*(Told(step, None, names).words for step in new))
    if ruling.kind.inserts and new:
        return Particulars(
            _("As move %(number)s: %(now)s") % {"number": new[0].number, "now": now}, game.id, new[0].seq
        )
    if old is None:
        return Particulars("", game.id)
    facts = {"number": old.number, "was": Told(old, None, names).words, "now": now}
    if ruling.kind.rewinds:
        words = _("It goes back to move %(number)s, which was: %(was)s")
    else:
        words = (
            _("Move %(number)s was: %(was)s In its place: %(now)s") if new else _("Move %(number)s is struck: %(was)s")
        )
    return Particulars(words % facts, game.id, (new[0] if new else old).seq)


def remarks_on(game: GameState | None) -> tuple[Remark, ...]:
    """The referee's findings."""
    return findings_in(game, seat_names(game)) if game and game.match.findings else ()


def clashing(remarks: Iterable[Remark]) -> set[int]:
    """The seqs of the lines that cannot all be true."""
    return {step.seq for remark in remarks if remark.contradiction for step in remark.steps}


def judges_queue(actor: Actor) -> list[Matter]:
    leagues = access.judged_leagues(actor)
    remarked = Game.objects.filter(_FOR_A_JUDGE).values("league")
    return matters_in(actor, leagues.filter(summary__open_disputes__gt=0) | leagues.filter(pk__in=remarked))


def matters_in(actor: Actor, leagues: Iterable[League]) -> list[Matter]:
    """The referee's findings come first, and then whatever has waited longest."""
    matters = [matter for league in leagues for matter in _matters(actor, league)]
    return sorted(matters, key=lambda matter: (not matter.remarks, matter.since))


def _matters(actor: Actor, league: League) -> Iterator[Matter]:
    remarked = set(league.games.filter(_FOR_A_JUDGE).values_list("round", "table"))
    season = season_of(league)
    cases = defaultdict(list)
    for case in cases_of(actor, league, season, season.open_disputes):
        cases[case.table.key].append(case)
    tables = [table for key, table in season.tables.items() if key in remarked or key in cases]
    games = games_by_id({table.game for table in tables if table.game and table.key in remarked})
    seated = [*(table.players for table in tables), *(game.setup.players for game in games.values())]
    names, zone = names_of({player for players in seated for player in players}), season.settings.calendar.zone
    notes = notes_in(games.values())
    for table in tables:
        found, irregular, doubts = _remarks(season, table, games.get(table.game or ""), names, notes)
        if table.key in cases or not all(_is_ruled_on(season, table, it) for it in (*found, *irregular, *doubts)):
            players = tuple(names[player] for player in table.players)
            yield Matter(league, zone, table, players, found, tuple(cases[table.key]), irregular, doubts)


def _remarks(
    season: Season, table: Table, game: GameState | None, names: Mapping[int, str], notes: Mapping[int, str]
) -> tuple[tuple[Remark, ...], ...]:
    if game is None:
        return (), (), ()
    seats = [names[player] for player in game.setup.players]
    contradictions = tuple(remark for remark in findings_in(game, seats) if remark.contradiction)
    return contradictions, irregularities_in(game, seats, notes), doubts_about(season, table, game)


def _is_ruled_on(season: Season, table: Table, remark: Remark) -> bool:
    if not remark.contradiction and any(step.ruling for step in remark.steps):
        return True
    return any(ruling.stands and ruling.reason.at >= remark.at for ruling in season.rulings_at(table))


def _said(statements: Sequence[Statement]) -> dict[Statement, Said]:
    authors, notes = authors_of(said.author for said in statements), notes_of([said.note for said in statements])
    return {said: Said(authors[said.author], said.at, notes[said.note]) for said in statements}
