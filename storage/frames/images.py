"""Frames' images, and their place in the line for expiry.

An image is first marked as `LEAVING`, and its file is deleted afterwards, outside any transaction,
by whoever holds the lock `DELETION`. Nothing is stored under a digest that is marked.
"""

import random
from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple, TypeVar

import sqlalchemy as sa

from whatsit.domain.errors import NotFoundError
from whatsit.domain.frames import Frame
from whatsit.storage.database import Database, now, upsert
from whatsit.storage.frames.claims import ClaimedFrame
from whatsit.storage.frames.finished import IS_CORRECTED, StoredFrame
from whatsit.storage.store import Store
from whatsit.storage.tables import frames, images, lessons
from whatsit.storage.usage import IMAGE_TIERS, IMPORTS, STORED_IMAGE_TIERS, Tier, Usage, add_usage

DELETION = "deletion"
INTAKE_SHARDS = 16  # Of the imports' bytes, so that senders seldom wait for one another.
_EPOCH = datetime.fromtimestamp(0, UTC)

T = TypeVar("T")


class StoredImage(NamedTuple):
    digest: str
    bytes: int
    source: str
    tier: int


HAS_IMAGE = sa.exists().where(
    images.c.digest == frames.c.image, images.c.standing != Tier.LEAVING.value
)
_STORED = sa.select(images.c.digest, images.c.bytes, images.c.source, images.c.standing)
_HAS_FRAME = sa.exists().where(frames.c.image == images.c.digest)
_HAS_LESSON = sa.exists().where(lessons.c.image == images.c.digest)
_IS_WAITED_FOR = _HAS_FRAME.where(frames.c.state == "pending")
_IS_HELD = _HAS_LESSON | _HAS_FRAME.where(IS_CORRECTED)


class _LeavingError(Exception):
    """Its argument is the image's digest."""


def writing_images(database: Database, write: Callable[[sa.Connection], T]) -> T:
    """Run a transaction that calls `keep_images`, again if one of them was on its way out."""
    while True:
        try:
            with database.write() as db:
                return write(db)
        except _LeavingError as error:
            with database.exclusively(DELETION, for_long=False), database.write() as db:
                forget_images(db, error.args)


def keep_images(db: sa.Connection, store: Store, new: Sequence[Frame]) -> None:
    """Rows are locked in the order of their digests, so that two writers cannot deadlock."""
    if not (files := dict(sorted({frame.digest: frame.data for frame in new}.items()))):
        return
    owners = {frame.digest: frame.source for frame in new}
    owners |= {frame.digest: IMPORTS for frame in new if not frame.is_live}
    moment = now(db)  # They expire in the order that they came.
    times = {frame.digest: moment + n * timedelta.resolution for n, frame in enumerate(new)}
    rows = [
        {
            "digest": digest,
            "bytes": len(data),
            "received_at": times[digest],
            "source": owners[digest],
        }
        for digest, data in files.items()
    ]
    insert = upsert(db, images).on_conflict_do_nothing().returning(images.c.digest)
    added, gains = set(db.scalars(insert, rows)), Usage()
    for digest in added:
        gains[owners[digest], Tier.IMAGES] += len(files[digest])
    if imported := gains[IMPORTS, Tier.IMAGES]:
        store.check_room_for_import(imported)
    for digest in sorted(files.keys() - added):
        stays = images.update().filter_by(digest=digest)
        stays = stays.where(images.c.standing != Tier.LEAVING.value)
        old = db.execute(
            stays.values(received_at=times[digest]).returning(*images.c["source", "standing"])
        ).first()
        if old is None:
            raise _LeavingError(digest)
        if old.source != IMPORTS and owners[digest] == IMPORTS:
            db.execute(stays.values(source=IMPORTS))
            gains[old.source, Tier(old.standing)] -= len(files[digest])
            gains[IMPORTS, Tier(old.standing)] += len(files[digest])
    store.put_all("images", files)
    # A live source's sender has locked that source already.
    add_usage(db, gains, random.randrange(INTAKE_SHARDS) if IMPORTS in owners.values() else 0)


def read_image(store: Store, frame: StoredFrame | ClaimedFrame) -> bytes:
    if (data := store.get("images", frame.image)) is None:
        raise NotFoundError(f"the image of frame {frame.id} is no longer kept")
    return data


def oldest_images(
    db: sa.Connection, source: str, tier: Tier, limit: int, before: datetime | None = None
) -> list[StoredImage]:
    """Lock and return the first in one line, less those that a frame is waiting with."""
    query = _STORED.filter_by(standing=tier.value, source=source).where(~_IS_WAITED_FOR)
    query = query.where(images.c.received_at < before) if before else query
    return _locked(db, query.order_by(images.c.received_at).limit(limit), ~_IS_WAITED_FOR)


