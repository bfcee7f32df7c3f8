"""Thinning old frames: they keep their observations, and lose most of what takes room."""

from collections.abc import Collection
from datetime import datetime

import sqlalchemy as sa

from whatsit.storage.attributes.links import HAS_ATTRIBUTES
from whatsit.storage.bulk import insert_rows
from whatsit.storage.frames.finished import IS_HELD, NO_ENCODER
from whatsit.storage.objects.geometries import drop_depth
from whatsit.storage.tables import (
    frames,
    last_things,
    other_labels,
    results,
    stored_sightings,
    stored_things,
    thing_vectors,
)
from whatsit.storage.tracks.summaries import IS_BEST_VIEW
from whatsit.storage.tracks.tables import tracker_inputs

SAMPLE_S = 5  # A source's first frame in each such period keeps the boxes of all its things.

_things, _earlier = stored_things.c, frames.alias().c
_IS_LAST_SEEN = sa.exists().where(
    last_things.c.frame_id == _things.frame_id, last_things.c.thing_id == _things.id
)
_HAS_THING = sa.exists().where(_things.frame_id == frames.c.id)
HAS_LAST_SEEN = _HAS_THING.where(_IS_LAST_SEEN)
_SHOWS_SIGHTING = frames.c.is_best | sa.exists().where(
    stored_sightings.c.first_seen == frames.c.seen_at,
    stored_sightings.c.first_frame_id == frames.c.id,
)
IS_BEST_FRAME = _SHOWS_SIGHTING | _HAS_THING.where(IS_BEST_VIEW | _IS_LAST_SEEN)
_PREVIOUS_AT = (
    sa.select(_earlier.seen_at)
    .where(_earlier.source == frames.c.source, _earlier.seen_at < frames.c.seen_at)
    .where((_earlier.state == "done").is_(True))  # So that SQLite leaves the queue's index alone.
    .order_by(_earlier.seen_at.desc())
    .limit(1)
    .scalar_subquery()
)


def thin_frames(db: sa.Connection, ids: Collection[int]) -> None:
    """Vectors stay for what stands for a sighting, a track or an object.

    A corrected frame keeps all, and a thing that was read or asked about keeps its box.
    A thing that stays keeps its parts, or it would seem to wear nothing.
    """
    db.execute(tracker_inputs.delete().where(tracker_inputs.c.frame_id.in_(ids)))
    query = sa.select(frames.c.id, frames.c.seen_at, _PREVIOUS_AT, _SHOWS_SIGHTING)
    found = db.execute(query.where(frames.c.id.in_(ids), ~IS_HELD)).all()
    thinned = [frame_id for frame_id, *_ in found]
    drop_depth(db, thinned)
    between = [frame_id for frame_id, at, previous, _ in found if _share_period(at, previous)]
    plain = {frame_id for frame_id, *_, shows_sighting in found if not shows_sighting}

    theirs = sa.select(_things.id).where(_things.frame_id.in_(thinned))
    spare = db.scalars(theirs.where(~IS_BEST_VIEW, ~_IS_LAST_SEEN)).all()
    db.execute(thing_vectors.delete().where(thing_vectors.c.thing_id.in_(spare)))
    unsampled = stored_things.delete().where(_things.id.in_(spare), _things.frame_id.in_(between))
    unsampled = unsampled.where(~HAS_ATTRIBUTES)
    staying = theirs.where(_things.id.not_in(spare)).correlate(None)
    unsampled = unsampled.where(_things.part_of.in_(staying).is_not(True))
    partial = set(db.scalars(unsampled.returning(_things.frame_id)))
    runners_up = other_labels.delete().filter_by(role="runner_up")
    db.execute(runners_up.where(other_labels.c.frame_id.in_(thinned)))

    # SQLite repacks a page when a row leaves it, but not when a row shrinks.
    old = db.execute(results.delete().where(results.c.frame_id.in_(ids)).returning(results))
    lost = {"embedding": b"", "embedded_by": NO_ENCODER}
    rows = [
        row._asdict()
        | {"is_thinned": row.is_thinned or row.frame_id in partial}
        | (lost if row.frame_id in plain else {})
        for row in old.all()
    ]
    insert_rows(db, results, rows)


def _share_period(one: datetime | None, other: datetime | None) -> bool:
    return bool(one and other and one.timestamp() // SAMPLE_S == other.timestamp() // SAMPLE_S)
