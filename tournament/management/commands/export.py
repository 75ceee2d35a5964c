import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from tournament.access import SYSTEM
from tournament.files.exports import Format, Subject, export
from tournament.files.saving import replacing
from tournament.management.base import ClubCommand
from tournament.management.tables import add_slice_arguments, slice_in
from tournament.queries.leagues import find_league


class Command(ClubCommand):
    help = _("Write a league's standings, seatings, results or final placings as CSV or xlsx.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("what", choices=list(map(str, Subject)))
        parser.add_argument("file", nargs="?", default="-", help=_("Standard output if left out."))
        parser.add_argument("--format", choices=list(map(str, Format)), help=_("Otherwise by the file's ending."))
        parser.add_argument("--as-of", type=int, metavar="REVISION", help=_("As things stood at that revision."))
        add_slice_arguments(parser)

    def handle(self, *args: str, **options: Any) -> None:
        path = Path(options["file"])
        format = options["format"] or path.suffix.lower().removeprefix(".") or Format.CSV
        if format not in tuple(Format):
            words = _("Cantina cannot write %(ending)s files. Name it .csv or .xlsx, or give --format.")
            raise CommandError(words % {"ending": path.suffix})
        league, subject = find_league(SYSTEM, options["slug"]), Subject(options["what"])
        made = export(league, subject, Format(format), options["as_of"], slice_in(options))
        if options["file"] == "-":
            sys.stdout.buffer.write(made.content)
            return
        with replacing(path) as file:
            file.write(made.content)
        self.stdout.write(_("Wrote %(file)s.") % {"file": path})
