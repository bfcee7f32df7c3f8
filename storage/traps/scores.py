"""The models' scores for cards' pictures, and the queue of those to be classified."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY, Box
from whatsit.domain.traps import (
    BoxLabel,
    Imported,
    ImportedBox,
    Picture,
    Prediction,
    TrapDetection,
    TrapScores,
)
from whatsit.storage.bulk import replace_rows
from whatsit.storage.columns import pack_directions, unpack_directions
from whatsit.storage.frames.results import OtherLabel, replace_runners_up
from whatsit.storage.labels.concepts import Concept
from whatsit.storage.tables import concepts, deployment, frames, results, source_states
from whatsit.storage.traps.tables import IS_QUEUED, card_frames, card_scores

MAX_EXAMPLES = 300  # Of one source's verified pictures, the latest are used.
# Each stored key's field in `TrapScores`.
_FIELDS = {
    **{key: key for key in ("clarity", "classes", "species")},
    **{f"{of}odds": f"{of}logit" for of in ("", "human_", "person_")},
    "marks": "detections",
}

_NAMED, _CORRECTED = concepts.alias(), concepts.alias()
_ORDER = card_frames.c.frame_id
_PICTURES = (
    sa.select(
        *card_frames.c["frame_id", "source", "foreground_score", "queued", "subject", "imported"],
        *card_scores.c["scores", "vectors", "embedded_by", "box_labels"],
        *frames.c["captured_at", "time_origin", "time_suspect"],
        *results.c["confidence", "detector_version"],
        _NAMED.c.name.label("label"),
        _CORRECTED.c.name.label("corrected"),
        sa.select(deployment.c.encoder).scalar_subquery().label("encoder"),
    )
    .join_from(card_frames, card_scores, card_scores.c.frame_id == _ORDER)
    .join(frames, frames.c.id == _ORDER)
    .join(results, results.c.frame_id == _ORDER)
    .outerjoin(_NAMED, _NAMED.c.id == results.c.concept_id)
    .outerjoin(_CORRECTED, _CORRECTED.c.id == results.c.corrected_id)
)


@dataclass(frozen=True, kw_only=True)
class StoredPicture(Picture):
    """Its labels are those before any rename."""

    source: str
    embedded_by: str
    has_things: bool
    label: str | None
    confidence: float
    boxes: tuple[BoxLabel, ...]
    queued: int
    subject: Box | None  # The box that a person corrected.


def write_scores(db: sa.Connection, found: Mapping[int, TrapScores], encoder: str) -> None:
    """Store them by their frames' ids, and queue the pictures."""
    rows, counts = [], []
    for frame_id, scores in found.items():
        plain = {key: getattr(scores, name) for key, name in _FIELDS.items()}
        vectors = b"".join(pack_directions(scores.vectors))
        rows.append(
            {"frame_id": frame_id, "scores": plain, "vectors": vectors, "embedded_by": encoder}
            | {"box_labels": None}
        )
        has_people = scores.animals < len(scores.detections)
        counts.append({"frame": frame_id, "animals": scores.animals, "peopled": has_people})
        counts[-1]["looks_human"] = min(scores.logit, scores.human_logit) > 0
    if found:
        replace_rows(db, card_scores, rows)
        is_in_doubt = card_frames.c.has_people | sa.bindparam("looks_human", type_=sa.Boolean)
        was_imported = is_in_doubt & card_frames.c.imported.is_not(None)
        update = card_frames.update().filter_by(frame_id=sa.bindparam("frame"))
        is_peopled = sa.bindparam("peopled", type_=sa.Boolean) | was_imported
        db.execute(update.values(has_people=is_peopled), counts)
        db.execute(results.update().where(results.c.frame_id.in_(found)).values(needs_image=True))
        enqueue_pictures(db, found)


def enqueue_pictures(db: sa.Connection, frame_ids: Collection[int]) -> None:
    scored = card_frames.update().where(_ORDER.in_(frame_ids), card_frames.c.animals.is_not(None))
    db.execute(scored.values(queued=card_frames.c.queued + 1))


def dequeue_pictures(db: sa.Connection, pictures: Collection[StoredPicture]) -> None:
    """One that has been queued again since it was read stays in the queue."""
    update = card_frames.update().filter_by(frame_id=sa.bindparam("id"), queued=sa.bindparam("was"))
    db.execute(update.values(queued=0), [{"id": x.id, "was": x.queued} for x in pictures])


