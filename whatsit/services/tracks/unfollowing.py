"""Taking frames out of their tracks. The caller holds the memory's lock."""

from collections.abc import Collection
from itertools import chain

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.services.tracks.tallying import retally
from whatsit.storage.database import now
from whatsit.storage.events.live import read_live_state, write_live_state
from whatsit.storage.events.outbox import delete_events_of
from whatsit.storage.tracks import queue, sequences, shapes, summaries


def unfollow(db: sa.Connection, ids: Collection[int]) -> None:
    """These frames are about to be deleted, moved in time, or given other things."""
    sources = summaries.sources_of(db, ids)
    queue.lock_following(db, {*sources.values()})
    retally(db, sources, summaries.members_in(db, ids), {})
    shapes.take_passages(db, ids)
    sequences.delete_checkpoints(db, ids)
    queue.requeue(db, sequences.successors_of(db, ids))


def untell(db: sa.Connection, ids: Collection[int]) -> None:
    """Drop the events of frames that are about to be deleted, and the captions that rules keep.

    What was present stays so, or it would appear again and never leave.
    """
    delete_events_of(db, ids)
    for source in {*summaries.sources_of(db, ids).values()}:
        if state := read_live_state(db, source):
            for present in chain.from_iterable(state.present.values()):
                present.caption = None if present.frame_id in ids else present.caption
            write_live_state(db, source, state, now(db))


def delete_outliving(db: sa.Connection, filters: Filters, limit: int) -> int:
    """Delete the earliest tracks whose frames have all expired, and return how many."""
    tracks = summaries.outliving_tracks(db, filters, limit)
    queue.lock_following(db, {*tracks.values()})
    summaries.delete_tracks(db, tracks)
    return len(tracks)
