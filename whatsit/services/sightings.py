"""Keeping sightings true to their frames. Whoever regroups them has their sources' locks.

Only the frames near a change are read, so a frame costs the same however long its sighting is.
A source's sightings never overlap, and each counts the frames in its span. That holds even while
an edit is half applied, so frames can go on arriving meanwhile.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable
from dataclasses import replace

import sqlalchemy as sa

from whatsit.scene.sightings import REACH, Place, Sighting, sightings_in, smoothed, splice
from whatsit.storage.frames.sightings import Spot, Timeline, spots_of
from whatsit.storage.totals import count_sightings

# A change alters REACH frames on each side. The next frame keeps its sighting, and so ties what
# is regrouped to the rest; REACH more are needed to judge that one.
CONTEXT = 2 * REACH + 1

# The places that have changed, in order, each with the number of frames that it gained: 1, 0 or -1.
Gains = deque[tuple[Place, int]]


def regroup(
    db: sa.Connection,
    *,
    added: Collection[int] = (),
    changed: Collection[int] = (),
    removed: Iterable[Spot] = (),
) -> None:
    """Account for frames that are new to their places, that have new labels, or that have gone."""
    gains: dict[str, Counter[Place]] = defaultdict(Counter)
    new = set(added)
    for source, place in spots_of(db, [*added, *changed]):
        gains[source][place] += place[1] in new
    for source, place in removed:
        gains[source][place] -= 1
    counts = Counter[int]()
    for source, theirs in gains.items():
        timeline, left = Timeline(db, source), deque(sorted(theirs.items()))
        while left:
            _mend(timeline, left)
        counts.update(timeline.gains)
    count_sightings(db, counts)


def _mend(timeline: Timeline, left: Gains) -> None:
    """Regroup from the first change until the changes thin out, and take those off `left`."""
    start, done = left[0][0], Gains()
    read, unchanged = timeline.before(start, CONTEXT), 0
    has_earlier = len(read) == CONTEXT
    for frame in timeline.onwards(start):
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
    has_later = unchanged == CONTEXT
    window = smoothed(read, timeline.gap)[
        REACH if has_earlier else 0 : -REACH if has_later else None
    ]

    places = [start, done[-1][0], *(frame.place for frame in window)]
    low, high, head, tail = min(places), max(places), None, None
    for old in timeline.take_sightings(low, high):
        inside = sum(old.first <= frame.place <= old.last for frame in window)
        outside = replace(old, frames=old.frames - inside + _gained(done, old.first, old.last))
        head = outside if has_earlier and old.first < low else head
        tail = outside if has_later and old.last > high else tail
    if head and tail and head is tail:
        stays_whole = [(s.first, s.last) for s in sightings_in(window, timeline.gap)] == [
            (low, high)
        ]
        before = 0 if stays_whole else _count_before(timeline, head, low, high, left)
        head, tail = replace(head, frames=before), replace(tail, frames=tail.frames - before)
    timeline.add_sightings(splice(window, timeline.gap, head, tail))


def _count_before(
    timeline: Timeline, outside: Sighting, low: Place, high: Place, left: Gains
) -> int:
    """Return how many of the frames outside the window lie before it, by counting the fewer."""
    limit = 256
    while (count := timeline.count(outside.first, low, limit)) == limit:
        if (after := timeline.count(high, outside.last, limit)) < limit:
            return outside.frames - (after - 1 - _gained(left, high, outside.last))
        limit *= 4
    return count - 1


def _gained(gains: Gains, first: Place, last: Place) -> int:
    return sum(gain for place, gain in gains if first <= place <= last)
