"""A league's dates."""

from datetime import timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from tournament.actions import calendar
from tournament.competition.calendar import Calendar
from tournament.errors import Invalid
from tournament.pages.organising.desk import desk_of
from tournament.pages.organising.fields import MomentField
from tournament.pages.parameters import date_from
from tournament.pages.refusals import refusals_as_messages, refusals_on
from tournament.queries.dates import absent_on, idle_dates, reached_early

UNITS = {7 * 24 * 3600: _("weeks"), 24 * 3600: _("days"), 3600: _("hours"), 60: _("minutes")}


@cache
def _zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(available_timezones())]


class ZoneField(forms.ChoiceField):
    def __init__(self, **more: Any) -> None:
        super().__init__(label=_("Time zone"), choices=_zones, widget=forms.Select({"data-own-zone": ""}), **more)


class RhythmForm(forms.Form):
    first_round = MomentField(label=_("First date"), required=False, help_text=_("Leave it empty for no dates."))
    time_zone = ZoneField()
    every = forms.IntegerField(label=_("Then every"), min_value=1, max_value=999)
    unit = forms.TypedChoiceField(label=_("Counted in"), choices=list(UNITS.items()), coerce=int)
    rounds = forms.IntegerField(label=_("How many dates"))
    past = forms.BooleanField(label=_("Yes, the season has already begun"), required=False, widget=forms.HiddenInput)

    def ask_about_the_past(self, planned: Calendar) -> None:
        if planned.dates and planned.dates[0] < timezone.now() and not self.cleaned_data["past"]:
            self.fields["past"].widget = forms.CheckboxInput()
            words = _("%(date)s has passed. Is the year right? If it is, tick the box below.")
            raise Invalid(words % {"date": date_format(planned.local(planned.dates[0]), "j F Y, H:i")}, "first_round")


class DateForm(forms.Form):
    to = MomentField(label=_("New date and time"))


def dates(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    now = desk.season.settings.calendar
    early = reached_early(desk.season)
    coming = tuple(sorted({*early, *now.after(desk.season.date_reached)}))
    unit = next((unit for unit in UNITS if now.every_seconds % unit == 0), 60)
    start = {
        "first_round": now.local(coming[0]).replace(tzinfo=None) if coming else None,
        "time_zone": now.zone,
        "every": max(1, now.every_seconds // unit),
        "unit": unit,
        "rounds": len(coming) or 6,
    }
    form = RhythmForm(request.POST or None, initial=start)
    if now.dates:
        del form.fields["time_zone"].widget.attrs["data-own-zone"]
    if form.is_valid():
        with refusals_on(form):
            data = form.cleaned_data
            every = timedelta(seconds=data["every"] * data["unit"])
            planned = calendar.plan_calendar(data["first_round"], data["time_zone"], every, data["rounds"])
            form.ask_about_the_past(planned)
            calendar.set_calendar(desk.actor, desk.league, planned)
            messages.success(request, _("The dates are set."))
            return redirect("league-calendar", slug)
    page = {
        "form": form,
        "coming": [(date, sorted(desk.names[player] for player in absent_on(desk.season, date))) for date in coming],
        "skipped": [date for date in now.skipped if date > timezone.now()],
        "idle": idle_dates(desk.season),
        "zone": now.zone,
    }
    return render(request, "organising/calendar.html", desk.context | page)


@require_POST
def change(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    with refusals_as_messages(request):
        if "skip" in request.POST:
            calendar.skip_date(desk.actor, desk.league, date_from(request.POST["skip"]))
            messages.success(request, _("That date is skipped, and one is added at the end."))
        elif "remove" in request.POST:
            calendar.remove_date(desk.actor, desk.league, date_from(request.POST["remove"]))
        elif "restore" in request.POST:
            calendar.add_date(desk.actor, desk.league, date_from(request.POST["restore"]))
        elif "idle" in request.POST:
            calendar.remove_idle_dates(desk.actor, desk.league)
        elif "take_back" in request.POST:
            calendar.take_back_dates(desk.actor, desk.league)
            messages.success(request, _("Those dates are to come again."))
        else:
            calendar.add_date(desk.actor, desk.league)
    return redirect("league-calendar", slug)


def move(request: HttpRequest, slug: str) -> HttpResponse:
    desk = desk_of(request, slug)
    date, now = date_from(request.GET.get("date", "")), desk.season.settings.calendar
    shown = now.local(date).replace(tzinfo=None) if date in now.dates else None
    form = DateForm(request.POST or None, initial={"to": shown})
    if form.is_valid():
        with refusals_on(form):
            calendar.move_date(desk.actor, desk.league, date, form.cleaned_data["to"])
            messages.success(request, _("The date is moved."))
            return redirect("league-calendar", slug)
    page = {"form": form, "title": _("Move a date"), "lede": _("Times are in %(zone)s.") % {"zone": now.zone}}
    return render(request, "organising/form.html", desk.context | page)
