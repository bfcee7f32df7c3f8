"""Dividing time into a plot's bars, which begin on the hours and days of a time zone."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from typing import NamedTuple

from dateutil.relativedelta import MO, relativedelta

MAX_BARS = 72
QUARTER_HOUR = 900  # Every zone's offset is a multiple of this.


class Step(NamedTuple):
    name: str
    seconds: int  # Roughly, for a day or more.
    by: relativedelta | None = None  # On the local calendar.
    to_start: relativedelta = relativedelta()  # From any of a bar's days to its first.

    @property
    def grain(self) -> int:
        """Seconds, of which any of its bars holds a whole number."""
        return min(self.seconds, QUARTER_HOUR)


_DAY = 86_400
STEPS = (
    Step("minute", 60),
    Step("15 minutes", QUARTER_HOUR),
    Step("hour", 3600),
    Step("day", _DAY, relativedelta(days=1)),
    Step("week", 7 * _DAY, relativedelta(weeks=1), relativedelta(weekday=MO(-1))),
    Step("month", 30 * _DAY, relativedelta(months=1), relativedelta(day=1)),
    Step("year", 365 * _DAY, relativedelta(years=1), relativedelta(month=1, day=1)),
)


def step_for(span: timedelta) -> Step:
    return next((x for x in STEPS if span.total_seconds() < x.seconds * MAX_BARS), STEPS[-1])


def edges(first: datetime, last: datetime, step: Step, zone: tzinfo) -> Iterator[datetime]:
    """Yield in UTC the start of each bar from `first` to `last`, and then the end of the last."""
    local = first.astimezone(zone)
    if step.by:
        at = local.replace(hour=0, minute=0, second=0, microsecond=0) + step.to_start
    else:  # Counted in UTC, so that an hour which the clocks repeat has two bars.
        past = timedelta(minutes=local.minute, seconds=local.second, microseconds=local.microsecond)
        at = first.astimezone(UTC) - past % timedelta(seconds=step.seconds)
    while at <= last:
        yield at.astimezone(UTC)
        at += step.by or timedelta(seconds=step.seconds)
    yield at.astimezone(UTC)
