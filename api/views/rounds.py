"""Published rounds, their tables and their results."""

from dataclasses import replace

from rest_framework.request import Request

from api.endpoint import Created
from api.paging import Page, page_of
from api.shapes import rounds as shapes
from api.shapes.standings import Moment
from tournament.access import Actor
from tournament.actions import finals, night, plays, results, rounds, table_games
from tournament.competition.results import Result
from tournament.models import League
from tournament.queries.leagues import find_round, find_table, season_of
from tournament.queries.people import names_of


def list_rounds(request: Request, actor: Actor, league: League, query: shapes.RoundsQuery) -> Page[shapes.Round]:
    """The published rounds, with their tables."""
    season = season_of(league, query.as_of)
    names, player = names_of(season.players), query.player and season.now_known_as(query.player)
    chosen = (
        round
        for _number, round in sorted(season.rounds.items())
        if query.stage in (None, round.stage)
        and (player in (None, *round.byes) or any(player in t.players for t in season.tables_of(round)))
    )
    return page_of(
        request,
        query,
        chosen,
        lambda round: (round.number,),
        lambda page: (shapes.Round.of(actor, league, season, r, names) for r in page),
    )


def get_round(actor: Actor, league: League, round: int, query: Moment) -> shapes.Round:
    """One round."""
    season = season_of(league, query.as_of)
    return shapes.Round.of(actor, league, season, find_round(season, round), names_of(season.players))


def set_timer(actor: Actor, league: League, round: int, body: shapes.Timer) -> shapes.Round:
    """Start or stop a round's timer.

    For hosts and organisers.
    """
    night.set_timer(actor, league, round, body.minutes)
    return get_round(actor, league, round, Moment())


def get_table(actor: Actor, league: League, round: int, table: int) -> shapes.Table:
    """One table."""
    season = season_of(league)
    found = find_table(season, round, table)
    return shapes.Table.of(actor, league, season, found, names_of(found.players))


def add_table(actor: Actor, league: League, round: int, body: shapes.NewTable) -> Created[shapes.Table]:
    """Add a table that no draft seated.

    For hosts and organisers. The round may be an old one or a new one. A result counts at once.
    """
    season = season_of(league)
    game = (season.rounds[round].plays if round in season.rounds else None) or season.own_game
    result = body.result.placed(low_wins=game.low_wins) if body.result else None
    table = rounds.enter_table(
        actor, league, round, body.players, result, played_on=body.played_on, several_tables=body.several_tables
    )
    return get_table(actor, league, *table.key)


def log_game(actor: Actor, league: League, body: shapes.NewPlay) -> Created[shapes.Table]:
    """Log a game that nobody seated.

    For a free league, or one that allows logged games. A judge's or an organiser's counts at once. A player must have
    sat there, and their game counts once another member at the table, or staff, confirms it.
    """
    result = body.result or shapes.Result()
    table = plays.log_game(
        actor,
        league,
        [player.name if isinstance(player, shapes.Guest) else player for player in body.players],
        places=result.places,
        scores=result.scores,
        played_on=body.played_on,
        game=body.game,
        game_name=body.game_name,
        low_wins=body.low_wins,
    )
    return get_table(actor, league, *table.key)


def withdraw_game(actor: Actor, league: League, round: int, table: int) -> None:
    """Take back a logged game that does not count yet.

    For whoever logged it, until someone has answered, and for judges and organisers.
    """
    plays.withdraw_game(actor, league, round, table)


def choose_game(actor: Actor, league: League, body: shapes.GameChoice) -> None:
    """Say which game a table, a round or the next round plays.

    For organisers, and for hosts except at their own table.
    """
    table_games.choose_game(actor, league, **body.given())


def reseat_table(actor: Actor, league: League, round: int, table: int, body: shapes.Seats) -> shapes.Round:
    """Change who sits at a table that has not begun.

    For hosts and organisers.
    """
    before = season_of(league)
    rounds.reseat_table(actor, league, round, table, body.players)
    season = season_of(league)
    # A round goes with its last table.
    left = season.rounds.get(round) or replace(find_round(before, round), tables=(), byes=())
    return shapes.Round.of(actor, league, season, left, names_of(season.players))


def reseat_finals(actor: Actor, league: League, round: int) -> shapes.Round:
    """Seat an unplayed round of the finals again, after a ruling has changed who should be in it.

    For hosts and organisers. If too few players are left, the round is called off and has no tables.
    """
    before = season_of(league)
    if number := finals.reseat_finals(actor, league, round):
        return get_round(actor, league, number, Moment())
    gone, season = replace(find_round(before, round), tables=(), byes=()), season_of(league)
    return shapes.Round.of(actor, league, season, gone, names_of(season.players))


def enter_result(actor: Actor, league: League, round: int, table: int, body: shapes.Result) -> shapes.Table:
    """Enter a table's result.

    A judge's or an organiser's counts at once, and so does a host's at a table other than their own. A player's waits
    for a second player, or for the league's delay.
    """
    results.enter_result(actor, league, round, table, _placed(league, round, table, body))
    return get_table(actor, league, round, table)


def confirm_result(actor: Actor, league: League, round: int, table: int, body: shapes.Confirmation) -> shapes.Table:
    """Agree with the result that is waiting.

    For the table's players, judges, hosts and organisers.
    """
    results.confirm_result(actor, league, round, table, _placed(league, round, table, body.seen) if body.seen else None)
    return get_table(actor, league, round, table)


def object_to_result(actor: Actor, league: League, round: int, table: int, body: shapes.Objection) -> shapes.Table:
    """Object to the result that is waiting.

    For the table's players.
    """
    results.object_to_result(actor, league, round, table, body.reason)
    return get_table(actor, league, round, table)


def decide_tie(actor: Actor, league: League, round: int, table: int, body: shapes.Precedence) -> shapes.Table:
    """Say who goes on from a finals table that ended level.

    For organisers, and for a host who is not at the table.
    """
    results.decide_tie(actor, league, round, table, body.order)
    return get_table(actor, league, round, table)


def _placed(league: League, round: int, table: int, given: shapes.Result) -> Result:
    season = season_of(league)
    return given.placed(low_wins=season.game_at(find_table(season, round, table)).low_wins)
