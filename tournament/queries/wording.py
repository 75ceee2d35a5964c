"""Words that pages, mail and feeds share."""

from collections.abc import Mapping
from fractions import Fraction

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from tournament.log.league_events import RulingMade
from tournament.queries.round_words import table_name
from tournament.state.ruling_kinds import KINDS


def points_in_words(value: Fraction, decimals: int = 2) -> str:
    """Rounded for reading, with no trailing zeros."""
    return f"{float(round(value, decimals)):.{decimals}f}".rstrip("0").rstrip(".")


def ruling_title(terms: RulingMade, names: Mapping[int, str]) -> str:
    player, points = names.get(terms.player or 0), points_in_words(abs(terms.points or Fraction()))
    sentence = _(KINDS[terms.kind].sentence)
    where = table_name(terms.round or 0, terms.table or 0)
    told = sentence % {"where": where, "player": player, "points": points}
    return str(capfirst(told)) if sentence.startswith("%(where)s") else told
