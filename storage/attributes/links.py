"""Which track a thing's answers and texts are on. The caller holds its following lock."""

from collections.abc import Collection

import sqlalchemy as sa

from whatsit.storage.attributes.tables import stored_answers, stored_texts
from whatsit.storage.frames.photos import IS_PHOTO
from whatsit.storage.tables import frames, stored_things
from whatsit.storage.tracks.tables import track_things

_TABLES = stored_answers, stored_texts

HAS_ATTRIBUTES = sa.or_(
    *(
        sa.exists().where(
            x.c.frame_id == stored_things.c.frame_id, x.c.thing_id == stored_things.c.id
        )
        for x in _TABLES
    )
)


def link_attributes(db: sa.Connection, frame_ids: Collection[int]) -> set[int]:
    """Follow `track_things`, and return the tracks that they were on or now are.

    Photos that are alike may get a track, but each keeps its own answers and texts.
    """
    track_ids: set[int | None] = set()
    for table in _TABLES:
        theirs = table.c.frame_id.in_(frame_ids) & table.c.thing_id.is_not(None)
        is_timed = sa.exists().where(frames.c.id == table.c.frame_id, ~IS_PHOTO).correlate(table)
        its = (
            sa.select(track_things.c.track_id).filter_by(thing_id=table.c.thing_id).where(is_timed)
        )
        track_ids.update(db.scalars(sa.select(table.c.track_id).where(theirs)))
        update = table.update().where(theirs).values(track_id=its.scalar_subquery())
        track_ids.update(db.scalars(update.returning(table.c.track_id)))
    return {*filter(None, track_ids)}
