"""Why one player stands where they do."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from tournament.competition.standings import parting
from tournament.competition.tiebreaks import TIEBREAKS
from tournament.pages.leagues.measures import Gap, gap_of
from tournament.pages.leagues.viewing import Asked, Viewing
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import find_league
from tournament.queries.people import names_of
from tournament.queries.progress import ranks_by_round
from tournament.queries.sittings import Outing, adjustments_of, outings_of
from tournament.queries.standings import LeagueTable, Row, find_row, league_table
from tournament.queries.table_games import titles_of
from tournament.state.rounds import Round


@require_safe
def standing(request: HttpRequest, slug: str, player: int) -> HttpResponse:
    viewing = Viewing.of(find_league(actor_of(request), slug), Asked.of(request))
    if player in viewing.whole.guests:
        return redirect("player", player)
    explain = Explainer(viewing)
    context = explain(find_row(viewing.season, explain.table, player))
    return render(request, "leagues/standing.html", context | {"tab": "standings"})


class Explainer:
    """Works out once what all the explanations of one table share."""

    def __init__(self, viewing: Viewing) -> None:
        season = viewing.season
        self.viewing, self.table = viewing, league_table(season)
        self.names, self.ranks = names_of(season.players), ranks_by_round(season)
        games = set(map(season.game_at, season.tables.values()))
        self.titles = titles_of(viewing.league, games) if len(games) > 1 else {}

    def __call__(self, row: Row) -> dict[str, object]:
        viewing, season, table = self.viewing, self.viewing.season, self.table
        player, rank, rounds = row.standing.player, row.standing.rank, viewing.whole.rounds
        above = next((other for other in reversed(table.rows) if other.standing.rank < rank), None)
        below = next((other for other in table.rows if other.standing.rank > rank), None)
        outings, attendance = outings_of(season, player, self.names), season.settings.scoring.attendance
        return viewing.context | {
            "row": row,
            "table": table,
            "neighbours": [pair for pair in (_compared(table, above, row), _compared(table, row, below)) if pair],
            "level": [other.name for other in table.rows if other.standing.rank == rank and other is not row],
            "values": [(TIEBREAKS[key], row.standing.tiebreaks[key]) for key in table.tiebreaks],
            "outings": [(outing, viewing.label_of(outing.round), self._title(outing)) for outing in outings],
            "adjustments": [
                (terms, viewing.label_of(rounds[terms.round]) if terms.round in rounds else "–", reason)
                for terms, reason in adjustments_of(season, player)
            ],
            "days": int(row.standing.attendance / attendance) if attendance else 0,
            "ranks": [(self._stop(rounds[at]), it[player]) for at, it in self.ranks.items() if player in it],
        }

    def _stop(self, round: Round) -> str:
        return self.viewing.label_of(round) if self.viewing.goes_by_date(round) else self.viewing.name_of(round)

    def _title(self, outing: Outing) -> str:
        return self.titles.get(self.viewing.season.game_at(outing.sitting.table), "") if outing.sitting else ""


def _compared(table: LeagueTable, above: Row | None, below: Row | None) -> tuple[Row, Row, Gap] | None:
    if above and below and (parted := parting(above.standing, below.standing, table.tiebreaks)):
        return above, below, gap_of(parted)
    return None
