"""What the history calls each of a league's settings."""

from django.utils.translation import gettext_lazy as _

from tournament.competition.format import Settings

LABELS = {
    "venue": _("where it is played"),
    "format": _("who sits with whom"),
    "table_size": _("table size"),
    "largest_table": _("largest table"),
    "rounds": _("number of rounds"),
    "options": _("the game's options"),
    "game_options": _("other games' options"),
    "low_wins": _("which score wins"),
    "logged_games": _("whether players log games"),
    "scoring": _("scoring (for the whole season)"),
    "calendar": _("dates"),
    "finals": _("finals"),
    "reminder_hours": _("when reminders go"),
    "check_in_minutes": _("when check-in opens"),
    "round_minutes": _("time for a round"),
    "confirm_minutes": _("time to object to a result"),
    "turn_seconds": _("time for a turn"),
    "on_timeout": _("the rule for slow turns"),
    "overdue": _("the rule for unfinished games"),
}


def changed_settings(before: Settings, after: Settings) -> str:
    return ", ".join(str(label) for name, label in LABELS.items() if getattr(before, name) != getattr(after, name))
