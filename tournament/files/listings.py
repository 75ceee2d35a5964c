"""A league's standings, seatings and results, as rows for a spreadsheet."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from games.registry import GAMES
from tournament.competition.format import OTHER_GAME, TableGame
from tournament.files.sheets.lines import RowType
from tournament.files.sheets.writing import Listing, Value
from tournament.models import League
from tournament.names import fold
from tournament.queries.people import names_of
from tournament.queries.placings import final_placings
from tournament.queries.standings import EXTRAS, league_table
from tournament.queries.table_games import names_of_games
from tournament.state.rounds import Round
from tournament.state.season import Season

RESULT_HEADINGS = (
    "round",
    "date",
    "table",
    "player",
    "score",
    "place",
    "row_type",
    "adjustment",
    "game_name",
    "low_wins",
    "guest",
)


def names_in_files(season: Season) -> dict[int, str]:
    """A different name for each of the league's players. Only an erased player's could be someone else's too."""
    names, taken = names_of(season.players), set()
    distinct = {}
    for player in season.players:
        options = (names[player] if number == 1 else f"{names[player]} ({number})" for number in count(1))
        distinct[player] = next(name for name in options if fold(name) not in taken)
        taken.add(fold(distinct[player]))
    return distinct


def standings(season: Season) -> Listing:
    table = league_table(season)
    rows = (
        [
            row.standing.rank,
            row.name,
            float(row.standing.points),
            row.standing.played,
            *(float(row.standing.tiebreaks[key]) for key in table.tiebreaks),
            float(row.standing.adjustment),
            "yes" if row.dropped else "no",
            *(_cell(EXTRAS[key](row.standing)) for key in table.extras),
        ]
        for row in table.rows
    )
    headings = ["rank", "player", "points", "played", *table.tiebreaks, "adjustment", "dropped", *table.extras]
    return Listing("Standings", headings, rows)


def _cell(value: float) -> Value:
    return ("yes" if value else "no") if isinstance(value, bool) else value


def placings(season: Season) -> Listing:
    rows: list[list[Value]] = [[at.place, name, at.standing.rank] for at, name in final_placings(season).rows]
    return Listing("Placings", ["place", "player", "league_rank"], rows)


def seatings(season: Season) -> Listing:
    """Every published table, whether or not it has been played."""
    names = names_in_files(season)
    rows: list[list[Value]] = []
    for round in season.rounds_in_order():
        when: list[Value] = [None if round.logged else round.number, round.played_on]
        for table in season.tables_of(round):
            for seat, player in enumerate(table.players, start=1):
                rows.append([*when, table.number, seat, names[player], round.stage, table.status])
        rows += ([*when, "bye", None, names[player], round.stage, None] for player in round.byes)
    return Listing("Seatings", ["round", "date", "table", "seat", "player", "stage", "status"], rows)


def results(season: Season, league: League | None = None) -> Listing:
    """All that the standings are made from, as it counts after rulings, in the form that `import_results` reads."""
    names, games = names_in_files(season), _games_in_files(season, league)
    seats = [seat for round in season.rounds_in_order() for seat in _seats(season, round, games)]
    mentioned = {seat["player"] for seat in seats}
    adjustments = season.scoresheet().adjustments
    for player in names:
        if player not in mentioned:
            seats.append({"player": player, "row_type": RowType.ENROLLED})
        if adjustments.get(player):
            seats.append({"player": player, "row_type": RowType.ADJUSTMENT, "adjustment": adjustments[player]})
        if player in season.dropped:
            seats.append({"player": player, "row_type": RowType.DROPPED})
    named = (
        seat | {"player": names[seat["player"]], "guest": _cell(seat["player"] in season.guests)} for seat in seats
    )
    return Listing("Results", RESULT_HEADINGS, [list(map(seat.get, RESULT_HEADINGS)) for seat in named])


def _games_in_files(season: Season, league: League | None) -> dict[TableGame, str]:
    """A league's own game has no name unless it was given one. Beside it, a nameless game is "other"."""
    games = {season.own_game, *map(season.game_at, season.tables.values())}
    names = names_of_games(league or League(), games)
    nameless = "" if season.game == OTHER_GAME else OTHER_GAME
    return {it: str(GAMES[it.game].title) if it.game in GAMES else names[it] or nameless for it in games}


def _seats(season: Season, round: Round, games: Mapping[TableGame, str]) -> Iterator[dict[str, Any]]:
    kind = RowType.RESULT if round.stage == "league" else RowType(round.stage)
    when = {"round": None if round.logged else round.number, "date": round.played_on}
    played = [(table, table.result) for table in season.tables_of(round) if table.result]
    for table, result in played:
        game = season.game_at(table)
        what = when | {"table": table.number, "row_type": kind, "game_name": games[game] or None}
        for seat, player in enumerate(table.players):
            outcome = {"score": result.scores[seat] if result.scores else None, "place": result.places[seat]}
            yield what | outcome | {"player": player, "low_wins": _cell(game.low_wins)}
    if played or round.stage == "league":  # On its own, a bye in the finals would read as one that scores.
        yield from (when | {"table": "bye", "player": player, "row_type": RowType.BYE} for player in round.byes)
