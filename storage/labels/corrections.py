"""People's corrections of frames and things. A swap stores new values and returns the old.

A row that has been deleted keeps its value in what is returned.
"""

from collections.abc import Collection, Mapping
from itertools import chain

import sqlalchemy as sa

from whatsit.domain.edits import FrameCorrection, ThingCorrection
from whatsit.domain.frames import Box
from whatsit.storage.tables import results, stored_things
from whatsit.storage.traps.tables import card_frames
from whatsit.system.progress import batched

CHUNK = 2000
_ON_CARD = "counted", "is_example", "subject"  # The columns for the rest of a `FrameCorrection`.


def read_corrections(db: sa.Connection, ids: Collection[int]) -> dict[int, FrameCorrection]:
    columns = *results.c["frame_id", "corrected_id"], *card_frames.c[_ON_CARD]
    query = sa.select(*columns).outerjoin(card_frames, card_frames.c.frame_id == results.c.frame_id)
    pages = (db.execute(query.where(results.c.frame_id.in_(x))) for x in batched(ids, CHUNK))
    return {
        frame_id: FrameCorrection(concept_id, count, bool(is_example), box and Box(*box))
        for frame_id, concept_id, count, is_example, box in chain.from_iterable(pages)
    }


def swap_frames(
    db: sa.Connection, new: Mapping[int, FrameCorrection]
) -> dict[int, FrameCorrection]:
    old = read_corrections(db, new)
    labels = [{"frame": i, "corrected_id": x.concept_id} for i, x in new.items()]
    cards = [{"frame": i, **dict(zip(_ON_CARD, x[1:], strict=True))} for i, x in new.items()]
    for table, rows in ((results, labels), (card_frames, cards)) if new else ():
        db.execute(table.update().filter_by(frame_id=sa.bindparam("frame")), rows)
    return {**new, **old}


def swap_things(
    db: sa.Connection, new: Mapping[int, ThingCorrection]
) -> dict[int, ThingCorrection]:
    """With no concept, a thing goes back to the models' label."""
    old = {**new}
    for row in db.execute(sa.select(stored_things).where(stored_things.c.id.in_(new))).all():
        corrected_id = row.concept_id if row.is_verified else None
        old[row.id] = ThingCorrection(row.frame_id, corrected_id, row.verified_by)
        _, concept_id, verified_by = new[row.id]
        values = {"is_verified": concept_id is not None, "verified_by": verified_by}
        update = stored_things.update().filter_by(id=row.id)
        db.execute(update.values(concept_id=concept_id or row.named_id, **values))
    return old
