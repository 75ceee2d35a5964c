"""Which of a file's games the league has already, and which of an earlier import's have gone from the sheet.

A game that has a round and a table number is the one stored there. Any other is known by what it is: its day or round,
its game, its players and its result. Each stored game stands for only one of the file's, so identical games all count.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from tournament.competition.results import Result
from tournament.files.imports.games import LeagueGames
from tournament.files.imports.matching import Identity
from tournament.files.imports.memory import Fingerprint, Key, short_hash
from tournament.files.sheets.people import Person
from tournament.files.sheets.results import Results
from tournament.files.sheets.tables import Table
from tournament.models import Import
from tournament.state import rounds as stored
from tournament.state.season import Season

Occasion = int | date | None
"""A round's number, or a day."""


@dataclass(frozen=True, slots=True)
class Likeness:
    company: Hashable
    """When it was played, what, and by whom."""
    places: Hashable
    scores: Hashable | None
    id: int
    """A hash of whatever the sheet calls it. 0 for nothing."""


def id_of(table: Table) -> int:
    where = table.lines[0].where
    return short_hash((where.round, where.table, *where.ids)) if where.round or where.table or any(where.ids) else 0


class Pairing:
    def __init__(
        self,
        season: Season,
        results: Results,
        who: Mapping[Person, Identity],
        games: LeagueGames,
        earlier: Sequence[Import],
        file: Fingerprint,
    ) -> None:
        self._season, self._who, self._games, self._file = season, who, games, file
        self._earlier = sorted((made for made in earlier if made.tables), key=lambda made: not file.continues(made))
        self._ids: dict[Key, int] = {}
        for made in self._earlier:
            for round, number, hashed in made.tables:
                if (round, number) in season.tables:
                    self._ids.setdefault((round, number), hashed)
        self._occasions: dict[Table, Occasion] = {table: table.played_on for table in results.logged}
        self.found: dict[Table, stored.Table] = {}
        for each in results.rounds:
            for table in each.tables:
                if not table.numbered:
                    self._occasions[table] = each.number
                elif seated := season.tables.get((each.number, table.number)):
                    self.found[table] = seated
        self._rounds = {each.number for each in results.rounds}
        self._taken = {seated.key for seated in self.found.values()}
        self._mine: dict[Table, Likeness] = {}
        self._theirs: dict[Key, list[Likeness]] = {}
        if season.tables and self._occasions:
            self._pair()
        self.sheets = [made for made in self._earlier if self._is_this_sheet(made)]
        """The earlier imports of the same sheet."""

    def is_imported(self, seated: stored.Table) -> bool:
        return seated.key in self._ids

    def gone(self) -> list[stored.Table]:
        keys = dict.fromkeys((round, number) for made in self.sheets for round, number, _id in made.tables)
        left = (self._season.tables.get(key) for key in keys if key not in self._taken)
        return [seated for seated in left if seated and seated.result]

    def doubtful(self) -> list[Table]:
        """Games that are just like those of another sheet, and have no date to prove it."""
        ours = {(round, number) for made in self.sheets for round, number, _id in made.tables}
        return [
            table
            for table, seated in self.found.items()
            if self._occasions.get(table, 0) is None and seated.key not in ours
        ]

    def forget_likenesses(self) -> None:
        """The file's games outside rounds are all new."""
        self.found = {it: seated for it, seated in self.found.items() if isinstance(self._occasions.get(it, 0), int)}
        self.sheets = []

    def _pair(self) -> None:
        self._mine = {table: self._of_file(table, occasion) for table, occasion in self._occasions.items()}
        in_file, companies = {it.id for it in self._mine.values()}, {it.company for it in self._mine.values()}
        for key in dict.fromkeys([*self._ids, *self._season.tables]):
            if key not in self._taken and (likenesses := self._of_league(self._season.tables[key])):
                self._theirs[key] = likenesses
        theirs = [(key, it) for key, each in self._theirs.items() for it in each if it.company in companies]
        # Ids that are still in the file may have shifted to other rows. One that has left it was another game's.
        unnamed = [(key, it) for key, it in theirs if not it.id or it.id in in_file or self._is_dated(key, it)]
        self._match(theirs, lambda it: (it.company, it.places, it.scores, it.id))
        self._match_results(unnamed, lambda it: True)
        self._match_results(theirs, lambda it: not it.id)
        # In a round the same players are the same table, whatever its result. So they are at one that has none yet.
        self._match([(key, it) for key, it in theirs if key[0] in self._rounds or not it.places], lambda it: it.company)

    def _match_results(self, candidates: list[tuple[Key, Likeness]], wanted: Callable[[Likeness], bool]) -> None:
        """Places alone agree with the same places and any scores."""
        self._match(candidates, lambda it: (it.company, it.places, it.scores), wanted)
        self._match([(key, it) for key, it in candidates if not it.scores], lambda it: (it.company, it.places), wanted)
        self._match(candidates, lambda it: (it.company, it.places), lambda it: wanted(it) and not it.scores)

    def _match(
        self,
        candidates: Iterable[tuple[Key, Likeness]],
        mark: Callable[[Likeness], Hashable],
        wanted: Callable[[Likeness], bool] = bool,
    ) -> None:
        waiting: dict[Hashable, deque[Key]] = defaultdict(deque)
        for key, likeness in candidates:
            if key not in self._taken:
                waiting[mark(likeness)].append(key)
        for table, likeness in self._mine.items() if waiting else ():
            queue = waiting.get(mark(likeness)) if table not in self.found and wanted(likeness) else None
            while queue and queue[0] in self._taken:
                queue.popleft()
            if queue:
                self.found[table] = self._season.tables[queue[0]]
                self._taken.add(queue.popleft())

    def _is_dated(self, key: Key, likeness: Likeness) -> bool:
        """The same scores on the same day are the same game, under any id."""
        return key[0] in self._rounds or bool(likeness.scores and self._season.rounds[key[0]].played_on)

    def _of_file(self, table: Table, occasion: Occasion) -> Likeness:
        players = [self._who[person] for person in table.people]
        title = None if isinstance(occasion, int) else self._games.title(table.game_name)
        return _likeness((occasion, title), players, table.result, id_of(table))

    def _of_league(self, seated: stored.Table) -> list[Likeness]:
        """A sheet may have the result as it was played, or as a ruling left it."""
        if seated.round in self._rounds:
            when: Hashable = (seated.round, None)
        elif seated.logged or seated.key in self._ids:
            when = (self._season.rounds[seated.round].played_on, self._games.title_of(self._season.game_at(seated)))
        else:
            return []
        results = [seated.confirmed or seated.agreed, *([seated.result] if seated.rulings and seated.result else [])]
        return [_likeness(when, seated.players, result, self._ids.get(seated.key, 0)) for result in results]

    def _is_this_sheet(self, made: Import) -> bool:
        """It has most of the earlier file's rows, or at least half of its games, perhaps with other results."""
        if self._file.continues(made):
            return True
        keys = [(round, number) for round, number, _id in made.tables if (round, number) in self._season.tables]
        paired = sum(key in self._taken for key in keys)
        if 2 * paired < len(keys) and len(keys) <= len(self._mine) and self._file.is_headed_like(made):
            unpaired = {(it.company, it.id) for table, it in self._mine.items() if table not in self.found}
            for key in (key for key in keys if key not in self._taken):
                told = self._season.rounds[key[0]].played_on or self._ids[key]
                paired += bool(told) and any((it.company, it.id) in unpaired for it in self._theirs.get(key, ()))
        return bool(keys) and 2 * paired >= len(keys)


def _likeness(when: Hashable, players: Sequence[Identity], result: Result | None, id: int) -> Likeness:
    places = result and frozenset(zip(players, result.places, strict=True))
    ratios = result and result.scores and (score.as_integer_ratio() for score in result.scores)
    scores = frozenset(zip(players, ratios, strict=True)) if ratios else None
    return Likeness((when, frozenset(players)), places, scores, id)
