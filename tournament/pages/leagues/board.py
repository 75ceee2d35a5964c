"""The part of the standings page that is the same for every reader."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby

from tournament.competition.standings import Standing
from tournament.competition.tiebreaks import TIEBREAKS
from tournament.pages.leagues.chart import season_chart
from tournament.pages.leagues.measures import Gap, gap_of
from tournament.pages.leagues.viewing import Viewing
from tournament.queries.people import names_of
from tournament.queries.placings import is_finished, places_in
from tournament.queries.progress import Period, ranks_by_round, winners_by
from tournament.queries.sittings import sittings_of
from tournament.queries.slices import Slice
from tournament.queries.standings import Row, league_table, movement
from tournament.state.finals import champion


@dataclass(frozen=True)
class Entry:
    """A row as the page shows it."""

    row: Row
    values: tuple[Fraction, ...]
    """Of the tie-breaks that have a column of their own."""
    above: Row | None
    tiebreak: Gap | None
    """What parts this row from the one above, if it takes a tie-break."""
    moved: int
    """Places gained since the round before."""

    @property
    def fell(self) -> int:
        return -self.moved


@dataclass(frozen=True)
class Honour:
    """Who topped a month or a year."""

    days: Slice
    link: str
    names: list[str]
    standing: Standing


def board_of(viewing: Viewing) -> dict[str, object]:
    season = viewing.season
    table, moves = league_table(season), movement(season)
    names = {row.standing.player: row.name for row in table.rows}
    columns = [key for key in table.tiebreaks if key != "wins"]
    entries = [
        Entry(
            row,
            tuple(row.standing.tiebreaks[key] for key in columns),
            above,
            gap_of(row.below_by) if row.below_by and row.below_by.by in TIEBREAKS else None,
            moves.get(row.standing.player, 0),
        )
        for above, row in zip((None, *table.rows), table.rows, strict=False)
    ]
    ranks = ranks_by_round(season)
    labels = {number: (viewing.label_of(it), viewing.name_of(it)) for number in ranks for it in [season.rounds[number]]}
    board = viewing.context | {
        "table": table,
        "entries": entries,
        "columns": [TIEBREAKS[key] for key in columns],
        "tiebreaks": [TIEBREAKS[key] for key in table.tiebreaks],
        "by_place": season.settings.scoring.by_place(season.settings.table_size),
        "chart": season_chart(table.rows, ranks, labels),
        "years": _honours(viewing, names) if not viewing.asked.part.by_date else [],
    }
    return board if viewing.asked.part else board | _finals(viewing)


def _finals(viewing: Viewing) -> dict[str, object]:
    season = viewing.season
    if not (last := season.last_finals) or not is_finished(season):
        return {}
    names = names_of(season.players)
    return {
        "champion": names.get(champion(season) or 0),
        "final": sittings_of(season, last, names) if last.stage == "final" else [],
        "finalists": [(place, names[place.player]) for place in places_in(season) if place.finalist],
    }


def _honours(viewing: Viewing, names: Mapping[int, str]) -> list[tuple[Honour | None, list[Honour]]]:
    """Each year's months, latest first. The year has a winner of its own if the season has more years than one."""

    def honour(period: Period) -> Honour:
        link = viewing.link_to(replace(viewing.asked.part, start=period.days.start, end=period.days.end))
        return Honour(period.days, link, [names[winner.player] for winner in period.winners], period.winners[0])

    years = {period.days: honour(period) for period in winners_by(viewing.season, Slice.year_of)}
    months = map(honour, winners_by(viewing.season, Slice.month_of))
    by_year = groupby(months, lambda month: month.days.start and Slice.year_of(month.days.start))
    return [(years.get(year) if year else None, list(its_months)) for year, its_months in by_year]
