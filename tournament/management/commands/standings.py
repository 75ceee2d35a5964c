import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from tournament.access import SYSTEM
from tournament.management.base import ClubCommand
from tournament.management.tables import add_slice_arguments, in_columns, slice_in
from tournament.queries.leagues import find_league, season_of
from tournament.queries.standings import LeagueTable, sliced_table
from tournament.queries.wording import points_in_words


class Command(ClubCommand):
    help = _("Print a league's standings.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--json", action="store_true", help=_("Print the API's object, unpaged."))
        parser.add_argument("--as-of", type=int, metavar="REVISION", help=_("As they stood at that revision."))
        add_slice_arguments(parser)

    def handle(self, *args: str, **options: Any) -> None:
        league = find_league(SYSTEM, options["slug"])
        table = sliced_table(league, season_of(league, options["as_of"]), slice_in(options))
        self.stdout.write(json.dumps(table.as_json()) if options["json"] else "\n".join(_in_words(table)))


def _in_words(table: LeagueTable) -> Iterator[str]:
    averages = [_("average")] if "average" in table.extras else []
    lines = [[_("rank"), *averages, _("points"), _("played"), *table.tiebreaks, _("name")]]
    for row in table.rows:
        standing = row.standing
        figures = [standing.rank, *(points_in_words(standing.average) for _heading in averages)]
        figures += [points_in_words(standing.points), standing.played]
        figures += (points_in_words(standing.tiebreaks[key]) for key in table.tiebreaks)
        name = _("%(player)s (dropped)") % {"player": row.name} if row.dropped else row.name
        if standing.needs:
            name = _("%(player)s (needs %(games)s more)") % {"player": name, "games": standing.needs}
        lines.append([*map(str, figures), name])
    yield from in_columns(lines)
    if table.undated:
        yield _("Games left out for having no date: %(games)s.") % {"games": table.undated}
    if table.waiting:
        words = _("Revision %(revision)s. Results waiting to be confirmed: %(waiting)s.")
    else:
        words = _("Revision %(revision)s.")
    yield words % {"revision": table.revision, "waiting": table.waiting}
