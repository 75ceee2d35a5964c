"""What pages ask about one of a league's tables."""

from django import template
from django.utils.html import format_html

from tournament.models import League
from tournament.pages.visitors import actor_of
from tournament.queries.plays import logging_refusal
from tournament.queries.reports import entry_refusal
from tournament.queries.table_games import titles_of
from tournament.state.rounds import Table
from tournament.state.season import Season

register = template.Library()


@register.simple_tag(takes_context=True)
def game_at(context: template.RequestContext, league: League, season: Season, table: Table) -> str:
    """The name of the table's game, unless it is the league's own and so needs no saying."""
    if not table.plays:
        return ""
    titles = context.request.META.setdefault(f"cantina.titles.{league.pk}", {})
    if table.plays not in titles:
        titles |= titles_of(league, [table.plays])
    return format_html("<bdi>{}</bdi>", titles[table.plays])


@register.simple_tag(takes_context=True)
def may_enter_result(context: template.RequestContext, league: League, table: Table) -> bool:
    return entry_refusal(actor_of(context.request), league, table) is None


@register.inclusion_tag("leagues/log_button.html", takes_context=True)
def log_button(context: template.RequestContext, league: League, season: Season, look: str = "") -> dict[str, object]:
    """For those who may log a game in this league."""
    return {"league": league, "look": look, "shown": not logging_refusal(actor_of(context.request), league, season)}
