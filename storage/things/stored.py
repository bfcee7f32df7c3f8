"""Stored things, read back to be named again, searched, or learnt from."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.errors import NotFoundError
from whatsit.domain.frames import Box
from whatsit.domain.things import Appearance, DetectionScores, Thing
from whatsit.storage.columns import unpack_appearance, unpack_directions
from whatsit.storage.frames.finished import NO_ENCODER
from whatsit.storage.tables import concepts, stored_things, thing_vectors
from whatsit.storage.traps.tables import card_frames

_STORED = (
    sa.select(stored_things, thing_vectors, concepts.c.name)
    .join_from(stored_things, concepts)
    .outerjoin(thing_vectors)
)


@dataclass(frozen=True)
class StoredThing:
    id: int
    frame_id: int
    source: str
    box: Box
    label: str  # Before renames.
    corrected_id: int | None
    vector: NDArray[np.float32]
    embedded_by: str
    scores: DetectionScores
    appearance: Appearance
    raw_label: str


def stored_thing(db: sa.Connection, thing_id: int) -> StoredThing:
    if row := db.execute(_STORED.where(stored_things.c.id == thing_id)).first():
        return _thing(row)
    raise NotFoundError(f"there is no thing with the thing_id {thing_id}")


def stored_in(db: sa.Connection, frame_ids: Collection[int]) -> list[StoredThing]:
    query = _STORED.where(stored_things.c.frame_id.in_(frame_ids)).order_by(stored_things.c.id)
    return [*map(_thing, db.execute(query))]


def stored_by_frame(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, list[StoredThing]]:
    things: dict[int, list[StoredThing]] = {frame_id: [] for frame_id in frame_ids}
    for thing in stored_in(db, frame_ids):
        things[thing.frame_id].append(thing)
    return things


def latest_stored(
    db: sa.Connection, encoder: str, limit: int, sources: Collection[str] = ()
) -> list[StoredThing]:
    """Lessons do not apply to a camera trap's things, so those are left out."""
    query = _STORED.where(thing_vectors.c.embedded_by == encoder)
    query = query.where(~sa.exists().where(card_frames.c.frame_id == stored_things.c.frame_id))
    query = query.where(stored_things.c.source.in_(sources)) if sources else query
    return [*map(_thing, db.execute(query.order_by(stored_things.c.id.desc()).limit(limit)))]


def named_in(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, list[Thing]]:
    """Return the things of each frame that has any, with their raw labels and no vectors."""
    own = stored_things.c
    edges = own["box_left", "box_top", "box_right", "box_bottom"]
    query = sa.select(own.frame_id, own.raw_label, own.is_verified, own.confidence, *edges)
    query = query.where(own.frame_id.in_(frame_ids))
    found: dict[int, list[Thing]] = {}
    for frame_id, label, is_verified, confidence, *box in db.execute(query.order_by(own.id)).all():
        thing = Thing(label, 1.0 if is_verified else confidence, Box(*box))
        found.setdefault(frame_id, []).append(thing)
    return found


def _thing(row: sa.Row[*tuple[Any, ...]]) -> StoredThing:
    return StoredThing(
        id=row.id,
        frame_id=row.frame_id,
        source=row.source,
        box=Box(row.box_left, row.box_top, row.box_right, row.box_bottom),
        label=row.name,
        corrected_id=row.concept_id if row.is_verified else None,
        vector=unpack_directions([row.vector])[0] if row.vector else np.empty(0, np.float32),
        embedded_by=row.embedded_by or NO_ENCODER,
        scores=DetectionScores.read(row.scores or (0, {}, False, 0)),
        appearance=unpack_appearance(row.appearance),
        raw_label=row.raw_label,
    )
