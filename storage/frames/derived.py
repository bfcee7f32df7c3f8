"""The caches that follow frames, and the queue for maps."""

from collections.abc import Collection

import sqlalchemy as sa

from whatsit.storage.frames.search_index import note_changed
from whatsit.storage.objects.geometries import enqueue_mapping
from whatsit.storage.things.latest import update_latest
from whatsit.storage.traps.review import drop_entries


def frames_changed(db: sa.Connection, ids: Collection[int]) -> None:
    """Call it after frames' labels, things or times have changed, or the frames have gone."""
    if ids:
        note_changed(db, ids)
        update_latest(db, ids)
        drop_entries(db, ids)
        enqueue_mapping(db, ids)
