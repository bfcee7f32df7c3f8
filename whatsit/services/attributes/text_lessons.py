"""Naming an individual by the text that it bears."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

import sqlalchemy as sa

from whatsit.domain.edits import Edit
from whatsit.domain.errors import InputError
from whatsit.domain.frames import EMPTY, OTHER
from whatsit.domain.lessons import TextLesson
from whatsit.domain.texts import text_key
from whatsit.language.lexicon import lineage, load_lexicon
from whatsit.scene.texts import smallest_round
from whatsit.services.attributes.scenes import stored_things_of
from whatsit.services.edits import editing, make_edit
from whatsit.services.kinds import lent_kinds
from whatsit.services.refresh import relabelling
from whatsit.storage.attributes.texts import whole_texts_in
from whatsit.storage.database import Database
from whatsit.storage.frames.photos import IS_PHOTO
from whatsit.storage.frames.selection import ids_among
from whatsit.storage.labels.concepts import ensure_concepts
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.lessons import add_text_lesson, read_text_lessons
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.labels.taught_names import Subject, TaughtName, write_taught
from whatsit.system.progress import batched

BATCH = 64


def teach_text(database: Database, label: str, text: str, kind: str, sources: Iterable[str]) -> int:
    """Return the lesson's id. It applies to later frames, in the sources that read."""
    if not text_key(text):
        raise InputError(f"{text!r} has no letter or digit to be known by")
    if label in (EMPTY, OTHER):
        raise InputError(f"{label!r} is whatsit's own label, and names no individual")
    with editing(database) as db:
        concept = ensure_concepts(db, {label}, lambda _: [])[label]
        edit_id = record_edit(db, f"teach {label} by its text")
        kinds = lent_kinds(db, concept, lineage(load_lexicon().standard(kind)))
        make_edit(db, edit_id, Edit(kinds=kinds, lessons={edit_id: True}))
        lesson = TextLesson(edit_id, label, text, kind, sorted({*sources}))
        add_text_lesson(db, lesson, concept.id)
    return edit_id


def name_stored_by_text(database: Database, frame_ids: Sequence[int]) -> None:
    """Every thing of a track takes the name whose text was read on it most."""
    with database.read() as db:
        if not (lessons := read_text_lessons(db)):
            return
    votes = defaultdict[Hashable, Counter[TextLesson]](Counter)
    for ids in batched(frame_ids, BATCH):
        with database.read() as db:
            _count_votes(db, ids, lessons, votes)
    for ids in batched(frame_ids if votes else (), BATCH):
        with database.write() as db:
            lock_memory(db)
            names: dict[Subject, TaughtName] = {
                (frame_id, thing.id): TaughtName(lesson.id, lesson.label, thing.confidence)
                for frame_id, things in stored_things_of(db, ids).items()
                for thing in things
                for lesson, _ in (
                    votes.get(("thing", thing.id)) or votes[thing.subject]
                ).most_common(1)
            }
            with relabelling(db, {frame_id for frame_id, _ in names}):
                write_taught(db, names, load_lexicon().kinds_of)


def _count_votes(
    db: sa.Connection,
    ids: Sequence[int],
    lessons: Sequence[TextLesson],
    votes: dict[Hashable, Counter[TextLesson]],
) -> None:
    things, photos = stored_things_of(db, ids), ids_among(db, ids, IS_PHOTO)
    for row in (row for row in whole_texts_in(db, ids) if row["thing_id"]):
        for lesson in (x for x in lessons if x.covers(row["source"]) and x.is_in(row["text"])):
            theirs = [each for each in things[row["frame_id"]] if each.is_a(lesson.kind)]
            if (found := smallest_round(row["box"], [each.box for each in theirs])) is not None:
                track_id = None if row["frame_id"] in photos else theirs[found].subject
                votes[track_id or ("thing", theirs[found].id)][lesson] += 1
