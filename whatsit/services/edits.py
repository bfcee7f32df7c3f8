"""Applying an edit, and refreshing what is derived. The caller holds the memory's lock."""

import math
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import sqlalchemy as sa

from whatsit.domain.edits import Edit
from whatsit.domain.errors import InputError
from whatsit.domain.frames import EMPTY
from whatsit.language.lexicon import load_lexicon
from whatsit.services.attributes.settling import show_examples
from whatsit.services.changes import (
    Recount,
    RefreshConcept,
    RegroupConcept,
    Undo,
    apply_changes,
    record,
    reelect_later,
    show_taught_later,
)
from whatsit.services.refresh import relabelling
from whatsit.services.tracks.retracking import retrack
from whatsit.services.tracks.stages import catch_up
from whatsit.services.traps.classification import EXAMPLE_REACH, classify_queued
from whatsit.services.traps.labels import stored_categories
from whatsit.storage.attributes.examples import swap_examples
from whatsit.storage.attributes.versions import forget_versions
from whatsit.storage.database import Database
from whatsit.storage.frames.finished import images_of
from whatsit.storage.frames.images import release_images
from whatsit.storage.frames.live import measure_again
from whatsit.storage.labels import concepts
from whatsit.storage.labels.corrections import CHUNK, swap_frames
from whatsit.storage.labels.edits import Entry, edits_after, read_edit, save_edit
from whatsit.storage.labels.lessons import set_removed
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.labels.taught_names import show_taught
from whatsit.storage.labels.votes import mark_things_stale
from whatsit.storage.objects.geometries import waiting_maps
from whatsit.storage.things import decisions
from whatsit.storage.totals import note_learning_change, sightings_of
from whatsit.storage.tracks.queue import count_waiting, lock_following
from whatsit.storage.tracks.summaries import sources_of
from whatsit.storage.traps.scores import enqueue_pictures, pictures_round
from whatsit.system.progress import batched

RENAMED_AGAIN = "a later rename or merge has the same labels, so undo that first"


@contextmanager
def editing(database: Database, seconds: float = math.inf) -> Iterator[sa.Connection]:
    """Open a transaction under the memory's lock. Afterwards, wait `seconds` for what follows.

    Labels and boxes change at once. Sightings, votes, tracks and a trap's visits follow in steps.
    """
    with database.write() as db:
        lock_memory(db)
        yield db
        replayed = {*count_waiting(db, 1)[1], *waiting_maps(db)}
    deadline = time.monotonic() + seconds
    apply_changes(database, seconds=seconds)
    classify_queued(database, deadline - time.monotonic())
    catch_up(database, replayed, deadline - time.monotonic())


def make_edit(db: sa.Connection, edit_id: int, edit: Edit) -> None:
    """Apply an edit, under an id from `record_edit`."""
    save_edit(db, edit_id, apply(db, edit_id, edit), is_undone=False)


def toggle(db: sa.Connection, entry: Entry) -> None:
    """Undo an edit, or redo one that is undone.

    A value that a later edit has overwritten stays. It is swapped in that edit's inverse instead.
    """
    if entry.inverse == Edit():  # It withdrew votes, which are restored in steps.
        record(db, Undo(edit_id=entry.id))
    own, swapped = entry.inverse, Edit()
    for later in edits_after(db, entry.id):
        if own.shown_as.keys() & later.inverse.shown_as.keys():
            raise InputError(RENAMED_AGAIN)
        shared = [
            (field, key)
            for field, theirs in later.inverse
            for key in theirs
            if key in vars(own)[field]
        ]
        for field, key in shared:
            theirs = vars(later.inverse)[field]
            vars(swapped)[field][key], theirs[key] = theirs[key], vars(own)[field].pop(key)
        if shared:
            save_edit(db, later.id, later.inverse, is_undone=False)
    for field, replaced in apply(db, entry.id, own):
        vars(swapped)[field] |= replaced
    save_edit(db, entry.id, swapped, is_undone=not entry.is_undone)


