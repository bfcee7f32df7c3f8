"""Thinning frames, and deleting their rows. The caller holds the memory's lock."""

import time
from collections.abc import Collection
from datetime import timedelta

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.domain.settings import Settings
from whatsit.services.refresh import refresh_things
from whatsit.services.retention.budget import Cut, enough_of
from whatsit.services.retention.images import CHUNK, count_expired
from whatsit.services.tracks.removal import delete_outliving
from whatsit.storage.database import now
from whatsit.storage.frames import images, live, removal, sealed_sightings
from whatsit.storage.frames.finished import IS_HELD
from whatsit.storage.frames.selection import ids_among
from whatsit.storage.frames.sightings import spots_of
from whatsit.storage.frames.thinning import HAS_LAST_SEEN, IS_BEST_FRAME, thin_frames
from whatsit.storage.labels.lessons import note_origins
from whatsit.storage.objects.geometries import lock_maps, maps_of
from whatsit.storage.objects.views import expire_views
from whatsit.storage.totals import Total, add_totals, read_totals
from whatsit.storage.tracks.queue import lock_following
from whatsit.storage.tracks.sequences import seal_round
from whatsit.storage.tracks.summaries import sources_of
from whatsit.storage.usage import Tier
from whatsit.system.steps import STEP_S

# Of the frames that leave a tier, those that stay and the tier that they move to.
_SPARED = {
    Tier.THINNED: (IS_BEST_FRAME, Tier.BEST_FRAMES),
    Tier.BEST_FRAMES: (HAS_LAST_SEEN, Tier.COUNTS),
    Tier.COUNTS: (sa.false(), Tier.COUNTS),
}


def cut_frames(db: sa.Connection, cut: Cut) -> bool:
    """Move a source's oldest frames down a tier. Return false if it has none in that one."""
    due = enough_of(live.oldest_live(db, cut.source, cut.tier, CHUNK), cut.bytes)
    ids = {each.frame_id for each in due}
    lock_following(db, [cut.source])
    if cut.tier is Tier.WHOLE:
        seal_round(db, ids)
        lock_maps(db, maps_of(db, ids))
        thin_frames(db, ids)
        expire_views(db, ids, is_going=False)
        refresh_things(db, ids)
        live.set_tier(db, ids, Tier.THINNED)
        add_totals(db, {Total.THINNED_FRAMES: len(ids)})
        return bool(due)

    is_spared, lower = _SPARED[cut.tier]
    live.set_tier(db, held := ids_among(db, ids, IS_HELD), Tier.HELD_FRAMES)
    live.set_tier(db, spared := ids_among(db, ids - held, is_spared), lower)
    if _expire(db, going := ids - held - spared) and cut.tier is Tier.COUNTS:
        last = max((each.seen_at for each in due if each.seen_at), default=None)
        period = last and Filters(cut.source, until=last + timedelta.resolution)
        if not (period and _expire_counts(db, period)):
            live.drop_live(db, going)
    return bool(due)


def _expire_counts(db: sa.Connection, period: Filters) -> bool:
    """Delete its tracks and sightings that have no frame left. Return true if there are more."""
    tracks = delete_outliving(db, period, CHUNK, wholly=False)
    which = [*sealed_sightings.inside_period(period), sealed_sightings.HAS_NO_FRAME]
    return CHUNK in (tracks, sealed_sightings.delete_sealed(db, which, CHUNK))


def apply_frame_limits(db: sa.Connection, settings: Settings) -> bool:
    """Take one step through the frames that are too old or too many. Return false at the end."""
    due, count, days = [], settings.keep_frames, settings.keep_frames_days
    frames, sealed, tracks = read_totals(db, Total.FRAMES, Total.SEALED_SIGHTINGS, Total.TRACKS)
    if count and frames > count:
        due = [i for i, _ in removal.oldest_frames(db, min(frames - count, CHUNK))]
    if days and not due:
        before = now(db) - timedelta(days)
        due = [i for i, received_at in removal.oldest_frames(db, CHUNK) if received_at < before]
    if due:
        _expire(db, due)
    if due or not count:
        return bool(due)
    return bool(
        (sealed > count and sealed_sightings.delete_sealed(db, [], min(CHUNK, sealed - count)))
        or (tracks > count and delete_outliving(db, Filters(), min(CHUNK, tracks - count)))
    )


def _expire(db: sa.Connection, ids: Collection[int]) -> bool:
    """Delete their rows and images. Return false if that must wait for another step.

    Regrouping would shrink a sighting to its remaining frames, so it is sealed before any goes.
    """
    deadline = time.monotonic() + STEP_S
    if sealed_sightings.continue_sealing(db):
        return False
    for source, place in spots_of(db, ids):
        was_open = sealed_sightings.seal_part(db, source, place)
        if was_open and (sealed_sightings.continue_sealing(db) or time.monotonic() > deadline):
            return False
    lock_following(db, {*sources_of(db, ids).values()})
    lock_maps(db, maps_of(db, ids))
    ids = removal.lock_finished(db, ids)
    expire_views(db, ids, is_going=True)
    seal_round(db, ids)
    note_origins(db, ids)
    live.set_tier(db, ids, Tier.COUNTS, is_going=True)
    digests = removal.remove_frames(db, ids)
    count_expired(db, images.release_images(db, {*filter(None, digests)}), len(digests))
    return True
