"""Each live frame's tier, and the bytes that its rows take.

Neither database can say what one source's rows take, so a frame's size is worked out from the
lengths of its values and from what a row of each table costs with its indexes.
"""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.storage.attributes.tables import stored_answers, stored_texts
from whatsit.storage.bulk import insert_rows
from whatsit.storage.objects.tables import geometries, mapping_queue, object_views
from whatsit.storage.tables import (
    frames,
    live_frames,
    other_labels,
    removed_things,
    results,
    stored_sightings,
    stored_things,
    taught_names,
    thing_vectors,
)
from whatsit.storage.tracks.tables import (
    checkpoints,
    passages,
    stored_tracks,
    tracker_inputs,
    tracking_queue,
)
from whatsit.storage.usage import Tier, Usage, add_usage
from whatsit.storage.views import on_origin

# Bytes. The ageing benchmark checks the first line.
FRAME, RESULT, THING, LABEL, TRACK, PASSAGE, SIGHTING = 900, 300, 400, 130, 450, 200, 300
GEOMETRY, VIEW, ANSWER, TEXT = 600, 550, 200, 350
PAGE_SLACK = 1.2  # Long values leave part of each page empty.
SPARSE_INDEXES = 1.6  # On Postgres, which never merges the index pages that thinning empties.


class LiveFrame(NamedTuple):
    frame_id: int
    bytes: int
    seen_at: datetime | None


def _size(per_row: int, *values: sa.ColumnElement[Any]) -> sa.Select[Any]:
    lengths = (PAGE_SLACK * sa.func.coalesce(sa.func.length(value), 0) for value in values)
    return sa.select(sa.func.coalesce(sa.func.sum(sum(lengths, sa.literal(per_row))), 0))


def _text(column: sa.ColumnElement[Any]) -> sa.ColumnElement[str]:
    return sa.cast(column, sa.Text)


_own, _things, _vectors = frames.alias(), stored_things.c, thing_vectors.c
_IS_ITS_THING = _things.frame_id == frames.c.id
_IS_ITS_TRACK = _IS_ITS_THING & (stored_tracks.c.best_thing_id == _things.id)
_IS_ITS_SIGHTING = sa.and_(
    stored_sightings.c.source == frames.c.source,
    stored_sightings.c.last_seen == frames.c.seen_at,
    stored_sightings.c.last_frame_id == frames.c.id,
)
_OF_FRAME = (
    _size(FRAME, _own.c.path, _text(_own.c.metadata)).where(_own.c.id == frames.c.id),
    _size(RESULT, *results.c["embedding", "caption"]).where(results.c.frame_id == frames.c.id),
    _size(THING).where(_IS_ITS_THING),
    _size(
        0, _vectors.vector, _vectors.appearance, _vectors.embedded_by, _text(_vectors.scores)
    ).where(_IS_ITS_THING, _vectors.thing_id == _things.id),
    _size(THING, removed_things.c.vector).where(removed_things.c.frame_id == frames.c.id),
    _size(LABEL).where(other_labels.c.frame_id == frames.c.id),
    _size(LABEL, taught_names.c.label).where(taught_names.c.frame_id == frames.c.id),
    _size(0, tracker_inputs.c.data).where(tracker_inputs.c.frame_id == frames.c.id),
    _size(GEOMETRY, geometries.c.depth).where(geometries.c.frame_id == frames.c.id),
    _size(ANSWER, _text(stored_answers.c.shares)).where(stored_answers.c.frame_id == frames.c.id),
    _size(TEXT, *stored_texts.c["raw_text", "text"]).where(stored_texts.c.frame_id == frames.c.id),
    _size(VIEW).where(object_views.c.frame_id == frames.c.id),
    _size(0, *checkpoints.c["tracks", "notes"]).where(checkpoints.c.frame_id == frames.c.id),
)
# A track counts with the frame of its best view, and a sighting with its last.
_OF_COUNTS = (
    _size(TRACK).where(_IS_ITS_TRACK),
    _size(PASSAGE).where(passages.c.frame_id == frames.c.id),
    _size(SIGHTING).where(_IS_ITS_SIGHTING),
)
_IS_SETTLED = sa.and_(
    ~sa.exists().where(
        frames.c.id == live_frames.c.frame_id, (frames.c.state == "pending").is_(True)
    ),
    *(
        ~sa.exists().where(x.c.frame_id == live_frames.c.frame_id)
        for x in (tracking_queue, mapping_queue)
    ),
)


