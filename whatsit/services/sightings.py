"""Keeping sightings true to their frames. Whoever regroups them has their sources' locks.

Only the frames near a change are read, so a frame costs the same however long its sighting is.
A source's sightings never overlap, and each counts the frames in its span. That holds even while
an edit is half applied, so frames can go on arriving meanwhile.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.scene.sightings import (
    REACH,
    Place,
    Sighting,
    TimelineFrame,
    sightings_in,
    smoothed,
    splice,
)
from whatsit.storage.frames import sightings as timelines
from whatsit.storage.frames.sightings import Spot, Timeline, spots_of
from whatsit.storage.frames.sources import read_sources
from whatsit.storage.totals import count_sightings

# A change alters REACH frames on each side. The next frame keeps its sighting, and so ties what
# is regrouped to the rest; REACH more are needed to judge that one.
CONTEXT = 2 * REACH + 1
PAGE = 128  # Changed frames of a source, which are read in one statement with those of the others.

# The places that have changed, in order, each with the number of frames that it gained: 1, 0 or -1.
Gains = deque[tuple[Place, int]]


class _Window(NamedTuple):
    """A stretch of a timeline that is regrouped at once."""

    source: str
    gap: timedelta
    frames: Timeline
    low: Place
    high: Place
    gains: Gains
    has_earlier: bool
    has_later: bool


def regroup(
    db: sa.Connection,
    *,
    added: Collection[int] = (),
    changed: Collection[int] = (),
    removed: Iterable[Spot] = (),
) -> None:
    """Account for frames that are new to their places, that have new labels, or that have gone."""
    gains: dict[str, Counter[Place]] = defaultdict(Counter)
    arrived = set(added)
    for source, place in spots_of(db, [*added, *changed]):
        gains[source][place] += place[1] in arrived
    for source, place in removed:
        gains[source][place] -= 1
    left = {source: deque(sorted(theirs.items())) for source, theirs in gains.items()}
    gaps = {name: timedelta(seconds=row.gap_s) for name, row in read_sources(db, left).items()}
    counts = Counter[int]()
    while spots := [(source, theirs[0][0]) for source, theirs in left.items() if theirs]:
        size = min(max(map(len, left.values())), PAGE) + CONTEXT
        around = timelines.frames_before(db, spots, CONTEXT), timelines.frames_from(db, spots, size)
        windows = [
            _window(source, earlier, _onwards(db, source, page, size), left[source], gaps[source])
            for (source, _), earlier, page in zip(spots, *around, strict=True)
        ]
        old = timelines.take_sightings(db, [(x.source, x.low, x.high) for x in windows])
        new = [
            (window.source, each)
            for window, theirs in zip(windows, old, strict=True)
            for each in _spliced(db, window, theirs, left[window.source])
        ]
        timelines.add_sightings(db, new)
        counts.update(each.concept_id for _, each in new)
        counts.subtract(each.concept_id for theirs in old for each in theirs)
    count_sightings(db, counts)


def _onwards(db: sa.Connection, source: str, page: Timeline, size: int) -> Iterator[TimelineFrame]:
    yield from page
    while len(page) == size:
        after, size = (page[-1].seen_at, page[-1].id + 1), min(2 * size, 4096)
        (page,) = timelines.frames_from(db, [(source, after)], size)
        yield from page


def _window(
    source: str, earlier: Timeline, onwards: Iterable[TimelineFrame], left: Gains, gap: timedelta
) -> _Window:
    """Read from the first change until the changes thin out, and take those off `left`."""
    start, done, read, unchanged = left[0][0], Gains(), [*earlier], 0
    for frame in onwards:
        read.append(frame)
        unchanged += 1
        while left and left[0][0] <= frame.place:
            unchanged = int(left[0][0] != frame.place)
            done.append(left.popleft())
        if unchanged == CONTEXT:
            break
    else:
        done.extend(left)
        left.clear()
    has_earlier, has_later = len(earlier) == CONTEXT, unchanged == CONTEXT
    frames = smoothed(read, gap)[REACH if has_earlier else 0 : -REACH if has_later else None]
    places = [start, done[-1][0], *(frame.place for frame in frames)]
    return _Window(source, gap, frames, min(places), max(places), done, has_earlier, has_later)


def _spliced(
    db: sa.Connection, window: _Window, taken: Iterable[Sighting], left: Gains
) -> list[Sighting]:
    """Return the sightings that replace those which overlapped the window."""
    head = tail = None
    for old in taken:
        inside = sum(old.first <= frame.place <= old.last for frame in window.frames)
        gained = _gained(window.gains, old.first, old.last)
        outside = replace(old, frames=old.frames - inside + gained)
        head = outside if window.has_earlier and old.first < window.low else head
        tail = outside if window.has_later and old.last > window.high else tail
    if head and tail and head is tail:
        spans = [(each.first, each.last) for each in sightings_in(window.frames, window.gap)]
        stays_whole = spans == [(window.low, window.high)]
        before = 0 if stays_whole else _count_before(db, window, head, left)
        head, tail = replace(head, frames=before), replace(tail, frames=tail.frames - before)
    return splice(window.frames, window.gap, head, tail)


def _count_before(db: sa.Connection, window: _Window, outside: Sighting, left: Gains) -> int:
    """Return how many of the frames outside the window lie before it, by counting the fewer."""
    count, limit = partial(timelines.count_between, db, window.source), 256
    while (before := count(outside.first, window.low, limit)) == limit:
        if (after := count(window.high, outside.last, limit)) < limit:
            return outside.frames - (after - 1 - _gained(left, window.high, outside.last))
        limit *= 4
    return before - 1


def _gained(gains: Gains, first: Place, last: Place) -> int:
    return sum(gain for place, gain in gains if first <= place <= last)
