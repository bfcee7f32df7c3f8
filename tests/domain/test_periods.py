from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

from whatsit.domain.periods import edges, step_for


@pytest.mark.parametrize(
    ("zone", "start", "days", "hours"),
    [
        ("Europe/Oslo", datetime(2026, 10, 23, 12, tzinfo=UTC), 4, [24, 24, 25, 24, 24]),
        ("Europe/Oslo", datetime(2026, 3, 27, 12, tzinfo=UTC), 4, [24, 24, 23, 24, 24]),
        ("Europe/Oslo", datetime(2026, 10, 24, 23, 30, tzinfo=UTC), 1, [1] * 25),
        ("Asia/Kathmandu", datetime(2026, 6, 1, tzinfo=UTC), 1, [1] * 25),
    ],
)
def test_bars_begin_on_local_days_and_hours(zone, start, days, hours):
    span = timedelta(days=days)
    ends = list(edges(start, start + span, step_for(span), ZoneInfo(zone)))
    assert [(end - begin) / timedelta(hours=1) for begin, end in pairwise(ends)] == hours
    assert {end.astimezone(ZoneInfo(zone)).minute for end in ends} == {0}
