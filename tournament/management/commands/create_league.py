import json
from argparse import ArgumentParser
from datetime import datetime
from typing import Any, get_args

from django.core.management.base import CommandError
from django.db import transaction
from django.utils.translation import gettext as _

from games.registry import GAMES
from tournament.access import SYSTEM
from tournament.actions.calendar import plan_calendar
from tournament.actions.leagues import create_league
from tournament.actions.roster import add_bots
from tournament.amounts import read_interval, read_points, read_points_list
from tournament.competition.calendar import Calendar
from tournament.competition.finals import Finals
from tournament.competition.format import OTHER_GAME, Format, Settings, Venue
from tournament.competition.points import Scheme, Scoring
from tournament.management.base import ClubCommand


class Command(ClubCommand):
    help = _("Create a league.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("slug", help=_("The league's name in addresses."))
        add("--game", required=True, help=_("One of: %(games)s.") % {"games": ", ".join([*GAMES, OTHER_GAME])})
        add("--game-name", default="", help=_("With --game other: what the game is called, such as Catan."))
        add("--name", default="", help=_("What pages call it. By default, the slug."))
        add("--private", action="store_true", help=_("Only its players, organisers and judges may see it."))
        add("--venue", choices=get_args(Venue), help=_("By default online, if Cantina knows the game's rules."))
        add("--format", choices=get_args(Format), default="mixing")
        add("--table", type=int, help=_("Players at a table. By default 4, or 2 in a round robin."))
        add("--options", default="{}", help=_("The game's options, as a JSON object."))
        add("--low-wins", action="store_true", help=_("The lowest score wins."))
        add("--logged-games", action="store_true", help=_("Players may log games beside the rounds."))
        add("--bots", type=int, default=0, help=_("Enrol this many bots."))

        add = parser.add_argument_group("scoring").add_argument
        add("--points", action="append", default=[], help=_("Points by place, such as 60,48,24,12. Once a table size."))
        add("--scheme", choices=get_args(Scheme), help=_("By default share, or places with --points."))
        add("--tiebreaks", default="wins,sos", help=_("In order, separated by commas."))
        add("--bye", help=_("Points for a bye. By default, the mean of a table."))
        add("--best", type=int, help=_("Count only this many of each player's results."))
        add("--cut", type=int, default=0, help=_("How many go through to the finals."))
        add("--knockout", action="store_true", help=_("The finals are knockout tables, not one table."))

        add = parser.add_argument_group("calendar").add_argument
        add("--first-round", help=_("On the league's own clock, such as 2027-03-25T19:30."))
        add("--time-zone", default="UTC", help=_("Such as Europe/London."))
        add("--every", help=_("Time between rounds, such as 5m, 12h or 7d (the default)."))
        add("--rounds", type=int, help=_("How many rounds the season has."))

    @transaction.atomic
    def handle(self, *args: str, **options: Any) -> None:
        calendar = _calendar(options)
        usual_table = 2 if options["format"] == "round-robin" else Settings.table_size
        settings = Settings(
            venue=options["venue"]
            or ("online" if options["game"] in GAMES and options["format"] != "free" else "table"),
            format=options["format"],
            table_size=usual_table if options["table"] is None else options["table"],
            rounds=None if calendar.dates else options["rounds"],
            options=_game_options(options["options"]),
            low_wins=options["low_wins"],
            logged_games=options["logged_games"],
            scoring=_scoring(options),
            calendar=calendar,
            finals=Finals(options["cut"], options["knockout"]),
        )
        about = {"name": options["name"], "game_name": options["game_name"], "public": not options["private"]}
        league = create_league(SYSTEM, options["slug"], options["game"], settings, **about)
        if options["bots"]:
            add_bots(SYSTEM, league, options["bots"])
        self.stdout.write(_("Created %(league)s at /leagues/%(slug)s/") % {"league": league.name, "slug": league.slug})


def _scoring(options: dict[str, Any]) -> Scoring:
    if options["points"] and options["scheme"] not in (None, "places"):
        raise CommandError(_("--points goes with --scheme places, not %(given)s.") % {"given": options["scheme"]})
    return Scoring(
        scheme=options["scheme"] or ("places" if options["points"] else "share"),
        places=tuple(map(read_points_list, options["points"])),
        bye=None if options["bye"] is None else read_points(options["bye"]),
        best_of=options["best"],
        tiebreaks=tuple(options["tiebreaks"].replace(",", " ").split()),
    )


def _calendar(options: dict[str, Any]) -> Calendar:
    first, every = options["first_round"], read_interval(options["every"] or "7d")
    if options["every"] and not first:
        raise CommandError(_("--every needs --first-round."))
    if first and options["rounds"] is None:
        raise CommandError(_("--first-round needs --rounds, to say how many dates there are."))
    try:
        start = datetime.fromisoformat(first) if first else None
    except ValueError:
        words = _("--first-round must be a date and time such as 2027-03-25T19:30, not %(given)r.")
        raise CommandError(words % {"given": first}) from None
    return plan_calendar(start, options["time_zone"], every, options["rounds"] or 0)


def _game_options(text: str) -> dict[str, Any]:
    try:
        options = json.loads(text)
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        raise CommandError(_("""--options must be a JSON object, such as '{"hands": 5}'."""))
    return options
