"""Whether a league's settings make sense for its game."""

from dataclasses import replace
from fractions import Fraction
from typing import Any, get_args
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.utils.translation import gettext as _

from games.illegal import IllegalMove
from games.registry import GAMES
from tournament import limits
from tournament.actions.inputs import check_between, check_game, check_points
from tournament.competition.format import SETTINGS, Settings
from tournament.competition.points import Scoring, Tiebreak
from tournament.errors import Invalid
from tournament.state.season import seats_allowed, table_sizes


def check_zone(zone: str) -> None:
    try:
        ZoneInfo(zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        words = _("“%(zone)s” is not a time zone. Use a name such as Europe/London.")
        raise Invalid(words % {"zone": zone[:60]}, "time_zone") from None


def checked_settings(game: str, settings: Settings) -> Settings:
    """The settings with the game's options filled in."""
    check_game(game)
    if game not in GAMES and settings.venue == "online":
        raise Invalid(_("Only a game whose rules Cantina knows can be played online."), "venue")
    if settings.free and settings.venue == "online":
        raise Invalid(_("A free league is played at real tables, since nobody is seated."), "format")
    _check_bounds(settings)
    _check_tables(game, settings)
    _check_scoring(settings.scoring)
    check_zone(settings.calendar.zone)
    if game in settings.game_options:
        raise Invalid(_("The options of the league's own game go in “options”."), "game_options")
    others = {other: _checked_options(other, given, "game_options") for other, given in settings.game_options.items()}
    return replace(settings, options=_checked_options(game, settings.options, "options"), game_options=others)


def _checked_options(game: str, options: dict[str, Any], field: str) -> dict[str, Any]:
    if game not in GAMES:
        if options or field != "options":
            raise Invalid(_("A game that is played by results has no options."), field)
        return {}
    try:
        return GAMES[game].check_options(options)
    except IllegalMove as error:
        raise Invalid(str(error), field) from None


def _check_bounds(settings: Settings) -> None:
    check_between(len(settings.calendar.dates), 0, limits.PLANNED_ROUNDS, "dates")
    for setting in SETTINGS.values():
        value = setting.value_in(settings)
        if isinstance(value, Fraction):
            check_points(value, setting.name)
        if setting.bounds:
            check_between(value, *setting.bounds, setting.name)


def _check_tables(game: str, settings: Settings) -> None:
    fewest, most = seats_allowed(game)
    check_between(settings.table_size, fewest, most, "table_size")
    check_between(settings.largest_table, settings.table_size, most, "largest_table")
    if settings.format == "round-robin" and settings.table_size != 2:
        raise Invalid(_("A round robin needs tables of two."), "format")
    finals, largest = settings.finals, table_sizes(game, settings).largest
    if finals.cut:
        check_between(finals.cut, fewest, limits.PLAYERS_IN_A_ROUND, "cut")
    if finals.cut > largest and not finals.knockout:
        words = _("One final table seats at most %(most)s. Cut to fewer players, or choose knockout tables.")
        raise Invalid(words % {"most": largest}, "cut")


def _check_scoring(scoring: Scoring) -> None:
    sizes = [len(points) for points in scoring.places]
    if len(set(sizes)) < len(sizes) or not all(2 <= size <= limits.SEATS_AT_A_TABLE for size in sizes):
        words = _("Give one list of points for each table size, with 2 to %(most)s numbers in it.")
        raise Invalid(words % {"most": limits.SEATS_AT_A_TABLE}, "points")
    for points in scoring.places:
        for value in points:
            check_points(value, "points")
    for index, key in enumerate(scoring.tiebreaks):
        if key not in get_args(Tiebreak):
            words = _("“%(key)s” is not a tie-break. Choose from %(keys)s.")
            raise Invalid(words % {"key": key[:40], "keys": ", ".join(get_args(Tiebreak))}, "tiebreaks")
        if key in scoring.tiebreaks[:index]:
            raise Invalid(_("The tie-break “%(key)s” is listed twice.") % {"key": key}, "tiebreaks")
