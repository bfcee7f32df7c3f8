"""A picture that is stored already, on a card that is read again with other options."""

from datetime import datetime, timedelta, timezone
from typing import Any

import sqlalchemy as sa

from whatsit.domain.clocks import read_zone
from whatsit.domain.frames import CardShot, Frame, Priority, Taken
from whatsit.services.retention.images import purge
from whatsit.services.sightings import regroup
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.derived import frames_changed
from whatsit.storage.frames.images import keep_images, release_images, writing_images
from whatsit.storage.frames.sightings import spots_of
from whatsit.storage.frames.sources import read_source, set_times
from whatsit.storage.frames.times import time_columns
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.traps import cards
from whatsit.storage.traps.cards import StoredShot


def reread(
    deployment: Deployment, frame: Frame, *, is_remote: bool = False
) -> tuple[int, Taken] | None:
    """Apply a new mask, time zone or background. Return None if the picture is not stored.

    With no new mask, the old one stays. A sender that `is_remote` changes no other source.
    """
    with deployment.database.read() as db:
        if not (shot := frame.card) or not cards.find_shots(db, frame, frame.source):
            return None

    def revise(db: sa.Connection) -> tuple[list[int], bool, set[str]]:
        found = cards.find_shots(db, frame, frame.source)
        if frame.is_masked or any(each.image == frame.digest for each in found):
            keep_images(db, deployment.store, [frame])  # It also mends a file that was damaged.
        lock_memory(db)
        found = cards.find_shots(db, frame, frame.source)
        replaced = {each.image for each in found if frame.is_masked} - {frame.digest}
        for digest in replaced:
            cards.replace_image(db, digest, frame.digest, frame.source if is_remote else None)
        release_images(db, replaced | {frame.digest})
        changes = [_revise(db, each, frame, shot, each.image in replaced) for each in found]
        return [each.id for each in found], any(changes), replaced

    ids, is_updated, replaced = writing_images(deployment.database, revise)
    if replaced:
        purge(deployment)
    return (ids[0], "updated" if is_updated else "repeated") if ids else None


def _revise(
    db: sa.Connection, stored: StoredShot, frame: Frame, shot: CardShot, is_repainted: bool
) -> bool:
    if (stored.original, stored.root, stored.path) != (shot.original, shot.root, frame.path):
        cards.note_shot(db, stored.id, frame, shot)
    has_new_background = stored.is_compared != shot.is_compared or (
        stored.foreground_score is None and shot.foreground_score is not None
    )
    is_unscored = stored.state == "done" and stored.animals is None
    is_due = is_unscored or (
        stored.state in ("pending", "done") and (is_repainted or has_new_background)
    )
    if not ((times := _new_times(db, stored, frame)) or is_due):
        return is_repainted
    before = spots_of(db, [stored.id])
    if times:
        set_times(db, stored.id, times)
    if is_due:
        cards.queue_again(db, stored, frame, shot)
    regroup(db, added=[stored.id], removed=before)
    frames_changed(db, [stored.id])
    return True


def _new_times(db: sa.Connection, stored: StoredShot, frame: Frame) -> dict[str, Any] | None:
    """The clock's reading is kept, with any shift, and is placed in the source's time zone."""
    about = read_source(db, stored.source)
    zone, offset = about.timezone if about else None, timedelta(seconds=stored.utc_offset_s)
    moment: datetime = stored.captured_at.astimezone(timezone(offset))
    is_unread = not stored.original  # Its file has never been through a card's reader.
    # Its name or its neighbours now give the time that it lacked.
    was_untimed = stored.time_suspect and stored.time_origin in ("name", "file")
    if was_untimed and not frame.time_suspect and frame.captured_at:
        times = time_columns(
            frame.captured_at, stored.received_at, zone, Priority(stored.pace), doubted=False
        )
        return None if times["time_suspect"] else times | {"time_origin": frame.time_origin}
    if is_unread and stored.offset_s is not None and not frame.time_suspect:
        moment = frame.captured_at or moment  # A video's clock was taken to tell UTC.
    elif zone and frame.captured_at and not frame.captured_at.tzinfo:
        readings = [moment.replace(tzinfo=read_zone(zone), fold=fold) for fold in (0, 1)]
        moment = moment if offset in [each.utcoffset() for each in readings] else readings[0]
    doubted = stored.time_suspect or (is_unread and frame.time_suspect)
    times = time_columns(moment, stored.received_at, zone, Priority(stored.pace), doubted=doubted)
    compared = "captured_at", "utc_offset_s", "time_suspect"
    is_same = all(times[name] == getattr(stored, name) for name in compared)
    return None if is_same else times
