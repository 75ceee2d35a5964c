"""The derived tables. Each row is a function of a state, so that writing, rebuilding and checking cannot differ."""

from collections.abc import Iterable, Iterator
from typing import Any

from tournament.models import Enrolment, Game, Placing, Summary
from tournament.state.duties import next_duty
from tournament.state.game import GameState
from tournament.state.rounds import Table
from tournament.state.season import Season

Row = dict[str, Any]

_BATCH = 1_000


def summary_row(league: int, season: Season) -> Row:
    duty = next_duty(season)
    return {
        "league_id": league,
        "game": season.game,
        "venue": season.settings.venue,
        "free": season.settings.free,
        "revision": season.revision,
        "players": len(season.members),
        "rounds": len(season.rounds if season.settings.free else season.numbered_rounds),
        "open_disputes": len(season.open_disputes),
        "ended": season.ended,
        "next_date": season.next_date,
        "due_at": duty and duty.at,
    }


def enrolment_rows(league: int, season: Season, players: Iterable[int]) -> Iterator[Row]:
    dropped, guests = season.dropped, season.guests
    return ({"league_id": league, "player_id": p, "dropped": p in dropped, "guest": p in guests} for p in players)


def placing_rows(league: int, season: Season, table: Table) -> Iterator[Row]:
    round = season.rounds[table.round]
    where = {"league_id": league, "round": table.round, "table": table.number, "stage": round.stage, "date": round.date}
    game = season.game_at(table)
    own = game.game == season.game and game.named is None
    what = {"undated": round.undated, "game": "" if own else game.game, "named_game_id": game.named}
    for player, place in zip(table.players, table.result.places if table.result else (), strict=False):
        yield where | what | {"player_id": player, "place": place, "seats": len(table.players)}


def game_progress(game: GameState) -> Row:
    """The part of a game's row that changes."""
    match = game.match
    return {
        "status": game.status,
        "seq": game.seq,
        "scores": list(match.scores),
        "places": list(match.places) if match.finished else None,
        "flagged": any(finding.kind == "contradiction" for finding in match.findings),
        "noted": game.wants_a_look,
        "players": list(game.setup.players),
        "round": None if game.detached else game.setup.round,
        "table": None if game.detached else game.setup.table,
        "remind_at": game.remind_at,
        "due_at": game.due_at,
    }


def game_row(game: GameState) -> Row:
    setup = game.setup
    return game_progress(game) | {
        "id": game.id,
        "league_id": setup.league,
        "game": setup.game,
        "mode": setup.mode,
        "maker": game.maker,
        "started_at": game.first.at,
    }


def project_season(league: int, before: Season, after: Season) -> None:
    """Brings the rows that stood for `before` up to `after`, touching only those that changed."""
    summary = summary_row(league, after)
    if not Summary.objects.filter(league=league).update(**summary):
        Summary.objects.create(**summary)

    changed = (before.players.keys() ^ after.players.keys()) | (before.dropped ^ after.dropped)
    changed |= before.guests ^ after.guests
    if outdated := changed & before.players.keys():
        Enrolment.objects.filter(league=league, player__in=outdated).delete()
    enrolments = enrolment_rows(league, after, changed & after.players.keys())
    Enrolment.objects.bulk_create([Enrolment(**row) for row in enrolments], _BATCH)

    removed = before.tables.keys() - after.tables.keys()
    emptied = list({round for round, _number in removed if round not in after.rounds})
    for start in range(0, len(emptied), _BATCH):  # Taking back an import can remove thousands.
        Placing.objects.filter(league=league, round__in=emptied[start : start + _BATCH]).delete()
    for round, number in (key for key in removed if key[0] in after.rounds):
        Placing.objects.filter(league=league, round=round, table=number).delete()
    placings: list[Placing] = []
    for key, table in after.tables.items():
        old = before.tables.get(key)
        if old is table or (old and _placed(before, old)) == _placed(after, table):
            continue
        if old and old.played:
            Placing.objects.filter(league=league, round=table.round, table=table.number).delete()
        placings += (Placing(**row) for row in placing_rows(league, after, table))
        if len(placings) >= _BATCH:
            Placing.objects.bulk_create(placings)
            placings.clear()
    Placing.objects.bulk_create(placings)


def _placed(season: Season, table: Table) -> object:
    """All that a table's placings are made from."""
    round = season.rounds[table.round]
    return table.played and (table.played, table.plays, round.stage, round.date, round.undated)


def project_game(game: GameState) -> None:
    if not Game.objects.filter(id=game.id).update(**game_progress(game)):
        Game.objects.create(**game_row(game))
