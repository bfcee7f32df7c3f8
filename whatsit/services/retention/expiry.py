"""Applying the budget and the limits, in short steps."""

import logging
import math
import shutil
from contextlib import suppress
from datetime import datetime, timedelta
from threading import Event
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.events import KEPT_FOR
from whatsit.domain.settings import Settings
from whatsit.services.retention.budget import (
    EVENTS_SHARE,
    MAX_RESERVE,
    Room,
    budget_of,
    due_cuts,
)
from whatsit.services.retention.frames import apply_frame_limits, cut_frames
from whatsit.services.retention.images import (
    CHUNK,
    cut_images,
    delete_file,
    due_images,
    expire_images_before,
    purge,
)
from whatsit.storage import space
from whatsit.storage.database import Database, now
from whatsit.storage.deployment import Deployment, store_url
from whatsit.storage.events.outbox import expire_events
from whatsit.storage.events.receivers import expire_receivers
from whatsit.storage.frames import images, live
from whatsit.storage.labels.edits import delete_edit, delete_emptied, dropped_before
from whatsit.storage.labels.lessons import delete_removed
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.operations.jobs import Job, claim_job
from whatsit.storage.store import Store
from whatsit.storage.totals import OF_RETENTION, Total, read_totals
from whatsit.storage.usage import FRAME_TIERS, IMAGE_TIERS, Tier, bytes_in, read_usage
from whatsit.system.steps import paced

log = logging.getLogger(__name__)

RESTORABLE_FOR = timedelta(days=1)
MIN_FREE_BYTES, ROOM_TO_MAKE = 4 << 20, 16 << 20  # With less, a database cannot work.


class StoreDisk(NamedTuple):
    free: float
    holds_database: bool  # Postgres cannot tell, and is taken to be there.


def retain(deployment: Deployment, stop: Event | None = None) -> None:
    """Apply the limits and then the budget, unless some process has just done so."""
    make_room(deployment)
    database, settings = deployment.database, deployment.settings
    with database.write() as db:
        if not claim_job(db, Job.RETENTION):
            return
        before = read_totals(db, *OF_RETENTION)
    for step in (_apply_ages, _apply_frame_limits, _apply_budget, _release_pages):
        for _ in paced(stop):
            purge(deployment)
            disk = _store_disk(deployment)  # Under the lock, a frozen share would stop all.
            with database.write() as db:
                lock_memory(db)
                if not step(db, settings, disk):
                    break
    with database.read() as db:
        after = read_totals(db, *OF_RETENTION)
    pictures, size, thinned, removed = (a - b for a, b in zip(after, before, strict=True))
    if pictures or thinned or removed:
        summary = "Retention removed %d images (%.1f MB) and %d frames, and thinned %d. %s"
        log.warning(
            summary, pictures, size / 1e6, removed, thinned, "WHATSIT_KEEP_GB sets the budget."
        )


def _store_disk(deployment: Deployment) -> StoreDisk:
    store, file = deployment.store, deployment.database.file
    return StoreDisk(store.free_bytes(), not file or store.shares_disk_with(file.path))


def _apply_ages(db: sa.Connection, settings: Settings, _: StoreDisk) -> bool:
    """Like the other steps, it returns false at the end."""
    moment, days = now(db), settings.keep_images_days
    expire_receivers(db, moment - KEPT_FOR)
    kept_for = min(KEPT_FOR, timedelta(settings.keep_frames_days or KEPT_FOR.days))
    return bool(
        _expire_edits(db, moment - RESTORABLE_FOR)
        or (days and expire_images_before(db, moment - timedelta(days)))
        or expire_events(db, moment - kept_for, 10 * CHUNK)
    )


def _expire_edits(db: sa.Connection, before: datetime) -> bool:
    """Delete what was undone or removed, and the images that only its lessons held."""
    due = dropped_before(db, before, CHUNK)
    emptied, digests = delete_removed(db, due)
    images.release_images(db, digests)
    for edit_id in due:
        delete_edit(db, edit_id)
    delete_emptied(db, emptied)
    return bool(due)


def _apply_frame_limits(db: sa.Connection, settings: Settings, _: StoreDisk) -> bool:
    return apply_frame_limits(db, settings)


def _apply_budget(db: sa.Connection, settings: Settings, disk: StoreDisk) -> bool:
    new = live.unmeasured(db, 5 * CHUNK)
    live.set_tier(db, new, Tier.WHOLE)
    if (has_more := len(new) == 5 * CHUNK) and disk.free > MAX_RESERVE:
        return True  # The tiers are compared once their sizes are known, if the disk can wait.
    budget = budget_of(settings, *read_totals(db, Total.INHERITED_BYTES))
    event_bytes = space.event_bytes(db)
    surplus = (event_bytes - EVENTS_SHARE * budget) / space.EVENT_BYTES
    if surplus > 0 and expire_events(db, now(db), min(10 * CHUNK, math.ceil(surplus))):
        return True
    usage = read_usage(db)
    for_rows = space.room_for_rows(db, bytes_in(usage, *FRAME_TIERS, Tier.COUNTS), disk.free)
    room = Room(disk.free, for_rows, disk.holds_database)
    cuts = due_cuts(usage, settings, budget - event_bytes, room)
    has_cut = any((cut_images if x.tier in IMAGE_TIERS else cut_frames)(db, x) for x in cuts)
    return has_cut or has_more


def _release_pages(db: sa.Connection, *_: object) -> bool:
    return space.release_pages(db)


def make_room(deployment: Deployment) -> None:
    """On a full disk, delete images that are due before marking their rows, which takes room."""
    if deployment.database.is_embedded and deployment.store.free_bytes() < MIN_FREE_BYTES:
        with deployment.database.read() as db:
            _delete_due_files(db, deployment.store, deployment.settings)


def make_room_to_open(settings: Settings, database: Database) -> None:
    """The same, for a SQLite database that cannot even be opened in the usual way."""
    if database.file and shutil.disk_usage(database.file.path.parent).free < MIN_FREE_BYTES:
        with suppress(sa.exc.OperationalError), database.file.read_alone() as db:
            _delete_due_files(db, Store(store_url(settings)), settings)


def _delete_due_files(db: sa.Connection, store: Store, settings: Settings) -> None:
    room = Room(store.free_bytes(), math.inf, is_one_disk=True)
    cuts = due_cuts(read_usage(db), settings, math.inf, room)
    wanted = (cut._replace(bytes=max(cut.bytes, MIN_FREE_BYTES)) for cut in cuts)
    due = [image.digest for cut in wanted for image in due_images(db, cut, 100 * CHUNK)]
    held = images.held_among(db, due)
    for digest in images.leaving_images(db, now(db), CHUNK) + [x for x in due if x not in held]:
        if store.free_bytes() < ROOM_TO_MAKE:
            delete_file(store, digest)