def add_live(db: sa.Connection, sources: Mapping[int, str]) -> None:
    """Take each new live frame's source."""
    new = {"tier": Tier.UNMEASURED.value, "bytes": 0}
    insert_rows(db, live_frames, [{"frame_id": i, "source": s, **new} for i, s in sources.items()])


def unmeasured(db: sa.Connection, limit: int) -> list[int]:
    """Return some of those that no worker and no tracker is still to add rows to."""
    query = sa.select(live_frames.c.frame_id).filter_by(tier=Tier.UNMEASURED.value)
    in_order = query.order_by(live_frames.c.source, live_frames.c.frame_id)
    return list(db.scalars(in_order.where(_IS_SETTLED).limit(limit)))


def measure_again(db: sa.Connection, ids: Collection[int]) -> None:
    """Put these frames back at the start of the tiers. The caller holds the memory's lock."""
    add_live(db, drop_live(db, ids))


def oldest_live(db: sa.Connection, source: str, tier: Tier, limit: int) -> list[LiveFrame]:
    query = sa.select(*live_frames.c[LiveFrame._fields]).filter_by(source=source, tier=tier.value)
    return [*map(LiveFrame._make, db.execute(query.order_by(live_frames.c.frame_id).limit(limit)))]


def set_tier(
    db: sa.Connection, ids: Collection[int], tier: Tier, *, is_going: bool = False
) -> None:
    """Measure those of these frames that are live, and move them to the tier.

    Of a frame that `is_going`, only what will outlive it is measured.
    """
    if not (sources := drop_live(db, ids)):
        return
    parts = _OF_COUNTS if is_going else (*_OF_FRAME, *_OF_COUNTS)
    query = sa.select(frames.c.id, frames.c.seen_at, *(part.scalar_subquery() for part in parts))
    is_sparse = db.dialect.name == "postgresql" and tier in (Tier.THINNED, Tier.BEST_FRAMES)
    rows, gains, scale = [], Usage(), SPARSE_INDEXES if is_sparse else 1
    for frame_id, seen_at, *sizes in db.execute(query.where(frames.c.id.in_(sources))):
        if size := int(scale * sum(map(float, sizes))):
            gains[sources[frame_id], tier] += size
            own = {"frame_id": frame_id, "source": sources[frame_id], "bytes": size}
            rows.append(
                own | {"tier": tier.value, "seen_at": seen_at if tier is Tier.COUNTS else None}
            )
    insert_rows(db, live_frames, rows)
    add_usage(db, gains)


def drop_live(db: sa.Connection, ids: Collection[int]) -> dict[int, str]:
    """Take frames out of the budget, and return the sources of those that were in it."""
    own = live_frames.c["frame_id", "source", "tier", "bytes"]
    delete = live_frames.delete().where(live_frames.c.frame_id.in_(ids))
    gone, gains = db.execute(delete.returning(*own)).all(), Usage()
    for row in gone:
        gains[row.source, Tier(row.tier)] -= row.bytes
    add_usage(db, gains)
    return {row.frame_id: row.source for row in gone}


def expired_within(db: sa.Connection, period: Filters, limit: int) -> list[int]:
    """Return frames that have gone, and whose tracks or sightings still count."""
    own = live_frames.c
    query = sa.select(own.frame_id).filter_by(tier=Tier.COUNTS.value)
    query = query.where(~sa.exists().where(frames.c.id == own.frame_id))
    query = query.where(*on_origin(period, live_frames, own.seen_at, own.seen_at))
    return list(db.scalars(query.limit(limit)))
