"""What the commands that print or export a table share."""

from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from tournament.queries.slices import Slice


def add_slice_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--from", dest="start", metavar="DATE", help=_("Only games played on that day or later, such as 2027-03-01."))
    add("--to", dest="end", metavar="DATE", help=_("Only games played on that day or earlier."))
    add("--game", help=_("Only tables of this game, such as sabacc."))
    add("--game-name", metavar="NAME", help=_("Only tables of the game with this name, such as Catan."))


def slice_in(options: Mapping[str, Any]) -> Slice:
    return Slice.read(options["start"], options["end"], options["game"], options["game_name"])


def in_columns(lines: Sequence[Sequence[str]]) -> Iterator[str]:
    """Each line ends with a name, so that wide characters cannot push the figures out of line."""
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for *cells, name in lines:
        yield "  ".join([*map(str.rjust, cells, widths), name])
