"""People's corrections of frames. A swap stores new values and returns the old.

A row that has been deleted keeps its value in what is returned.
"""

from collections.abc import Collection, Mapping
from itertools import chain

import sqlalchemy as sa

from whatsit.domain.edits import FrameCorrection
from whatsit.domain.frames import Box
from whatsit.storage.tables import results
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
