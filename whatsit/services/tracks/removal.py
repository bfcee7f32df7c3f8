"""Taking frames out of their tracks. The caller holds the memory's lock."""

from collections.abc import Collection
from itertools import chain

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.services.tracks.summaries import update_summaries
from whatsit.storage.database import now
from whatsit.storage.events.live import live_versions, read_live_states, write_live_states
from whatsit.storage.tracks import queue, sequences, shapes, summaries


def detach_tracks(db: sa.Connection, ids: Collection[int]) -> None:
    """These frames are about to be deleted, moved in time, or given other things."""
    sources = summaries.sources_of(db, ids)
    queue.lock_following(db, {*sources.values()})
    update_summaries(db, sources, summaries.members_in(db, ids), {})
    shapes.delete_passages(db, [row.id for row in shapes.passages_at(db, ids)])
    sequences.delete_checkpoints(db, ids)
    queue.requeue(db, sequences.successors_of(db, ids))


def forget_details(db: sa.Connection, sources: Collection[str]) -> None:
    """Drop the captions, boxes and texts that rules keep of frames that have gone.

    With no sources, it covers all. What was present stays so, or it would appear again and
    never leave.
    """
    for source in sources or live_versions(db):
        queue.lock_following(db, [source])
        if state := read_live_states(db, [source]).get(source):
            kept = [*chain.from_iterable(state.present.values())]
            there = summaries.sources_of(db, [present.frame_id for present in kept])
            for present in (each for each in kept if each.frame_id not in there):
                present.caption = present.box = None
            there = summaries.sources_of(db, [track.frame_id for track in state.tracks.values()])
            for track in (each for each in state.tracks.values() if each.frame_id not in there):
                track.seen.box, track.texts = None, []
            write_live_states(db, {source: (state, now(db))})


def delete_outliving(
    db: sa.Connection, filters: Filters, limit: int, *, wholly: bool = True
) -> int:
    """Delete the earliest tracks whose frames have all expired, and return how many."""
    tracks = summaries.outliving_tracks(db, filters, limit, wholly=wholly)
    queue.lock_following(db, {*tracks.values()})
    summaries.delete_tracks(db, tracks)
    return len(tracks)
