"""Capture times in files' names, where cellular cameras and renaming tools put them."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from whatsit.domain.clocks import is_plausible_anywhere

_YEAR, _PAIR = r"(?P<year>(?:19|20)\d\d)", r"[-_.]?(?P<{}>\d\d)".format
# The seconds are needed, since four digits after a date are as often a counter.
_CLOCK = (
    r"[-_. T]{0,3}(?P<hour>\d\d)(?:(?P<mark>[-_.:]?)|h)(?P<minute>\d\d)(?:(?P=mark)|m)"
    r"(?P<second>\d\d)(?:\d{3})?(?!\d)(?:[-_ ]?(?P<half>[AP]M)(?![a-z]))?"
)
_YEAR_FIRST, _MONTH_FIRST, _DAY_FIRST = (
    re.compile(rf"(?<!\d)(?={date}{_CLOCK})", re.ASCII | re.IGNORECASE)
    for date in (
        _YEAR + _PAIR("month") + _PAIR("day"),
        rf"(?P<month>\d\d){_PAIR('day')}[-_.]?{_YEAR}",
        rf"(?P<day>\d\d){_PAIR('month')}[-_.]?{_YEAR}",
    )
)


class NameTimes(NamedTuple):
    times: dict[Path, datetime]
    is_ambiguous: bool  # Day and month may be the other way round.


def name_times(files: Collection[Path]) -> NameTimes:
    """One camera writes its dates one way. That is the way which reads the most of its names.

    Between equals, it is month first.
    """
    orders = _YEAR_FIRST, _MONTH_FIRST, _DAY_FIRST
    readings = [{x: at for x in files if (at := _time_in(x.stem, order))} for order in orders]
    best, second, _ = sorted(readings, key=len, reverse=True)
    return NameTimes(best, len(best) == len(second) and best != second)


def _time_in(name: str, order: re.Pattern[str]) -> datetime | None:
    for found in order.finditer(name):
        date = "{year}-{month}-{day}".format_map(found)
        hour, half = int(found["hour"]), (found["half"] or "").upper()
        hour = hour % 12 + 12 * (half == "PM") if half else hour
        with suppress(ValueError):
            at = datetime.fromisoformat(f"{date} {hour:02}:{found['minute']}:{found['second']}")
            if is_plausible_anywhere(at):
                return at
    return None
