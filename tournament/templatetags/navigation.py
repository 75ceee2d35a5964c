"""What stands around a page: a league's tabs, and the warning that only organisers see."""

from dataclasses import dataclass, replace

from django import template
from django.urls import reverse
from django.utils.translation import gettext_noop as _

from tournament.models import LeagueRole
from tournament.pages.visitors import actor_of
from tournament.queries.health import last_tick, scheduler_is_silent
from tournament.queries.mail import mail_is_held_up

register = template.Library()


@dataclass(frozen=True)
class Tab:
    route: str
    label: str
    symbol: str
    organisers_only: bool = False


TABS = (
    Tab("standings", _("Standings"), "trophy"),
    Tab("rounds", _("Rounds"), "table"),
    Tab("night", _("Tonight"), "lamp", organisers_only=True),
    Tab("league-roster", _("Players"), "people", organisers_only=True),
    Tab("league-disputes", _("Disputes"), "flag"),
    Tab("league-history", _("History"), "history"),
    Tab("league-settings", _("Settings"), "settings", organisers_only=True),
)


@register.inclusion_tag("parts/league_tabs.html", takes_context=True)
def league_tabs(context: template.RequestContext, slug: str, current: str = "") -> dict[str, object]:
    """The open tab is the one whose route is `current`, or else the one that this page's address lies under."""
    actor = actor_of(context.request)
    hosted = {"night"} if actor.appointed(LeagueRole.HOST, slug) else set()
    free = context["league"].summary.free
    tabs = [replace(tab, label=_("Games")) if free and tab.route == "rounds" else tab for tab in TABS]
    shown = (tab for tab in tabs if actor.organiser or not tab.organisers_only or tab.route in hosted)
    links = [(tab, reverse(tab.route, args=[slug])) for tab in shown]
    path = context.request.path
    above = [tab.route for tab, address in links if path == address or (tab != TABS[0] and path.startswith(address))]
    return {"links": links, "current": current or next(iter(above), "")}


@register.inclusion_tag("parts/scheduler_warning.html", takes_context=True)
def scheduler_warning(context: template.RequestContext) -> dict[str, object]:
    organiser = actor_of(context.request).organiser
    silent = organiser and scheduler_is_silent()
    return {"silent": silent, "since": silent and last_tick(), "mail_is_held_up": organiser and mail_is_held_up()}
