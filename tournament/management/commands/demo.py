from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from tournament.actions.demo import add_demo
from tournament.actions.demo_cafe import add_demo_cafe
from tournament.management.base import ClubCommand
from tournament.models import League


class Command(ClubCommand):
    help = _("Add a league of each game, played by bots through the real rules, with one dispute.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--all", action="store_true", help=_("also add a drop-in league and a series"))

    def handle(self, *args: str, **options: Any) -> None:
        added = add_demo()
        if options["all"]:
            added += add_demo_cafe(League.objects.get(slug="demo-palace"))
        for league in added:
            self.stdout.write(
                _("Added %(league)s at /leagues/%(slug)s/") % {"league": league.name, "slug": league.slug}
            )
        if not added:
            self.stdout.write(_("The demo is already here."))
