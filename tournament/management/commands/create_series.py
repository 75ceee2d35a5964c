from argparse import ArgumentParser
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from tournament.access import SYSTEM
from tournament.actions.series import SeriesPlan, create_series
from tournament.amounts import read_points, read_points_list
from tournament.management.base import ClubCommand
from tournament.models import League
from tournament.queries.leagues import find_league


class Command(ClubCommand):
    help = _("Put several leagues under one table, or side by side as divisions.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("slug")
        add("--name", default="")
        add(
            "--league",
            action="append",
            required=True,
            metavar="SLUG[=WEIGHT]",
            help=_("Once for each league. With =2 it counts double."),
        )
        add("--points", help=_('What each final place earns, such as "25,18,15". Otherwise league points add up.'))
        add("--best", type=int, metavar="N", help=_("Count only each player's N best leagues."))
        add("--promote", type=int, metavar="N", help=_("The leagues are divisions, highest first; N go up and down."))

    def handle(self, *args: str, **options: Any) -> None:
        points = () if options["points"] is None else read_points_list(options["points"])
        leagues = [_weighted(text) for text in options["league"]]
        plan = SeriesPlan(options["name"], leagues, points, options["best"], options["promote"])
        series = create_series(SYSTEM, options["slug"], plan)
        self.stdout.write(_("Created the series %(slug)s.") % {"slug": series.slug})
        for league in (league for league, _weight in leagues if not league.public):
            self.stdout.write(
                _("%(slug)s is private, so it counts only for those who may see it.") % {"slug": league.slug}
            )


def _weighted(text: str) -> tuple[League, Fraction]:
    slug, has_weight, weight = text.partition("=")
    return find_league(SYSTEM, slug), read_points(weight) if has_weight else Fraction(1)
