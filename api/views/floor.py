"""A round in play: its clock, calls for a judge, warnings, and the rounds that Cantina publishes by itself."""

from rest_framework.request import Request

from api.endpoint import Created
from api.paging import Page, page_of
from api.shapes import floor as shapes
from api.shapes.rounds import Round, Table
from api.shapes.standings import Moment
from api.views.rounds import get_round, get_table
from tournament import access
from tournament.access import Actor
from tournament.actions import floor, night, warnings
from tournament.models import League
from tournament.queries.floor import calls_for, calls_for_judge, warnings_for
from tournament.queries.leagues import season_of
from tournament.state.floor import calls_in


def pause_clock(actor: Actor, league: League, round: int, body: shapes.Pause) -> Round:
    """Pause a round's clock, or restart it.

    For judges, hosts and organisers. The round then ends as much later as the pause was long.
    """
    floor.pause_clock(actor, league, round, paused=body.paused)
    return get_round(actor, league, round, Moment())


def set_extra_time(actor: Actor, league: League, round: int, table: int, body: shapes.ExtraTime) -> Table:
    """Give one table more time.

    For judges, organisers, and hosts who do not sit there.
    """
    floor.set_extra_time(actor, league, round, table, body.minutes)
    return get_table(actor, league, round, table)


def count_as_it_stands(actor: Actor, league: League, round: int, table: int, body: shapes.Counting) -> Table:
    """Enter the standing of an unfinished game as its result.

    For a table at which score is being kept. Staff may at any time, and it counts at once. A player may once time is
    up and the league's `at_time` is met, and it waits for a second player.
    """
    floor.count_as_it_stands(actor, league, round, table, body.seen.placed() if body.seen else None)
    return get_table(actor, league, round, table)


def get_publishing(actor: Actor, league: League) -> shapes.Publishing:
    """What Cantina is going to publish tonight.

    For hosts and organisers, in a league with `auto_rounds`.
    """
    access.require_host(actor, league, to_read=True)
    return shapes.Publishing.of(season_of(league))


def hold_publishing(actor: Actor, league: League, body: shapes.PublishingChange) -> shapes.Publishing:
    """Keep Cantina from publishing the next round, or let it go on.

    For hosts and organisers.
    """
    night.hold_publishing(actor, league, held=body.held)
    return get_publishing(actor, league)


def list_calls(request: Request, actor: Actor, league: League, query: shapes.CallsQuery) -> Page[shapes.Call]:
    """Calls for a judge, oldest first.

    Judges, hosts and organisers get those that they may take. Anyone else gets only their own.
    """
    season = season_of(league)
    calls = calls_for(actor, league, season, (call for call in calls_in(season) if query.open in (None, call.open)))
    return page_of(request, query, calls, lambda shown: (shown.call.revision,), lambda page: map(shapes.Call.of, page))


def get_waiting_calls(actor: Actor) -> shapes.Calls:
    """The calls that wait in every league that you judge."""
    return shapes.Calls([shapes.Call.of(shown) for shown in calls_for_judge(actor)])


def call_judge(actor: Actor, league: League, round: int, table: int) -> None:
    """Call a judge to your table.

    For its players, in a league with `judge_calls`. The other players are not told.
    """
    floor.call_judge(actor, league, round, table)


def withdraw_call(actor: Actor, league: League, round: int, table: int) -> None:
    """Withdraw your own call for a judge."""
    floor.withdraw_call(actor, league, round, table)


def take_call(actor: Actor, league: League, round: int, table: int) -> None:
    """Take a table's calls.

    For judges, organisers, and hosts who do not sit there. Whoever is second gets a 409 that names the first.
    """
    floor.take_call(actor, league, round, table)


def list_warnings(
    request: Request, actor: Actor, league: League, query: shapes.WarningsQuery
) -> Page[shapes.PlayerWarning]:
    """Warnings and disqualifications, oldest first.

    Judges and organisers get everyone's. Anyone else gets only their own.
    """
    season = season_of(league)
    given = warnings_for(actor, league, season, query.player and season.now_known_as(query.player))
    return page_of(request, query, given, lambda it: (it.number,), lambda page: map(shapes.PlayerWarning.of, page))


def give_warning(actor: Actor, league: League, body: shapes.NewWarning) -> Created[shapes.GivenWarning]:
    """Warn or disqualify a player.

    For judges and organisers. Neither changes any points.
    """
    number = warnings.give_warning(actor, league, body.player, body.reason, disqualify=body.disqualify)
    own = {it.number: shapes.PlayerWarning.of(it) for it in warnings_for(actor, league, season_of(league), body.player)}
    return shapes.GivenWarning(own[number], [it for it in own.values() if it.stands and it.number < number])


def withdraw_warning(actor: Actor, league: League, warning: int) -> None:
    """Withdraw a warning or a disqualification.

    For judges and organisers. A player whom it dropped is brought back.
    """
    warnings.withdraw_warning(actor, league, warning)
