"""What the models found in cards' pictures, and the verdicts on them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa

from whatsit.domain.frames import Box
from whatsit.domain.traps import ANIMAL, Prediction, TrapDetection, TrapScores, VerifiedLook
from whatsit.storage.bulk import replace_rows
from whatsit.storage.columns import pack_directions, unpack_directions
from whatsit.storage.frames.results import OtherLabel, replace_runners_up
from whatsit.storage.labels.concepts import Concept
from whatsit.storage.tables import concepts, frames, results
from whatsit.storage.traps.tables import card_clues, card_frames

MAX_EXAMPLES = 300  # Of one source's verified looks, the latest are used.

_NAMED, _CORRECTED = concepts.alias(), concepts.alias()
_ORDER = card_frames.c.frame_id
_JUDGED = (
    sa.select(
        *card_frames.c["frame_id", "source", "surprise"],
        *card_clues.c["clues", "vectors", "embedded_by"],
        *frames.c["captured_at", "time_origin", "time_suspect"],
        *results.c["confidence", "things_by"],
        _NAMED.c.name.label("label"),
        _CORRECTED.c.name.label("corrected"),
    )
    .join_from(card_frames, card_clues, card_clues.c.frame_id == _ORDER)
    .join(frames, frames.c.id == _ORDER)
    .join(results, results.c.frame_id == _ORDER)
    .outerjoin(_NAMED, _NAMED.c.id == results.c.concept_id)
    .outerjoin(_CORRECTED, _CORRECTED.c.id == results.c.corrected_id)
)


@dataclass(frozen=True)
class Judged:
    """A picture that the models have looked at. Its labels are those before any rename."""

    id: int
    source: str
    at: float | None  # In seconds, if it has a time of its own.
    surprise: float | None
    clues: TrapScores
    embedded_by: str
    has_things: bool
    label: str | None
    confidence: float | None
    corrected: str | None


def write_clues(db: sa.Connection, found: Mapping[int, TrapScores], encoder: str) -> None:
    """From now on their labels come from these, and not from their embeddings."""
    rows, counts = [], []
    for frame_id, clues in found.items():
        plain = {name: value for name, value in vars(clues).items() if name != "vectors"}
        vectors = b"".join(pack_directions(clues.vectors))
        rows.append(
            {"frame_id": frame_id, "clues": plain, "vectors": vectors, "embedded_by": encoder}
        )
        animals = sum(mark.category == ANIMAL for mark in clues.marks)
        has_people = animals < len(clues.marks)
        counts.append({"frame": frame_id, "animals": animals, "has_people": has_people})
    replace_rows(db, card_clues, rows)
    db.execute(card_frames.update().filter_by(frame_id=sa.bindparam("frame")), counts)
    db.execute(results.update().where(results.c.frame_id.in_(found)).values(needs_image=True))


def judged_among(db: sa.Connection, ids: Collection[int]) -> list[Judged]:
    return _read(db, _JUDGED.where(_ORDER.in_(ids)).order_by(_ORDER))


def judged_around(
    db: sa.Connection, source: str, first_id: int, last_id: int, context: int
) -> list[Judged]:
    """Return a source's pictures in that span, and `context` more on either side, in order."""
    own = _JUDGED.where(card_frames.c.source == source)
    before = _read(db, own.where(first_id > _ORDER).order_by(_ORDER.desc()).limit(context))
    inside = _read(db, own.where(_ORDER.between(first_id, last_id)).order_by(_ORDER))
    after = _read(db, own.where(last_id < _ORDER).order_by(_ORDER).limit(context))
    return [*before[::-1], *inside, *after]


def verified_looks(db: sa.Connection, source: str, encoder: str | None) -> list[VerifiedLook]:
    query = _JUDGED.where(card_frames.c.source == source, card_frames.c.is_example == sa.true())
    query = query.where(results.c.corrected_id.is_not(None), card_clues.c.embedded_by == encoder)
    return [
        VerifiedLook(each.corrected, each.clues.vectors[0], each.clues.species)
        for each in _read(db, query.order_by(_ORDER.desc()).limit(MAX_EXAMPLES))
        if each.corrected
    ]


def write_verdicts(
    db: sa.Connection, verdicts: Mapping[int, Prediction], known: Mapping[str, Concept]
) -> None:
    rows = [
        {"frame": frame_id, "concept_id": known[each.label].id, "confidence": each.confidence}
        for frame_id, each in verdicts.items()
    ]
    db.execute(results.update().filter_by(frame_id=sa.bindparam("frame")), rows)
    others = {
        frame_id: [OtherLabel(label, chance, None) for label, chance in each.runners_up]
        for frame_id, each in verdicts.items()
    }
    replace_runners_up(db, others, known)


def _read(db: sa.Connection, query: sa.Select[*tuple[Any, ...]]) -> list[Judged]:
    return [
        Judged(
            id=row.frame_id,
            source=row.source,
            at=None
            if row.time_origin == "file" and row.time_suspect
            else row.captured_at.timestamp(),
            surprise=row.surprise,
            clues=_clues(row.clues, row.vectors),
            embedded_by=row.embedded_by,
            has_things=row.things_by is not None,
            label=row.label,
            confidence=row.confidence,
            corrected=row.corrected,
        )
        for row in db.execute(query)
    ]


def _clues(plain: dict[str, Any], packed: bytes) -> TrapScores:
    marks = [TrapDetection(Box(*box), *rest) for box, *rest in plain["marks"]]
    size = len(packed) // len(marks)
    vectors = unpack_directions([packed[i : i + size] for i in range(0, len(packed), size)])
    return replace(TrapScores(**plain, vectors=vectors), marks=marks)
