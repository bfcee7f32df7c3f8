"""Counts over time, for the page's plots."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from itertools import pairwise

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.domain.periods import edges, step_for

MAX_PLOTTED = 2000
MIN_SPAN, MAX_FILLED = timedelta(minutes=12), timedelta(days=3660)


@dataclass(frozen=True)
class Bar:
    start: datetime
    end: datetime
    counts: dict[str, int]  # By series.


@dataclass(frozen=True)
class Plot:
    step: str
    bars: list[Bar]
    is_cut: bool  # With no start to the period, only the latest `MAX_PLOTTED` are counted.


def plot(db: sa.Connection, rows: sa.Select[datetime, str], period: Filters, zone: tzinfo) -> Plot:
    """`rows` has a time and the name of a series. A period with both ends is shown whole."""
    at, series = rows.selected_columns
    cut = None if period.since else db.scalar(rows.order_by(at.desc()).offset(MAX_PLOTTED).limit(1))
    if cut:
        rows = rows.where(at > cut)
    span = rows.with_only_columns(sa.func.min(at), sa.func.max(at), maintain_column_froms=True)
    first, last = db.execute(span).one()
    if not first:
        return Plot("", [], False)
    if period.since and period.until and period.until - period.since < MAX_FILLED:
        first, last = period.since, period.until - timedelta(microseconds=1)
    else:
        first = min(first, last - MIN_SPAN)
    step = step_for(last - first)
    ends = list(edges(first, last, step, zone))
    seconds, counts = [end.timestamp() for end in ends], [Counter[str]() for _ in ends[1:]]
    grain = sa.func.floor(sa.extract("epoch", at) / step.grain).label("grain")
    named = series.label("series")
    grouped = rows.with_only_columns(grain, named, sa.func.count(), maintain_column_froms=True)
    for number, name, count in db.execute(grouped.group_by(sa.text("grain"), sa.text("series"))):
        # A sighting that began before the period counts in its first bar.
        counts[max(0, bisect_right(seconds, int(number) * step.grain) - 1)][name] += count
    bars = [Bar(*pair, dict(own)) for pair, own in zip(pairwise(ends), counts, strict=True)]
    return Plot(step.name, bars, bool(cut))
