"""A league's standings, seatings and results, as rows for a spreadsheet."""

from collections.abc import Iterator, Mapping
from itertools import count

from tournament.files.sheets.lines import RowType
from tournament.files.sheets.writing import Listing, Value
from tournament.names import fold
from tournament.queries.people import names_of
from tournament.queries.placings import final_placings
from tournament.queries.standings import EXTRAS, league_table
from tournament.state.rounds import Round
from tournament.state.season import Season

RESULT_HEADINGS = ("round", "date", "table", "player", "score", "place", "row_type", "adjustment")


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
    rows = ([at.place, name, at.standing.rank] for at, name in final_placings(season).rows)
    return Listing("Placings", ["place", "player", "league_rank"], rows)


def seatings(season: Season) -> Listing:
    """Every published table, whether or not it has been played."""
    names = names_in_files(season)
    rows: list[list[Value]] = []
    for round in season.rounds_in_order():
        for table in season.tables_of(round):
            for seat, player in enumerate(table.players, start=1):
                rows.append([round.number, round.date, table.number, seat, names[player], round.stage, table.status])
        rows += ([round.number, round.date, "bye", None, names[player], round.stage, None] for player in round.byes)
    return Listing("Seatings", ["round", "date", "table", "seat", "player", "stage", "status"], rows)


def results(season: Season) -> Listing:
    """All that the standings are made from, as it counts after rulings, in the form that `import_results` reads."""
    names = names_in_files(season)
    rows = [row for round in season.rounds_in_order() for row in _round_rows(season, round, names)]
    mentioned = {row[RESULT_HEADINGS.index("player")] for row in rows}
    adjustments = season.scoresheet().adjustments
    for player, name in names.items():
        marks = {
            RowType.ENROLLED: name not in mentioned,
            RowType.ADJUSTMENT: bool(adjustments.get(player)),
            RowType.DROPPED: player in season.dropped,
        }
        for kind in (kind for kind, applies in marks.items() if applies):
            rows.append(
                [None, None, None, name, None, None, kind, adjustments[player] if kind is RowType.ADJUSTMENT else None]
            )
    return Listing("Results", RESULT_HEADINGS, rows)


def _round_rows(season: Season, round: Round, names: Mapping[int, str]) -> Iterator[list[Value]]:
    kind = RowType.RESULT if round.stage == "league" else RowType(round.stage)
    played = [(table, table.result) for table in season.tables_of(round) if table.result]
    for table, result in played:
        for seat, player in enumerate(table.players):
            score = result.scores[seat] if result.scores else None
            yield [round.number, round.date, table.number, names[player], score, result.places[seat], kind, None]
    if played or round.stage == "league":  # On its own, a bye in the finals would read as one that scores.
        for player in round.byes:
            yield [round.number, round.date, "bye", names[player], None, None, RowType.BYE, None]
