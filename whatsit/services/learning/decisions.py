"""What a source is to learn from: its vocabulary, and people's boxes."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.annotations import AnnotatedImage, Annotation, merged
from whatsit.domain.lessons import Lesson
from whatsit.domain.vocabulary import Vocabulary
from whatsit.language.lexicon import lineage
from whatsit.storage.labels.concepts import find_concepts, read_names
from whatsit.storage.things.annotations import read_annotations
from whatsit.storage.things.vocabularies import EVERY_SOURCE, read_vocabulary, teachers_of
from whatsit.vision.lessons.subjects import annotations_in
from whatsit.vision.things.learning.fitting import false_boxes

# Of the frames that were decided on last.
MAX_FOR_HEAD, MAX_REJECTING = 100, 2000


class Decisions(NamedTuple):
    vocabulary: Vocabulary
    for_head: tuple[AnnotatedImage, ...]
    rejecting: tuple[AnnotatedImage, ...]  # The others that have a false box.


def read_decisions(db: sa.Connection, source: str, lessons: Sequence[Lesson]) -> Decisions:
    vocabulary, sources = read_vocabulary(db, source), teachers_of(db, source)
    for_head: list[AnnotatedImage] = []
    if vocabulary:
        own = (x for x in reversed(lessons) if {*(x.sources or [EVERY_SOURCE])} & {*sources})
        own = (x for x in own if x.label.casefold() in map(str.casefold, vocabulary.names))
        taught = [each for lesson in own for each in annotations_in(lesson)][-MAX_FOR_HEAD:]
        for_head = merged([*taught, *read_annotations(db, sources, MAX_FOR_HEAD)])
    known = {each.image for each in for_head}
    others = merged(x for x in read_annotations(db, sources, MAX_REJECTING) if x.image not in known)
    rejecting = [x._replace(accepted=(), rejected=tuple(false_boxes(x))) for x in others]
    images = for_head, [each for each in rejecting if each.rejected]
    return Decisions(vocabulary, *(_as_typed(db, each, vocabulary) for each in images))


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
