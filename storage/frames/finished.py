"""Finished frames, read back to be named again, embedded again, or learnt from."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.errors import NotFoundError
from whatsit.domain.frames import Box
from whatsit.storage.columns import HALF, box_of, unpack
from whatsit.storage.frames.results import Result, replace_runners_up
from whatsit.storage.labels.concepts import KindsOf, ensure_concepts
from whatsit.storage.labels.taught_names import write_taught
from whatsit.storage.tables import (
    annotated_frames,
    concepts,
    deployment,
    frames,
    images,
    results,
    taught_names,
)
from whatsit.storage.tracks.tables import tracker_inputs
from whatsit.storage.traps.tables import card_frames

NO_ENCODER = ""  # What `embedded_by` says of a vector that retention has let go.


@dataclass(frozen=True)
class StoredFrame:
    id: int
    source: str
    image: str
    box: Box | None
    burst: str | None
    embedding: NDArray[np.float32]
    embedded_by: str
    caption: str | None
    corrected_id: int | None
    has_motion_box: bool
    detector_version: str | None  # None if it was not searched for things.
    label: str | None  # Before renames and corrections.
    raw_label: str | None
    confidence: float | None
    needs_image: bool


HAS_RESULT = sa.exists().where(results.c.frame_id == frames.c.id)
_IS_ANNOTATED = sa.exists().where(annotated_frames.c.frame_id == frames.c.id)
IS_THINNED = HAS_RESULT.where(results.c.is_thinned)
IS_COMPLETE = _IS_ANNOTATED.where(annotated_frames.c.complete_for.is_not(None))
# A person corrected the frame or decided on its things, so retention keeps its row and its image.
IS_CORRECTED = HAS_RESULT.where(results.c.corrected_id.is_not(None)) | _IS_ANNOTATED
IS_HELD = IS_CORRECTED | ~frames.c.is_live  # The budget spares it.
HAS_TRACKER_INPUT = sa.exists().where(tracker_inputs.c.frame_id == frames.c.id)
# As one comparison, SQLite does not answer it from the index of corrections, which has every frame.
_BY_EMBEDDING = sa.and_(results.c.corrected_id.is_(None), ~results.c.needs_image).is_(True)
_IS_TAUGHT = sa.exists().where(
    taught_names.c.frame_id == results.c.frame_id, taught_names.c.thing_id.is_(None)
)
_RELABELLABLE = sa.and_(
    results.c.embedded_by != NO_ENCODER,
    results.c.corrected_id.is_(None),
    ~results.c.needs_image | _IS_TAUGHT,
).is_(True)
_FINISHED = (
    sa.select(frames, results, concepts.c.name)
    .join_from(frames, results)
    .outerjoin(concepts, concepts.c.id == results.c.concept_id)
)


def finished_frame(db: sa.Connection, frame_id: int) -> StoredFrame:
    if found := _read(db, _FINISHED.where(frames.c.id == frame_id)):
        return found[0]
    raise NotFoundError(f"there is no observation with the frame_id {frame_id}")


def to_relabel(db: sa.Connection, ids: Collection[int]) -> list[StoredFrame]:
    """Return those of these frames that can be named again."""
    found = _read(db, _FINISHED.where(results.c.frame_id.in_(ids), _RELABELLABLE))
    return sorted(found, key=lambda frame: frame.id)


def latest_to_relabel(db: sa.Connection, limit: int, sources: Collection[str]) -> list[StoredFrame]:
    """With no sources, they are from any."""
    query = _FINISHED.where(_RELABELLABLE, frames.c.source.in_(sources) if sources else sa.true())
    return _read(db, query.order_by(frames.c.id.desc()).limit(limit))


def latest_searched(
    db: sa.Connection, source: str, encoder: str, limit: int, *, complete: bool
) -> list[StoredFrame]:
    """Of a source's latest frames, return those whose boxes a person can review, or has."""
    latest = (
        sa.select(frames.c.id).filter_by(source=source).order_by(frames.c.id.desc()).limit(limit)
    )
    query = _FINISHED.where(
        frames.c.id.in_(latest.correlate(None)),
        results.c.detector_version.is_not(None),
        results.c.embedded_by == encoder,
        ~results.c.is_thinned,
        sa.exists().where(images.c.digest == frames.c.image),
        ~sa.exists().where(card_frames.c.frame_id == frames.c.id),
        IS_COMPLETE if complete else ~IS_COMPLETE,
    )
    return _read(db, query.order_by(frames.c.id))


