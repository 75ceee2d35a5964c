import json
from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from tournament.access import SYSTEM
from tournament.files.imports import imports_of, preview_undo, undo_import
from tournament.files.imports.report import Additions
from tournament.management.base import ClubCommand
from tournament.models import League
from tournament.queries.leagues import find_league


class Command(ClubCommand):
    help = _("Take back a league's latest import, or the one with that number.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("number", nargs="?", type=int)
        parser.add_argument("--dry-run", action="store_true", help=_("Say what would go, and change nothing."))
        parser.add_argument("--list", action="store_true", help=_("List the imports, and change nothing."))
        parser.add_argument("--json", action="store_true", help=_("Print the report as JSON."))

    def handle(self, *args: str, **options: Any) -> None:
        league = find_league(SYSTEM, options["slug"])
        if options["list"]:
            self._list(league, as_json=options["json"])
            return
        done = (preview_undo if options["dry_run"] else undo_import)(SYSTEM, league, options["number"])
        words = (
            _("Took back import %(number)d: %(what)s.")
            if done.saved
            else _("Would take back import %(number)d: %(what)s. Nothing was changed.")
        )
        lines = [*done.notes, words % {"number": done.number, "what": done.removed}]
        self.stdout.write(json.dumps(done.as_json()) if options["json"] else "\n".join(lines))

    def _list(self, league: League, *, as_json: bool) -> None:
        imports = imports_of(SYSTEM, league)
        if as_json:
            rows = [
                row | {"at": row["at"].isoformat()} for row in imports.values("number", "at", "kind", "added", "undone")
            ]
            self.stdout.write(json.dumps({"results": rows}))
            return
        for made in imports:
            state = _(" (taken back)") if made.undone else ""
            self.stdout.write(f"{made.number}  {made.at:%Y-%m-%d}  {Additions(**made.added)}{state}")
