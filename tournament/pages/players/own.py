"""A player's private page: where they sit, what waits for them and how they stand."""

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tournament.access import identify
from tournament.actions import night, people, presence, roster
from tournament.errors import Forbidden, NotFound
from tournament.models import Player
from tournament.pages.addresses import private_link
from tournament.pages.parameters import date_from
from tournament.pages.polling import render_live
from tournament.pages.refusals import refusals_as_messages
from tournament.pages.visitors import actor_of, forget_link, holds_link, remember_link
from tournament.queries.agenda import Agenda, agendas_of
from tournament.queries.careers import campaign_in
from tournament.queries.dates import dates_to_miss
from tournament.queries.leagues import find_league
from tournament.queries.people import find_player, names_of, notes_of
from tournament.queries.sittings import sitting_at
from tournament.queries.wording import ruling_title
from tournament.state.season import Season


def own_player(request: HttpRequest) -> Player:
    actor = actor_of(request)
    if actor.player is None:
        raise Forbidden(_("This page opens with a player's private link. If you had one, it has been replaced."))
    return find_player(actor, actor.player)


@require_safe
@never_cache
def open_link(request: HttpRequest, secret: str) -> HttpResponse:
    if identify(link=secret).player is None:
        raise NotFound(_("This private link no longer works. Ask an organiser for your new one."))
    remember_link(request, secret)
    return redirect("me")


@require_safe
def me(request: HttpRequest) -> HttpResponse:
    player = own_player(request)
    agendas = agendas_of(actor_of(request), player.pk)
    edition = [(a.league.edition, a.season.head, a.engagements, a.season.doors_open(timezone.now())) for a in agendas]

    def context() -> dict[str, object]:
        return {
            "player": player,
            "me": player.pk,
            "leagues": [_presented(agenda, player.pk) for agenda in agendas],
            "link": private_link(request, player),
            "holds_link": holds_link(request),
            "borrowed": isinstance(request.user, User) and identify(request.user).player != player.pk,
        }

    return render_live(request, "players/me.html", edition, context)


@require_POST
def check_in(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    with refusals_as_messages(request):
        night.check_in(actor, find_league(actor, slug), [own_player(request).pk])
    return redirect("me")


@require_POST
def check_out(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    with refusals_as_messages(request):
        night.check_out(actor, find_league(actor, slug), own_player(request).pk)
    return redirect("me")


@require_POST
def absence(request: HttpRequest, slug: str) -> HttpResponse:
    actor, away = actor_of(request), "miss" in request.POST
    with refusals_as_messages(request):
        date = date_from(request.POST.get("miss" if away else "come", ""))
        presence.set_absence(actor, find_league(actor, slug), own_player(request).pk, date, away=away)
        messages.success(request, _("You are not expected on that date.") if away else _("You are expected again."))
    return redirect(reverse("me", query={"dates": slug}, fragment=f"dates-{slug}"))


@require_POST
def leave(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    with refusals_as_messages(request):
        roster.drop(actor, find_league(actor, slug), own_player(request).pk)
        messages.success(request, _("You have dropped out, and keep your points. An organiser can bring you back."))
    return redirect("me")


@require_POST
def new_link(request: HttpRequest) -> HttpResponse:
    player = own_player(request)
    people.revoke_link(actor_of(request), player)
    remember_link(request, player.link)
    messages.success(request, _("You have a new private link. The old one no longer works."))
    return redirect("me")


@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    forget_link(request)
    messages.success(request, _("This browser has forgotten the private link."))
    return redirect("home")


def _presented(agenda: Agenda, player: int) -> dict[str, object]:
    season, last = agenda.season, agenda.season.last_round
    names = names_of(season.players)
    said = [(ruling, (ruling.reversal or ruling.reason).note) for ruling in agenda.rulings]
    notes = notes_of([note for _ruling, note in said])
    dates = dates_to_miss(season) if player in season.active else ()
    return {
        "league": agenda.league,
        "season": season,
        "campaign": campaign_in(agenda.league, season, player),
        "tables": [(engagement, sitting_at(season, engagement.table, names)) for engagement in agenda.engagements],
        "bye": last if last and player in last.byes else None,
        "doors_open": season.doors_open(timezone.now()) and player in season.active,
        "present": player in season.available,
        "missed": last if _plays_without(season, player) else None,
        "dates": [(date, (player, date) in season.absences) for date in dates],
        "disputes": agenda.disputes,
        "rulings": [(ruling, ruling_title(ruling.terms, names), notes[note]) for ruling, note in said],
    }


def _plays_without(season: Season, player: int) -> bool:
    """A league round is under way, and the player, who has not dropped, is at none of its tables."""
    last = season.last_round
    if last is None or last.stage != "league" or player not in season.active:
        return False
    tables = [season.tables[last.number, number] for number in last.tables]
    return not all(table.settled for table in tables) and not any(player in table.players for table in tables)
