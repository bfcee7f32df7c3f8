"""Deleting frames, with everything that was learnt from them."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.services.changes import Delete, ShowTaught, apply_changes, apply_chosen, record
from whatsit.services.retention.images import purge
from whatsit.services.tracks.stages import catch_up
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.storage.events.outbox import latest_event
from whatsit.storage.frames import selection
from whatsit.storage.frames.attached import count_attached, tracks_within
from whatsit.storage.frames.images import count_stuck
from whatsit.storage.frames.results import read_outcomes
from whatsit.storage.frames.selection import Page
from whatsit.storage.frames.sources import is_known
from whatsit.storage.objects.geometries import waiting_maps
from whatsit.storage.operations.cameras import read_cameras


@dataclass(frozen=True)
class Deletion:
    change: Delete
    counts: dict[str, int]  # Of frames, and of each kind of thing that goes with them.
    period: tuple[datetime, datetime] | None  # Of the frames.
    sources: list[str]  # Of the frames.


def plan_deletion(database: Database, filters: Filters, ids: Collection[int] = ()) -> Deletion:
    """Frames that arrive after this are left alone, so no more is deleted than it counts."""
    which = selection.seen_within(filters, ids)
    with database.read() as db:
        sources = selection.sources_where(db, selection.seen_within(Filters(), ids)) if ids else []
    change = Delete(filters=filters, ids=sorted(ids), sources=sources)
    # An unfinished shift decides which frames are in the period.
    apply_chosen(database, change.must_follow)
    with database.read() as db:
        extent = selection.extent_of(db, which, selection.REAL_TIME)
        found = selection.ids_where(db, which, Page(0, max(ids), len(ids))) if ids else []
        if absent := sorted(set(ids) - set(found)):
            raise InputError(f"no frame {absent[0]} is among those chosen; nothing was deleted")
        if filters.source and not is_known(db, filters.source):
            raise InputError(f"there is no source {filters.source!r}; see `whatsit sources list`")
        if change.whole_source in read_cameras(db):
            raise InputError(f"{filters.source!r} has a camera; first remove that on the page")
        change.tracks = tracks_within(db, which) if ids else []
        counts = {"frames": extent.frames if extent else 0}
        counts |= count_attached(db, filters, ids, change.tracks)
        change.after, change.last = (extent.first_id - 1, extent.last_id) if extent else (0, -1)
        change.last_event, sources = latest_event(db), sources or selection.sources_where(db, which)
    return Deletion(change, counts, extent and (extent.earliest, extent.latest), sources)


def delete(deployment: Deployment, deletion: Deletion) -> int:
    """Return the number of images, of this deletion or others, whose files could not be deleted."""
    database, change = deployment.database, deletion.change
    apply_chosen(database, change.must_follow)
    with database.read() as db:
        span = Page(change.after, change.last, deletion.counts["frames"] + 1)
        which = selection.seen_within(change.filters, change.ids)
        if selection.count_where(db, which, span) == span.limit:
            raise InputError("a clock was shifted meanwhile, so nothing was deleted; try again")
    with database.write() as db:
        change_id = record(db, change)
    apply_changes(database, change_id)
    apply_chosen(database, lambda each: isinstance(each, ShowTaught))
    with database.read() as db:  # Other robots' frames may have been queued for a map.
        sources = {*deletion.sources, *waiting_maps(db)}
    catch_up(database, sources)
    purge(deployment, retry_after=timedelta())
    if database.file:
        database.file.empty_log()
    with database.read() as db:
        return count_stuck(db)


def dismiss_failure(deployment: Deployment, frame_id: int) -> None:
    with deployment.database.read() as db:
        if read_outcomes(db, [frame_id]).get(frame_id, {}).get("status") != "failed":
            raise InputError(f"frame {frame_id} is not a failure")
    delete(deployment, plan_deletion(deployment.database, Filters(), [frame_id]))
