"""People's changes to labels. Each is one edit, which `undo` takes back."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.memory import Example
from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.recounting import recount
from whatsit.services.sightings import regroup, regroup_concepts
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.database import Database
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.frames.results import set_correction
from whatsit.storage.labels import concepts
from whatsit.storage.labels.edits import delete_edit, latest_edit, record_edit
from whatsit.storage.labels.lessons import add_lessons
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.labels.votes import forget_votes, restore_votes
from whatsit.vision.calibration import MIN_CORRECTION_MATCH


def rename(database: Database, old: str, new: str) -> None:
    """A name that the lexicon lists has kinds of its own. Any other takes the old label's."""
    listed_kinds = load_lexicon().listed_kinds(new)
    with _editing(database) as db:
        target = concepts.ensure_concepts(db, {new}, lambda name: listed_kinds or [])[new]
        inherit = listed_kinds is None and concepts.read_kinds(db, [target.shown_id]) == {new}
        _show_as(db, "rename", [old], new, inherit=inherit)


def merge(database: Database, labels: Sequence[str], into: str) -> None:
    with _editing(database) as db:
        _show_as(db, "merge", labels, into, inherit=False)


def _show_as(
    db: sa.Connection, verb: str, labels: Sequence[str], into: str, *, inherit: bool
) -> None:
    """Show `labels` as `into`, in past frames and future ones."""
    known = concepts.find_concepts(db, [*labels, into])
    for label in (*labels, into):
        if label not in known:
            raise InputError(f"there is no label {label!r}; `whatsit labels list` shows them")
    olds, target = {known[label].shown_id for label in labels}, known[into]
    # Going back to an earlier name puts that name in charge again.
    target_id = target.id if target.shown_id in olds else target.shown_id
    if olds == {target_id}:
        raise InputError(f"{labels[0]!r} is already shown as {into!r}")

    before = concepts.shown_as_any(db, olds)
    kinds = concepts.read_kinds(db, olds) - concepts.read_kinds(db, [target_id]) if inherit else ()
    record_edit(
        db,
        f"{verb} {', '.join(labels)} to {into}",
        shown_as=list(before.items()),
        new_kinds=[[target_id, kind] for kind in kinds],
    )
    concepts.set_shown_as(db, {id_: None if id_ == target_id else target_id for id_ in before})
    for kind in kinds:
        concepts.add_kind(db, target_id, kind)
    regroup_concepts(db, before)


def correct(database: Database, frame_id: int, label: str) -> str:
    """Set one frame's label, teach it for later frames like it, and return how it is shown."""
    with _editing(database) as db:
        frame = finished_frame(db, frame_id)
        concept = concepts.ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
        description = f"correct frame {frame_id} to {label}"
        edit_id = record_edit(db, description, corrected=[[frame_id, frame.corrected_id]])
        set_correction(db, frame_id, concept.id)
        regroup(db, changed=[frame_id])
        if frame.embedded_by == current_encoder(db):
            example = Example(frame.image, frame.box, frame.embedding, MIN_CORRECTION_MATCH)
            add_lessons(db, edit_id, concept.id, [example])
    return concept.label


def forget(database: Database, filters: Filters) -> int:
    """Withdraw a source's votes from the memory, and return their number."""
    with _editing(database) as db:
        edit_id = record_edit(db, f"forget frames from {filters.source}")
        count, stale = forget_votes(db, filters, edit_id)
        if not stale:
            raise InputError(f"the memory holds no frames from {filters.source!r} in that period")
        recount(db, stale)
    return count


def undo(database: Database, expected_id: int | None = None) -> str:
    """Take back the latest edit, and return its description."""
    with _editing(database) as db:
        if (edit := latest_edit(db)) is None:
            raise InputError("there is nothing to undo")
        if expected_id not in (None, edit.id):
            raise InputError(f"the latest change is now another one: {edit.description}")
        concepts.set_shown_as(db, shown_as := dict(edit.before.get("shown_as", [])))
        regroup_concepts(db, shown_as)
        for concept_id, kind in edit.before.get("new_kinds", []):
            concepts.remove_kind(db, concept_id, kind)
        for frame_id, corrected_id in edit.before.get("corrected", []):
            set_correction(db, frame_id, corrected_id)
            regroup(db, changed=[frame_id])
        stale = restore_votes(db, edit.id)
        delete_edit(db, edit.id)
        recount(db, stale)
    return edit.description


@contextmanager
def _editing(database: Database) -> Iterator[sa.Connection]:
    with database.write() as db:
        lock_memory(db)
        yield db