def queued_traps(db: sa.Connection) -> set[str]:
    has_queued = sa.exists().where(card_frames.c.source == source_states.c.source, IS_QUEUED)
    return set(db.scalars(sa.select(source_states.c.source).where(has_queued)))


def around_first_queued(
    db: sa.Connection, source: str, before: int, onwards: int
) -> tuple[list[StoredPicture], list[StoredPicture]]:
    """Return the pictures before a source's first queued one, and those from it on, in order."""
    is_own = card_frames.c.source == source
    if not (first := db.scalar(sa.select(sa.func.min(_ORDER)).where(is_own, IS_QUEUED))):
        return [], []
    earlier = _PICTURES.where(is_own, first > _ORDER).order_by(_ORDER.desc()).limit(before)
    later = _PICTURES.where(is_own, first <= _ORDER).order_by(_ORDER).limit(onwards)
    return _read(db, earlier)[::-1], _read(db, later)


def pictures_round(db: sa.Connection, frame_id: int, reach: int) -> list[int]:
    """Return it, and up to `reach` of its trap's pictures on either side."""
    source = db.scalar(sa.select(card_frames.c.source).filter_by(frame_id=frame_id))
    theirs = sa.select(_ORDER).where(card_frames.c.source == source).limit(reach)
    earlier = theirs.where(frame_id > _ORDER).order_by(_ORDER.desc())
    later = theirs.where(frame_id < _ORDER).order_by(_ORDER)
    return [*db.scalars(earlier), frame_id, *db.scalars(later)]


def scored_among(db: sa.Connection, frame_ids: Collection[int]) -> list[StoredPicture]:
    return _read(db, _PICTURES.where(_ORDER.in_(frame_ids)).order_by(_ORDER))


def examples_of(db: sa.Connection, source: str) -> list[StoredPicture]:
    query = _PICTURES.where(card_frames.c.source == source, card_frames.c.is_example == sa.true())
    return _read(db, query.order_by(_ORDER.desc()).limit(MAX_EXAMPLES))


def write_predictions(
    db: sa.Connection,
    predictions: Mapping[int, Prediction],
    animals: Mapping[int, int],
    known: Mapping[str, Concept],
) -> None:
    """`animals` has the number of each picture's animal boxes, with those that show nothing."""
    labels, counts, boxes = [], [], []
    for frame_id, each in predictions.items():
        key, false = {"frame": frame_id}, sum(box.label == EMPTY for box in each.boxes)
        labels.append(key | {"concept_id": known[each.label].id, "confidence": each.confidence})
        counts.append(key | {"animals": animals[frame_id] - false})
        boxes.append(key | {"box_labels": each.boxes})
    for table, rows in ((results, labels), (card_frames, counts), (card_scores, boxes)):
        db.execute(table.update().filter_by(frame_id=sa.bindparam("frame")), rows)
    others = {
        frame_id: [OtherLabel(label, chance, None) for label, chance in each.runners_up]
        for frame_id, each in predictions.items()
    }
    replace_runners_up(db, others, known)


def _read(db: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> list[StoredPicture]:
    return [
        StoredPicture(
            id=row.frame_id,
            scores=_scores(row.scores, row.vectors),
            at=None
            if row.time_origin == "file" and row.time_suspect
            else row.captured_at.timestamp(),
            foreground_score=row.foreground_score,
            is_comparable=row.embedded_by == row.encoder,
            corrected=row.corrected,
            imported=row.imported and _imported(*row.imported),
            source=row.source,
            embedded_by=row.embedded_by,
            has_things=row.detector_version is not None or row.imported is not None,
            label=row.label,
            confidence=row.confidence or 0,
            boxes=tuple(map(BoxLabel._make, row.box_labels or ())),
            queued=row.queued,
            subject=row.subject and Box(*row.subject),
        )
        for row in db.execute(query)
    ]


def _imported(confidence: float, boxes: list[list[Any]]) -> Imported:
    return Imported(confidence, [ImportedBox(Box(*box), *rest) for box, *rest in boxes])


def _scores(plain: dict[str, Any], packed: bytes) -> TrapScores:
    detections = [TrapDetection(Box(*box), *rest) for box, *rest in plain["marks"]]
    size = len(packed) // len(detections)
    vectors = unpack_directions([packed[i : i + size] for i in range(0, len(packed), size)])
    fields = {_FIELDS[key]: value for key, value in plain.items()}
    return replace(TrapScores(**fields, vectors=vectors), detections=detections)
