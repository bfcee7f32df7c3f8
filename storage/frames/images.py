"""Frames' images: keeping them, and letting the oldest go.

An image's row stays locked while its file is written or deleted, so the two cannot cross.
"""

from collections.abc import Iterable
from datetime import timedelta

import sqlalchemy as sa

from whatsit.domain.errors import NotFoundError
from whatsit.domain.frames import Frame
from whatsit.storage.database import now, upsert
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.finished import StoredFrame
from whatsit.storage.store import Store
from whatsit.storage.tables import frames, images, lessons, results

CHUNK = 100  # Few enough to delete from an object store within one short transaction.

_IS_SPARE = images.c.digest.not_in(
    sa.union_all(
        sa.select(frames.c.image).where(frames.c.state == "pending"),
        sa.select(frames.c.image).join(results).where(results.c.corrected_id.is_not(None)),
        sa.select(lessons.c.image),
    )
)


def keep_images(db: sa.Connection, store: Store, new: Iterable[Frame]) -> None:
    """Rows are locked in the order of their digests, so that two writers cannot deadlock."""
    fresh = {"received_at": now(db)}
    for digest, data in sorted({frame.digest: frame.data for frame in new}.items()):
        insert = upsert(db, images).values(digest=digest, bytes=len(data), **fresh)
        db.execute(insert.on_conflict_do_update(index_elements=["digest"], set_=fresh))
        store.put("images", data)


def read_image(store: Store, frame: StoredFrame) -> bytes:
    if (data := store.get("images", frame.image)) is None:
        raise NotFoundError(f"the image of frame {frame.id} is no longer kept")
    return data


def image_bytes(db: sa.Connection) -> int:
    return int(db.scalar(sa.select(sa.func.sum(images.c.bytes))) or 0)


def expire_images(deployment: Deployment) -> int:
    """Delete a chunk of those past the limits of age or size, and return how many."""
    settings = deployment.settings
    with deployment.database.write() as db:
        excess, days = image_bytes(db) - settings.keep_images_gb * 1e9, settings.keep_images_days
        before = days and now(db) - timedelta(days)
        oldest = sa.select(images).where(_IS_SPARE).order_by(images.c.received_at).limit(CHUNK)
        due = []
        for image in db.execute(oldest.with_for_update(of=images, skip_locked=True)).all():
            if excess > 0 or (before and image.received_at < before):
                due.append(image.digest)
                excess -= image.bytes
        # Asked again under the locks, since a frame may have come for one meanwhile.
        delete = images.delete().where(images.c.digest.in_(due), _IS_SPARE)
        gone = db.scalars(delete.returning(images.c.digest)).all()
        for digest in gone:
            deployment.store.delete("images", digest)
    return len(gone)
