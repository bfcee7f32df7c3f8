"""People's changes to labels. Each is one edit, which `undo` takes back.

A label changes at once. Sightings and votes follow in steps, for which a caller waits `seconds`.
"""

import math
import shlex
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.edits import Edit, FrameCorrection, ThingCorrection
from whatsit.domain.errors import ConflictError, InputError
from whatsit.domain.filters import Filters
from whatsit.domain.frames import EMPTY, OTHER
from whatsit.domain.lessons import Example, Lesson, ThingViews
from whatsit.domain.traps import ANIMAL, CATEGORIES, PERSON, VEHICLE
from whatsit.language.lexicon import broadest_kinds, lineage, load_lexicon, spelling_key
from whatsit.language.taxa import is_known, trap_kinds
from whatsit.services.changes import Forget, apply_changes, record
from whatsit.services.edits import make_edit
from whatsit.services.traps.classification import classify_queued
from whatsit.services.traps.corrections import picture_corrections, trap_spelling, whole_visit
from whatsit.services.traps.labels import note_scientific_names
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.database import Database
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.finished import StoredFrame, finished_frame
from whatsit.storage.frames.selection import extent_of, voting
from whatsit.storage.labels import concepts
from whatsit.storage.labels.corrections import CHUNK, read_corrections
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.lessons import add_lesson
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.things.stored import StoredThing, stored_in, stored_thing
from whatsit.storage.traps.scores import scored_among
from whatsit.storage.traps.visits import pictures_among, visit_labels
from whatsit.system.progress import batched
from whatsit.vision.calibration import MIN_CORRECTION_MATCH, MIN_THING_MATCH


def rename(database: Database, old: str, new: str, seconds: float = math.inf) -> None:
    """A name that the lexicon lists has kinds of its own. Any other takes the old label's."""
    listed_kinds = load_lexicon().listed_kinds(new)
    with editing(database, seconds) as db:
        target = concepts.ensure_concepts(db, {new}, lambda name: listed_kinds or [])[new]
        inherit = listed_kinds is None and concepts.read_kinds(db, [target.shown_id]) == {new}
        _check_unused(db, old, new, target)
        note_scientific_names(db, [new])
        _show_as(db, "rename", [old], new, inherit=inherit)


def _check_unused(db: sa.Connection, old: str, new: str, target: concepts.Concept) -> None:
    """A label may go back to one of its own earlier names."""
    own = concepts.find_concepts(db, [old]).get(old)
    is_anothers = own and own.shown_id != target.shown_id and target.id == target.shown_id
    if is_anothers and concepts.is_in_use(db, target.id):
        command = shlex.join(["whatsit", "labels", "merge", old, new])
        raise InputError(f"{new!r} is a label already; to merge the two, run `{command}`")


def merge(database: Database, labels: Sequence[str], into: str, seconds: float = math.inf) -> None:
    with editing(database, seconds) as db:
        _show_as(db, "merge", labels, into, inherit=False)
        note_scientific_names(db, [into])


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

    edit = Edit(
        shown_as={
            i: None if i == target_id else target_id for i in concepts.shown_as_any(db, olds)
        },
        kinds={target_id: [*concepts.read_kinds(db, olds)]} if inherit else {},
    )
    make_edit(db, record_edit(db, f"{verb} {', '.join(labels)} to {into}"), edit)


class Corrected(NamedTuple):
    label: str  # As it is shown.
    frames: int = 1
    is_new_species: bool = False  # It is a word of the user's own, and was taken for an animal.
    other_visits: int = 0  # That have other labels for it, as far as they were waited for.
    edit_id: int = 0


