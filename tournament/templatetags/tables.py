"""What pages ask about a league's tables, and the warnings that stand above them."""

from django import template
from django.utils.html import format_html

from tournament import access
from tournament.models import League
from tournament.pages.visitors import actor_of
from tournament.queries.dates import reached_early
from tournament.queries.finals import why_seats_stay
from tournament.queries.people import names_of
from tournament.queries.plays import logging_refusal
from tournament.queries.reports import answers_needed, entry_refusal
from tournament.queries.sittings import Sitting
from tournament.queries.table_games import titles_of
from tournament.state.finals import misseated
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


@register.inclusion_tag("leagues/answers_needed.html")
def waiting_for(season: Season, sitting: Sitting) -> dict[str, object]:
    """Whose word a reported result needs."""
    needed = answers_needed(season, sitting.table)
    return {"table": sitting.table, "who": [sitter.name for sitter in sitting.sitters if sitter.player in needed]}


@register.inclusion_tag("leagues/misseated.html", takes_context=True)
def finals_warning(context: template.RequestContext, league: League, season: Season) -> dict[str, object]:
    """Says so, if a ruling has changed who should be in a published round of the finals."""
    if (wrong := misseated(season)) is None:
        return {}
    names = names_of((*wrong.wrongly_in, *wrong.wrongly_out))
    return {
        "league": league,
        "wrong": wrong,
        "wrongly_in": [names[player] for player in wrong.wrongly_in],
        "wrongly_out": [names[player] for player in wrong.wrongly_out],
        "too_few": wrong.due and len(wrong.due.seeds) < season.sizes.smallest,
        "why_not": why_seats_stay(season, wrong),
        "hosts": access.hosts(actor_of(context.request), league),
    }


@register.inclusion_tag("organising/clock_warning.html", takes_context=True)
def clock_warning(context: template.RequestContext, league: League, season: Season) -> dict[str, object]:
    organises = access.organises(actor_of(context.request), league)
    return {"league": league, "early": reached_early(season), "organises": organises}
