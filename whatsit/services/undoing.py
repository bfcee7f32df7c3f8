"""Taking an edit back, and making it again. Both swap what the edit holds with what stands."""

import math
from typing import Any

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.traps import Correction
from whatsit.services.changes import Undo, apply_changes, record, rejudge_later
from whatsit.services.editing import editing, regroup_labels
from whatsit.services.sightings import regroup
from whatsit.services.things.also import draw_also
from whatsit.services.tracks.summaries import renaming_things
from whatsit.services.traps.correcting import restore_pictures
from whatsit.services.traps.judging import CONTEXT
from whatsit.storage.database import Database
from whatsit.storage.frames.finished import images_of
from whatsit.storage.frames.images import release_images
from whatsit.storage.frames.live import measure_again
from whatsit.storage.frames.results import set_correction
from whatsit.storage.labels import concepts
from whatsit.storage.labels.edits import (
    Edit,
    corrected_frame,
    edits_from,
    latest_edit,
    latest_undone,
    mark_dropped,
    set_undone,
)
from whatsit.storage.labels.lessons import set_removed
from whatsit.storage.things.stored import stored_in
from whatsit.storage.things.writing import set_verified
from whatsit.storage.traps.visits import corrections_in
from whatsit.system.progress import batched

State = dict[str, Any]


def undo(database: Database, expected_id: int | None = None, seconds: float = math.inf) -> str:
    """Take back the latest edit, and return its description."""
    with editing(database) as db:
        edit = _apart(db, expected_id) or _checked(latest_edit(db), expected_id, "undo")
        examples = set_removed(db, edit.id, None, edit.id)
        if removed := edit.before.get("removed"):
            set_removed(db, removed, edit.id, None)
        set_undone(db, edit.id, _swap(db, edit.before), is_undone=True)
        if edit.before or examples:
            mark_dropped(db, edit.id)
        else:  # It withdrew votes, which `forget` can do again.
            record(db, Undo(edit_id=edit.id))
    apply_changes(database, seconds=seconds)
    return edit.description


def redo(database: Database, expected_id: int | None = None, seconds: float = math.inf) -> str:
    """Make again the edit that was undone last, and return its description."""
    with editing(database) as db:
        edit = _checked(latest_undone(db), expected_id, "redo")
        set_removed(db, edit.id, edit.id, None)
        set_undone(db, edit.id, _swap(db, edit.before), is_undone=False)
        if removed := edit.before.get("removed"):
            set_removed(db, removed, None, edit.id)
            mark_dropped(db, edit.id)
    apply_changes(database, seconds=seconds)
    return edit.description


def _apart(db: sa.Connection, edit_id: int | None) -> Edit | None:
    """A reviewer's word on a visit can go out of turn, unless a later edit has its pictures."""
    edit, *later = (edits_from(db, edit_id) if edit_id else None) or [Edit(0, "", {})]
    is_apart = edit.id == edit_id and all(edit.frame_ids.isdisjoint(x.frame_ids) for x in later)
    return edit if is_apart and "pictures" in edit.before else None


def _checked(edit: Edit | None, expected_id: int | None, verb: str) -> Edit:
    if edit is None:
        raise InputError(f"there is nothing to {verb}")
    if expected_id not in (None, edit.id):
        raise InputError(f"the latest change is now another one: {edit.description}")
    return edit


def _swap(db: sa.Connection, wanted: State) -> State:
    """Bring about `wanted`, and return what it replaced."""
    replaced = dict(wanted)
    if shown_as := dict(wanted.get("shown_as", [])):
        replaced["shown_as"] = [*concepts.read_shown_as(db, shown_as).items()]
        merged = concepts.shown_ids_of(db, shown_as)
        concepts.set_shown_as(db, shown_as)
        regroup_labels(db, concepts.shown_ids_of(db, [*shown_as, *merged]))
    if wanted.keys() & {"new_kinds", "old_kinds"}:
        replaced |= _swap_kinds(db, wanted.get("new_kinds", []), wanted.get("old_kinds", []))
    for frame_id, corrected_id in wanted.get("corrected", []):
        replaced["corrected"] = [[frame_id, corrected_frame(db, frame_id)]]
        set_correction(db, frame_id, corrected_id)
        regroup(db, changed=[frame_id])
        draw_also(db, [frame_id])
    for frame_id, thing_id, corrected_id in wanted.get("verified", []):
        standing = {thing.id: thing.corrected_id for thing in stored_in(db, [frame_id])}
        replaced["verified"] = [[frame_id, thing_id, standing.get(thing_id)]]
        with renaming_things(db, [frame_id]):
            set_verified(db, thing_id, corrected_id)
        draw_also(db, [frame_id])
    if pictures := [*map(Correction._make, wanted.get("pictures", []))]:
        ids = batched([each.frame_id for each in pictures], CONTEXT)
        replaced["pictures"] = [row for some in ids for row in corrections_in(db, some)]
        restore_pictures(db, wanted["source"], pictures)
        rejudge_later(db, wanted["source"])
    if frame_ids := [row[0] for key in ("corrected", "verified") for row in wanted.get(key, [])]:
        measure_again(db, frame_ids)  # Retention passed over them while they were corrected.
        release_images(db, {*images_of(db, frame_ids).values()})
    return replaced


def _swap_kinds(db: sa.Connection, going: list[Any], coming: list[Any]) -> State:
    for concept_id, kind in (*going, *coming):  # A thing may have lent one again meanwhile.
        concepts.remove_kind(db, concept_id, kind)
    for concept_id, kind in coming:
        concepts.add_kind(db, concept_id, kind)
    return {"new_kinds": coming, "old_kinds": going}
