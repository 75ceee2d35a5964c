"""Gathering a sheet's lines into games. Where it is not certain who sat together, that is asked."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from tournament.files.sheets import labels, teams
from tournament.files.sheets.contents import holds_names
from tournament.files.sheets.duels import merge_sides
from tournament.files.sheets.headings import Field
from tournament.files.sheets.layout import Layout
from tournament.files.sheets.lines import Line
from tournament.files.sheets.offers import grid_choices, role_choice
from tournament.files.sheets.options import HouseRules, Parting, ReadOptions
from tournament.files.sheets.problems import Choice, Findings, Problem, quoted

Game = list[Line]
MOST_COLUMNS_ASKED = 3
FEW = 0.1


class Grouping:
    def __init__(self, layout: Layout, options: ReadOptions, house: HouseRules, findings: Findings) -> None:
        self._layout, self._options, self._house, self._findings = layout, options, house, findings
        self._doubts: list[Problem] = []
        self._order: dict[Line, int] = {}

    def games(self, lines: list[Line]) -> list[Game]:
        """Those that are beyond doubt, in the order of the sheet."""
        layout = self._layout
        if layout.row_is_a_game:
            games = _split(lines, lambda line: line.row.number)
            return merge_sides(games, layout, self._options, self._findings) if layout.one_sided else games
        self._order = {line: at for at, line in enumerate(lines)}
        groups = _split(lines, lambda line: (line.where.round, line.where.table, line.where.ids))
        games = [game for group in groups for part in self._by_occasion(group) for game in self._cut(part)]
        games.sort(key=lambda game: self._order[game[0]])
        teams.check_games(layout, games)
        if questions := list(self._parting_columns(games))[:MOST_COLUMNS_ASKED]:
            self._doubts, games = questions, []
        for doubt in self._doubts:
            self._findings.problem(doubt.cause, doubt.spot, *doubt.choices)
        return [] if self._doubts and not layout.identifies_games else games

    def _by_occasion(self, group: Game) -> list[Game]:
        """Parts rows by their game's name, day and time, unless each player has noted a time of their own."""
        first = group[0].where
        if all(line.where.moment == first.moment and line.where.game_name == first.game_name for line in group):
            return [group]
        if (first.table or first.ids or self._layout.numbers_games) and not self._layout.exported:
            name = next((line.where.game_name for line in group if line.where.game_name), "")
            dated = next((line.where for line in group if line.where.moment), first)
            for where in (line.where for line in group):
                where.game_name = where.game_name or name
                where.day, where.moment = (where.day, where.moment) if where.moment else (dated.day, dated.moment)
        parts = _split(group, lambda line: line.where.game_name.casefold())
        parts = [day for part in parts for day in _finer(part, _day_of, sure=not first.round or _repeats(part))]
        return [moment for part in parts for moment in _finer(part, lambda line: line.where.moment, sure=False)]

    def _cut(self, group: Game) -> list[Game]:
        """Rows that nothing tells apart may still be several games, one after another."""
        layout, where, answer = self._layout, group[0].where, self._options.rows
        repeats, seated = _repeats(group), bool(where.table or any(where.ids) or layout.numbers_games)
        if (
            seated
            and not repeats
            and not layout.games_in_headings
            and (where.round or not where.table or where.ids or layout.exported)
        ):
            return [group]
        cuts = (self._at_marks(group), _at_places(group), _at_names(group), _at_counts(group, layout.head_count))
        marked, placed, named, counted = (
            cut if len(cut) > 1 and all(map(_could_be_a_game, cut)) else [] for cut in cuts
        )
        if layout.games_in_headings:
            marked = placed = named = counted = []
        runs = marked or placed or named or counted
        certain = (marked and (repeats or all(run[0].where.written_anew for run in marked[1:]))) or (
            repeats and (placed or len({frozenset(line.person for line in run) for run in named}) == 1)
        )
        if runs and (answer is Parting.RUNS or (certain and not (layout.round and layout.table))):
            return runs
        in_runs = [Choice("rows", Parting.RUNS, _("They are games one after another, each in rows of its own"))]
        choices = in_runs if runs else []
        if repeats and layout.identifies_games:
            self._doubts += twice(group, choices)
        elif cause := self._doubt(group, bool(runs), seated=seated):
            fits = not repeats and len(group) <= self._house.most(where.game_name)
            choices += [Choice("rows", Parting.TOGETHER, _("They all played one game together"))] if fits else []
            choices += () if layout.identifies_games else grid_choices(layout)
            if answer is not Parting.TOGETHER or not fits:
                self._doubts.append(Problem(cause, group[0].spot(), tuple(choices)))
        return [group]

    def _doubt(self, group: Game, could_be_runs: bool, *, seated: bool) -> str | None:
        if not self._layout.identifies_games and len(group) > 1:
            return _("No column says which rows are one game, as a date, a round or a game's number would.")
        winners = [line for line in group if _is_first(line)]
        tied = len({line.score for line in winners}) == 1 and winners[0].score is not None
        if could_be_runs or (not seated and len(winners) > 1 and len(group) > 3 and not tied):
            return _("These %d rows could be one game, or several.") % len(group)
        if not seated or (self._layout.games_in_headings and not group[0].where.table):
            most = self._house.usual_most(group[0].where.game_name)
            if len(group) > most:
                cause = _("Nothing parts these %(count)d players into tables, and the league's take at most %(most)d.")
                return cause % {"count": len(group), "most": most}
        return None

    def _at_marks(self, group: Game) -> list[Game]:
        """Where rows are not next to each other, or a row says anew where it belongs."""
        runs = [[group[0]]]
        for above, line in pairwise(group):
            if line.where.after_a_gap or line.where.written_anew or self._order[line] != self._order[above] + 1:
                runs.append([])
            runs[-1].append(line)
        return runs

    def _parting_columns(self, games: list[Game]) -> Iterator[Problem]:
        """Columns that are left out, but by which the rows of one game fall into games of their own."""
        header = self._layout.header
        doubtful = [game for game in games if len(game) > 3 and (_repeats(game) or sum(map(_is_first, game)) != 1)]
        for column in self._layout.left_out if doubtful and not self._layout.grid else ():
            if not teams.is_about_teams(header.row.cell(column)) and self._parts(column, doubtful, games):
                naming = not self._layout.game_name and holds_names(header.sample(column))
                roles = (Field.GAME, *[Field.GAME_NAME] * naming, Field.IGNORE)
                yield Problem(
                    _("This column is left out, but seems to part the rows into separate games."),
                    header.spot(column=column),
                    tuple(role_choice(header, column, role) for role in roles),
                )

    def _parts(self, column: int, doubtful: list[Game], games: list[Game]) -> bool:
        allowed = FEW * sum(map(len, games))
        alone, in_blocks, parted = 0, True, False
        for game in games:
            cells = [line.row.cell(column) for line in game]
            sizes = Counter(cells)
            if len(sizes) > 1:
                alone += sum(size for cell, size in sizes.items() if size == 1 or not cell)
                in_blocks &= sum(one != other for one, other in pairwise(cells)) < len(sizes)
                if alone > allowed or (alone and not in_blocks):
                    return False
        for game in doubtful:
            parts = _split(game, lambda line: line.row.cell(column))
            parted |= len(parts) > 1 and all(map(_could_be_a_game, parts))
        return parted


