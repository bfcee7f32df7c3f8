"""Letting old images and frames go, in short steps. Their sightings and tracks stay.

By default only live frames expire. A limit that the user sets applies to imports too.
"""

import logging
import shutil
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import accumulate, product
from threading import Event

import sqlalchemy as sa

from whatsit.domain.errors import UnreadableError
from whatsit.domain.events import KEPT_FOR
from whatsit.domain.filters import Filters
from whatsit.domain.settings import Settings
from whatsit.scene.sightings import Sighting
from whatsit.services.tracks.unfollowing import delete_outliving
from whatsit.storage.database import Database, now
from whatsit.storage.deployment import Deployment, store_url
from whatsit.storage.events.outbox import expire_events
from whatsit.storage.events.receivers import expire_receivers
from whatsit.storage.frames import images, removal, sealing
from whatsit.storage.frames.images import Standing, StoredImage
from whatsit.storage.frames.sightings import find_sighting, spots_of
from whatsit.storage.labels.edits import delete_edit, delete_emptied, dropped_before
from whatsit.storage.labels.lessons import delete_removed
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.operations.jobs import Job, claim_job
from whatsit.storage.store import Store
from whatsit.storage.totals import Total, add_totals, read_totals
from whatsit.storage.tracks.queue import lock_following
from whatsit.storage.tracks.sequences import seal_round
from whatsit.storage.tracks.summaries import best_pictures_among, sources_of
from whatsit.system.pacing import STEP_S, paced

log = logging.getLogger(__name__)

LIVE_BYTES, LIVE_FRAMES = 20 * 10**9, 10_000_000  # The default limits.
CHUNK = 100
RETRY_DELETION, RESTORABLE_FOR = timedelta(minutes=10), timedelta(days=1)
MIN_FREE_BYTES, ROOM_TO_MAKE = 4 << 20, 16 << 20  # With less, a database cannot work.


def retain(deployment: Deployment, stop: Event | None = None) -> None:
    """Apply the limits, unless some process has just done so."""
    make_room(deployment)
    database, counted = (
        deployment.database,
        (Total.EXPIRED_IMAGES, Total.EXPIRED_BYTES, Total.EXPIRED_FRAMES),
    )
    with database.write() as db:
        if not claim_job(db, Job.RETENTION):
            return
        before = read_totals(db, *counted)
    purge(deployment)
    for _ in paced(stop):
        has_more = [
            expire_images(deployment),
            expire_frames(deployment),
            expire_history(deployment),
            expire_edits(deployment),
        ]
        purge(deployment)
        if not any(has_more):
            break
    with database.read() as db:
        pictures, size, rows = (
            a - b for a, b in zip(read_totals(db, *counted), before, strict=True)
        )
    if pictures or rows:
        told = (
            "Retention removed %d images (%.1f MB) and %d frames; WHATSIT_KEEP_* sets the limits."
        )
        log.warning(told, pictures, size / 1e6, rows)


def expire_edits(deployment: Deployment) -> bool:
    """Let go of what was undone or removed, and of the images that only its lessons held."""
    with deployment.database.write() as db:
        lock_memory(db)
        due = dropped_before(db, now(db) - RESTORABLE_FOR, CHUNK)
        emptied, digests = delete_removed(db, due)
        images.release_images(db, digests)
        for edit_id in due:
            delete_edit(db, edit_id)
        delete_emptied(db, emptied)
    return bool(due)


def expire_images(deployment: Deployment) -> bool:
    """Take one step through the images that are too old or too many. Return false at the end."""
    with deployment.database.write() as db:
        lock_memory(db)
        standing, due, is_by_age = _due_images(db, deployment.settings, CHUNK)
        held = images.held_among(db, [image.digest for image in due])
        images.set_standing(db, held, standing, Standing.HELD)
        if standing is Standing.ORDINARY and not is_by_age:
            held |= _keep_best(db, {image.digest for image in due} - held)
        leaving = [image for image in due if image.digest not in held]
        images.mark_leaving(db, leaving)
        _count_expired(db, leaving)
    return bool(due)


