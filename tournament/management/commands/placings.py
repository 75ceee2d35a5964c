import json
from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from tournament.access import SYSTEM
from tournament.management.base import ClubCommand
from tournament.management.tables import in_columns
from tournament.queries.leagues import find_league, season_of
from tournament.queries.placings import final_placings


class Command(ClubCommand):
    help = _("Print a league's final placings: one order from first to last, finals included.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--json", action="store_true", help=_("Print the API's object, unpaged."))
        parser.add_argument("--as-of", type=int, metavar="REVISION", help=_("As they stood at that revision."))

    def handle(self, *args: str, **options: Any) -> None:
        placings = final_placings(season_of(find_league(SYSTEM, options["slug"]), options["as_of"]))
        if options["json"]:
            self.stdout.write(json.dumps(placings.as_json()))
            return
        lines = [[_("place"), _("name")], *([str(at.place), name] for at, name in placings.rows)]
        self.stdout.write("\n".join(in_columns(lines)))
        if not placings.final:
            self.stdout.write(_("The season is not over, so this order can still change."))
