"""What `import_roster` and `import_results` share."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tournament.access import SYSTEM
from tournament.files.imports import ImportOptions, Kind, Report, import_file, preview_file
from tournament.files.imports.options import as_flag
from tournament.files.sheets.limits import MOST_BYTES
from tournament.files.sheets.problems import FileRefused, Problem, quoted
from tournament.management.base import ClubCommand
from tournament.queries.leagues import find_league

NEWCOMERS_SHOWN = 30


class ImportCommand(ClubCommand):
    kind: Kind

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("file", help=_("CSV, xlsx, xls, ods or a BG Stats export; - for standard input."))
        parser.add_argument("--dry-run", action="store_true", help=_("Say what would be added, and save nothing."))
        parser.add_argument("--json", action="store_true", help=_("Print the report as JSON."))
        parser.add_argument("--encoding", help=_("For text that is not UTF-8, UTF-16 or Windows-1252."))
        parser.add_argument("--sheet", help=_("Read only this sheet of a workbook."))
        parser.add_argument("--column", action="append", metavar="HEADING=ROLE", help=_("Such as Hero=player."))
        parser.add_argument("--same", action="append", metavar="NAME=PLAYER", help=_("This name means that player."))
        parser.add_argument("--new", action="append", metavar="NAME", help=_("This name is someone new."))
        parser.add_argument("--all-new", action="store_true", help=_("Every near match is someone new."))
        parser.add_argument("--no-header", action="store_true", help=_("The first row is a row like the others."))
        parser.add_argument("--forget", action="store_true", help=_("Do not use the answers of earlier imports."))

    def handle(self, *args: str, **options: Any) -> None:
        league, content = find_league(SYSTEM, options["slug"]), _read(options["file"])
        run = preview_file if options["dry_run"] else import_file
        try:
            report = run(SYSTEM, league, self.kind, content, ImportOptions.among(options))
        except FileRefused as refusal:
            report = Report(self.kind, league.summary.revision, problems=refusal.problems)
        if options["json"]:
            self.stdout.write(json.dumps(report.as_json()))
        if report.problems:
            raise CommandError("\n".join([_("Nothing was imported."), *_problems_in_words(report.problems)]))
        if not options["json"]:
            self.stdout.write("\n".join(_in_words(report)))


def _read(name: str) -> bytes:
    """One byte past the limit is enough for the file to be refused."""
    if name == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(_("Cannot read %(file)s: %(why)s.") % {"file": name, "why": error.strerror}) from None


def _in_words(report: Report) -> Iterator[str]:
    if not report.saved and (read := [it for it in report.mapping if it["role"] != "ignore"]):
        yield _("Columns: %s.") % ", ".join(dict.fromkeys(f"{quoted(it['column'] or '')}={it['role']}" for it in read))
    yield from report.notes
    if report.newcomers:
        yield _newcomers(report.newcomers)
    if report.taken_back:
        yield _("Games taken back as corrected: %d.") % report.taken_back
    if not report.changes:
        yield _("Nothing to add: the league already has everything in this file.")
    elif report.saved:
        yield _("Added %(what)s.") % {"what": report.added}
        yield _("This is import %d, which undo_import can take back.") % (report.number or 0)
    else:
        yield _("Would add %(what)s. Nothing was saved.") % {"what": report.added}


def _newcomers(names: Sequence[str]) -> str:
    shown, more = ", ".join(names[:NEWCOMERS_SHOWN]), len(names) - NEWCOMERS_SHOWN
    if more <= 0:
        return _("New to the club: %(names)s.") % {"names": shown}
    return ngettext(
        "New to the club: %(names)s and %(count)s more.", "New to the club: %(names)s and %(count)s more.", more
    ) % {"names": shown, "count": more}


def _problems_in_words(problems: Sequence[Problem]) -> Iterator[str]:
    offered = set()
    for problem in problems:
        yield str(problem)
        if problem.choices not in offered:
            offered.add(problem.choices)
            yield from (f"    {as_flag(choice.option, choice.value)}  ({choice.label})" for choice in problem.choices)
