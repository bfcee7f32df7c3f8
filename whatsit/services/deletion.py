"""Deleting frames, with everything that was learnt from them."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta

from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.services.changes import Delete, apply_changes, record
from whatsit.services.retention import purge
from whatsit.services.tracks.following import catch_up
from whatsit.storage.database import Database
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames import selection
from whatsit.storage.frames.images import count_stuck
from whatsit.storage.frames.results import read_outcomes
from whatsit.storage.frames.sealing import count_inside
from whatsit.storage.frames.sources import has_source


@dataclass(frozen=True)
class Deletion:
    change: Delete
    counts: dict[str, int]  # Of frames, images, things, corrections, lessons and whole sightings.
    period: tuple[datetime, datetime] | None  # Of the frames' capture times.


def plan_deletion(database: Database, filters: Filters, ids: Collection[int] = ()) -> Deletion:
    """Frames that arrive after this are left alone, so no more goes than it says."""
    apply_changes(database)  # An unfinished shift decides which frames are in the period.
    which = selection.chosen(filters, ids)
    with database.read() as db:
        extent = selection.extent_of(db, which)
        if ids and (
            absent := set(ids)
            - {*selection.ids_where(db, which, selection.Page(0, max(ids), len(ids)))}
        ):
            raise InputError(
                f"there is no frame {min(absent)} among those chosen; nothing was deleted"
            )
        if filters.source and not has_source(db, filters.source):
            raise InputError(f"there is no source {filters.source!r}; see `whatsit sources list`")
        counts = {"frames": extent.frames if extent else 0, **selection.count_attached(db, which)}
        if not ids:
            counts["sightings"] = count_inside(db, filters)
    after, last = (extent.first_id - 1, extent.last_id) if extent else (0, -1)
    change = Delete(filters=filters, ids=sorted(ids), after=after, last=last)
    return Deletion(change, counts, extent and (extent.earliest, extent.latest))


def delete(deployment: Deployment, deletion: Deletion) -> int:
    """Return the number of images, of this deletion or others, whose files could not be deleted."""
    database, change = deployment.database, deletion.change
    apply_changes(database)
    with database.read() as db:
        span = selection.Page(change.after, change.last, deletion.counts["frames"] + 1)
        if (
            selection.count_where(db, selection.chosen(change.filters, change.ids), span)
            == span.limit
        ):
            raise InputError("a clock was shifted meanwhile, so nothing was deleted; try again")
    with database.write() as db:
        change_id = record(db, change)
    apply_changes(database, change_id)
    catch_up(database)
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
