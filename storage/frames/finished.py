"""Finished frames, read back to be named again, embedded again, or learnt from."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.errors import NotFoundError
from whatsit.domain.frames import Box
from whatsit.storage.columns import HALF, box_of, unpack
from whatsit.storage.frames.results import Result, write_others
from whatsit.storage.frames.sightings import regroup
from whatsit.storage.labels.concepts import KindsOf, ensure_concepts
from whatsit.storage.tables import deployment, frames, other_labels, results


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


@dataclass(frozen=True)
class Selection:
    source: str | None = None
    since: datetime | None = None
    until: datetime | None = None

    def clauses(self) -> list[sa.ColumnElement[bool]]:
        return [
            *([frames.c.source == self.source] if self.source else []),
            *([frames.c.captured_at >= self.since] if self.since else []),
            *([frames.c.captured_at < self.until] if self.until else []),
        ]


_RELABELLABLE = sa.and_(results.c.corrected_id.is_(None), ~results.c.needs_image)
_FINISHED = sa.select(frames, results).join(results)


def finished_frame(db: sa.Connection, frame_id: int) -> StoredFrame:
    if found := _read(db, _FINISHED.where(frames.c.id == frame_id)):
        return found[0]
    raise NotFoundError(f"there is no observation with the frame_id {frame_id}")


def count_to_relabel(db: sa.Connection, selection: Selection) -> int:
    query = sa.select(sa.func.count()).join_from(frames, results)
    return db.execute(query.where(_RELABELLABLE, *selection.clauses())).scalar_one()


def to_relabel(
    db: sa.Connection, selection: Selection, after: int, limit: int
) -> list[StoredFrame]:
    query = _FINISHED.where(_RELABELLABLE, frames.c.id > after, *selection.clauses())
    return _read(db, query.order_by(frames.c.id).limit(limit))


def in_bursts(db: sa.Connection, bursts: Collection[tuple[str, str]]) -> list[StoredFrame]:
    """Return the frames that vote in these bursts, each given as its source and name."""
    chosen = sa.or_(
        sa.false(), *((frames.c.source == s) & (frames.c.burst == b) for s, b in bursts)
    )
    return _read(db, _FINISHED.where(_RELABELLABLE, chosen))


def write_relabelled(
    db: sa.Connection, batch: Sequence[Result], corpus_version: int, kinds_of: KindsOf
) -> int:
    """Replace the subjects and runners-up, and return how many subjects changed."""
    query = sa.select(results.c.frame_id, results.c.concept_id).where(_RELABELLABLE)
    rows = db.execute(query.where(results.c.frame_id.in_([result.frame_id for result in batch])))
    before = dict(rows.all())
    batch = [result for result in batch if result.frame_id in before]  # Not corrected meanwhile.
    concepts = ensure_concepts(db, {name for result in batch for name in result.names}, kinds_of)
    changed = []
    for result in batch:
        subject = concepts[result.label].id if result.label else None
        changed += [result.frame_id] if subject != before[result.frame_id] else []
        values = {"confidence": result.confidence, "corpus_version": corpus_version}
        row = results.update().filter_by(frame_id=result.frame_id)
        db.execute(row.values(concept_id=subject, **values))
        outdated = sa.or_(other_labels.c.role == "runner_up", other_labels.c.concept_id == subject)
        db.execute(other_labels.delete().filter_by(frame_id=result.frame_id).where(outdated))
    write_others(db, batch, concepts)
    regroup(db, frames.c.id.in_(changed))
    return len(changed)


def latest_votes(db: sa.Connection, limit: int) -> list[tuple[int, str, Box | None]]:
    """Return the id, image and box of each source's latest votes for each prototype."""
    age = sa.func.row_number().over(
        partition_by=[results.c.prototype_id, frames.c.source], order_by=frames.c.id.desc()
    )
    stands = sa.and_(results.c.prototype_id.is_not(None), results.c.forgotten_by.is_(None))
    votes = sa.select(frames, age.label("age")).join(results).where(stands).subquery()
    rows = db.execute(sa.select(votes).where(votes.c.age <= limit))
    return [(row.id, row.image, box_of(row)) for row in rows]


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
        )
        for r in db.execute(query)
    ]