def _due_images(
    db: sa.Connection, settings: Settings, limit: int
) -> tuple[Standing, list[StoredImage], bool]:
    """Return some from the first line that has any, and whether it is their age that is over.

    Live images go before imports, and the best frames of sightings go last.
    """
    live, imported = read_totals(db, Total.LIVE_BYTES, Total.IMPORT_BYTES)
    gb, days = settings.keep_images_gb, settings.keep_images_days
    excess = live - LIVE_BYTES if gb is None else live + imported - gb * 1e9
    lines = list(product((Standing.ORDINARY, Standing.BEST), (True, False)))
    for standing, is_live in lines if days else ():
        before = now(db) - timedelta(days or 0)
        if due := images.oldest_images(db, standing, is_live=is_live, before=before, limit=limit):
            return standing, due, True
    for standing, is_live in lines if excess > 0 else ():
        if is_live or gb is not None:
            line = images.oldest_images(db, standing, is_live=is_live, before=None, limit=limit)
            freed = accumulate((image.bytes for image in line), initial=0)
            if due := [image for image, ahead in zip(line, freed, strict=False) if ahead < excess]:
                return standing, due, False
    return Standing.ORDINARY, [], False


def _keep_best(db: sa.Connection, digests: set[str]) -> set[str]:
    """Keep, and return, those that show a sighting better than the one that was kept.

    So once all of a sighting's images have come up for expiry, its best one is left. So is the
    best picture of each track.
    """
    by_sighting: dict[tuple[str, Sighting], list[removal.Pictured]] = defaultdict(list)
    latest: dict[tuple[str, bool], Sighting] = {}
    for frame in removal.frames_with(db, digests):
        place, line = (frame.seen_at, frame.id), (frame.source, frame.is_sealed)
        if line not in latest or latest[line].last < place:
            if not (found := find_sighting(db, frame.source, place, is_sealed=frame.is_sealed)):
                continue
            latest[line] = found[1]
        by_sighting[frame.source, latest[line]].append(frame)

    winners, losers = [], []
    for (source, sighting), theirs in by_sighting.items():
        kept = removal.best_frames(db, source, sighting.first, sighting.last)
        best = max(
            kept + theirs, key=lambda f: (f.concept_id == sighting.concept_id, f.confidence or 0)
        )
        winners += [best] if best.image in digests else []
        losers += [frame for frame in kept if frame != best]
    removal.mark_best(db, [frame.id for frame in losers], is_best=False)
    removal.mark_best(db, [frame.id for frame in winners], is_best=True)
    images.set_standing(db, [frame.image for frame in losers], Standing.BEST, Standing.ORDINARY)
    best_images = {frame.image for frame in winners} | best_pictures_among(db, digests)
    images.set_standing(db, best_images, Standing.ORDINARY, Standing.BEST)
    return best_images


def expire_frames(deployment: Deployment) -> bool:
    """Take one step through the frames that are too old or too many. Return false at the end.

    Regrouping would shrink a sighting to its remaining frames, so it is sealed before any goes.
    """
    with deployment.database.write() as db:
        lock_memory(db)
        if sealing.continue_sealing(db):
            return True
        due, deadline = _due_frames(db, deployment.settings), time.monotonic() + STEP_S
        for source, place in spots_of(db, due):
            was_open = sealing.seal_part(db, source, place)
            if was_open and (sealing.continue_sealing(db) or time.monotonic() > deadline):
                return True
        if due:
            lock_following(db, {*sources_of(db, due).values()})
            seal_round(db, due)
            digests = removal.remove_frames(db, due, spare_waiting=True)
            _count_expired(db, images.release_images(db, {*filter(None, digests)}), len(digests))
        (sealed,) = read_totals(db, Total.SEALED_SIGHTINGS)
        surplus = min(CHUNK, sealed - (deployment.settings.keep_frames or LIVE_FRAMES))
        return bool(surplus > 0 and sealing.delete_sealed(db, [], surplus)) or bool(due)


