"""What became of frames: writing results, and reading them back."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

import numpy as np
import sqlalchemy as sa
from numpy.typing import NDArray

from whatsit.domain.frames import Box, Size
from whatsit.storage.attributes.answers import answers_in
from whatsit.storage.attributes.texts import texts_in
from whatsit.storage.bulk import insert_rows, replace_rows
from whatsit.storage.columns import HALF, box_columns, pack
from whatsit.storage.database import now, try_lock
from whatsit.storage.labels.concepts import Concept, KindsOf, ensure_concepts, find_concepts
from whatsit.storage.labels.taught_names import TaughtName, write_taught
from whatsit.storage.tables import (
    concepts,
    frames,
    last_commit,
    other_labels,
    removed_things,
    results,
    stored_things,
)
from whatsit.storage.things.queries import things_in
from whatsit.storage.views import observations

_OBSERVED = ("label", "raw_label", "confidence", "caption")
SKIPPED: dict[str, Any] = {
    "frame_id": None,
    "status": "skipped",
    **dict.fromkeys((*_OBSERVED, "error")),
    **{name: [] for name in ("things", "answers", "texts")},
}


@dataclass(frozen=True)
class OtherLabel:
    label: str
    confidence: float
    box: Box | None


@dataclass(frozen=True)
class Result:
    frame_id: int
    raw_label: str | None
    arrival_label: str | None  # From the frame alone, the memory and lessons.
    label: str | None  # Before lessons. The frame's burst may give it another than on arrival.
    confidence: float | None
    caption: str | None
    embedding: NDArray[np.float32]
    prototype_id: int | None
    needs_image: bool
    runners_up: list[OtherLabel]
    size: Size | None = None
    detector_version: str | None = None
    taught: TaughtName | None = None

    @property
    def names(self) -> list[str]:
        subjects = filter(None, [self.arrival_label, self.label])
        return [*subjects, *(other.label for other in self.runners_up)]


@dataclass(frozen=True)
class Provenance:
    encoder: str
    captioner: str | None
    corpus_version: int


def write_results(
    db: sa.Connection, batch: Sequence[Result], made_by: Provenance, kinds_of: KindsOf
) -> None:
    """The caller has the memory's lock."""
    concepts = ensure_concepts(db, {name for result in batch for name in result.names}, kinds_of)
    finished_at = max(made_at := now(db), latest_result(db) + timedelta(microseconds=1))
    if try_lock(db, "last commit"):
        db.execute(last_commit.update().values(made_at=made_at))
    shared = {**vars(made_by), "embedded_by": made_by.encoder, "finished_at": finished_at}
    rows = [
        {
            "frame_id": result.frame_id,
            "raw_label": result.raw_label,
            "arrival_label": result.arrival_label and concepts[result.arrival_label].label,
            "concept_id": concepts[result.label].id if result.label else None,
            "confidence": result.confidence,
            "caption": result.caption,
            "embedding": pack(result.embedding, HALF),
            "prototype_id": result.prototype_id,
            "needs_image": result.needs_image,
            "width": result.size and result.size[0],
            "height": result.size and result.size[1],
            "detector_version": result.detector_version,
            **shared,
        }
        for result in batch
    ]
    if rows:
        replace_rows(db, results, rows)
        others = {result.frame_id: result.runners_up for result in batch}
        insert_rows(db, other_labels, _other_rows("runner_up", others, concepts), "skip")
        write_taught(db, {(x.frame_id, None): x.taught for x in batch if x.taught}, kinds_of)


def replace_runners_up(
    db: sa.Connection, others: Mapping[int, Collection[OtherLabel]], concepts: Mapping[str, Concept]
) -> None:
    old = other_labels.delete().filter_by(role="runner_up")
    db.execute(old.where(other_labels.c.frame_id.in_(others)))
    replace_rows(db, other_labels, _other_rows("runner_up", others, concepts))


def subjects_of_searched(db: sa.Connection, ids: Collection[int]) -> dict[int, str | None]:
    """Return the label, before renames, of each of these frames that was searched or drawn on."""
    query = sa.select(results.c.frame_id, concepts.c.name)
    query = query.outerjoin(
        concepts, concepts.c.id == sa.func.coalesce(results.c.corrected_id, results.c.concept_id)
    )
    searched = sa.or_(
        results.c.detector_version.is_not(None),
        sa.exists().where(stored_things.c.frame_id == results.c.frame_id),
        sa.exists().where(removed_things.c.frame_id == results.c.frame_id),
    )
    return dict(db.execute(query.where(results.c.frame_id.in_(ids), searched)).all())


def replace_also(db: sa.Connection, others: Mapping[int, Collection[OtherLabel]]) -> None:
    """Take each frame's other things. In `frame_labels`, one hides a runner-up with its label."""
    db.execute(
        other_labels.delete().filter_by(role="also").where(other_labels.c.frame_id.in_(others))
    )
    known = find_concepts(db, {other.label for theirs in others.values() for other in theirs})
    replace_rows(db, other_labels, _other_rows("also", others, known))


def _other_rows(
    role: str, others: Mapping[int, Collection[OtherLabel]], concepts: Mapping[str, Concept]
) -> list[dict[str, Any]]:
    return [
        {
            "frame_id": frame_id,
            "concept_id": concepts[other.label].id,
            "role": role,
            "confidence": other.confidence,
            **box_columns(other.box),
        }
        for frame_id, theirs in others.items()
        for other in theirs
    ]


def read_outcomes(db: sa.Connection, ids: Collection[int]) -> dict[int, dict[str, Any]]:
    """Return each frame's status, with its result or its error once it has one."""
    query = (
        sa.select(
            frames.c.id.label("frame_id"),
            frames.c.state.label("status"),
            *(observations.c[name] for name in _OBSERVED),
            frames.c.reason.label("error"),
        )
        .outerjoin(observations, observations.c.frame_id == frames.c.id)
        .where(frames.c.id.in_(ids))
    )
    rows = {row.frame_id: row._asdict() for row in db.execute(query)}
    done = [frame_id for frame_id, row in rows.items() if row["status"] == "done"]
    lists = {
        "things": things_in(db, done),
        "answers": answers_in(db, done),
        "texts": texts_in(db, done),
    }
    return {i: row | {name: x.get(i, []) for name, x in lists.items()} for i, row in rows.items()}


def note_latest_result(db: sa.Connection) -> None:
    """Bring `latest_result` up to date. The caller holds the memory's lock alone."""
    if latest := db.scalar(sa.select(sa.func.max(results.c.finished_at))):
        db.execute(last_commit.update().values(ordered_at=max(latest, latest_result(db))))


def read_metadata(db: sa.Connection, frame_id: int) -> dict[str, Any]:
    return db.scalar(sa.select(frames.c.metadata).filter_by(id=frame_id)) or {}


def latest_result(db: sa.Connection) -> datetime:
    """Return a `finished_at` up to which all results are committed."""
    return db.scalar(sa.select(last_commit.c.ordered_at)) or datetime.fromtimestamp(0, UTC)


def last_committed_at(db: sa.Connection) -> datetime | None:
    return db.scalars(sa.select(last_commit.c.made_at)).first()
