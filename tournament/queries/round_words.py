"""What people call a round or a table. Logged games go by their day, never by the number of its round."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from tournament.state.rounds import day_of_round, is_logged


def round_name(round: int) -> str:
    """Such as "round 3" or "25 March 2027". It fits in the middle of a sentence."""
    if not is_logged(round):
        return _("round %(round)s") % {"round": round}
    day = day_of_round(round)
    return date_format(day, "j F Y") if day else _("the undated games")


def table_name(round: int, table: int) -> str:
    """Such as "table 2 of round 3" or "game 2 of 25 March 2027"."""
    if not is_logged(round):
        return _("table %(table)s of round %(round)s") % {"table": table, "round": round}
    if day_of_round(round) is None:
        return _("undated game %(table)s") % {"table": table}
    return _("game %(table)s of %(day)s") % {"table": table, "day": round_name(round)}


def short_table_name(round: int, table: int) -> str:
    """For where the round is plain to see."""
    return (_("game %(table)s") if is_logged(round) else _("table %(table)s")) % {"table": table}
