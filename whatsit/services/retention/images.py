"""Expiring images: marking their rows, and then deleting their files."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

import sqlalchemy as sa

from whatsit.domain.errors import UnreadableError
from whatsit.scene.sightings import Sighting
from whatsit.services.retention.budget import Cut, enough_of
from whatsit.storage.database import now
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import images, removal
from whatsit.storage.frames.images import StoredImage
from whatsit.storage.frames.sightings import find_sighting
from whatsit.storage.store import Store
from whatsit.storage.totals import Total, add_totals
from whatsit.storage.tracks.summaries import best_pictures_among
from whatsit.storage.usage import IMAGE_TIERS, Tier, read_usage

log = logging.getLogger(__name__)

CHUNK = 100
RETRY_DELETION = timedelta(minutes=10)


def due_images(db: sa.Connection, cut: Cut, limit: int = CHUNK) -> list[StoredImage]:
    return enough_of(images.oldest_images(db, cut.source, cut.tier, limit), cut.bytes)


def cut_images(db: sa.Connection, cut: Cut) -> bool:
    """The best pictures move to their own tier, and the rest go. Return false if none could."""
    due = due_images(db, cut)
    _expire(db, due, spare_best=cut.tier is Tier.IMAGES)
    return bool(due)


def expire_images_before(db: sa.Connection, moment: datetime) -> bool:
    """Take one step, and return false if none was that old."""
    for source, tier in read_usage(db):
        if tier in IMAGE_TIERS and (due := images.oldest_images(db, source, tier, CHUNK, moment)):
            _expire(db, due, spare_best=False)
            return True
    return False


def _expire(db: sa.Connection, due: Sequence[StoredImage], *, spare_best: bool) -> None:
    digests = {image.digest for image in due}
    held = images.held_among(db, digests)
    images.move_images(db, held, IMAGE_TIERS, Tier.HELD_IMAGES)
    best = _keep_best(db, digests - held) if spare_best else set()
    count_expired(db, images.move_images(db, digests - held - best, IMAGE_TIERS, Tier.LEAVING))


def _keep_best(db: sa.Connection, digests: set[str]) -> set[str]:
    """Keep, and return, those that show a sighting better than the one that was kept.

    So once all of a sighting's images have come up for expiry, its best one is left. So is the
    best picture of each track.
    """
    by_sighting: dict[tuple[str, Sighting], list[removal.RetainedFrame]] = defaultdict(list)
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
    replaced = {frame.image for frame in losers}
    replaced -= best_pictures_among(db, replaced)
    images.move_images(db, replaced, [Tier.BEST_IMAGES], Tier.IMAGES)
    best_images = {frame.image for frame in winners} | best_pictures_among(db, digests)
    images.move_images(db, best_images, [Tier.IMAGES], Tier.BEST_IMAGES)
    return best_images


def count_expired(db: sa.Connection, leaving: Sequence[StoredImage], frames: int = 0) -> None:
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
                if not delete_file(deployment.store, digest):
                    stuck.add(digest)
            renew()
            with database.write() as db:
                images.forget_images(db, set(leaving) - stuck)
                images.mark_tried(db, stuck)


def delete_file(store: Store, digest: str) -> bool:
    try:
        store.delete("images", digest)
    except UnreadableError as error:
        log.warning("Passing over an image: %s", error)
        return False
    return True
