"""People's changes to labels. Each is one edit, which `undo` takes back.

A label changes at once. Sightings and votes follow in steps, for which a caller waits `seconds`.
"""

import math
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.filters import Filters
from whatsit.domain.frames import EMPTY, OTHER
from whatsit.domain.lessons import Example, Lesson, ThingViews
from whatsit.domain.traps import ANIMAL, CATEGORIES
from whatsit.language.lexicon import lineage, load_lexicon
from whatsit.language.taxa import is_known
from whatsit.services.changes import (
    Forget,
    RegroupConcept,
    apply_changes,
    record,
    rejudge_later,
)
from whatsit.services.sightings import regroup
from whatsit.services.things.also import draw_also
from whatsit.services.tracks.summaries import renaming_things
from whatsit.services.traps.correcting import correct_pictures
from whatsit.services.traps.judging import CONTEXT, note_scientific_names, stored_categories
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.database import Database
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.frames.results import set_correction
from whatsit.storage.frames.selection import extent_of, voting
from whatsit.storage.labels import concepts
from whatsit.storage.labels.edits import latest_edit, mark_dropped, read_edit, record_edit
from whatsit.storage.labels.lessons import add_lesson, list_lessons, listed_lesson, set_removed
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.things.stored import stored_in, stored_thing
from whatsit.storage.things.writing import set_verified
from whatsit.storage.totals import sightings_of
from whatsit.storage.traps.visits import pictures_among, visit_labels, visit_of
from whatsit.system.progress import batched
from whatsit.vision.calibration import MIN_CORRECTION_MATCH, MIN_THING_MATCH


def rename(database: Database, old: str, new: str, seconds: float = math.inf) -> None:
    """A name that the lexicon lists has kinds of its own. Any other takes the old label's."""
    listed_kinds = load_lexicon().listed_kinds(new)
    with editing(database) as db:
        target = concepts.ensure_concepts(db, {new}, lambda name: listed_kinds or [])[new]
        inherit = listed_kinds is None and concepts.read_kinds(db, [target.shown_id]) == {new}
        _check_unused(db, old, new, target)
        note_scientific_names(db, [new])
        _show_as(db, "rename", [old], new, inherit=inherit)
    apply_changes(database, seconds=seconds)


def _check_unused(db: sa.Connection, old: str, new: str, target: concepts.Concept) -> None:
    """A label may go back to one of its own earlier names."""
    own = concepts.find_concepts(db, [old]).get(old)
    is_anothers = own and own.shown_id != target.shown_id and target.id == target.shown_id
    if is_anothers and concepts.is_in_use(db, target.id):
        command = shlex.join(["whatsit", "labels", "merge", old, new])
        raise InputError(f"{new!r} is a label already; to merge the two, run `{command}`")


def merge(database: Database, labels: Sequence[str], into: str, seconds: float = math.inf) -> None:
    with editing(database) as db:
        _show_as(db, "merge", labels, into, inherit=False)
        note_scientific_names(db, [into])
    apply_changes(database, seconds=seconds)


def _show_as(
    db: sa.Connection, verb: str, labels: Sequence[str], into: str, *, inherit: bool
) -> None:
    """Show `labels` as `into`, in past frames and future ones."""
    known = concepts.find_concepts(db, [*labels, into])
    for label in (*labels, into):
        if label not in known:
            raise InputError(f"there is no label {label!r}; `whatsit labels list` shows them")
    olds, target = {known[label].shown_id for label in labels}, known[into]
    if target.id != target.shown_id and target.shown_id not in olds:
        raise InputError(
            f"{into!r} is now called {target.label!r}; choose another name, or merge into that one"
        )
    target_id = target.id  # Going back to an earlier name puts that name in charge again.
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
    regroup_labels(db, olds | {target.shown_id})
    concepts.set_shown_as(db, {id_: None if id_ == target_id else target_id for id_ in before})
    for kind in kinds:
        concepts.add_kind(db, target_id, kind)


