"""People's corrections of frames, things and a trap's visits. Each is one edit."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.edits import Edit, FrameCorrection, ThingCorrection
from whatsit.domain.errors import ConflictError, InputError
from whatsit.domain.lessons import Example, Lesson, ThingViews
from whatsit.domain.traps import ANIMAL, CATEGORIES, PERSON, VEHICLE
from whatsit.language.lexicon import broadest_kinds, lineage, load_lexicon, spelling_key
from whatsit.language.taxa import is_known, trap_kinds
from whatsit.services.edits import editing, make_edit
from whatsit.services.kinds import broader_kinds, inherited_kinds, lent_kinds
from whatsit.services.traps.corrections import (
    picture_corrections,
    trap_spelling,
    visit_labels,
    whole_visit,
)
from whatsit.services.traps.labels import note_scientific_names
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.database import Database
from whatsit.storage.frames.claims import from_cards
from whatsit.storage.frames.finished import StoredFrame, finished_frame
from whatsit.storage.labels import concepts
from whatsit.storage.labels.corrections import CHUNK, read_corrections
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.lessons import add_lesson
from whatsit.storage.things.stored import StoredThing, stored_in, stored_thing
from whatsit.storage.traps.scores import scored_among
from whatsit.storage.traps.visits import pictures_among
from whatsit.system.progress import batched
from whatsit.vision.calibration import MIN_CORRECTION_MATCH, MIN_THING_MATCH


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
        before = visit_labels(db, frame_id) if is_trapped else {}
    if count and not is_trapped:
        raise InputError(f"frame {frame_id} is from no camera trap, so it has no count")
    with editing(database, seconds) as db:
        if not is_trapped:
            return Corrected(_correct_frame(db, finished_frame(db, frame_id), label))
        done = _correct_pictures(db, frame.source, ids, label, count, subject, teaches=not alone)
    with database.read() as db:
        after = visit_labels(db, frame_id)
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
    label = trap_spelling(db, source, label) or spelling_in_use(db, label)
    own_kinds = trap_kinds(label) if is_known(label) else []  # Lent ones go with their edit.
    concept = concepts.ensure_concepts(db, {label}, lambda _: own_kinds)[label]
    note_scientific_names(db, [concept.label])
    is_unknown = not (is_known(label) or is_known(concept.label))
    is_new = is_unknown and not broader_kinds(db, concept)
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
    label = spelling_in_use(db, label)
    concept = concepts.ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
    holds = broadest_kinds(thing.raw_label for thing in stored_in(db, [frame.id]))
    replaced = lineage(frame.raw_label) if frame.raw_label else ()
    # The old label may have been plainly wrong, so a thing that moves must bear it out.
    kinds = replaced if holds.keys() & replaced & {*CATEGORIES} else ()
    edit_id = record_edit(db, f"correct frame {frame.id} to {label}")
    edit = Edit(
        frames={frame.id: FrameCorrection(concept.id)},
        kinds=inherited_kinds(db, concept, kinds),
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
    label = spelling_in_use(db, label)
    concept = concepts.ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
    replaced = concepts.find_concepts(db, [thing.label])[thing.label]
    kinds = concepts.read_kinds(db, [replaced.shown_id])
    if load_lexicon().listed_kinds(replaced.label) is None:
        kinds.discard(replaced.label)  # FL-08 is no kind of FL-07.
    edit_id = record_edit(db, f"correct thing {thing.id} to {label}")
    correction = ThingCorrection(thing.frame_id, concept.id, edit_id)
    edit = Edit(
        things={thing.id: correction},
        kinds=inherited_kinds(db, concept, kinds),
        lessons={edit_id: True},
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


def spelling_in_use(db: sa.Connection, label: str) -> str:
    """A correction to "Forklift" must not start a second label beside "forklift"."""
    key, names = spelling_key(label), concepts.concept_names(db).items()
    used = [name for name, i in names if spelling_key(name) == key and concepts.is_in_use(db, i)]
    return label if label in used or not used else used[0]