def expire_history(deployment: Deployment) -> bool:
    """Take one step through old events and surplus tracks. Return false at the end."""
    settings = deployment.settings
    with deployment.database.write() as db:
        expire_receivers(db, now(db) - KEPT_FOR)
        kept_for = min(KEPT_FOR, timedelta(settings.keep_frames_days or KEPT_FOR.days))
        has_more = bool(expire_events(db, now(db) - kept_for, 10 * CHUNK))
        surplus = read_totals(db, Total.TRACKS)[0] - (settings.keep_frames or LIVE_FRAMES)
    if surplus > 0:
        with deployment.database.write() as db:
            lock_memory(db)
            has_more |= bool(delete_outliving(db, Filters(), min(CHUNK, surplus)))
    return has_more


def _due_frames(db: sa.Connection, settings: Settings) -> list[int]:
    count, days = settings.keep_frames, settings.keep_frames_days
    live, imported = read_totals(db, Total.LIVE_FRAMES, Total.IMPORTED_FRAMES)
    surplus, due = live + imported - count if count else live - LIVE_FRAMES, []
    if surplus > 0:
        due = [i for i, _ in removal.oldest_frames(db, min(surplus, CHUNK), live_only=not count)]
    if days and not due:
        before, oldest = (
            now(db) - timedelta(days),
            removal.oldest_frames(db, CHUNK, live_only=False),
        )
        due = [frame_id for frame_id, received_at in oldest if received_at < before]
    return due


def _count_expired(db: sa.Connection, leaving: Sequence[StoredImage], frames: int = 0) -> None:
    size = sum(image.bytes for image in leaving)
    counts = {Total.EXPIRED_IMAGES: len(leaving), Total.EXPIRED_BYTES: size}
    add_totals(db, counts | {Total.EXPIRED_FRAMES: frames})


def purge(deployment: Deployment, retry_after: timedelta = RETRY_DELETION) -> None:
    """Delete the files of the images that are leaving. One that resists is tried again later."""
    database = deployment.database
    with database.read() as db:
        untried_since = now(db) - retry_after
    while True:
        with database.exclusively(images.DELETION, for_long=False) as renew:
            with database.read() as db:
                leaving = images.leaving_images(db, untried_since, CHUNK)
            if not leaving:
                return
            stuck = set()
            for digest in leaving:
                renew()
                if not _delete_file(deployment.store, digest):
                    stuck.add(digest)
            renew()
            with database.write() as db:
                images.forget_images(db, set(leaving) - stuck)
                images.mark_tried(db, stuck)


def _delete_file(store: Store, digest: str) -> bool:
    try:
        store.delete("images", digest)
    except UnreadableError as error:
        log.warning("Passing over an image: %s", error)
        return False
    return True


def make_room(deployment: Deployment) -> None:
    """On a full disk, delete files that are due before their rows are marked, which takes room."""
    if deployment.database.is_embedded and deployment.store.free_bytes() < MIN_FREE_BYTES:
        with deployment.database.read() as db:
            _delete_due_files(db, deployment.store, deployment.settings)


def make_room_to_open(settings: Settings, database: Database) -> None:
    """The same, for a SQLite database that cannot even be opened in the usual way."""
    if database.file and shutil.disk_usage(database.file.path.parent).free < MIN_FREE_BYTES:
        with suppress(sa.exc.OperationalError), database.file.read_alone() as db:
            _delete_due_files(db, Store(store_url(settings)), settings)


def _delete_due_files(db: sa.Connection, store: Store, settings: Settings) -> None:
    leaving = images.leaving_images(db, now(db), CHUNK)
    _, due, _ = _due_images(db, settings, limit=100 * CHUNK)
    held = images.held_among(db, [image.digest for image in due])
    for digest in leaving + [image.digest for image in due if image.digest not in held]:
        if store.free_bytes() < ROOM_TO_MAKE:
            _delete_file(store, digest)
