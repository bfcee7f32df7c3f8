"""People's decisions about boxes, read back to be learnt from and to be kept."""

import heapq
from collections import defaultdict
from collections.abc import Collection
from itertools import chain

import numpy as np
import sqlalchemy as sa

from whatsit.domain.annotations import AnnotatedImage, Annotation
from whatsit.domain.frames import EMPTY, Box
from whatsit.scene.boxes import shares_inside
from whatsit.storage.frames.images import HAS_IMAGE
from whatsit.storage.labels.concepts import find_concepts, read_names
from whatsit.storage.tables import annotated_frames, frames, removed_things, stored_things
from whatsit.storage.traps.tables import card_frames

_own = annotated_frames.c
_EDGES = "box_left", "box_top", "box_right", "box_bottom"
_LATEST = (
    sa.select(_own.decided_at, _own.frame_id, frames.c.image, _own.complete_for)
    .join_from(annotated_frames, frames)
    .where(HAS_IMAGE, ~sa.exists().where(card_frames.c.frame_id == _own.frame_id))
    .order_by(_own.decided_at.desc(), _own.frame_id.desc())
)


def read_annotations(
    db: sa.Connection, sources: Collection[str], limit: int
) -> list[AnnotatedImage]:
    """Return the frames that were decided on last, in the order of those decisions.

    Labels are as they are shown. A corrected box is also rejected for its former label, unless
    that is a kind of the new one. A box that was rejected as a double, or as a part, of a thing
    that stays says nothing against its label, and is left out. So are a camera trap's pictures.
    """
    latest = (db.execute(_LATEST.where(_own.source == x).limit(limit)) for x in {*sources})
    chosen = {row.frame_id: row for row in heapq.nlargest(limit, chain.from_iterable(latest))}
    verified, refused = (
        db.execute(
            sa.select(*own["frame_id", "concept_id", "named_id", "verified_by", *_EDGES])
            .where(own.frame_id.in_(chosen), which)
            .order_by(own.id)
        ).all()
        for own, which in (
            (stored_things.c, stored_things.c.is_verified),
            (removed_things.c, removed_things.c.is_rejected),
        )
    )
    names = read_names(db, {i for x in (*verified, *refused) for i in (x.concept_id, x.named_id)})
    accepted, rejected = defaultdict(list), defaultdict(list)
    for frame_id, concept_id, named_id, verified_by, *edges in verified:
        (label, kinds), former = names[concept_id], names[named_id].label
        if label != EMPTY:
            accepted[frame_id].append(Annotation(label, Box(*edges)))
        if verified_by and former not in kinds:
            rejected[frame_id].append(Annotation(former, Box(*edges)))
    staying = _boxes_in(db, {row.frame_id for row in refused})
    for frame_id, concept_id, _, _, *edges in refused:
        box, others = np.array([edges]), np.reshape(staying[frame_id, concept_id], (-1, 4))
        if not (shares_inside(box, others) > 1 / 2).any():
            rejected[frame_id].append(Annotation(names[concept_id].label, Box(*edges)))

    known = find_concepts(db, {name for row in chosen.values() for name in row.complete_for or ()})
    return [
        AnnotatedImage(
            row.image,
            tuple(accepted[i]),
            tuple(rejected[i]),
            tuple(sorted({known[x].label if x in known else x for x in row.complete_for or ()})),
        )
        for i, row in reversed(chosen.items())
    ]


def _boxes_in(db: sa.Connection, frame_ids: Collection[int]) -> dict[tuple[int, int], list[Box]]:
    """Return them by frame and concept."""
    boxes, own = defaultdict(list), stored_things.c
    query = sa.select(*own["frame_id", "concept_id", *_EDGES]).where(own.frame_id.in_(frame_ids))
    for frame_id, concept_id, *edges in db.execute(query):
        boxes[frame_id, concept_id].append(Box(*edges))
    return boxes


def overruled_boxes(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, list[Box]]:
    """Return each frame's boxes that were rejected, or that a thing was moved from."""
    boxes = defaultdict(list)
    thing, removed = stored_things.c, removed_things.c
    query = sa.select(removed.frame_id, *removed[*_EDGES]).where(removed.is_rejected)
    for frame_id, *edges in db.execute(query.where(removed.frame_id.in_(frame_ids))):
        boxes[frame_id].append(Box(*edges))
    for own, which in ((thing, sa.true()), (removed, removed.is_rejected)):
        moved = sa.select(own.frame_id, own.moved_from).where(own.moved_from.is_not(None), which)
        for frame_id, edges in db.execute(moved.where(own.frame_id.in_(frame_ids))):
            boxes[frame_id].append(Box(*edges))
    return boxes


def is_rejected(db: sa.Connection, thing_id: int) -> bool:
    return bool(db.scalar(sa.select(removed_things.c.is_rejected).filter_by(id=thing_id)))
