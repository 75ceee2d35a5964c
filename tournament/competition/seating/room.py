"""A brief made ready for the searches: the players numbered from 0, and every concern priced."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, groupby
from math import comb
from random import Random

import numpy as np

from .brief import Brief
from .prices import SCORE_GROUP, SMALL_TABLE, WISH, Prices, Tables
from .shape import shape_of
from .shares import Shares

PLACES_FOR_FAIRNESS = 12  # Shared between the others at the table.


class Room:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.shape = shape_of(brief)
        self.shares = Shares(brief.history)
        self.chance = Random(f"{brief.seed}:{len(brief.history)}")
        # Before the first result a Swiss league's order means nothing, so its first round is drawn too.
        all_level = not brief.history and len({brief.points.get(player) for player in brief.players}) == 1
        self.by_standings = brief.format == "swiss" and not (brief.points and all_level)
        self.players = list(brief.players)
        if not self.by_standings:
            self.players = self.chance.sample(sorted(brief.players), len(brief.players))
        elif brief.points:
            # Tie-breaks would herd together players who have had the same luck, such as a bye.
            groups = [sorted(level) for _points, level in groupby(brief.players, brief.points.get)]
            self.players = [player for level in groups for player in self.chance.sample(level, len(level))]
        self._numbers = {player: number for number, player in enumerate(self.players)}
        self.held = {self._numbers[player]: table for player, table in brief.held_at(len(self.shape.tables)).items()}
        self.prices = Prices.for_strangers(len(self.players))
        self._price_history()
        if self.by_standings:
            self._price_standings()
        self._price_wishes()

    def numbered(self, players: Iterable[int]) -> list[int]:
        """The numbers of those who are here, each once."""
        return [self._numbers[player] for player in dict.fromkeys(players) if player in self._numbers]

    def price(self, tables: Tables) -> int:
        """Near zero for a round without fault: a missed reward for sitting together counts against it."""
        rewards = sum(comb(players, 2) for players in Counter(self.held.values()).values())
        return self.prices.of(tables) + WISH * rewards

    def left_out(self, tables: Tables) -> list[int]:
        return sorted(set(range(len(self.players))).difference(*tables))

    def queue_for_byes(self, rather: Sequence[int] = ()) -> list[int]:
        """Everyone by their turn for a bye; within a turn `rather`, then regulars, then the foot of the standings."""
        preferred = set(rather)
        ranks = {player: rank for rank, player in enumerate(self.brief.players if self.by_standings else self.players)}

        def place(number: int) -> tuple[object, ...]:
            player = self.players[number]
            turn, attended = self.shares.turn_for_bye(player), self.shares.attended[player]
            return turn, number not in preferred, -attended, -ranks[player]

        return sorted(range(len(self.players)), key=place)

    def _price_history(self) -> None:
        for seating in self.brief.history:
            if any(tables := [self.numbered(table) for table in seating.tables]):
                self.prices.add_meetings(tables)
        self.prices.small[:-1] = [round(SMALL_TABLE * self.shares.small_tables[player]) for player in self.players]

    def _price_standings(self) -> None:
        ranks = groups = np.arange(len(self.players))
        if self.brief.points:
            points = [self.brief.points.get(player, 0) for player in self.players]
            groups = np.cumsum([mine != above for mine, above in zip(points, points[:1] + points, strict=False)])
        apart_in_groups, apart_in_rank = np.subtract.outer(groups, groups), np.subtract.outer(ranks, ranks)
        self.prices.bias[:-1, :-1] = SCORE_GROUP * apart_in_groups**2 + apart_in_rank**2
        # A turn at a small table is worth sitting a few places away from one's own in the standings.
        groups_a_place = (groups[-1] + 1) / len(ranks)
        self.prices.small[:] *= 1 + int(SCORE_GROUP * (PLACES_FOR_FAIRNESS * groups_a_place) ** 2 / SMALL_TABLE)
        if self.shape.seats > 2:
            # At large tables everyone has soon met, and from then on the standings should decide.
            self.prices.met.clip(max=1, out=self.prices.met)

    def _price_wishes(self) -> None:
        """Holding is priced as who must and must not share a table; the tables get their numbers afterwards."""
        for group in self.brief.apart:
            self.prices.set_bias(combinations(self.numbered(group), 2), WISH)
        for pair in combinations(self.held, 2):
            self.prices.set_bias([pair], -WISH if self.held[pair[0]] == self.held[pair[1]] else WISH)
