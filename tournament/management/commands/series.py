import json
from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from tournament.access import SYSTEM
from tournament.management.base import ClubCommand
from tournament.management.tables import in_columns
from tournament.queries.series import find_series, series_table
from tournament.queries.wording import points_in_words


class Command(ClubCommand):
    help = _("Print a series' standings, as an organiser sees them.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--json", action="store_true", help=_("Print the API's object, unpaged."))

    def handle(self, *args: str, **options: Any) -> None:
        table = series_table(SYSTEM, find_series(SYSTEM, options["slug"]))
        if options["json"]:
            self.stdout.write(json.dumps(table.as_json()))
            return
        divided = table.series.promote is not None
        lines = [[_("rank"), _("points"), _("division") if divided else _("leagues"), _("name")]]
        for row in table.rows:
            leagues = row.shares[0].leg + 1 if divided else len(row.shares)
            lines.append([str(row.rank), points_in_words(row.points), str(leagues), table.names[row.player]])
        self.stdout.write("\n".join(in_columns(lines)))
