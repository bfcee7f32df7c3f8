"""Lessons from people's pictures."""

import hashlib
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.edits import Edit
from whatsit.domain.errors import InputError
from whatsit.domain.filters import is_within
from whatsit.domain.frames import Box, Frame, Priority
from whatsit.domain.lessons import Lesson, Subject
from whatsit.language.lexicon import load_lexicon
from whatsit.media.decoding import decode
from whatsit.services.corpus.live import check_encoder
from whatsit.services.edits import make_edit
from whatsit.services.kinds import lent_kinds
from whatsit.services.lessons.previews import Latest, Preview, preview_lesson
from whatsit.services.naming.namer import Namer
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.browse import source_names
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.frames.images import keep_images, read_image, writing_images
from whatsit.storage.labels.concepts import ensure_concepts, find_concepts
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.lessons import add_lesson, read_lessons
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.things.stored import stored_thing
from whatsit.storage.things.vocabularies import EVERY_SOURCE, add_names
from whatsit.vision.lessons.examples import EncodedExample, ExampleEncoder
from whatsit.vision.lessons.subjects import annotations_in, as_meant, subject_of
from whatsit.vision.lessons.thresholds import with_threshold
from whatsit.vision.things.finder import ThingFinder

log = logging.getLogger(__name__)


class Shown(NamedTuple):
    """A picture to learn from."""

    data: bytes
    box: Box | None
    name: str  # For an error.
    is_counter: bool = False


@dataclass(frozen=True)
class Draft:
    """A lesson that has been worked out, and is not yet in use."""

    lesson: Lesson
    kinds: list[str]  # Of the class that it names, or else those that most of its pictures show.
    images: list[bytes]
    preview: Preview


def shown_in_frame(deployment: Deployment, frame_id: int, box: Box | None = None) -> Shown:
    """With no `box`, the frame's own is used."""
    with deployment.database.read() as db:
        frame = finished_frame(db, frame_id)
    return Shown(read_image(deployment.store, frame), box or frame.box, f"frame {frame_id}")


def shown_as_thing(deployment: Deployment, thing_id: int) -> Shown:
    with deployment.database.read() as db:
        thing = stored_thing(db, thing_id)
    return shown_in_frame(deployment, thing.frame_id, thing.box)._replace(name=f"thing {thing_id}")


def draft(
    namer: Namer,
    finder: ThingFinder | None,
    label: str,
    shown: Iterable[Shown],
    about: Subject | None = None,
    sources: Sequence[str] = (),
) -> Draft:
    """With no `about`, it is as the label's earlier lessons, or else as its name suggests."""
    with namer.in_use:
        encoder = ExampleEncoder(namer.pipeline.encoder, finder, namer.corpus.latest())
        pictures = [(each.data, _encode(encoder, each)) for each in shown]
        with namer.deployment.database.read() as db:
            parts = {x: [name for name in source_names(db) if is_within(name, x)] for x in sources}
            for source in (each for each in sources if not parts[each]):
                log.warning("There is no source %r yet; see `whatsit sources list`.", source)
            concept, lessons = find_concepts(db, [label]).get(label), read_lessons(db)
        renamed = concept.label if concept and concept.label != label else None
        earlier = [each for each in lessons if each.shown_label == (renamed or label)]
        about, kinds = subject_of(label, [each for _, each in pictures], earlier, about)
        latest = Latest.read(namer, [*sources, *chain(*parts.values())])
        names = [thing.raw_label for thing in latest.things]
        examples = [
            with_threshold(as_meant(label, about, example), seen_as, about, latest.boxes, names)
            for _, (example, seen_as) in pictures
        ]
        lesson = Lesson(0, label, about, examples, sorted(set(sources)), renamed)
        preview = preview_lesson(namer, latest, lesson, lessons)
    return Draft(lesson, kinds, [data for data, _ in pictures], preview)


def teach(namer: Namer, drafted: Draft) -> int:
    """Return the lesson's id."""
    deployment, lesson = namer.deployment, drafted.lesson
    images = [Frame("lesson", data, priority=Priority.BACKFILL) for data in drafted.images]
    # The name alone may mislead: "Ginger" may be a cat. A name's own kinds outlast the lesson.
    broader = [kind for kind in drafted.kinds if kind != lesson.label]
    are_own = not drafted.kinds or load_lexicon().listed_kinds(lesson.label) == broader
    kinds_of = load_lexicon().kinds_of if are_own else lambda _: []

    def write(db: sa.Connection) -> int:
        keep_images(db, deployment.store, images)
        lock_memory(db)
        check_encoder(db, namer.pipeline.encoder)
        concept = ensure_concepts(db, {lesson.label}, kinds_of)[lesson.label]
        is_against = all(example.is_counter for example in lesson.examples)
        what = f"teach what is not {lesson.label}" if is_against else f"teach {lesson.label}"
        edit_id = record_edit(db, what)
        edit = Edit(kinds=lent_kinds(db, concept, broader), lessons={edit_id: True})
        make_edit(db, edit_id, edit)
        add_lesson(db, replace(lesson, id=edit_id), concept.id)
        if any(each.accepted for each in annotations_in(lesson)):
            for source in lesson.sources or [EVERY_SOURCE]:
                add_names(db, source, [lesson.label], edit_id)
        return edit_id

    return writing_images(deployment.database, write)


def _encode(encoder: ExampleEncoder, shown: Shown) -> EncodedExample:
    digest = hashlib.sha256(shown.data).hexdigest()
    try:
        example, seen_as = encoder.encode(digest, decode(shown.data), shown.box)
    except InputError as error:
        raise InputError(f"{shown.name}: {error}; nothing was taught") from error
    return EncodedExample(replace(example, is_counter=shown.is_counter), seen_as)