def correct(
    database: Database,
    frame_id: int,
    label: str,
    seconds: float = math.inf,
    *,
    alone: bool = False,
    count: int | None = None,
    subject: StoredThing | None = None,
) -> Corrected:
    """A trap's picture takes its whole visit with it, unless it is to be `alone`."""
    with database.read() as db:
        frame, is_trapped = finished_frame(db, frame_id), from_cards(db, [frame_id])
        ids = whole_visit(db, frame) if is_trapped and not alone else [frame_id]
        before = visit_labels(db, frame.source) if is_trapped else {}
    if count and not is_trapped:
        raise InputError(f"frame {frame_id} is from no camera trap, so it has no count")
    with editing(database, seconds) as db:
        if not is_trapped:
            return Corrected(_correct_frame(db, finished_frame(db, frame_id), label))
        done = _correct_pictures(db, frame.source, ids, label, count, subject, teaches=not alone)
    with database.read() as db:
        after = visit_labels(db, frame.source)
    return done._replace(other_visits=sum(after.get(i, old) != old for i, old in before.items()))


def verify_pictures(
    database: Database, ids: Sequence[int], label: str, count: int | None, seconds: float
) -> int:
    """Label just these unverified pictures of one trap. Return the edit's id."""
    with editing(database, seconds) as db:
        source = finished_frame(db, ids[0]).source
        if any({*some} != pictures_among(db, source, some) for some in batched(ids, CHUNK)):
            raise InputError(f"not all of these frames are pictures of the camera trap {source!r}")
        if any(each.concept_id for each in read_corrections(db, ids).values()):
            raise ConflictError(
                f"someone else has verified this visit; to change it, correct frame {ids[0]}"
            )
        return _correct_pictures(db, source, sorted(set(ids)), label, count, teaches=True).edit_id


def _correct_pictures(
    db: sa.Connection,
    source: str,
    ids: Sequence[int],
    label: str,
    count: int | None,
    subject: StoredThing | None = None,
    *,
    teaches: bool,
) -> Corrected:
    """A word of the user's own is a species, unless the models saw a person or a vehicle."""
    label = trap_spelling(db, source, label) or _spelling_in_use(db, label)
    own_kinds = trap_kinds(label) if is_known(label) else []  # Lent ones go with their edit.
    concept = concepts.ensure_concepts(db, {label}, lambda _: own_kinds)[label]
    note_scientific_names(db, [concept.label])
    is_unknown = not (is_known(label) or is_known(concept.label))
    is_new = is_unknown and not _kinds_of(db, concept)
    seen = [each.label for each in scored_among(db, ids[:1]) if each.label in (PERSON, VEHICLE)]
    edit = Edit(
        frames=picture_corrections(db, ids, concept.id, count, teaches=teaches),
        kinds=lent_kinds(db, concept, seen or [ANIMAL]) if is_unknown else {},
    )
    if subject and (own := edit.frames.get(subject.frame_id)):
        edit.frames[subject.frame_id] = own._replace(subject=subject.box)
    what = f"the visit of frame {ids[0]}" if len(ids) > 1 else f"frame {ids[0]}"
    make_edit(db, edit_id := record_edit(db, f"correct {what} to {concept.label}"), edit)
    return Corrected(concept.label, len(ids), is_new and not seen, edit_id=edit_id)


def _correct_frame(db: sa.Connection, frame: StoredFrame, label: str) -> str:
    """It is also taught, for later frames like it that hold nothing more."""
    label = _spelling_in_use(db, label)
    concept = concepts.ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
    holds = broadest_kinds(thing.raw_label for thing in stored_in(db, [frame.id]))
    replaced = lineage(frame.raw_label) if frame.raw_label else ()
    # The old label may have been plainly wrong, so a thing that moves must bear it out.
    kinds = replaced if holds.keys() & replaced & {*CATEGORIES} else ()
    edit_id = record_edit(db, f"correct frame {frame.id} to {label}")
    edit = Edit(
        frames={frame.id: FrameCorrection(concept.id)},
        kinds=_inherited(db, concept, kinds),
        lessons={edit_id: True},
    )
    make_edit(db, edit_id, edit)
    if frame.embedded_by == current_encoder(db):
        example = Example(
            frame.image,
            frame.box,
            frame.embedding,
            MIN_CORRECTION_MATCH,
            holds=holds if frame.detector_version else broadest_kinds(replaced[:1]),
        )
        add_lesson(db, Lesson(edit_id, label, "correction", [example]), concept.id)
    return concept.label


