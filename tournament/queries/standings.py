"""The league table. Pages, the API, exports and commands all show this one."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from tournament.competition.points import Scoring
from tournament.competition.standings import Parting, Standing, parting, rank_players
from tournament.competition.tiebreaks import Tiebreak
from tournament.errors import NotFound
from tournament.models import League
from tournament.queries.people import names_of
from tournament.queries.slices import Slice, sliced, undated_games
from tournament.state.season import Season

EXTRAS: dict[str, Callable[[Standing], float]] = {
    "average": lambda standing: float(standing.average),
    "qualified": lambda standing: not standing.needs,
    "games_needed": lambda standing: standing.needs,
    "attendance": lambda standing: float(standing.attendance),
}
"""What a row has only in leagues whose scoring calls for it."""


@dataclass(frozen=True)
class Row:
    standing: Standing
    name: str
    dropped: bool
    disputed: bool
    """Whether one of the player's tables is under dispute."""
    below_by: Parting | None
    """What puts the row above ahead of this one. None at the top, and within a shared rank."""

    def as_json(self, extras: Collection[str] = ()) -> dict[str, Any]:
        standing = self.standing
        return {
            "rank": standing.rank,
            "player": standing.player,
            "name": self.name,
            "points": float(standing.points),
            "played": standing.played,
            **{key: float(value) for key, value in standing.tiebreaks.items()},
            "adjustment": float(standing.adjustment),
            "dropped": self.dropped,
            "disputed": self.disputed,
            **{key: EXTRAS[key](standing) for key in extras},
        }


@dataclass(frozen=True)
class LeagueTable:
    revision: int
    tiebreaks: tuple[Tiebreak, ...]
    rows: tuple[Row, ...]
    waiting: int
    """Results that have been entered but not confirmed, and so count nowhere."""
    extras: tuple[str, ...] = ()
    """Keys of `EXTRAS`."""
    undated: int | None = None
    """In a range of dates: the results that it leaves out for having none."""

    def as_json(self, start: int = 0, stop: int | None = None) -> dict[str, Any]:
        results = [row.as_json(self.extras) for row in self.rows[start:stop]]
        left_out = {} if self.undated is None else {"undated": self.undated}
        return {"revision": self.revision, "waiting": self.waiting, **left_out, "results": results, "next": None}


def league_table(season: Season, through: int | None = None) -> LeagueTable:
    """`through` leaves out the rounds after that one."""
    standings = standings_through(season, through)
    names, order = names_of(season.players), season.settings.scoring.tiebreaks
    disputed = {player for key in season.disputed for player in season.tables[key].players}
    rows = tuple(
        Row(
            standing,
            names[standing.player],
            dropped=standing.player in season.dropped,
            disputed=standing.player in disputed,
            below_by=parting(standings[max(index - 1, 0)], standing, order),
        )
        for index, standing in enumerate(standings)
    )
    waiting = sum(1 for table in season.tables.values() if table.reports and not table.settled)
    return LeagueTable(season.revision, order, rows, waiting, _extras(season.settings.scoring))


def sliced_table(league: League, season: Season, part: Slice, through: int | None = None) -> LeagueTable:
    table = league_table(sliced(league, season, part), through)
    return replace(table, undated=undated_games(league, season, part)) if part.by_date else table


def _extras(scoring: Scoring) -> tuple[str, ...]:
    averages = ("average", "qualified", "games_needed") if scoring.rank_by == "average" or scoring.min_games else ()
    return (*averages, "attendance") if scoring.attendance else averages


def find_row(season: Season, table: LeagueTable, player: int) -> Row:
    """An entry that was merged leads to the player that it became."""
    player = season.now_known_as(player)
    for row in table.rows:
        if row.standing.player == player:
            return row
    if player in season.guests:
        raise NotFound(_("That player is a guest, and guests are not ranked."))
    raise NotFound(_("That player is not in these standings."))


def standings_through(season: Season, round: int | None) -> tuple[Standing, ...]:
    return season.standings if round is None else rank_players(season.scoresheet(round))


def scored_rounds(season: Season) -> list[int]:
    """The rounds that have added a result to the league table."""
    rounds = season.rounds_in_order(finals=False)
    return [round.number for round in rounds if any(table.played for table in season.tables_of(round))]


def movement(season: Season) -> Mapping[int, int]:
    """The places that each player has gained since the round before the latest. Newcomers have no entry."""
    rounds = scored_rounds(season)
    if len(rounds) < 2:
        return {}
    before = {standing.player: standing.rank for standing in standings_through(season, rounds[-2]) if standing.played}
    return {now.player: before[now.player] - now.rank for now in season.standings if now.player in before}
