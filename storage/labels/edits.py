"""People's changes to labels. Each is one edit, which `undo` takes back."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.storage.columns import HALF, box_of, unpack
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.database import now
from whatsit.storage.frames.finished import Selection
from whatsit.storage.frames.sightings import SUBJECT, regroup
from whatsit.storage.labels.concepts import KindsOf, ensure_concepts, find_concepts
from whatsit.storage.labels.lessons import Example, add_lessons
from whatsit.storage.labels.prototypes import lock_memory, recount, tallies_of
from whatsit.storage.tables import (
    concept_kinds,
    concepts,
    edits,
    frames,
    lessons,
    results,
)
from whatsit.vision.calibration import MIN_CORRECTION_MATCH


def record_edit(db: sa.Connection, description: str, **before: Any) -> int:
    insert = edits.insert().values(description=description, made_at=now(db), before=before)
    return int(db.execute(insert.returning(edits.c.id)).scalar_one())


def rename(db: sa.Connection, old: str, new: str, listed_kinds: Sequence[str] | None) -> None:
    """A name that the lexicon lists has kinds of its own. Any other takes the old label's."""
    lock_memory(db)
    target = ensure_concepts(db, {new}, lambda name: listed_kinds or [])[new]
    inherit = listed_kinds is None and _kinds(db, {target.shown_id}) == {new}
    _show_as(db, "rename", [old], new, inherit=inherit)


def merge(db: sa.Connection, labels: Sequence[str], into: str) -> None:
    lock_memory(db)
    _show_as(db, "merge", labels, into, inherit=False)


def _show_as(
    db: sa.Connection, verb: str, labels: Sequence[str], into: str, *, inherit: bool
) -> None:
    """Show `labels` as `into`, in past frames and future ones."""
    known = find_concepts(db, [*labels, into])
    for label in (*labels, into):
        if label not in known:
            raise InputError(f"there is no label {label!r}; `whatsit labels list` shows them")
    sources, target = {known[label].shown_id for label in labels}, known[into]
    # Going back to an earlier name puts that name in charge again.
    target_id = target.id if target.shown_id in sources else target.shown_id
    if sources == {target_id}:
        raise InputError(f"{labels[0]!r} is already shown as {into!r}")

    moved = sa.func.coalesce(concepts.c.shown_as, concepts.c.id).in_(sources)
    kinds = _kinds(db, sources) - _kinds(db, {target_id}) if inherit else set()
    before = dict(db.execute(sa.select(concepts.c.id, concepts.c.shown_as).where(moved)).all())
    record_edit(
        db,
        f"{verb} {', '.join(labels)} to {into}",
        shown_as=list(before.items()),
        new_kinds=[[target_id, kind] for kind in kinds],
    )
    shown_as = sa.func.nullif(target_id, concepts.c.id)
    db.execute(concepts.update().where(moved).values(shown_as=shown_as))
    for kind in kinds:
        db.execute(concept_kinds.insert().values(concept_id=target_id, kind=kind))
    regroup(db, SUBJECT.in_(before))


def _kinds(db: sa.Connection, concept_ids: set[int]) -> set[str]:
    query = sa.select(concept_kinds.c.kind).where(concept_kinds.c.concept_id.in_(concept_ids))
    return set(db.scalars(query))


def correct(db: sa.Connection, frame_id: int, label: str, kinds_of: KindsOf) -> str:
    """Set one frame's label, teach it for later frames like it, and return how it is shown."""
    lock_memory(db)
    row = db.execute(
        sa.select(frames, results).join(results).where(frames.c.id == frame_id)
    ).first()
    if row is None:
        raise InputError(f"there is no observation with the frame_id {frame_id}")
    concept = ensure_concepts(db, {label}, kinds_of)[label]
    description = f"correct frame {frame_id} to {label}"
    edit_id = record_edit(db, description, corrected=[[frame_id, row.corrected_id]])
    db.execute(results.update().filter_by(frame_id=frame_id).values(corrected_id=concept.id))
    regroup(db, frames.c.id == frame_id)
    if row.embedded_by == current_encoder(db):
        example = Example(row.image, box_of(row), unpack(row.embedding, HALF), MIN_CORRECTION_MATCH)
        add_lessons(db, edit_id, concept.id, [example])
    return concept.label


def undo(db: sa.Connection, expected_id: int | None = None) -> str:
    """Take back the latest edit, and return its description."""
    lock_memory(db)
    edit = db.execute(sa.select(edits).order_by(edits.c.id.desc()).limit(1)).first()
    if edit is None:
        raise InputError("there is nothing to undo")
    if expected_id not in (None, edit.id):
        raise InputError(f"the latest change is now another one: {edit.description}")
    for concept_id, shown_as in edit.before.get("shown_as", []):
        db.execute(concepts.update().filter_by(id=concept_id).values(shown_as=shown_as))
    regroup(db, SUBJECT.in_(dict(edit.before.get("shown_as", []))))
    for concept_id, kind in edit.before.get("new_kinds", []):
        db.execute(concept_kinds.delete().filter_by(concept_id=concept_id, kind=kind))
    for frame_id, corrected_id in edit.before.get("corrected", []):
        db.execute(results.update().filter_by(frame_id=frame_id).values(corrected_id=corrected_id))
        regroup(db, frames.c.id == frame_id)
    stale = tallies_of(db, results.c.forgotten_by == edit.id)
    db.execute(results.update().filter_by(forgotten_by=edit.id).values(forgotten_by=None))
    db.execute(lessons.delete().filter_by(edit_id=edit.id))
    db.execute(edits.delete().filter_by(id=edit.id))
    recount(db, stale)
    return str(edit.description)


def forget(db: sa.Connection, source: str, since: datetime | None, until: datetime | None) -> int:
    """Withdraw a source's votes from the memory, and return their number."""
    lock_memory(db)
    chosen = (
        sa.select(frames.c.id).where(*Selection(source, since, until).clauses()).correlate(None)
    )
    voted = sa.and_(
        results.c.frame_id.in_(chosen),
        results.c.prototype_id.is_not(None),
        results.c.forgotten_by.is_(None),
    )
    stale = tallies_of(db, voted)
    if not stale:
        raise InputError(f"the memory holds no frames from {source!r} in that period")
    edit_id = record_edit(db, f"forget frames from {source}")
    count = db.execute(results.update().where(voted).values(forgotten_by=edit_id)).rowcount
    recount(db, stale)
    return count
