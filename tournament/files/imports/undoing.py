"""Taking an import back, by new events. Whatever has been built on it since then stays."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from tournament import access
from tournament.access import Actor
from tournament.actions.inputs import write_note
from tournament.errors import Conflict, NotFound, Stale
from tournament.files.imports.memory import Key, Memory, forget_tables
from tournament.files.imports.report import Additions, Outlook
from tournament.files.imports.results import as_if
from tournament.files.imports.rounds import referred_to, removals
from tournament.files.imports.running import collector_paused
from tournament.log import league_events as ev
from tournament.log import store
from tournament.log.codec import Fact
from tournament.log.import_events import ImportUndone
from tournament.models import Import, League
from tournament.queries.leagues import season_of
from tournament.queries.people import names_of
from tournament.queries.round_words import table_name
from tournament.state.club import open_roster
from tournament.state.rounds import Table
from tournament.state.season import Season

MOST_NAMED = 5
# What these say of a player is in the tables and byes that stand, and needs no look at the events.
OF_NO_ACCOUNT = (ev.PlayersEnrolled, ev.PlayerDropped, ev.RoundPublished, ev.TablesSeated, ev.GameLogged, ImportUndone)


@dataclass
class Undoing:
    """What taking an import back does."""

    number: int
    revision: int
    saved: bool = False
    removed: Additions = field(default_factory=Additions)
    restored: int = 0
    """Games that the import took back as corrected, and that count again."""
    notes: list[str] = field(default_factory=list)
    outlook: list[Outlook] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        told = {name: getattr(self, name) for name in ("number", "revision", "saved", "restored", "notes")}
        return told | {"removed": dict(vars(self.removed))}


def imports_of(actor: Actor, league: League) -> QuerySet[Import]:
    """Those that changed the league, the latest first."""
    access.require_organiser(actor, league, to_read=True)
    made = Import.objects.filter(league=league, number__isnull=False)
    return made.only("number", "at", "kind", "added", "undone", "after", "until").order_by("-number")


@collector_paused()
def preview_undo(actor: Actor, league: League, number: int | None = None) -> Undoing:
    made, season = _find(actor, league, number), season_of(league)
    plan = _Plan(league, made, season)
    after = as_if(season, list(plan.events(note=0)))
    names = names_of(after.players)
    plan.report.outlook = [Outlook(names[standing.player], standing) for standing in after.standings]
    return plan.report


@collector_paused()
def undo_import(actor: Actor, league: League, number: int | None = None, revision: int | None = None) -> Undoing:
    """Without a number, the latest that stands. With a preview's `revision`, only if nothing has happened since."""
    access.require_organiser(actor, league)
    with open_roster(league, actor.tag) as log:
        made = _find(actor, league, number)
        if revision not in (None, log.season.revision):
            raise Stale(_("The league has changed since your preview. Look again, then retry."))
        plan = _Plan(league, made, log.season)
        log.add(*plan.events(write_note(_("The import was taken back.")) if plan.rulings else 0))
        forget_tables(Memory(league).imports, {*plan.emptied, *plan.withdrawn})
        made.refresh_from_db()
        made.tables += [[*table.key, 0] for table in plan.restored]
        made.undone, made.names, made.answers = True, {}, []
        made.save()
        Import.objects.filter(league=league, number=None, after__gte=made.until).update(undone=True, names={})
    plan.report.saved, plan.report.revision = True, log.season.revision
    return plan.report


def _find(actor: Actor, league: League, number: int | None) -> Import:
    imports = imports_of(actor, league).defer(None)
    if number is None:
        if made := imports.filter(undone=False).first():
            return made
        raise NotFound(_("This league has no import to take back."))
    if not (made := imports.filter(number=number).first()):
        raise NotFound(_("This league has no import %s.") % number)
    if made.undone:
        raise Conflict(_("Import %s has been taken back already.") % number)
    return made


