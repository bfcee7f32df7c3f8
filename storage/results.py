"""What became of frames: writing results, and reading them back."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.frames import Box
from whatsit.storage.columns import HALF, box_columns, pack
from whatsit.storage.concepts import Concept, KindsOf, ensure_concepts
from whatsit.storage.database import now, upsert
from whatsit.storage.tables import frames, other_labels, results

_OBSERVED = ("label", "raw_label", "confidence", "caption")
_observations = sa.table("observations", *map(sa.column, ("frame_id", *_OBSERVED)))


@dataclass(frozen=True)
class OtherLabel:
    role: Literal["also", "runner_up"]
    label: str
    confidence: float
    box: Box | None


@dataclass(frozen=True)
class Result:
    frame_id: int
    raw_label: str | None
    label: str | None
    confidence: float | None
    caption: str | None
    embedding: NDArray[np.float32]
    prototype_id: int | None
    needs_image: bool
    others: list[OtherLabel]

    @property
    def names(self) -> list[str]:
        return [*filter(None, [self.label]), *(other.label for other in self.others)]


@dataclass(frozen=True)
class Provenance:
    encoder: str
    captioner: str | None
    corpus_version: int


def write_results(
    db: sa.Connection, batch: Sequence[Result], made_by: Provenance, kinds_of: KindsOf
) -> None:
    concepts = ensure_concepts(db, {name for result in batch for name in result.names}, kinds_of)
    shared = {**vars(made_by), "embedded_by": made_by.encoder, "finished_at": now(db)}
    rows = [
        {
            "frame_id": result.frame_id,
            "raw_label": result.raw_label,
            "arrival_label": concepts[result.label].label if result.label else None,
            "concept_id": concepts[result.label].id if result.label else None,
            "confidence": result.confidence,
            "caption": result.caption,
            "embedding": pack(result.embedding, HALF),
            "prototype_id": result.prototype_id,
            "needs_image": result.needs_image,
            **shared,
        }
        for result in batch
    ]
    if rows:
        db.execute(results.insert(), rows)
        write_others(db, batch, concepts)


def write_others(
    db: sa.Connection, batch: Sequence[Result], concepts: Mapping[str, Concept]
) -> None:
    rows = [
        {
            "frame_id": result.frame_id,
            "concept_id": concepts[other.label].id,
            "role": other.role,
            "confidence": other.confidence,
            **box_columns(other.box),
        }
        for result in batch
        for other in result.others
    ]
    if rows:
        db.execute(upsert(db, other_labels).on_conflict_do_nothing(), rows)


def read_outcomes(db: sa.Connection, ids: Collection[int]) -> dict[int, dict[str, Any]]:
    """Return how each frame ended. Frames that are still pending are left out."""
    query = (
        sa.select(
            frames.c.id.label("frame_id"),
            frames.c.state.label("status"),
            *(_observations.c[name] for name in _OBSERVED),
            frames.c.reason.label("error"),
        )
        .outerjoin(_observations, _observations.c.frame_id == frames.c.id)
        .where(frames.c.id.in_(ids), frames.c.state != "pending")
    )
    return {row.frame_id: row._asdict() for row in db.execute(query)}