def apply(db: sa.Connection, edit_id: int, edit: Edit) -> Edit:
    """Store the edit's values, refresh all that depends on them, and return its inverse."""
    inverse = Edit(
        shown_as=_swap_shown_as(db, edit.shown_as),
        kinds=_swap_kinds(db, edit.kinds),
        lessons={i: not is_used for i, is_used in edit.lessons.items()},
        examples={i: not is_used for i, is_used in edit.examples.items()},
        edits={i: not is_in_force for i, is_in_force in edit.edits.items()},
    )
    note_learning_change(db)
    for ids in batched(sorted(edit.frame_ids), CHUNK):
        _swap_in_frames(db, edit.within({*ids}), inverse)
    for lesson_id, is_used in edit.lessons.items():
        set_removed(db, lesson_id, None if is_used else edit_id)
        show_taught_later(db, lesson_id)
    if edit.examples:
        frame_ids = swap_examples(db, edit.examples)
        lock_following(db, {*sources_of(db, frame_ids).values()})
        show_examples(db, frame_ids)
    for earlier_id, is_in_force in edit.edits.items():
        if (earlier := read_edit(db, earlier_id)) and earlier.is_undone == is_in_force:
            toggle(db, earlier)
    return inverse


def _swap_in_frames(db: sa.Connection, edit: Edit, inverse: Edit) -> None:
    """Apply an edit of frames and their things, and add the old values to its inverse."""
    ids = edit.frame_ids
    with relabelling(db, ids):
        inverse.frames |= swap_frames(db, edit.frames)
        if edit.annotated_ids:
            _swap_things(db, edit, inverse)
    examples = (
        i for i, new in edit.frames.items() if new.is_example or inverse.frames[i].is_example
    )
    enqueue_pictures(db, {i for each in examples for i in pictures_round(db, each, EXAMPLE_REACH)})
    measure_again(db, ids)  # Retention spares a frame only while it is corrected.
    release_images(db, {*images_of(db, ids).values()})


def _swap_things(db: sa.Connection, edit: Edit, inverse: Edit) -> None:
    decisions.note_decided(db, edit.annotated_ids)
    inverse.things |= decisions.swap_corrections(db, edit.things)
    inverse.boxes |= decisions.swap_boxes(db, edit.boxes)
    inverse.complete_for |= decisions.swap_complete(db, edit.complete_for)
    if ids := {each.frame_id for each in edit.statuses.values()}:
        mark_things_stale(db, ids)  # For the votes that go,
        inverse.statuses |= decisions.swap_statuses(db, edit.statuses)
        mark_things_stale(db, ids)  # and for those that come back.
        record(db, Recount())
        show_taught(db, ids, load_lexicon().kinds_of)  # A lesson may have gone meanwhile.
    decisions.settle_verified(db, edit.annotated_ids)
    retrack(db, redrawn := ids | {each.frame_id for each in edit.boxes.values()})
    forget_versions(db, redrawn)


def _swap_kinds(db: sa.Connection, kinds: Mapping[int, list[str]]) -> dict[int, list[str]]:
    old = {i: concepts.swap_kinds(db, i, theirs) for i, theirs in kinds.items()}
    reelect_later(db, [i for i in old if {*old[i]} != {*kinds[i]} and concepts.is_in_use(db, i)])
    return old


def _swap_shown_as(db: sa.Connection, targets: Mapping[int, int | None]) -> dict[int, int | None]:
    if not targets:
        return {}
    involved = {*targets, *filter(None, targets.values())}
    old = concepts.shown_as_any(db, concepts.shown_ids_of(db, involved))
    new = old | {**targets}
    if any(target and new[target] for target in new.values()):
        raise InputError(RENAMED_AGAIN)
    names = concepts.concept_names(db, targets)
    categories = stored_categories(db, names)
    concepts.set_shown_as(db, targets)
    for name, _ in stored_categories(db, names).items() - categories.items():
        record(db, RefreshConcept(concept_id=names[name]))
    reelect_later(db, [*old])
    _regroup_later(db, old, new)
    return {i: old[i] for i in targets}


def _regroup_later(
    db: sa.Connection, old: Mapping[int, int | None], new: Mapping[int, int | None]
) -> None:
    """Take the concepts' `shown_as`, before and after.

    Sightings change only where frames of two labels meet, so the commonest label's frames need
    not be read, and a plain rename reads none. "Empty" is the exception: it makes no sighting.
    """
    by_labels = defaultdict(list)
    for i in old:
        by_labels[old[i] or i, new[i] or i].append(i)
    groups = sorted(by_labels.values(), key=lambda ids: sightings_of(db, ids))
    empty = concepts.find_concepts(db, [EMPTY]).get(EMPTY)
    for ids in groups if empty and empty.id in old else groups[:-1]:
        for concept_id in ids:
            record(db, RegroupConcept(concept_id=concept_id))