class _Plan:
    """From the league as it was before the import, as the import left it, and as it is."""

    def __init__(self, league: League, made: Import, now: Season) -> None:
        self._league, self._made, self._now = league, made, now
        self._before, self._then = season_of(league, made.after), season_of(league, made.until)
        self.report = Undoing(made.number or 0, now.revision)
        self.emptied: list[Key] = []
        self.withdrawn: list[Key] = []
        self.restored: list[Table] = []
        self._sort_tables()
        self.rulings = [it for it in self._then.rulings if it not in self._before.rulings and now.rulings[it].stands]
        self._byes = list(self._new_byes())
        self._leaving = self._who_leaves()
        admitted = map(now.now_known_as, self._before.guests - self._then.guests)
        self._as_guests = tuple(sorted(player for player in admitted if player in now.members))
        self._count()

    def events(self, note: int) -> Iterator[Fact]:
        rounds = set(self._now.rounds)
        for table in self.restored:
            round, players = self._before.rounds[table.round], self._players(table)
            if table.logged:
                yield ev.GameLogged(*table.key, players, round.played_on, table.plays)
            else:
                seating = {table.number: players}
                yield (
                    ev.TablesSeated(round.number, seating)
                    if round.number in rounds
                    else ev.RoundPublished(
                        round.number, seating, (), round.stage, None, round.advancing, round.date, undated=round.undated
                    )
                )
                if table.plays or getattr(self._now.tables.get(table.key), "plays", None):
                    yield ev.GameChosen(table.plays, *table.key)
            rounds.add(round.number)
            yield from [ev.ResultConfirmed(*table.key, table.confirmed, "import")] if table.confirmed else []
        yield from (ev.ResultWithdrawn(*key) for key in self.withdrawn)
        yield from (ev.RulingReversed(ruling, note) for ruling in self.rulings)
        yield from (ev.ByeSet(player, False, round) for round, player in self._byes)
        yield from removals(self.emptied)
        yield ImportUndone(self.report.number, self._leaving, self._as_guests)

    def _players(self, table: Table) -> tuple[int, ...]:
        return tuple(map(self._now.now_known_as, table.players))

    def _sort_tables(self) -> None:
        before, then, now = self._before.tables, self._then.tables, self._now.tables
        touched, kept = referred_to(self._now), []
        for key, table in then.items():
            old, current = before.get(key), now.get(key)
            if not current or (old and (old.players, old.confirmed) == (table.players, table.confirmed)):
                continue
            if (current.players, current.confirmed) != (self._players(table), table.confirmed):
                continue
            if key in touched:
                kept.append(key)
            elif old is None:
                self.emptied.append(key)
            elif old.confirmed:
                self.restored.append(old)
            else:
                self.withdrawn.append(key)
        self.report.removed.results = len(self.emptied) + len(self.withdrawn) + len(self.restored)
        self.restored += (table for key, table in before.items() if key not in then and key not in now)
        self.restored = [it for it in self.restored if self._now.players.keys() >= set(self._players(it))]
        if kept:
            told = "; ".join(capfirst(table_name(*key)) for key in kept[:MOST_NAMED]) + "…" * (len(kept) > MOST_NAMED)
            words = _("Games that stay, since they have a dispute, a ruling or a record: %(count)d. %(games)s.")
            self.report.notes.append(words % {"count": len(kept), "games": told})

    def _new_byes(self) -> Iterator[tuple[int, int]]:
        for number, round in self._then.rounds.items():
            old, current = self._before.rounds.get(number), self._now.rounds.get(number)
            added = dict.fromkeys(self._now.now_known_as(it) for it in round.byes if not old or it not in old.byes)
            yield from ((number, player) for player in added if current and player in current.byes)

    def _who_leaves(self) -> tuple[int, ...]:
        """Those who came with this import, or with one that is gone already, and of whom nothing else speaks."""
        now, made, imports = self._now, self._made, Memory(self._league).imports
        spans = [(it.after, it.until) for it in imports if it.undone or it.pk == made.pk]
        came = {player for player, at in now.players.items() if any(after < at <= until for after, until in spans)}
        if not came:
            return ()
        replaced, byes = {*self.emptied, *(table.key for table in self.restored)}, set(self._byes)
        staying = {player for key, table in now.tables.items() if key not in replaced for player in table.players}
        staying.update(player for table in self.restored for player in self._players(table))
        staying.update(it for round in now.rounds.values() for it in round.byes if (round.number, it) not in byes)
        listing = (it for it in imports if it.kind == "roster" and it.number and not it.undone and it.pk != made.pk)
        staying.update(player for it in listing for player in it.names.values())
        for entry in store.read(self._league.stream_id, min(now.players[it] for it in came), now.revision):
            staying.update(_mentioned(entry.event))
        return tuple(sorted(came.difference(map(now.now_known_as, staying))))

    def _count(self) -> None:
        removed, now = self.report.removed, self._now
        removed.players, removed.byes, removed.adjustments = len(self._leaving), len(self._byes), len(self.rulings)
        emptied, byes, refilled = set(self.emptied), set(self._byes), {table.round for table in self.restored}
        for round in (now.rounds[it] for it in {key[0] for key in emptied | byes} - refilled):
            gone = all((round.number, it) in emptied for it in round.tables)
            removed.rounds += not round.logged and gone and all((round.number, it) in byes for it in round.byes)
        self.report.restored = len(self.restored)
        if self.restored:
            self.report.notes.append(_("Games that it took back as corrected count again: %d.") % len(self.restored))
        if self._made.added.get("addresses"):
            self.report.notes.append(_("The e-mail addresses that it brought stay with their players."))


def _mentioned(event: Fact) -> Iterator[int]:
    if isinstance(event, OF_NO_ACCOUNT) or (isinstance(event, ev.ByeSet) and event.round):
        return
    fields = vars(event)
    yield from (fields[name] for name in ("player", "kept") if fields.get(name))
    yield from (player for name in ("players", "byes") for player in fields.get(name, ()))
    if isinstance(event, ev.RoundDrafted):
        yield from (player for table in event.tables for player in table)
