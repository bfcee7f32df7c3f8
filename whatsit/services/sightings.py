"""Keeping sightings true to their frames. Whoever regroups them holds the memory's lock.

Only the frames near a change are read, so a frame costs the same however long its sighting is.
"""

from collections.abc import Collection
from dataclasses import replace

import sqlalchemy as sa

from whatsit.scene.sightings import REACH, Place, Seen, sightings_in, smoothed
from whatsit.storage.frames.sightings import (
    Places,
    Timeline,
    places_of_concepts,
    places_of_frames,
    places_of_source,
)

# A change alters REACH frames on each side. The next frame keeps its sighting, and so ties what
# is regrouped to the rest; REACH more are needed to judge that one.
CONTEXT = 2 * REACH + 1


def regroup(
    db: sa.Connection, *, added: Collection[int] = (), changed: Collection[int] = ()
) -> None:
    """Account for frames that have just finished, and for older ones that have new labels."""
    _regroup(db, places_of_frames(db, [*added, *changed]), set(added))


def regroup_concepts(db: sa.Connection, concept_ids: Collection[int]) -> None:
    _regroup(db, places_of_concepts(db, concept_ids), set())


def regroup_source(db: sa.Connection, source: str) -> None:
    Timeline(db, source).clear_sightings()
    places = places_of_source(db, source)
    _regroup(db, places, {frame_id for _, frame_id in places[source]})


def _regroup(db: sa.Connection, changed: Places, added: set[int]) -> None:
    for source, places in changed.items():
        timeline, left = Timeline(db, source), set(places)
        uncounted = {place for place in places if place[1] in added}
        for start in places:
            if start in left:
                window = _window(timeline, start, left)
                _replace(timeline, window, uncounted)
                left.difference_update(frame.place for frame in window)
                uncounted.difference_update(frame.place for frame in window)


def _window(timeline: Timeline, start: Place, changed: set[Place]) -> list[Seen]:
    """Return the frames from just before `start` until the changes thin out."""
    read = timeline.before(start, CONTEXT)
    first, unchanged = REACH if len(read) == CONTEXT else 0, 0
    for frame in timeline.onwards(start):
        read.append(frame)
        if (unchanged := 0 if frame.place in changed else unchanged + 1) == CONTEXT:
            break
    return smoothed(read, timeline.gap)[first : -REACH if unchanged == CONTEXT else None]


def _replace(timeline: Timeline, window: list[Seen], uncounted: set[Place]) -> None:
    """A stored sighting that sticks out of the window keeps that part."""
    low, high = window[0].place, window[-1].place
    new = sightings_in(window, timeline.gap)
    for old in timeline.take_sightings(low, high):
        beyond = 0
        if old.last > high:
            beyond = timeline.count(high, old.last) - sum(high < p <= old.last for p in uncounted)
            new[-1] = replace(new[-1], last=old.last, frames=new[-1].frames + beyond)
        if old.first < low:
            within = sum(f.place <= old.last and f.place not in uncounted for f in window)
            count = new[0].frames + old.frames - within - beyond
            new[0] = replace(new[0], first=old.first, local_date=old.local_date, frames=count)
    timeline.add_sightings(new)
