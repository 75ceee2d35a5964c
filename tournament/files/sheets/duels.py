"""Sheets in which a row is one player's account of a game, and their opponent may have a row for it too."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _

from tournament.files.sheets.layout import Layout
from tournament.files.sheets.lines import Line
from tournament.files.sheets.options import ReadOptions, Sides
from tournament.files.sheets.people import Person
from tournament.files.sheets.problems import Choice, Findings

MOST_COMPARED = 200


@dataclass(eq=False)
class Account:
    """A game, as far as its rows have told it."""

    lines: list[Line]
    tellers: set[Person | None] = field(default_factory=set)

    def agrees_with(self, other: list[Line]) -> bool:
        mine = {line.person: _outcome(line) for line in self.lines}
        pairs = (pair for line in other for pair in zip(mine[line.person], _outcome(line), strict=True))
        return all(one is None or two is None or one == two for one, two in pairs)

    def add(self, other: list[Line]) -> None:
        self.tellers.add(other[0].person)
        own = next(line for line in self.lines if line.person is other[0].person)
        own.faulty |= other[0].faulty
        own.score, own.place, own.verdict = (
            theirs if ours is None else ours for ours, theirs in zip(_outcome(own), _outcome(other[0]), strict=True)
        )


def merge_sides(rows: list[list[Line]], layout: Layout, options: ReadOptions, findings: Findings) -> list[list[Line]]:
    """Each game once. Two rows are one game if they have the same players on the same occasion, and agree."""
    if options.sides is Sides.SEPARATE:
        return rows
    by_id = len({row[0].where.ids for row in rows}) < len(rows)  # Otherwise the ids are the rows' own.
    accounts: list[Account] = []
    waiting: dict[Hashable, dict[Person | None, dict[Account, None]]] = defaultdict(lambda: defaultdict(dict))
    for row in rows:
        where, teller = row[0].where, row[0].person
        occasion = (where.round, where.table, by_id and where.ids, where.day, where.game_name)
        sides = waiting[occasion, frozenset(line.person for line in row)]
        others = (it for side, told in sides.items() if side is not teller for it in islice(told, MOST_COMPARED))
        if account := next((it for it in others if teller not in it.tellers and it.agrees_with(row)), None):
            account.add(row)
            if len(account.tellers) == len(account.lines):
                del sides[account.lines[0].person][account]
        else:
            accounts.append(Account(row, {teller}))
            sides[teller][accounts[-1]] = None
    merged = [account for account in accounts if len(account.tellers) > 1]
    choices = (
        Choice("sides", Sides.FIRST, _("They are one game, and the earlier row is right")),
        Choice("sides", Sides.SEPARATE, _("Each row is a game of its own")),
    )
    clashes = [pair for sides in waiting.values() for pair in _clashes(list(sides.values()))]
    if options.sides is Sides.FIRST:
        later = {second for _first, second in clashes}
        return [account.lines for account in accounts if account not in later]
    for first, second in clashes:
        cause = _("This row and %s seem to be the two sides of one game, but they disagree.")
        could_be = choices if len(merged) <= len(clashes) or not layout.round else choices[:1]
        findings.problem(cause % layout.header.spot(first.lines[0].row), second.lines[0].spot(), *could_be)
    if merged and not clashes and len(merged) * 2 < len(accounts) and not (layout.round or (layout.ids and by_id)):
        cause = _("Another row tells this game from the other side, but most games have one row. Is it the same game?")
        findings.problem(cause, merged[0].lines[0].spot(), *choices)
    return [account.lines for account in accounts]


def _outcome(line: Line) -> tuple[Any, Any, Any]:
    return line.score, line.place, line.verdict


def _clashes(sides: list[dict[Account, None]]) -> list[tuple[Account, Account]]:
    """Accounts of the same players' game that found no match, the earlier first."""
    unmatched = [told for side in sides if (told := [account for account in side if len(account.tellers) == 1])]
    pairs = (sorted(pair, key=lambda it: it.lines[0].row.number) for pair in zip(*unmatched[:2], strict=False))
    return [(pair[0], pair[1]) for pair in pairs if len(pair) == 2]
