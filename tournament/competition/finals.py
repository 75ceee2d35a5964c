"""The cut, and the knockout tables that follow it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil
from random import Random
from typing import Literal

from games.language import gettext_noop as _
from tournament import limits
from tournament.competition.declaring import setting
from tournament.competition.results import Played
from tournament.competition.standings import Standing


@dataclass(frozen=True)
class Finals:
    cut: int = setting(
        0,
        _("Players who go through"),
        "finals",
        help=_("0 means no finals."),
        note="How many players go through. 0 is no finals.",
        bounds=(0, limits.PLAYERS_IN_A_ROUND),
    )
    knockout: bool = setting(False, _("Knockout tables lead to the final"), "finals")
    level: Literal["standings", "ask"] = setting(
        "standings",
        _("If a finals table ends level"),
        "finals",
        note="What decides a table that ends level.",
        choices={"standings": _("Whoever was higher at the cut goes on"), "ask": _("Ask the organiser")},
    )


@dataclass(frozen=True)
class Cut:
    seeds: tuple[int, ...]
    """Those who go through, best first."""
    drawn: tuple[tuple[int, ...], ...] = ()
    """Each group of players who shared a rank, in the order that the draw gave them."""
    left_out: tuple[int, ...] = ()
    """Those who would have gone through, had they been checked in."""


def make_cut(standings: Sequence[Standing], size: int, seed: int) -> Cut:
    """The top of the standings. Shared ranks are drawn, and asking again gives the same draw."""
    order: list[int] = []
    drawn = []
    for _rank, level in groupby(standings, lambda standing: standing.rank):
        if len(order) >= size:
            break
        tied = sorted((standing.player for standing in level), key=lambda player: Random(f"{seed}:{player}").random())
        order += tied
        if len(tied) > 1:
            drawn.append(tuple(tied))
    return Cut(tuple(order[:size]), tuple(drawn))


def knockout_tables(seeds: Sequence[int], table_size: int) -> list[tuple[int, ...]]:
    """Seeds snake across the tables, so that the best meet last. A table of one is a bye."""
    count = ceil(len(seeds) / table_size)
    if table_size == 2:
        count = 1 << (count - 1).bit_length()  # All byes fall in the first round.
    snake = [*range(count), *reversed(range(count))]
    return [tuple(p for at, p in enumerate(seeds) if snake[at % len(snake)] == table) for table in range(count)]


def advancing(tables: int, table_size: int) -> int:
    """How many go on from each table: one, or more where that fills the final."""
    return 1 if tables == 1 else max(1, table_size // tables)


def go_through(table: Played, count: int, precedence: Sequence[int]) -> tuple[int, ...] | None:
    """The best `count` of a table. None when a shared place straddles the line and `precedence` does not part it."""
    count = min(count, len(table.players) - 1)
    place = dict(zip(table.players, table.places, strict=True))

    def merit(player: int) -> tuple[int, int]:
        return place[player], precedence.index(player) if player in precedence else len(precedence)

    order = sorted(table.players, key=merit)
    return None if merit(order[count - 1]) == merit(order[count]) else tuple(order[:count])
