"""Finding the frames that are due to go, and removing their rows."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.scene.sightings import Place
from whatsit.storage.frames.derived import frames_changed
from whatsit.storage.frames.finished import IS_CORRECTED
from whatsit.storage.frames.sightings import within
from whatsit.storage.tables import frames, images, results
from whatsit.storage.totals import Total, add_totals, count_by_source
from whatsit.storage.traps.review import drop_entries_round


class RetainedFrame(NamedTuple):
    """A finished frame, as retention weighs it against the others of its sighting."""

    source: str
    seen_at: datetime
    id: int
    image: str
    is_sealed: bool
    concept_id: int | None
    confidence: float | None


_RETAINED = sa.select(
    *(frames.c[name] for name in RetainedFrame._fields[:5]),
    results.c.concept_id,
    results.c.confidence,
).join_from(frames, results)


def latest_id(db: sa.Connection) -> int:
    return db.scalar(sa.select(sa.func.max(frames.c.id))) or 0


def oldest_frames(db: sa.Connection, limit: int) -> list[tuple[int, datetime]]:
    """Return ids and times of arrival. A frame that waits, or was corrected, is passed over."""
    query = sa.select(frames.c.id, frames.c.received_at)
    query = query.where(frames.c.state != "pending", ~IS_CORRECTED).order_by(frames.c.id)
    return [(frame_id, received_at) for frame_id, received_at in db.execute(query.limit(limit))]


def lock_finished(db: sa.Connection, ids: Collection[int]) -> list[int]:
    """Return those of them that are there, and wait for no worker."""
    query = sa.select(frames.c.id).where(frames.c.id.in_(ids), frames.c.state != "pending")
    return list(db.scalars(query.with_for_update()))


def remove_frames(db: sa.Connection, ids: Collection[int]) -> list[str | None]:
    """Delete them with their results. Return each one's image."""
    drop_entries_round(db, ids)  # Only the frames know which are theirs.
    delete = frames.delete().where(frames.c.id.in_(ids))
    gone = db.execute(delete.returning(*frames.c["source", "state", "image"])).all()
    count_by_source(
        db, Total.FAILED, (row.source for row in gone if row.state == "failed"), step=-1
    )
    add_totals(db, {Total.FRAMES: -len(gone)})
    frames_changed(db, ids)
    return [row.image for row in gone]


def frames_with(db: sa.Connection, digests: Collection[str]) -> list[RetainedFrame]:
    """Return a frame for each image that has a finished one, in the order of their timelines."""
    other = frames.alias()
    one = sa.select(other.c.id).where(other.c.image == images.c.digest, other.c.state == "done")
    ids = db.scalars(sa.select(one.limit(1).scalar_subquery()).where(images.c.digest.in_(digests)))
    rows = db.execute(_RETAINED.where(frames.c.id.in_([*filter(None, ids)])))
    return sorted(RetainedFrame._make(row) for row in rows if row.seen_at)


def best_frames(db: sa.Connection, source: str, first: Place, last: Place) -> list[RetainedFrame]:
    query = _RETAINED.where(frames.c.source == source, frames.c.is_best == sa.true())
    return [
        RetainedFrame._make(row) for row in db.execute(query.where(within(first, last)).limit(8))
    ]


def mark_best(db: sa.Connection, ids: Collection[int], *, is_best: bool) -> None:
    db.execute(frames.update().where(frames.c.id.in_(ids)).values(is_best=is_best))
