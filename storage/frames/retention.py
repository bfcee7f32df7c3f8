"""Letting old frames go. Their sightings stay."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from whatsit.storage.database import now
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.images import expire_images
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.operations.jobs import Job, claim_job
from whatsit.storage.tables import frames, results, stored_sightings

CHUNK = 500

_PLACE = sa.tuple_(frames.c.seen_at, frames.c.id)
_IS_CORRECTED = sa.exists().where(
    results.c.frame_id == frames.c.id, results.c.corrected_id.is_not(None)
)


def retain(deployment: Deployment) -> None:
    """Apply the limits, unless some process has just done so."""
    with deployment.database.write() as db:
        if not claim_job(db, Job.RETENTION):
            return
    while expire_images(deployment) + expire_frames(deployment):
        pass


def expire_frames(deployment: Deployment) -> int:
    """Delete a chunk of those past the limits of age or number, and return how many."""
    limit, days = deployment.settings.keep_frames, deployment.settings.keep_frames_days
    with deployment.database.write() as db:
        lock_memory(db)
        last_surplus = (db.scalar(sa.select(sa.func.max(frames.c.id))) or 0) - limit
        before = days and now(db) - timedelta(days)
        spare = sa.select(frames).where(frames.c.state != "pending", ~_IS_CORRECTED)
        oldest = db.execute(spare.order_by(frames.c.id).limit(CHUNK)).all()
        due = [f for f in oldest if f.id <= last_surplus or (before and f.received_at < before)]
        if due:
            _seal_sightings(db, [frame for frame in due if frame.seen_at])
            chosen = frames.c.id.in_([frame.id for frame in due])
            db.execute(frames.delete().where(chosen, frames.c.state != "pending"))  # Not retried.
            sealed = (
                sa.select(stored_sightings.c.id)
                .where(stored_sightings.c.is_sealed)
                .order_by(stored_sightings.c.id.desc())
            )
            db.execute(
                stored_sightings.delete().where(stored_sightings.c.id.in_(sealed.offset(limit)))
            )
    return len(due)


def _seal_sightings(db: sa.Connection, expiring: Sequence[sa.Row[*tuple[Any, ...]]]) -> None:
    """Regrouping would shrink a sighting to its remaining frames, so it must leave both alone."""
    if not expiring:
        return
    is_member = sa.and_(
        frames.c.source == stored_sightings.c.source,
        frames.c.seen_at.between(stored_sightings.c.first_seen, stored_sightings.c.last_seen),
        sa.tuple_(stored_sightings.c.first_seen, stored_sightings.c.first_frame_id) <= _PLACE,
        sa.tuple_(stored_sightings.c.last_seen, stored_sightings.c.last_frame_id) >= _PLACE,
    )
    seal = stored_sightings.update().where(
        ~stored_sightings.c.is_sealed,
        stored_sightings.c.first_seen <= max(frame.seen_at for frame in expiring),
        stored_sightings.c.last_seen >= min(frame.seen_at for frame in expiring),
        sa.exists().where(is_member, frames.c.id.in_([frame.id for frame in expiring])),
    )
    sealed = db.scalars(seal.values(is_sealed=True).returning(stored_sightings.c.id)).all()
    members = (
        sa.select(frames.c.id)
        .join(stored_sightings, is_member)
        .where(stored_sightings.c.id.in_(sealed))
    )
    finished = frames.c.id.in_(members.correlate(None)), frames.c.state == "done"
    db.execute(frames.update().where(*finished).values(is_sealed=True))