def regroup_labels(db: sa.Connection, shown_ids: set[int]) -> None:
    """These labels are about to become one, or were one until now.

    Sightings change only where frames of two of them meet, so the commonest label's frames need
    not be read, and a plain rename reads none. "Empty" is the exception: it makes no sighting.
    """
    groups = [concepts.shown_as_any(db, [shown_id]) for shown_id in shown_ids]
    groups.sort(key=lambda ids: sightings_of(db, ids))
    empty = concepts.find_concepts(db, [EMPTY]).get(EMPTY)
    for ids in groups if empty and empty.shown_id in shown_ids else groups[:-1]:
        for concept_id in ids:
            record(db, RegroupConcept(concept_id=concept_id))


class Corrected(NamedTuple):
    label: str  # As it is shown.
    frames: int = 1
    is_new_species: bool = False  # It is a word of the user's own, and was taken for an animal.
    other_visits: int = 0  # That have other labels for it, as far as they were waited for.


def correct(
    database: Database,
    frame_id: int,
    label: str,
    seconds: float = math.inf,
    *,
    alone: bool = False,
    count: int | None = None,
) -> Corrected:
    """A trap's picture takes its whole visit with it, unless it is to be `alone`."""
    with database.read() as db:
        frame, is_trapped = finished_frame(db, frame_id), from_cards(db, [frame_id])
        ids = visit_of(db, frame.source, frame_id) if is_trapped and not alone else [frame_id]
        before = visit_labels(db, frame.source) if is_trapped else {}
    if not is_trapped:
        if count:
            raise InputError(f"frame {frame_id} is from no camera trap, so it has no count")
        return Corrected(_correct_frame(database, frame_id, label))
    with editing(database) as db:
        is_new = not (is_known(label) or concepts.find_concepts(db, [label]))
        shown = correct_pictures(db, frame.source, ids, label, count, teaches=not alone)
        rejudge_later(db, frame.source)
    apply_changes(database, seconds=seconds)
    with database.read() as db:
        after, is_animal = (
            visit_labels(db, frame.source),
            stored_categories(db, [shown])[shown] == ANIMAL,
        )
    others = sum(after.get(visit, old) != old for visit, old in before.items())
    return Corrected(shown, len(ids), is_new and is_animal, others)


def verify_pictures(
    database: Database, ids: Sequence[int], label: str, count: int | None, seconds: float
) -> int:
    """Label just these pictures of one trap, as a person saw them. Return the edit's id."""
    with editing(database) as db:
        source = finished_frame(db, ids[0]).source
        if any({*some} != pictures_among(db, source, some) for some in batched(ids, CONTEXT)):
            raise InputError(f"not all of these frames are pictures of the camera trap {source!r}")
        correct_pictures(db, source, sorted(set(ids)), label, count, teaches=True)
        rejudge_later(db, source)
        edit = latest_edit(db)
    apply_changes(database, seconds=seconds)
    return edit.id if edit else 0


def _correct_frame(database: Database, frame_id: int, label: str) -> str:
    """It is also taught, for later frames like it that hold nothing more."""
    with editing(database) as db:
        frame = finished_frame(db, frame_id)
        concept = concepts.ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
        holds = Counter(lineage(thing.raw_label)[-1] for thing in stored_in(db, [frame_id]))
        replaced = lineage(frame.raw_label) if frame.raw_label else ()
        edit_id = record_edit(
            db,
            f"correct frame {frame_id} to {label}",
            corrected=[[frame_id, frame.corrected_id]],
            # The old label may have been plainly wrong, so a thing that moves must bear it out.
            new_kinds=inherit_kinds(
                db, concept, replaced if holds.keys() & replaced & {*CATEGORIES} else ()
            ),
        )
        set_correction(db, frame_id, concept.id)
        regroup(db, changed=[frame_id])
        draw_also(db, [frame_id])
        if frame.embedded_by == current_encoder(db):
            example = Example(
                frame.image,
                frame.box,
                frame.embedding,
                MIN_CORRECTION_MATCH,
                holds=holds if frame.is_searched else None,
            )
            add_lesson(db, Lesson(edit_id, label, "correction", [example]), concept.id)
    return concept.label


