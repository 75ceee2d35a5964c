"""The club's players, for its organisers to look after."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tournament.actions import contacts, people
from tournament.actions.erasure import erase_player
from tournament.pages.addresses import private_link
from tournament.pages.players.forms import MergeForm, PlayerForm
from tournament.pages.refusals import refusals_as_messages, refusals_on
from tournament.pages.visitors import actor_of
from tournament.queries.agenda import both_playing
from tournament.queries.careers import leagues_of
from tournament.queries.leagues import season_of
from tournament.queries.staff import find_player_to_manage, search_players

PLAYERS_ON_A_PAGE = 100


@require_safe
def players(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("name", "")
    page = Paginator(search_players(actor_of(request), wanted), PLAYERS_ON_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "players/club.html", {"page": page, "wanted": wanted})


@never_cache
def manage(request: HttpRequest, player: int) -> HttpResponse:
    actor = actor_of(request)
    found = find_player_to_manage(actor, player)
    form = PlayerForm(found, request.POST or None)
    if form.is_valid():
        with refusals_on(form), transaction.atomic():
            if "name" in form.changed_data:
                people.rename_player(actor, found, form.cleaned_data["name"])
            if "external_id" in form.changed_data:
                contacts.set_external_id(actor, found, form.cleaned_data["external_id"])
            if "forget_discord" in form.changed_data:
                contacts.set_discord_id(actor, found, "")
            people.set_mail(actor, found, form.cleaned_data["email"], wants_mail=form.cleaned_data["wants_mail"])
            messages.success(request, _("Saved."))
            return redirect("club-player", found.pk)
        found.refresh_from_db()
    context = {"player": found, "form": form, "link": private_link(request, found)}
    return render(request, "players/manage.html", context | {"leagues": leagues_of(actor, found.pk)})


@require_POST
def new_link(request: HttpRequest, player: int) -> HttpResponse:
    actor = actor_of(request)
    people.revoke_link(actor, find_player_to_manage(actor, player))
    messages.success(request, _("The old link no longer works. Give them the new one."))
    return redirect("club-player", player)


def merge(request: HttpRequest, player: int) -> HttpResponse:
    """Choosing the other entry shows the two side by side, and only a post merges them."""
    actor = actor_of(request)
    kept = find_player_to_manage(actor, player)
    form = MergeForm(kept, request.POST or request.GET or None)
    if form.is_valid() and request.method == "POST":
        with refusals_on(form):
            people.merge_players(actor, kept, form.cleaned_data["merged"], even_if_playing="warned" in request.POST)
            messages.success(request, _("The two entries are now one player."))
            return redirect("club-player", kept.pk)
    other = form.cleaned_data.get("merged") if form.is_bound else None
    pair = (kept, other) if other else ()
    shared = leagues_of(actor, other.pk) if other else ()
    warnings = [both_playing(league, season_of(league), kept.pk, pair[1].pk) for league in shared if pair]
    context = {"player": kept, "form": form, "pair": [(each, leagues_of(actor, each.pk)) for each in pair]}
    return render(request, "players/merge.html", context | {"warnings": list(filter(None, warnings))})


def erase(request: HttpRequest, player: int) -> HttpResponse:
    actor = actor_of(request)
    found = find_player_to_manage(actor, player)
    if request.method == "POST":
        with refusals_as_messages(request):
            erase_player(actor, found)
            messages.success(request, _("Erased. Their results now stand under “%(name)s”.") % {"name": found.name})
            return redirect("club")
    return render(request, "players/erase.html", {"player": found})
