from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from tournament.access import SYSTEM
from tournament.files.folders import write_folder
from tournament.management.base import ClubCommand
from tournament.pages.site.drawing import league_site, series_site
from tournament.queries.leagues import find_league, list_leagues
from tournament.queries.series import find_series, list_series


class Command(ClubCommand):
    help = _("Write a league or a series as static pages, which hold only what a stranger may see.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help=_("A league's, or else a series'."))
        parser.add_argument("folder", type=Path, help=_("An earlier export there is replaced. Other files stay."))
        parser.add_argument("--series", action="store_true", help=_("The series, where a league has the same slug."))

    def handle(self, *args: str, **options: Any) -> None:
        slug, folder = options["slug"], Path(options["folder"])
        is_league, is_series = (found(SYSTEM).filter(slug=slug).exists() for found in (list_leagues, list_series))
        if options["series"] or (is_series and not is_league):
            files = series_site(find_series(SYSTEM, slug))
        else:
            files = league_site(find_league(SYSTEM, slug))
        words = _("Wrote %(number)s files. Open %(page)s.")
        self.stdout.write(words % {"number": write_folder(folder, files), "page": folder / "index.html"})
