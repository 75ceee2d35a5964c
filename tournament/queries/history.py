"""A league's past: its events in words, and its standings as they were published."""

from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from itertools import islice

from tournament import access
from tournament.access import Actor
from tournament.competition.changes import Change, changes
from tournament.competition.standings import Standing
from tournament.log import league_events as ev
from tournament.log import store
from tournament.log.floor_events import Private
from tournament.models import League
from tournament.queries.disputes import Particulars, particulars_of
from tournament.queries.history_words import Chronicler
from tournament.queries.leagues import find_round, season_of
from tournament.queries.people import authors_of, names_of, notes_of
from tournament.queries.standings import LeagueTable, league_table

LARGEST_PAGE = 500


@dataclass(frozen=True)
class Happening:
    revision: int
    at: datetime
    type: str
    author: str
    """Their name."""
    words: str
    hash: str
    round: int | None
    table: int | None
    dispute: int | None
    ruling: int | None
    particulars: Particulars | None = None


@dataclass(frozen=True)
class History:
    happenings: tuple[Happening, ...]
    """Oldest first."""
    next: int | None
    """The `after` of the next page, if there is one."""
    revision: int


@dataclass(frozen=True)
class Shift:
    """One player's standing in two versions of the table."""

    name: str
    before: Standing | None
    after: Standing

    @property
    def places_gained(self) -> int:
        return self.before.rank - self.after.rank if self.before else 0

    @property
    def points_gained(self) -> Fraction:
        return self.after.points - (self.before.points if self.before else 0)


@dataclass(frozen=True)
class Hindsight:
    """The standings at some moment, beside what has become of them."""

    published: LeagueTable
    corrected: LeagueTable
    changes: tuple[Change, ...]

    @property
    def shifts(self) -> list[Shift]:
        """Everyone who was there then or has something to show since, in today's order."""
        then = {row.standing.player: row.standing for row in self.published.rows}
        known = then.keys() | {change.player for change in self.changes}
        rows = (row for row in self.corrected.rows if row.standing.player in known)
        return [Shift(row.name, then.get(row.standing.player), row.standing) for row in rows]


def history_of(actor: Actor, league: League, after: int = 0, limit: int = 100, until: int | None = None) -> History:
    """At most `limit` of the events that follow revision `after`."""
    season, limit = season_of(league), max(1, min(limit, LARGEST_PAGE))
    last = season.revision if until is None else min(until, season.revision)
    hides = not access.organises(actor, league)
    entries = store.read(league.stream_id, min(after, last), last)
    shown = list(islice((entry for entry in entries if not (hides and _is_private(entry))), limit + 1))
    page = shown[:limit]
    reasons = [entry.event.note for entry in page if isinstance(entry.event, ev.RulingMade | ev.RulingReversed)]
    chronicler = Chronicler(season, names_of([*season.players, *season.aliases, *season.left]), notes_of(reasons))
    authors = authors_of(entry.author for entry in page)
    happenings = tuple(
        Happening(
            entry.seq,
            entry.at,
            entry.event.TYPE,
            authors[entry.author],
            chronicler.tell(entry.event, entry.seq),
            entry.hash,
            **{about: getattr(entry.event, about, None) for about in ("round", "table", "dispute", "ruling")},
            particulars=(
                particulars_of(season.rulings[entry.event.ruling]) if isinstance(entry.event, ev.RulingMade) else None
            ),
        )
        for entry in page
    )
    return History(happenings, page[-1].seq if len(shown) > limit else None, season.revision)


def after_round(league: League, number: int) -> Hindsight:
    """The standings count as published when the last of the round's tables first had an outcome."""
    season = season_of(league)
    round = find_round(season, number)
    revision = max((table.first_settled or round.revision for table in season.tables_of(round)), default=round.revision)
    return _compared(league_table(season_of(league, revision), number), league_table(season, number))


def at_revision(league: League, revision: int) -> Hindsight:
    """The standings then, beside today's."""
    return _compared(league_table(season_of(league, revision)), league_table(season_of(league)))


def _compared(published: LeagueTable, corrected: LeagueTable) -> Hindsight:
    found = changes(*([row.standing for row in table.rows] for table in (published, corrected)))
    # Someone who joined later and has nothing to show is no difference.
    real = (change for change in found if change.before or change.after.played or change.after.points)
    return Hindsight(published, corrected, tuple(real))


def _is_private(entry: store.Entry) -> bool:
    """Drafts, seating wishes, calls and warnings are for organisers. A bye in a round not yet out is a wish."""
    event = entry.event
    wish = isinstance(event, ev.KeptApart | ev.PlayerHeld) or (isinstance(event, ev.ByeSet) and event.round is None)
    return wish or isinstance(event, ev.RoundDrafted | ev.DraftDiscarded | Private)