def held_among(db: sa.Connection, digests: Collection[str]) -> set[str]:
    return set(db.scalars(sa.select(images.c.digest).where(images.c.digest.in_(digests), _IS_HELD)))


def move_images(
    db: sa.Connection,
    digests: Collection[str],
    old: Collection[Tier],
    new: Tier,
    only: sa.ColumnElement[bool] | None = None,
) -> list[StoredImage]:
    """Move, and return, those that are in an `old` tier and that no sender has locked."""
    if not digests:
        return []
    theirs = _STORED.where(images.c.digest.in_(digests), images.c.standing.in_([*map(int, old)]))
    moved = _locked(db, theirs, sa.true() if only is None else only)
    gone = {"source": IMPORTS, "received_at": _EPOCH} if new is Tier.LEAVING else {}
    chosen = images.update().where(images.c.digest.in_([image.digest for image in moved]))
    db.execute(chosen.values(standing=new.value, **gone))
    gains = Usage()
    for image in moved:
        gains[image.source, Tier(image.tier)] -= image.bytes
        gains[image.source, new] += image.bytes
    add_usage(db, gains)
    return moved


def release_images(db: sa.Connection, digests: Collection[str]) -> list[StoredImage]:
    """After frames, lessons or corrections have gone. Return the images that nothing has now."""
    move_images(db, digests, [Tier.HELD_IMAGES], Tier.IMAGES)  # Retention will look again.
    return move_images(db, digests, IMAGE_TIERS, Tier.LEAVING, ~_HAS_FRAME & ~_HAS_LESSON)


def hand_over_images(db: sa.Connection, source: str, limit: int) -> bool:
    """Give a deleted source's shared images to others that have them. Return false at the end."""
    tiers = images.c.standing.in_([*map(int, STORED_IMAGE_TIERS)])
    query = _STORED.filter_by(source=source).where(
        tiers, ~_HAS_FRAME.where(frames.c.source == source)
    )
    theirs = _locked(db, query.limit(limit), sa.true())
    gains = Usage()
    for image in theirs:
        user = sa.select(frames.c.source).filter_by(image=image.digest).limit(1)
        heir = db.scalar(user) or IMPORTS
        db.execute(images.update().filter_by(digest=image.digest).values(source=heir))
        gains[source, Tier(image.tier)] -= image.bytes
        gains[heir, Tier(image.tier)] += image.bytes
    add_usage(db, gains)
    return len(theirs) == limit


def unused_among(db: sa.Connection, digests: Collection[str]) -> list[str]:
    query = sa.select(images.c.digest).where(
        images.c.digest.in_(digests), ~_HAS_FRAME, ~_HAS_LESSON
    )
    return list(db.scalars(query.where(images.c.standing != Tier.LEAVING.value)))


def leaving_images(db: sa.Connection, untried_since: datetime, limit: int) -> list[str]:
    query = sa.select(images.c.digest).filter_by(standing=Tier.LEAVING.value)
    query = query.where(images.c.source == IMPORTS, images.c.received_at < untried_since)
    return list(db.scalars(query.limit(limit)))


def count_stuck(db: sa.Connection) -> int:
    """Count the images whose files could not be deleted."""
    query = sa.select(sa.func.count()).select_from(images).filter_by(standing=Tier.LEAVING.value)
    return db.execute(query.where(images.c.received_at > _EPOCH)).scalar_one()


def mark_tried(db: sa.Connection, digests: Collection[str]) -> None:
    db.execute(images.update().where(images.c.digest.in_(digests)).values(received_at=now(db)))


def forget_images(db: sa.Connection, digests: Collection[str]) -> None:
    """The caller holds `DELETION`."""
    leaving = images.delete().filter_by(standing=Tier.LEAVING.value)
    db.execute(leaving.where(images.c.digest.in_(digests)))


def _locked(
    db: sa.Connection, query: sa.Select[str, int, str, int], still: sa.ColumnElement[bool]
) -> list[StoredImage]:
    """A sender may hold an image's row for as long as the store takes, so that one is passed over.

    `still` is asked under the locks, since a frame may have come for one just before.
    """
    found = [
        StoredImage(*row) for row in db.execute(query.with_for_update(of=images, skip_locked=True))
    ]
    digests = images.c.digest.in_([image.digest for image in found])
    passed = set(db.scalars(sa.select(images.c.digest).where(digests, still)))
    return [image for image in found if image.digest in passed]