def correct_thing(database: Database, thing_id: int, label: str) -> str:
    """Set one thing's label, teach it for later things like it, and return how it is shown.

    A new name with no kinds of its own, such as "FL-07", takes those of the label it replaces.
    """
    with editing(database) as db:
        thing = stored_thing(db, thing_id)
        concept = concepts.ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
        replaced = concepts.find_concepts(db, [thing.label])[thing.label]
        kinds = concepts.read_kinds(db, [replaced.shown_id])
        if load_lexicon().listed_kinds(replaced.label) is None:
            kinds.discard(replaced.label)  # FL-08 is no kind of FL-07.
        edit_id = record_edit(
            db,
            f"correct thing {thing_id} to {label}",
            verified=[[thing.frame_id, thing_id, thing.corrected_id]],
            new_kinds=inherit_kinds(db, concept, kinds),
        )
        with renaming_things(db, [thing.frame_id]):
            set_verified(db, thing_id, concept.id)
        draw_also(db, [thing.frame_id])
        if thing.clue.is_clear and thing.embedded_by == current_encoder(db):
            example = Example(
                finished_frame(db, thing.frame_id).image,
                thing.box,
                thing.vector,
                MIN_THING_MATCH,
                of_things=True,
                thing=ThingViews(thing.box, thing.vector[None], thing.palette, MIN_THING_MATCH),
                kind=lineage(thing.raw_label)[-1],
            )
            add_lesson(db, Lesson(edit_id, label, "correction", [example]), concept.id)
    return concept.label


def inherit_kinds(
    db: sa.Connection,
    concept: concepts.Concept,
    kinds: Iterable[str],
    *,
    even_if_listed: bool = False,
) -> list[tuple[int, str]]:
    """Give them to a label that has none, and return what was added, for an edit's `new_kinds`."""
    is_special = concept.label in (EMPTY, OTHER)
    is_listed = not even_if_listed and load_lexicon().listed_kinds(concept.label) is not None
    if is_special or is_listed or concepts.read_kinds(db, [concept.shown_id]) != {concept.label}:
        return []
    added = [(concept.shown_id, kind) for kind in set(kinds) - {concept.label, OTHER}]
    for each in added:
        concepts.add_kind(db, *each)
    return added


def remove_lesson(database: Database, lesson_id: int) -> str:
    """Return its label. Stored frames and things keep theirs until they are relabelled."""
    with editing(database) as db:
        listed = listed_lesson(db, lesson_id)
        label: str = listed["label"]
        is_last = sum(each["label"] == label for each in list_lessons(db)) == 1
        lent = read_edit(db, lesson_id).before.get("new_kinds", [])
        lent = lent if is_last and listed["about"] != "correction" else []
        for concept_id, kind in lent:
            concepts.remove_kind(db, concept_id, kind)
        description = f"remove lesson {lesson_id} of {label}"
        edit_id = record_edit(db, description, removed=lesson_id, old_kinds=lent)
        set_removed(db, lesson_id, None, edit_id)
        mark_dropped(db, edit_id)
    return label


def forget(database: Database, filters: Filters) -> int:
    """Withdraw a source's votes from the memory, and return their number."""
    apply_changes(database)
    with database.read() as db:
        if not (extent := extent_of(db, voting(filters))):
            raise InputError(f"the memory holds no frames from {filters.source!r} in that period")
    with editing(database) as db:
        edit_id = record_edit(db, f"forget frames from {filters.source}")
        span = {"after": extent.first_id - 1, "last": extent.last_id}
        record(db, Forget(filters=filters, edit_id=edit_id, **span))
    apply_changes(database)
    return extent.frames


@contextmanager
def editing(database: Database) -> Iterator[sa.Connection]:
    with database.write() as db:
        lock_memory(db)
        yield db
