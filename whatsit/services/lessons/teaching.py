"""Lessons from people's pictures."""

import hashlib
import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.edits import Edit
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box, Frame, Priority
from whatsit.domain.lessons import Example, Lesson, Subject
from whatsit.language.lexicon import lineage, load_lexicon
from whatsit.language.proper_names import class_meant
from whatsit.media.decoding import decode
from whatsit.services.corpus.live import check_encoder
from whatsit.services.editing import lent_kinds
from whatsit.services.edits import make_edit
from whatsit.services.lessons.previews import Latest, Preview, preview_lesson
from whatsit.services.naming.namer import Namer
from whatsit.services.naming.stored import boxes_of
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.frames.images import keep_images, read_image, writing_images
from whatsit.storage.frames.sources import has_source
from whatsit.storage.labels.concepts import ensure_concepts, find_concepts
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.lessons import add_lesson, read_lessons
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.things.stored import stored_thing
from whatsit.vision.lessons.examples import EncodedExample, ExampleEncoder
from whatsit.vision.lessons.thresholds import MIN_OTHERS, with_threshold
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
    kinds: list[str]  # The class's that it names, or else those that most of its pictures show.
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
        studied, images = _study(
            ExampleEncoder(namer.pipeline.encoder, finder, namer.corpus.latest()), shown
        )
        with namer.deployment.database.read() as db:
            for source in (each for each in sources if not has_source(db, each)):
                log.warning("There is no source %r yet; see `whatsit sources list`.", source)
            concept = find_concepts(db, [label]).get(label)
            renamed = concept.label if concept and concept.label != label else None
            earlier = [x for x in read_lessons(db) if x.shown_label == (renamed or label)]
        seen = [each.seen_as for each in studied if not each.example.is_counter]
        if not seen and not earlier:
            raise InputError(
                f"{label!r} has no lesson yet, so show what it is as well as what it is not"
            )
        as_before = next((x.about for x in earlier if x.about != "correction"), None)
        meant = class_meant(label, [*filter(None, seen)])
        about = about or as_before or ("class" if meant else "individual")
        latest = Latest.read(namer, sources)
        examples = [_calibrated(each, about, latest) for each in studied]
        kinds = [*lineage(meant)] if meant else _shared_kinds(seen)
        lesson = Lesson(0, label, about, examples, sorted(set(sources)), renamed)
        return Draft(lesson, kinds, images, preview_lesson(namer, latest, lesson))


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
        make_edit(
            db, edit_id, Edit(kinds=lent_kinds(db, concept, broader), lessons={edit_id: True})
        )
        add_lesson(db, replace(lesson, id=edit_id), concept.id)
        return edit_id

    return writing_images(deployment.database, write)


def _study(
    student: ExampleEncoder, shown: Iterable[Shown]
) -> tuple[list[EncodedExample], list[bytes]]:
    studied, images = [], []
    for data, box, name, is_counter in shown:
        try:
            example, seen_as = student.study(hashlib.sha256(data).hexdigest(), decode(data), box)
        except InputError as error:
            raise InputError(f"{name}: {error}; nothing was taught") from error
        studied.append(EncodedExample(replace(example, is_counter=is_counter), seen_as))
        images.append(data)
    return studied, images


def _calibrated(studied: EncodedExample, about: Subject, latest: Latest) -> Example:
    """An individual is set against the narrowest of its kinds that has enough stored things."""
    example, seen_as = studied
    kinds = lineage(seen_as)[-1 if about == "class" else 0 :] if seen_as else ()
    groups = ([t for t in latest.things if kind in lineage(t.raw_label)] for kind in kinds)
    kin = next((group for group in groups if len(group) >= MIN_OTHERS), [])
    names = [thing.raw_label for thing in kin]
    return with_threshold(example, about, boxes_of(kin) if kin else None, names, seen_as)


def _shared_kinds(seen: Sequence[str | None]) -> list[str]:
    counts = Counter(kind for name in seen if name for kind in lineage(name))
    shared = [kind for kind, count in counts.items() if 2 * count > len(seen)]
    return sorted(shared, key=lambda kind: -len(lineage(kind)))
