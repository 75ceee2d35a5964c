"""A league's dates, for calendar programs to subscribe to."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from tournament.models import League
from tournament.pages.addresses import full_address
from tournament.pages.visitors import actor_of
from tournament.queries.calendar_keys import calendar_key, holder_of
from tournament.queries.leagues import find_league, season_of
from tournament.state.season import Season

AN_EVENING = timedelta(hours=3)


@require_safe
def calendar(request: HttpRequest, slug: str) -> HttpResponse:
    from icalendar import Calendar, Event, Timezone  # Large, and many clubs never need it.

    league = find_league(holder_of(request.GET.get("key", ""), slug) or actor_of(request), slug)
    season = season_of(league)
    feed = Calendar(version="2.0", prodid="-//Cantina//League calendar//EN")
    feed.add("x-wr-calname", league.name)
    # Many clubs have a league of this name, but none has its seed.
    own = sha256(f"calendar:{season.seed}".encode()).hexdigest()[:16]
    for number, title, start, length in _meetings(season):
        event = Event()
        # By number, so that a date that is moved replaces its old self in people's calendars.
        event.add("uid", f"{number}.{slug}.{own}@cantina.invalid")
        event.add("sequence", season.revision)
        event.add("dtstamp", season.at)
        event.add("dtstart", start)
        event.add("dtend", start + length)
        event.add("summary", f"{league.name}: {title}" if title else league.name)
        event.add("url", full_address(request, reverse("rounds", args=[slug])))
        if league.place:
            event.add("location", league.place)
        feed.add_component(event)
    if not feed.subcomponents:  # RFC 5545 asks for at least one.
        today = season.at.date()
        zone = season.settings.calendar.zone
        feed.add_component(Timezone.from_tzid(zone, first_date=today, last_date=today + timedelta(days=366)))
    return HttpResponse(feed.to_ical(), content_type="text/calendar; charset=utf-8")


def subscription(request: HttpRequest, league: League) -> dict[str, str]:
    """The feed's addresses. A calendar program has no cookies, so a private league's carry the reader's own key."""
    query = None if league.public else {"key": calendar_key(actor_of(request), league)}
    path = reverse("calendar", args=[league.slug], query=query)
    address = full_address(request, path)
    return {"path": path, "address": address, "webcal": f"webcal://{address.partition('://')[2]}"}


def _meetings(season: Season) -> Iterator[tuple[int, str, date, timedelta]]:
    """The league's dates or, if it has none, the days on which its rounds were played."""
    plan = season.settings.calendar
    if not plan.dates:
        for round in season.rounds_in_order():
            if not round.undated:
                yield round.number, "" if round.logged else _round(round.number), round.date, timedelta(days=1)
        return
    titles = _titles(season)
    cancelled = plan.after(season.date_reached) if season.ended else ()
    for number, start in enumerate(plan.dates, 1):
        if start not in cancelled:
            yield number, titles.get(start, ""), start, min(AN_EVENING, plan.every)


def _titles(season: Season) -> dict[datetime, str]:
    """A date is named for its round only where that is known, or follows from one round a date."""
    plan, settings = season.settings.calendar, season.settings
    played: dict[date | None, list[int]] = defaultdict(list)
    for round in season.numbered_rounds:
        played[round.played_on].append(round.number)
    earlier = [round for round in season.rounds.values() if round.date < plan.day_of(plan.dates[0])]
    if settings.free or (not season.online and (settings.rounds or 0) > len(plan.dates) + len(earlier)):
        nights = enumerate(plan.dates, len({round.played_on for round in earlier} - {None}) + 1)
        return {start: _("night %(number)s") % {"number": number} for number, start in nights}
    coming = list(plan.after(season.date_reached))
    past = {start: played.get(plan.day_of(start), []) for start in plan.dates if start not in coming}
    titles = {start: _round(rounds[0]) for start, rounds in past.items() if len(rounds) == 1}
    tonight = season.date_reached
    if tonight and past.get(tonight) == [] and timezone.now() < tonight + season.night:
        coming.insert(0, tonight)
    if not season.last_finals and (season.online or all(len(rounds) < 2 for rounds in past.values())):
        titles |= {start: _round(number) for number, start in enumerate(coming, season.next_round)}
    return titles


def _round(number: int) -> str:
    return _("round %(number)s") % {"number": number}
