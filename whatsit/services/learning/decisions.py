"""What a source is to learn from: its vocabulary, and people's boxes."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.annotations import AnnotatedImage, Annotation, merged
from whatsit.domain.lessons import Lesson
from whatsit.domain.vocabulary import Vocabulary
from whatsit.language.lexicon import lineage
from whatsit.scene.boxes import overlaps
from whatsit.storage.labels.concepts import find_concepts, read_names
from whatsit.storage.things.annotations import read_annotations
from whatsit.storage.things.vocabularies import EVERY_SOURCE, read_vocabulary, teachers_of
from whatsit.vision.lessons.subjects import annotations_in
from whatsit.vision.things.hits import HIT
from whatsit.vision.things.learning.fitting import false_boxes
from whatsit.vision.things.learning.targets import boxes_of

# Of the frames that were decided on last.
MAX_FOR_HEAD, MAX_FOR_EXEMPLARS = 100, 2000


class Decisions(NamedTuple):
    vocabulary: Vocabulary
    for_head: tuple[AnnotatedImage, ...]
    # The others that have a false box, or an accepted box in the place of one.
    for_exemplars: tuple[AnnotatedImage, ...]


def read_decisions(db: sa.Connection, source: str, lessons: Sequence[Lesson]) -> Decisions:
    vocabulary, sources = read_vocabulary(db, source), teachers_of(db, source)
    annotated = read_annotations(db, sources, MAX_FOR_EXEMPLARS)
    for_head: list[AnnotatedImage] = []
    if vocabulary:
        own = (x for x in reversed(lessons) if {*(x.sources or [EVERY_SOURCE])} & {*sources})
        own = (x for x in own if x.label.casefold() in map(str.casefold, vocabulary.names))
        taught = [each for lesson in own for each in annotations_in(lesson)][-MAX_FOR_HEAD:]
        for_head = merged([*taught, *annotated[-MAX_FOR_HEAD:]])
    known = {each.image for each in for_head}
    others = _for_exemplars(merged(x for x in annotated if x.image not in known), for_head)
    return Decisions(vocabulary, *(_as_typed(db, each, vocabulary) for each in (for_head, others)))


def _for_exemplars(
    images: list[AnnotatedImage], for_head: list[AnnotatedImage]
) -> list[AnnotatedImage]:
    false = boxes_of([box for each in (*images, *for_head) for box in false_boxes(each)])

    def reduced(image: AnnotatedImage) -> AnnotatedImage:
        are_in_place = [(row >= HIT).any() for row in overlaps(boxes_of(image.accepted), false)]
        accepted = tuple(compress(image.accepted, are_in_place))
        return AnnotatedImage(image.image, accepted, tuple(false_boxes(image)))

    return [each for each in map(reduced, images) if each.accepted or each.rejected]


def _as_typed(
    db: sa.Connection, images: list[AnnotatedImage], vocabulary: Vocabulary
) -> tuple[AnnotatedImage, ...]:
    """The models know nothing of renames, nor that "FL-07" is a forklift."""
    concepts = find_concepts(db, vocabulary.names)
    typed = {concepts[x].label if x in concepts else x: x for x in vocabulary.names}
    labels = {box.label for image in images for box in (*image.accepted, *image.rejected)}
    used = find_concepts(db, labels - typed.keys())
    named = read_names(db, [concept.id for concept in used.values()])
    kinds = {label: sorted(named[x.id].kinds & typed.keys()) for label, x in used.items()}
    narrowest = {
        label: max(own, key=lambda x: len(lineage(x))) for label, own in kinds.items() if own
    }
    names = {label: typed[kind] for label, kind in narrowest.items()} | typed

    def renamed(boxes: Sequence[Annotation]) -> tuple[Annotation, ...]:
        return tuple(Annotation(names.get(label, label), box) for label, box in boxes)

    return tuple(
        AnnotatedImage(
            x.image,
            renamed(x.accepted),
            renamed(x.rejected),
            tuple(typed.get(name, name) for name in x.complete_for),
        )
        for x in images
    )
