"""A league's dates, for calendar programs to subscribe to."""

from collections.abc import Iterator
from datetime import date, timedelta

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from icalendar import Calendar, Event

from tournament.pages.addresses import full_address
from tournament.pages.visitors import actor_of
from tournament.queries.leagues import find_league, season_of
from tournament.state.season import Season

AN_EVENING = timedelta(hours=3)


@require_safe
def calendar(request: HttpRequest, slug: str) -> HttpResponse:
    league = find_league(actor_of(request), slug)
    season = season_of(league)
    feed = Calendar(version="2.0", prodid="-//Cantina//League calendar//EN")
    feed.add("x-wr-calname", league.name)
    for number, title, start, length in _meetings(season):
        event = Event()
        # By number, so that a date that is moved replaces its old self in people's calendars.
        event.add("uid", f"{number}.{slug}@cantina.invalid")
        event.add("sequence", season.revision)
        event.add("dtstamp", season.at)
        event.add("dtstart", start)
        event.add("dtend", start + length)
        event.add("summary", title % {"league": league.name, "number": number})
        event.add("url", full_address(request, reverse("rounds", args=[slug])))
        feed.add_component(event)
    return HttpResponse(feed.to_ical(), content_type="text/calendar; charset=utf-8")


def _meetings(season: Season) -> Iterator[tuple[int, str, date, timedelta]]:
    """The league's dates or, if it has none, the days on which its rounds were played."""
    plan, a_round = season.settings.calendar, _("%(league)s: round %(number)s")
    if not plan.dates:
        for round in season.rounds_in_order():
            if not round.undated:
                yield round.number, "%(league)s" if round.logged else a_round, round.date, timedelta(days=1)
    several_a_night = not season.online and (season.settings.rounds or 0) > len(plan.dates)
    title = _("%(league)s: night %(number)s") if several_a_night or season.settings.free else a_round
    cancelled = plan.after(season.date_reached) if season.ended else ()
    for number, start in enumerate(plan.dates, 1):
        if start not in cancelled:
            yield number, title, start, min(AN_EVENING, plan.every)