def images_of(db: sa.Connection, ids: Collection[int]) -> dict[int, str]:
    query = sa.select(frames.c.id, frames.c.image).where(frames.c.id.in_(ids))
    return dict(db.execute(query).all())


def searchable(db: sa.Connection, ids: Collection[int]) -> list[StoredFrame]:
    """Return those of these frames whose things can be replaced."""
    # Retention has taken its vector or its tracker input, so its tracks could not be made again.
    is_final = frames.c.is_live & results.c.detector_version.is_not(None) & ~HAS_TRACKER_INPUT
    is_final |= results.c.embedded_by == NO_ENCODER
    query = _FINISHED.where(results.c.frame_id.in_(ids), ~is_final, ~IS_COMPLETE)
    return _read(db, query.order_by(frames.c.id))


def in_bursts(db: sa.Connection, bursts: Collection[tuple[str, str]]) -> list[StoredFrame]:
    """Return the frames that vote in these bursts, each given as its source and name."""
    chosen = [(frames.c.source == source) & (frames.c.burst == name) for source, name in bursts]
    return _read(db, _FINISHED.where(_BY_EMBEDDING, sa.or_(*chosen))) if chosen else []


def write_relabelled(
    db: sa.Connection, batch: Sequence[Result], corpus_version: int, kinds_of: KindsOf
) -> None:
    """Replace the subjects and runners-up. Under a lesson's name, the old ones are kept."""
    if not batch:
        return
    query = sa.select(results.c.frame_id).where(_RELABELLABLE)  # Not corrected meanwhile.
    ids = set(db.scalars(query.where(results.c.frame_id.in_([x.frame_id for x in batch]))))
    named = [result for result in batch if result.frame_id in ids and not result.taught]
    concepts = ensure_concepts(db, {name for result in named for name in result.names}, kinds_of)
    for result in named:
        subject = concepts[result.label].id if result.label else None
        values = {"confidence": result.confidence, "needs_image": result.needs_image}
        row = results.update().filter_by(frame_id=result.frame_id)
        db.execute(row.values(concept_id=subject, **values))
    theirs = results.update().where(results.c.frame_id.in_(ids))
    db.execute(theirs.values(corpus_version=corpus_version))
    replace_runners_up(db, {result.frame_id: result.runners_up for result in named}, concepts)
    write_taught(db, {(x.frame_id, None): x.taught for x in batch if x.frame_id in ids}, kinds_of)


def not_fed_back(db: sa.Connection, limit: int) -> list[StoredFrame]:
    """Return the latest captioned frames that feedback has not looked at, the latest first."""
    fresh = frames.c.id > sa.select(deployment.c.fed_back_to).scalar_subquery()
    query = _FINISHED.where(fresh, results.c.caption.is_not(None))
    return _read(db, query.order_by(frames.c.id.desc()).limit(limit))


def mark_fed_back(db: sa.Connection, frame_id: int) -> None:
    db.execute(deployment.update().values(fed_back_to=frame_id))


def _read(db: sa.Connection, query: sa.Select[*tuple[object, ...]]) -> list[StoredFrame]:
    return [
        StoredFrame(
            id=r.id,
            source=r.source,
            image=r.image,
            box=box_of(r),
            burst=r.burst,
            embedding=unpack(r.embedding, HALF),
            embedded_by=r.embedded_by,
            caption=r.caption,
            corrected_id=r.corrected_id,
            has_motion_box=r.has_motion_box,
            detector_version=r.detector_version,
            label=r.name,
            raw_label=r.raw_label,
            confidence=r.confidence,
            needs_image=r.needs_image,
        )
        for r in db.execute(query)
    ]
