"""Where a season's finals stand."""

from tournament.competition.finals import Cut, go_through, make_cut
from tournament.state.rounds import Round, Table
from tournament.state.season import Season


def cut_as_it_stands(season: Season, among: frozenset[int]) -> Cut:
    standings = [standing for standing in season.standings if standing.player in among]
    return make_cut(standings, season.settings.finals.cut, season.seed)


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
