"""When a league meets."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from datetime import date as Day
from itertools import count as counting
from itertools import islice
from typing import Self
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Calendar:
    """The dates, and the rhythm that gives further ones. A league without a calendar has only a time zone."""

    zone: str = "UTC"
    dates: tuple[datetime, ...] = ()
    """In UTC, earliest first."""
    first: datetime | None = None
    """Where the rhythm starts, on the league's own clock, even if that date was later moved."""
    every_seconds: int = 7 * 24 * 3600
    skipped: tuple[datetime, ...] = ()
    """Dates that were called off in advance. Their days stay free when the dates are planned again."""

    @classmethod
    def repeating(cls, first: datetime, zone: str, every: timedelta, count: int) -> Self:
        """`first` is the time on the league's own clock."""
        rhythm = cls(zone, (), first, int(every.total_seconds()))
        return replace(rhythm, dates=tuple(rhythm._beat(number) for number in range(count)))

    @property
    def every(self) -> timedelta:
        return timedelta(seconds=self.every_seconds)

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.zone))

    def day_of(self, moment: datetime) -> Day:
        return self.local(moment).date()

    def instant(self, local: datetime) -> datetime:
        """In UTC. A time without a zone is read from the league's own clock."""
        return (local if local.tzinfo else local.replace(tzinfo=ZoneInfo(self.zone))).astimezone(UTC)

    def after(self, moment: datetime | None) -> tuple[datetime, ...]:
        return tuple(date for date in self.dates if moment is None or date > moment)

    def period_of(self, moment: datetime) -> tuple[datetime, timedelta]:
        """The next date, and the interval that leads up to it. After the last date, a whole interval from `moment`."""
        ends = next(iter(self.after(moment)), None)
        if ends is None:
            return moment + self.every, self.every
        return ends, min([self.every, *(ends - date for date in self.dates if date <= moment)])

    def adding(self, date: datetime) -> Self:
        skipped = tuple(other for other in self.skipped if self.day_of(other) != self.day_of(date))
        return replace(self, dates=tuple(sorted({*self.dates, date})), skipped=skipped)

    def without(self, date: datetime) -> Self:
        return replace(self, dates=tuple(kept for kept in self.dates if kept != date))

    def extended(self, now: datetime) -> Self:
        """With one more date: the next beat of the rhythm that is after both the last date and now."""
        latest = max((now, *self.dates))
        # Start a beat short, since a change of the clocks shifts the count.
        number = max(0, (latest - self._beat(0)) // self.every - 1)
        while self._beat(number) <= latest:
            number += 1
        return self.adding(self._beat(number))

    def skipping(self, date: datetime, now: datetime) -> Self:
        """The season keeps its number of dates, and so ends one later."""
        longer = self.extended(now).without(date)
        return replace(longer, skipped=tuple(sorted(each for each in (*longer.skipped, date) if each > now)))

    def replanned(self, plan: Self, reached: datetime | None) -> Self:
        """`plan` in place of the dates that come after `reached`. Those up to it stay, and so do skipped days."""
        old, new = self.after(reached), plan.after(reached)
        if new and plan.first and not plan.every % DAY:
            hour = plan.first.time()

            def at_the_hour(dates: Iterable[datetime]) -> tuple[datetime, ...]:
                return tuple(sorted({plan.instant(datetime.combine(self.day_of(date), hour)) for date in dates}))

            plan, moved = replace(plan, skipped=at_the_hour(self.skipped)), at_the_hour(old)
            if plan.every == self.every and len(moved) == len(new) and moved[0] == new[0] != old[0]:
                # Only the hour is new, so every date keeps its day, even one that was moved.
                plan, new = replace(plan, first=datetime.combine(self.first or self.day_of(old[0]), hour)), moved
            elif not set(new).isdisjoint(plan.skipped):
                beats = (beat for beat in map(plan._beat, counting()) if beat >= new[0] and beat not in plan.skipped)
                new = tuple(islice(beats, len(new)))
        return replace(plan, dates=tuple(sorted({*set(self.dates).difference(old), *new})))

    def _beat(self, number: int) -> datetime:
        first = self.first or self.local(self.dates[0]).replace(tzinfo=None)
        if self.every % DAY:
            return self.instant(first) + number * self.every
        # Whole days keep the time on the clock when summer time starts or ends.
        return self.instant(first + number * self.every)
