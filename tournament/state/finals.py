"""Where a season's finals stand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tournament.competition.finals import Cut, go_through, make_cut
from tournament.competition.standings import Standing, rank_players
from tournament.state.rounds import Round, Table
from tournament.state.season import Season


@dataclass(frozen=True)
class Misseating:
    """A round of the finals that was seated by results which have changed since."""

    round: Round
    due: Cut | None
    """Who should be in it. None while the round before is undecided again."""
    wrongly_in: tuple[int, ...] = ()
    wrongly_out: tuple[int, ...] = ()


def cut_as_it_stands(season: Season, among: frozenset[int]) -> Cut:
    return _cut(season, season.standings, among, season.settings.finals.cut)


def contenders(season: Season) -> frozenset[int]:
    """Whom the cut would be made among now. Online finals follow the last round at once, whoever will miss a date."""
    return season.active if season.online else season.available


def possible_cuts(season: Season) -> list[tuple[int, ...]]:
    """The finalists if everyone comes; and, when the finals are next, the finalists among those who are here."""
    are_next = season.draft.stage != "league" if season.draft else season.has_all_its_rounds
    usual = cut_as_it_stands(season, season.active).seeds
    return [usual, cut_as_it_stands(season, contenders(season)).seeds if are_next and not season.last_finals else usual]


def _cut(season: Season, standings: Sequence[Standing], among: frozenset[int], size: int) -> Cut:
    cut = make_cut([standing for standing in standings if standing.player in among], size, season.seed)
    if not (absent := season.active - among):
        return cut
    order = make_cut(standings, len(standings), season.seed).seeds
    above = order[: order.index(cut.seeds[-1])] if cut.seeds and len(cut.seeds) == size else order
    return replace(cut, left_out=tuple(player for player in above if player in absent))


def through_from(season: Season, table: Table) -> tuple[int, ...] | None:
    """Who goes on from a finals table, or wins the final. None until there is a result with no tie to decide."""
    round = season.rounds[table.round]
    if not table.played:
        return () if table.settled else None
    by_seed = round.cut.seeds if round.cut and season.settings.finals.level == "standings" else ()
    return go_through(table.played, round.advancing, table.precedence or by_seed)


def ties_to_decide(season: Season) -> list[Table]:
    """Finals tables that ended level, on which the organiser must be asked."""
    tables = (table for round in season.rounds_in_order(finals=True) for table in season.tables_of(round))
    return [table for table in tables if table.played and through_from(season, table) is None]


def survivors(season: Season, round: Round) -> tuple[int, ...] | None:
    """Who is left after a finals round, best seed first. None while a table is undecided."""
    left = set(round.byes)
    for table in season.tables_of(round):
        if (through := through_from(season, table)) is None:
            return None
        left.update(through)
    seeds = round.cut.seeds if round.cut else ()
    return (*(player for player in seeds if player in left), *sorted(left.difference(seeds)))


def awaited(season: Season) -> list[Table]:
    """Tables without an outcome that may decide who is in the next finals round.

    A logged game is not waited for, or one player could hold up the finals with a game that nobody confirms.
    """
    rounds = [last] if (last := season.last_finals) else season.numbered_rounds
    return [table for round in rounds for table in season.unsettled(round)]


def champion(season: Season) -> int | None:
    """The one player left after the finals, or the only one of those left who has not dropped."""
    left = (survivors(season, last) if (last := season.last_finals) else None) or ()
    if len(left) > 1:
        left = tuple(player for player in left if player not in season.dropped)
    return left[0] if len(left) == 1 else None


def misseated(season: Season) -> Misseating | None:
    """The earliest round of the finals that has other players than the results now send there."""
    finals = season.rounds_in_order(finals=True)
    for before, round in zip([None, *finals], finals, strict=False):
        if round.cut is None:
            continue
        seated = set(round.byes).union(*(table.players for table in season.tables_of(round)))
        eligible = season.active.union(round.cut.seeds)
        if before is None:
            due = _cut_again(season, round, round.cut, (round.among & eligible).difference(round.cut.left_out))
        elif (left := survivors(season, before)) is None:
            return Misseating(round, None)
        else:
            due = Cut(tuple(player for player in left if player in eligible))
        # Seats that an organiser changed by hand are no mistake, so the results are held against the draft too.
        if set(due.seeds) not in (seated, set(round.cut.seeds)):
            missing = tuple(player for player in due.seeds if player not in seated)
            return Misseating(round, due, tuple(sorted(seated.difference(due.seeds))), missing)
    return None


def _cut_again(season: Season, round: Round, cut: Cut, among: frozenset[int]) -> Cut:
    """Only a ruling on the league stage reopens a cut. Games played since do not, and nor does new scoring."""
    finals = {each.number for each in season.rounds_in_order(finals=True)}
    since = (each for each in season.rulings.values() if (each.reversal or each.reason).revision > round.revision)
    if all(ruling.terms.round in finals for ruling in since):
        return cut
    before = season.rounds_through(round.number)[:-1]
    standings = rank_players(season.scoresheet(before[-1].number if before else 0))
    return _cut(season, standings, among.union(cut.seeds), len(cut.seeds))
