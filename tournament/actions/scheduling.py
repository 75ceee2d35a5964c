"""The scheduler's work on a league. Each step looks again under the lock, so it is safe to run twice or at once."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from django.utils import timezone

from tournament.access import SYSTEM
from tournament.actions import letters
from tournament.actions.drafts import current_draft
from tournament.actions.night import open_doors
from tournament.actions.rounds import publish
from tournament.actions.seatings import mended, propose
from tournament.actions.tables import open_table
from tournament.actions.timeouts import close_overdue
from tournament.competition.clocks import Stops
from tournament.errors import Conflict
from tournament.log import league_events as ev
from tournament.log.floor_events import PublishingHeld
from tournament.models import Downtime, Heartbeat, League
from tournament.queries.clocks import stops_until_now
from tournament.queries.health import SILENCE, last_tick
from tournament.queries.leagues import season_of
from tournament.state.duties import Chore, Duty, confirmations, next_duty
from tournament.state.season import Season
from tournament.state.writing import LeagueLog, open_league

_STEPS_IN_A_TASK = 20
TOO_LATE = timedelta(hours=1)


def stamp_heartbeat() -> None:
    last, beat = last_tick(), Heartbeat(pk=1, at=timezone.now())
    if last and beat.at - last > SILENCE:
        Downtime.objects.update_or_create(off_at=last, defaults={"back_at": beat.at})
    elif last and last - beat.at > SILENCE:
        # The clock has been put back, so a stop that ends in the future was only its jump ahead.
        Downtime.objects.filter(back_at__gt=beat.at).delete()
    Heartbeat.objects.bulk_create([beat], update_conflicts=True, update_fields=["at"], unique_fields=["id"])


def advance_league(league: League) -> None:
    for _step in range(_STEPS_IN_A_TASK):
        season, stops = season_of(league), stops_until_now()
        duty = next_duty(season, stops)
        if duty is None or duty.at > timezone.now():
            return
        if duty.chore == "confirm":
            _confirm_results(league, season, stops)
        elif duty.chore == "close-overdue":
            close_overdue(league, season, stops)
        elif duty.chore == "publish":
            _publish_tonight(league, season, duty)
        elif duty.chore == "seat" and not season.as_at(timezone.now()).can_seat:
            _put_off(league, season)
        else:
            _carry_out(league, season, duty)


def _publish_tonight(league: League, seen: Season, duty: Duty) -> None:
    """A round that cannot be seated, or that a stop has made too late, is left to a person."""
    if timezone.now() < duty.at + TOO_LATE and seen.doors_open(timezone.now()):
        with suppress(Conflict):
            return _carry_out(league, seen, duty)
    with open_league(league, SYSTEM.tag) as log:
        if log.season.head == seen.head:
            log.add(PublishingHeld(seen.next_round))
    return None


def _put_off(league: League, seen: Season) -> None:
    """Too few can play on an online league's date, so the season ends one date later."""
    with open_league(league, SYSTEM.tag) as log:
        if log.season.head == seen.head and (date := _reach_date(log)):
            _make_up(log, (*log.season.missed_dates, date))


def _carry_out(league: League, seen: Season, duty: Duty) -> None:
    # Seating a large round takes a while, so it is done before anyone is made to wait for the league.
    drafted = [_draft_for(seen, duty)] if duty.chore in ("draft", "publish", "seat", "seat-finals") else []
    with open_league(league, SYSTEM.tag) as log:
        if log.season.head == seen.head:
            log.add(*drafted)
            _AFTERWARDS[duty.chore](log)


def _draft_for(season: Season, duty: Duty) -> ev.RoundDrafted:
    """An organiser who has arranged the next round in advance gets that round."""
    if duty.chore in ("publish", "seat") and season.draft and season.draft.stage == "league":
        return mended(season, season.draft)
    return propose(season, finals=duty.chore == "seat-finals")


def _confirm_results(league: League, seen: Season, stops: Stops) -> None:
    for at, table in confirmations(seen, stops):
        if at <= timezone.now():
            with open_table(league, *table.key, SYSTEM.tag) as log:
                if (at, log.table) in confirmations(log.league.season, stops):
                    log.confirm(log.table.agreed, "delay")


def _remind(log: LeagueLog) -> None:
    if date := log.season.next_date:
        log.add(ev.RemindersSent(date))
        if date > timezone.now():
            letters.remind_of_date(log, date)


def _pass_date(log: LeagueLog) -> None:
    """A free league opens nothing on its dates, so it cannot miss one."""
    if date := log.season.next_date:
        log.add(ev.DateReached(date))


def _open_check_in(log: LeagueLog) -> None:
    before = log.season
    date, early, last = _reach_date(log, before.settings.check_in_lead), before.check_in, before.last_round
    if (
        early
        and before.doors_open(timezone.now())
        and not before.draft
        and not (last and last.published_at >= early.opened_at)
    ):
        # A list that was begun ahead of time becomes the night's: it lasts as long, and gets its draft.
        log.add(ev.CheckInOpened(date), *([ev.CheckedIn(tuple(sorted(early.present)))] if early.present else []))
    else:
        open_doors(log, draft_at=date)


def _seat(log: LeagueLog) -> None:
    if _reach_date(log) and (missed := log.season.missed_dates):
        _make_up(log, missed)
    _publish(log)


def _make_up(log: LeagueLog, missed: tuple[datetime, ...]) -> None:
    """Nobody lost an evening, so an online season makes up its missed rounds at the end."""
    calendar = log.season.settings.calendar
    for date in missed:
        calendar = calendar.skipping(date, timezone.now())
    log.add(ev.SettingsChanged(replace(log.season.settings, calendar=calendar)))


def _publish(log: LeagueLog) -> None:
    publish(log, current_draft(log.season, None))


def _reach_date(log: LeagueLog, lead: timedelta = timedelta()) -> datetime | None:
    """Takes up the latest date that has come. Any before it were missed, and the organisers are told."""
    season = log.season
    come = [date for date in season.settings.calendar.after(season.date_reached) if date - lead <= timezone.now()]
    if not come:
        return None
    *missed, date = come
    log.add(ev.DateReached(date, tuple(missed)))
    if missed:
        letters.tell_of_missed_dates(log, missed)
    return date


_AFTERWARDS: dict[Chore, Callable[[LeagueLog], None]] = {
    "remind": _remind,
    "reach-date": _pass_date,
    "open-check-in": _open_check_in,
    "draft": lambda log: None,  # A person will publish it.
    "publish": _publish,
    "close-check-in": lambda log: log.add(ev.CheckInClosed()),
    "seat": _seat,
    "seat-finals": _publish,
    "end": lambda log: log.add(ev.SeasonEnded()),
}
