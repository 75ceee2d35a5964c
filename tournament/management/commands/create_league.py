import json
from argparse import ArgumentParser
from dataclasses import is_dataclass, replace
from datetime import datetime
from fractions import Fraction
from typing import Any, get_origin

from django.core.management.base import CommandError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.registry import GAMES
from tournament.access import SYSTEM
from tournament.actions.calendar import plan_calendar
from tournament.actions.leagues import create_league
from tournament.actions.roster import add_bots
from tournament.amounts import read_interval, read_points, read_points_list
from tournament.competition.calendar import Calendar
from tournament.competition.declaring import Setting
from tournament.competition.format import OTHER_GAME, SETTINGS, Settings
from tournament.competition.points import PointsByPlace, Scoring, Tiebreaks
from tournament.management.base import ClubCommand

FLAGS = {setting.flag or setting.key: setting for setting in SETTINGS.values() if not is_dataclass(setting.kind)}
HOW: dict[object, dict[str, Any]] = {
    bool: {"action": "store_true"},
    int: {"type": int},
    PointsByPlace: {"action": "append"},
}


class Command(ClubCommand):
    help = _("Create a league.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("slug", help=_("The league's name in addresses."))
        add("--game", required=True, help=_("One of: %(games)s.") % {"games": ", ".join([*GAMES, OTHER_GAME])})
        add("--game-name", default="", help=_("With --game other: what the game is called, such as Catan."))
        add("--name", default="", help=_("What pages call it. By default, the slug."))
        add("--private", action="store_true", help=_("Only its players, organisers and judges may see it."))
        add("--bots", type=int, default=0, help=_("Enrol this many bots."))

        usual = _("The venue is online if Cantina knows the game's rules, unless the format is free.")
        add = parser.add_argument_group("settings", usual).add_argument
        for flag, setting in FLAGS.items():
            how = HOW.get(setting.kind) or ({"choices": setting.choices} if setting.choices else {})
            add("--" + flag.replace("_", "-"), help=f"{setting.label}. {setting.help}", default=None, **how)

        add = parser.add_argument_group("calendar").add_argument
        add("--first-round", help=_("On the league's own clock, such as 2027-03-25T19:30."))
        add("--time-zone", default="UTC", help=_("Such as Europe/London."))
        add("--every", help=_("Time between rounds, such as 5m, 12h or 7d (the default)."))

    @transaction.atomic
    def handle(self, *args: str, **options: Any) -> None:
        calendar = _calendar(options)
        settings = replace(_settings(options), calendar=calendar, rounds=None if calendar.dates else options["rounds"])
        about = {"name": options["name"], "game_name": options["game_name"], "public": not options["private"]}
        league = create_league(SYSTEM, options["slug"], options["game"], settings, **about)
        if options["bots"]:
            add_bots(SYSTEM, league, options["bots"])
        self.stdout.write(_("Created %(league)s at /leagues/%(slug)s/") % {"league": league.name, "slug": league.slug})
        if calendar.dates and calendar.dates[0] < timezone.now() - calendar.every:
            words = _("The first date, %(date)s, has passed. If its year is wrong, set the dates again under Settings.")
            self.stderr.write(words % {"date": calendar.day_of(calendar.dates[0])})


def _settings(options: dict[str, Any]) -> Settings:
    if options["points"] and options["scheme"] not in (None, "places"):
        raise CommandError(_("--points goes with --scheme places, not %(given)s.") % {"given": options["scheme"]})
    settings = Settings(
        venue="online" if options["game"] in GAMES and options["format"] != "free" else "table",
        table_size=2 if options["format"] == "round-robin" else Settings.table_size,
        scoring=Scoring("places" if options["points"] else "share"),
    )
    for flag, setting in FLAGS.items():
        if (given := options[flag]) is not None:
            settings = setting.put_in(settings, _read(flag, setting, given))
    return settings


def _read(flag: str, setting: Setting, given: Any) -> object:
    if setting.kind == PointsByPlace:
        return tuple(map(read_points_list, given))
    if setting.kind == Tiebreaks:
        return tuple(given.replace(",", " ").split())
    if get_origin(setting.kind) is dict:
        return _json_object(flag, given)
    return read_points(given) if setting.kind is Fraction else given * setting.unit if setting.kind is int else given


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


def _json_object(flag: str, text: str) -> dict[str, Any]:
    try:
        options = json.loads(text)
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        raise CommandError(_("""--%s must be a JSON object, such as '{"hands": 5}'.""") % flag.replace("_", "-"))
    return options
