"""The page from which a night is run."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from tournament import limits
from tournament.actions import night, results
from tournament.pages.organising.desk import Desk, host_desk_of
from tournament.pages.organising.sign_ups import warn_if_over_cap
from tournament.pages.parameters import posted_number, posted_numbers
from tournament.pages.polling import render_live
from tournament.pages.refusals import refusals_as_messages, refusals_on
from tournament.queries.floor import calls_for
from tournament.queries.plays import today_in
from tournament.queries.sign_ups import Status, who_has_paid
from tournament.queries.sittings import sitting_at, sittings_of
from tournament.state.finals import champion, ties_to_decide
from tournament.state.floor import clock_of
from tournament.state.publishing import has_rounds_left, is_held, tonights_date, tonights_rounds
from tournament.state.rounds import round_of_day
from tournament.state.season import Season


class WalkInForm(forms.Form):
    name = forms.CharField(
        label=_("Someone not on the list"),
        max_length=limits.NAME_LENGTH,
        widget=forms.TextInput({"autocapitalize": "words", "autocomplete": "off"}),
    )


def tonight(request: HttpRequest, slug: str) -> HttpResponse:
    desk = host_desk_of(request, slug)
    form = WalkInForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            player = night.walk_in(desk.actor, desk.league, form.cleaned_data["name"])
            messages.success(request, _("%(name)s is checked in.") % {"name": player.name})
            warn_if_over_cap(request, desk)
            return redirect("night", slug)
    edition = (desk.league.edition, desk.season.head, desk.season.check_in is None)
    return render_live(request, "organising/night.html", edition, lambda: _night(desk) | {"form": form})


@require_POST
def door(request: HttpRequest, slug: str) -> HttpResponse:
    desk = host_desk_of(request, slug)
    actor, league = desk.actor, desk.league
    arriving, leaving = posted_numbers(request, "in"), posted_number(request, "out")
    with refusals_as_messages(request):
        if "everyone" in request.POST:
            night.check_in(actor, league, sorted(desk.season.active - desk.season.away))
        elif "close" in request.POST:
            night.close_check_in(actor, league)
        elif leaving:
            night.check_out(actor, league, leaving)
        elif arriving:
            night.check_in(actor, league, arriving)
        else:
            night.open_check_in(actor, league)
    if "HX-Request" in request.headers and (tapped := leaving or next(iter(arriving), None)):
        # Only the name that was tapped is drawn again, so the next tap finds the list where it was.
        after = host_desk_of(request, slug)
        page = _door(after) | {"player": tapped, "name": after.names.get(tapped)}
        return render(request, "organising/tapped.html", page)
    return redirect("night", slug)


@require_POST
def timer(request: HttpRequest, slug: str, round: int) -> HttpResponse:
    desk = host_desk_of(request, slug)
    with refusals_as_messages(request):
        night.set_timer(desk.actor, desk.league, round, posted_number(request, "minutes"))
    return redirect("night", slug)


@require_POST
def tie(request: HttpRequest, slug: str, round: int, table: int) -> HttpResponse:
    desk = host_desk_of(request, slug)
    with refusals_as_messages(request):
        results.decide_tie(desk.actor, desk.league, round, table, posted_numbers(request, "order"))
    return redirect("night", slug)


@require_POST
def publishing(request: HttpRequest, slug: str) -> HttpResponse:
    desk = host_desk_of(request, slug)
    with refusals_as_messages(request):
        night.hold_publishing(desk.actor, desk.league, held="resume" not in request.POST)
    return redirect("night", slug)


def _door(desk: Desk) -> dict[str, object]:
    is_open = desk.season.doors_open(timezone.now())
    unpaid = desk.season.active - who_has_paid(desk.league) if desk.season.settings.entry_fee else ()
    present = desk.season.available if is_open else frozenset()
    return desk.context | {"doors_open": is_open, "present": present, "unpaid": unpaid}


def _night(desk: Desk) -> dict[str, object]:
    season, names, last = desk.season, desk.names, desk.season.last_round
    sittings = sittings_of(season, last, names) if last else []
    planned, active = season.settings.planned_rounds, season.active
    logged = [table for table in season.tables.values() if table.logged and not table.settled]
    earlier = [table for table in season.tables.values() if not (table.settled or table.logged)]
    return _door(desk) | {
        "calls": [
            it for it in calls_for(desk.actor, desk.league, season) if desk.staffs_at(it.call.round, it.call.table)
        ],
        "only_a_player": None if desk.context["organises"] else desk.actor.player,
        "clock": last and clock_of(season, last),
        "earlier": [sitting_at(season, table, names) for table in earlier if last and table.round != last.number],
        "automatic": _automatic(season),
        "asking": desk.league.registrations.filter(status=Status.PENDING).count(),
        "roster": {player: name for player, name in names.items() if player in active},
        "round": last,
        "playing": [sitting for sitting in sittings if not sitting.table.settled],
        "done": [sitting for sitting in sittings if sitting.table.settled],
        "byes": [names[player] for player in (last.byes if last else ())],
        "in_finals": bool(season.rounds_in_order(finals=True)),
        "finals_are_next": bool(planned and len(season.numbered_rounds) >= planned),
        "logged": [sitting_at(season, table, names) for table in logged],
        "today": season.rounds.get(round_of_day(today_in(season))),
        "ties": [sitting_at(season, table, names) for table in ties_to_decide(season)],
        "champion": names.get(champion(season) or 0),
        "zone": season.settings.calendar.zone,
    }


def _automatic(season: Season) -> dict[str, object] | None:
    """What Cantina is going to publish tonight, in a league that lets it."""
    if not season.settings.auto_rounds or season.online or season.settings.free or season.last_finals:
        return None
    is_open = season.doors_open(timezone.now())
    return {
        "left": is_open and has_rounds_left(season),
        "held": is_held(season),
        "published": len(tonights_rounds(season)) if is_open else 0,
        "date": tonights_date(season),
    }
