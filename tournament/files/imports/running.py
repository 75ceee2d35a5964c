"""Previewing and importing. Both make the same plan, so a preview cannot differ from the real thing."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.utils import timezone

from tournament import access
from tournament.access import Actor
from tournament.files.imports.club import Club
from tournament.files.imports.memory import Memory, worth_keeping
from tournament.files.imports.options import ImportOptions
from tournament.files.imports.reading import Reading
from tournament.files.imports.report import Kind, Report
from tournament.files.imports.results import ResultsPlan
from tournament.files.imports.roster import RosterPlan
from tournament.files.sheets.problems import FileRefused
from tournament.models import Import, League
from tournament.queries.leagues import season_of
from tournament.state.club import open_roster
from tournament.state.season import Season

NO_OPTIONS = ImportOptions()


@contextmanager
def collector_paused() -> Iterator[None]:
    """An import keeps nearly all that it makes, so Python would spend a quarter of the time finding no garbage."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@collector_paused()
def preview_file(
    actor: Actor, league: League, kind: Kind, content: bytes | str, options: ImportOptions = NO_OPTIONS
) -> Report:
    """Saves nothing. What is wrong with the file is in the report's `problems`."""
    access.require_organiser(actor, league, to_read=True)
    season = season_of(league)
    report = Report(kind, season.revision)
    reading = Reading(report, options)
    try:
        reading.read(content, league, season)
        plan = _plan(actor, league, season, reading)
        if isinstance(plan, ResultsPlan):
            report.outlook = plan.outlook
        reading.findings.refuse_if_any()
    except FileRefused as refusal:
        report.problems = refusal.problems
    return report


def import_file(
    actor: Actor, league: League, kind: Kind, content: bytes | str, options: ImportOptions = NO_OPTIONS
) -> Report:
    """Saves everything, or raises `FileRefused` with every problem."""
    return prepare_import(actor, league, kind, content, options)()


@collector_paused()
def prepare_import(
    actor: Actor, league: League, kind: Kind, content: bytes | str, options: ImportOptions = NO_OPTIONS
) -> Callable[[], Report]:
    """Reads the file, which is slow and needs no lock, and gives the function that saves it."""
    access.require_organiser(actor, league)
    reading = Reading(report := Report(kind), options)
    reading.read(content, league, season_of(league))

    @collector_paused()
    def save() -> Report:
        with open_roster(league, actor.tag) as log:
            plan = _plan(actor, league, log.season, reading)
            reading.findings.refuse_if_any()
            record = _record(league, log.season, reading)
            plan.save(log, record)
            record.until = log.season.revision
            Import.objects.filter(league=league, number=None, digest=record.digest).delete()
            record.save()
        report.saved, report.revision = True, log.season.revision
        return report

    return save


def _plan(actor: Actor, league: League, season: Season, reading: Reading) -> ResultsPlan | RosterPlan:
    report, memory = reading.report, Memory(league)
    remembered = () if reading.options.forget else (memory.names(reading.file), memory.names())
    club = Club(actor, season, *remembered)
    plan: ResultsPlan | RosterPlan
    if reading.results:
        plan = ResultsPlan(reading.results, reading, league, season, club, memory)
    else:
        plan = RosterPlan(actor, report, season, club, reading.options, reading.findings)
    report.number = memory.next_number() if report.changes else None
    return plan


def _record(league: League, season: Season, reading: Reading) -> Import:
    return Import(
        league=league,
        number=reading.report.number,
        at=timezone.now(),
        kind=reading.report.kind,
        after=season.revision,
        added=dict(vars(reading.report.added)),
        digest=reading.digest,
        headings=reading.file.headings,
        sample=reading.file.sample,
        answers=worth_keeping(reading.options, [sheet.name for sheet in reading.sheets]),
    )