def correct_thing(
    database: Database, thing_id: int, label: str, seconds: float = math.inf
) -> Corrected:
    """Set one thing's label, and teach it for later things like it.

    The subject of a trap's picture takes the picture and its visit with it.
    """
    with database.read() as db:
        thing = stored_thing(db, thing_id)
        subjects = [each.corrected or each.label for each in scored_among(db, [thing.frame_id])]
    if thing.label in subjects and not thing.corrected_id:
        return correct(database, thing.frame_id, label, seconds, subject=thing)
    with editing(database, seconds) as db:
        return Corrected(_correct_thing(db, stored_thing(db, thing_id), label))


def _correct_thing(db: sa.Connection, thing: StoredThing, label: str) -> str:
    """A name with no kinds of its own, such as "FL-07", takes those of the label it replaces."""
    label = _spelling_in_use(db, label)
    concept = concepts.ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
    replaced = concepts.find_concepts(db, [thing.label])[thing.label]
    kinds = concepts.read_kinds(db, [replaced.shown_id])
    if load_lexicon().listed_kinds(replaced.label) is None:
        kinds.discard(replaced.label)  # FL-08 is no kind of FL-07.
    edit_id = record_edit(db, f"correct thing {thing.id} to {label}")
    correction = ThingCorrection(thing.frame_id, concept.id, edit_id)
    edit = Edit(
        things={thing.id: correction}, kinds=_inherited(db, concept, kinds), lessons={edit_id: True}
    )
    make_edit(db, edit_id, edit)
    if thing.scores.is_clear and thing.embedded_by == current_encoder(db):
        example = Example(
            finished_frame(db, thing.frame_id).image,
            thing.box,
            thing.vector,
            MIN_THING_MATCH,
            of_things=True,
            thing=ThingViews(thing.box, thing.vector[None], thing.appearance, MIN_THING_MATCH),
            kind=lineage(thing.raw_label)[-1],
        )
        add_lesson(db, Lesson(edit_id, label, "correction", [example]), concept.id)
    return concept.label


def _spelling_in_use(db: sa.Connection, label: str) -> str:
    """A correction to "Forklift" must not start a second label beside "forklift"."""
    key, names = spelling_key(label), concepts.concept_names(db).items()
    used = [name for name, i in names if spelling_key(name) == key and concepts.is_in_use(db, i)]
    return label if label in used or not used else used[0]


def lent_kinds(
    db: sa.Connection, concept: concepts.Concept, kinds: Iterable[str]
) -> dict[int, list[str]]:
    """Return an edit's `kinds`, which give these to a label that has none.

    Kinds that it has are set again, so that they stay if the edit that lent them is undone.
    """
    wanted = _kinds_of(db, concept) or {*kinds} - {concept.label, OTHER}
    return {concept.shown_id: [*wanted]} if wanted and concept.label not in (EMPTY, OTHER) else {}


def _inherited(
    db: sa.Connection, concept: concepts.Concept, kinds: Iterable[str]
) -> dict[int, list[str]]:
    """A name that the lexicon lists takes no kinds from the label that it replaces."""
    is_listed = load_lexicon().listed_kinds(concept.label) is not None
    return lent_kinds(db, concept, () if is_listed else kinds)


def inherit_kinds(db: sa.Connection, concept: concepts.Concept, kinds: Iterable[str]) -> None:
    """Give them to a label that has none, outside any edit."""
    if not _kinds_of(db, concept):
        for concept_id, lent in _inherited(db, concept, kinds).items():
            concepts.swap_kinds(db, concept_id, lent)


def _kinds_of(db: sa.Connection, concept: concepts.Concept) -> set[str]:
    return concepts.read_kinds(db, [concept.shown_id]) - {concept.label}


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
    return extent.frames


@contextmanager
def editing(database: Database, seconds: float = math.inf) -> Iterator[sa.Connection]:
    """Open a transaction under the memory's lock. Afterwards, wait `seconds` for what follows."""
    with database.write() as db:
        lock_memory(db)
        yield db
    deadline = time.monotonic() + seconds
    apply_changes(database, seconds=seconds)
    classify_queued(database, deadline - time.monotonic())