def twice(game: Game, choices: Iterable[Choice] = ()) -> Iterator[Problem]:
    seen: dict[object, Line] = {}
    for line in game:
        if line.person and not line.person.is_bye and (earlier := seen.setdefault(line.person, line)) is not line:
            details = {"name": quoted(line.person.name), "other": earlier.body.header.spot(earlier.row)}
            yield Problem(_("%(name)s is at this table twice: see %(other)s.") % details, line.spot(), tuple(choices))


def _split(lines: Game, key: Callable[[Line], Hashable]) -> list[Game]:
    parts: dict[Hashable, Game] = defaultdict(list)
    for line in lines:
        parts[key(line)].append(line)
    return list(parts.values())


def _finer(group: Game, key: Callable[[Line], Hashable], *, sure: bool) -> list[Game]:
    parts = _split(group, key)
    return parts if sure or sum(len(part) == 1 for part in parts) <= FEW * len(group) else [group]


def _day_of(line: Line) -> object:
    return line.where.day or line.where.moment


def _repeats(group: Game) -> bool:
    people = [line.person for line in group if line.person and not line.person.is_bye]
    return len(set(people)) < len(people)


def _is_first(line: Line) -> bool:
    return line.place == 1 if line.place else line.verdict == labels.WON


def _could_be_a_game(run: Game) -> bool:
    decided = any(map(_is_first, run)) or not all(line.place and line.place > 1.5 for line in run)
    return len(run) > 1 and decided and not _repeats(run)


def _at_places(group: Game) -> list[Game]:
    """Where a place comes again. Without places, at each winner, if winners are listed first."""
    if all(line.place for line in group):
        runs = _at_repeats(group, lambda line: line.place)
        return runs if all(max(line.place or 0 for line in run) == len(run) for run in runs) else []
    return _at_repeats(group, lambda line: _is_first(line) or line) if _is_first(group[0]) else []


def _at_names(group: Game) -> list[Game]:
    return _at_repeats(group, lambda line: line.person or line)


def _at_counts(group: Game, column: int | None) -> list[Game]:
    """Where a game has as many players as its rows say that it had."""
    runs: list[Game] = [[]]
    for line in group:
        if runs[-1] and runs[-1][0].row.cell(column).removesuffix(".0") == str(len(runs[-1])):
            runs.append([])
        runs[-1].append(line)
    return runs


def _at_repeats(group: Game, key: Callable[[Line], Hashable]) -> list[Game]:
    runs: list[Game] = [[]]
    seen: set[Hashable] = set()
    for line in group:
        if key(line) in seen:
            runs.append([])
            seen.clear()
        seen.add(key(line))
        runs[-1].append(line)
    return runs
