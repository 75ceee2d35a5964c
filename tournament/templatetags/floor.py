"""The clock, calls for a judge, warnings and sign-ups, for the pages that show them beside other things."""

from math import ceil

from django import template
from django.utils import timezone

from tournament import access
from tournament.models import League
from tournament.pages.floor.tables import sealed
from tournament.pages.visitors import actor_of
from tournament.queries.floor import calls_at, calls_for, may_call, standing_at, warnings_for
from tournament.queries.games import game_of
from tournament.queries.leagues import season_of
from tournament.queries.people import names_in_order
from tournament.queries.sign_ups import own_sign_ups, who_has_paid
from tournament.state.floor import Clock, clock_of
from tournament.state.game import GameState
from tournament.state.rounds import Table
from tournament.state.season import Season

register = template.Library()


@register.inclusion_tag("floor/clock.html")
def clock_face(clock: Clock, size: str = "") -> dict[str, object]:
    minutes, seconds = divmod(ceil(clock.left(timezone.now()).total_seconds()), 60)
    return {"clock": clock, "size": size, "stopped_at": f"{minutes}:{seconds:02}"}


@register.inclusion_tag("floor/table.html", takes_context=True)
def table_floor(
    context: template.RequestContext, league: League, season: Season, table: Table, page: str = ""
) -> dict[str, object]:
    """A table's clock, what to do at time, and its calls. On the `page` "table", staff get their controls too."""
    actor, round = actor_of(context.request), season.rounds[table.round]
    seated, staff = actor.player in table.players, access.staffs(actor, league, table.players)
    clock = None if table.settled else clock_of(season, round, table.number)
    calls = calls_for(actor, league, season, calls_at(season, table)) if page != "night" else []
    shown: dict[str, object] = {
        "request": context.request,
        "league": league,
        "season": season,
        "table": table,
        "page": page,
        "clock": clock,
        "is_up": clock and clock.is_up(timezone.now()),
        "has_a_say": seated or staff,
        "staff": staff,
        "may_call": seated and page != "night" and may_call(season, table),
        "own_call": next((it for it in reversed(calls) if it.player == actor.player), None),
        "waiting": [it for it in calls if it.call.open and it.player != actor.player],
    }
    if page == "table" and access.judges(actor, league):
        shown["players"] = list(zip(table.players, names_in_order(table.players), strict=True))
    if clock and (seated or staff) and not table.reports and (game := game_of(table)) and game.live and not game.online:
        standing = standing_at(season, table, game)
        rows = zip(standing.places, names_in_order(table.players), standing.scores or (), strict=True)
        in_deal = season.settings.at_time == "finish-deal" and game.match.deal_open
        shown |= {"standing": sorted(rows), "seen": sealed(standing), "may_count": staff or not in_deal}
    return shown


@register.inclusion_tag("floor/table.html", takes_context=True)
def game_floor(context: template.RequestContext, league: League | None, game: GameState) -> dict[str, object]:
    """The same on a game's page, if it is played with real cards at a league's table."""
    if league is None or game.online or game.detached:
        return {}
    if (table := (season := season_of(league)).tables.get(game.table_key)) is None:
        return {}
    return table_floor(context, league, season, table, "game")


@register.inclusion_tag("floor/own.html", takes_context=True)
def own_floor(context: template.RequestContext, league: League, season: Season) -> dict[str, object]:
    """What a player's page says of their hosting, their payment and their warnings."""
    actor = actor_of(context.request)
    pays = season.settings.entry_fee and actor.player in season.active and not season.ended
    return {
        "league": league,
        "hosts": actor.appointed("host", league.slug) and not season.ended,
        "pays": pays,
        "paid": pays and actor.player in who_has_paid(league),
        "warnings": [it for it in warnings_for(actor, league, season, actor.player) if it.stands],
    }


@register.simple_tag(takes_context=True)
def my_sign_ups(context: template.RequestContext) -> object:
    return own_sign_ups(actor_of(context.request))
