"""From annotated images to what a source learns."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PIL.Image import Image

from whatsit.domain.annotations import AnnotatedImage, Annotation, Validation
from whatsit.media.decoding import reduced
from whatsit.scene.boxes import overlaps
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.things.finder import ThingFinder
from whatsit.vision.things.learning.exemplars import Accepted, Rejected
from whatsit.vision.things.learning.model import Learnt
from whatsit.vision.things.learning.targets import Targets, boxes_of
from whatsit.vision.things.learning.validation import chosen_in, validate
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import SAME_THING, logits_of

MAX_ACCEPTED = 256  # Of the latest exemplars. Each is compared with every frame.


class EncodedImage(NamedTuple):
    """What the models make of an annotated image. No name that is looked for changes it."""

    found: BoxFeatures | None
    accepted: Accepted | None
    rejected: Rejected | None


def encode_image(
    finder: ThingFinder, annotated: AnnotatedImage, image: Image, *, for_head: bool
) -> EncodedImage:
    """Unless it is `for_head`, the open-vocabulary detector is not run."""
    pictures = pictures_of([reduced(image)], finder.encoder.device)
    rejected = false_boxes(annotated)
    return EncodedImage(
        finder.box_features(pictures) if for_head else None,
        Accepted.of(annotated.accepted, pictures) if annotated.accepted else None,
        Rejected.of(rejected, pictures, finder.encoder, finder.screens_in(pictures))
        if rejected
        else None,
    )


def learn(
    images: Mapping[AnnotatedImage, EncodedImage],
    queries: Queries | None,
    old: Collection[str] = (),
) -> tuple[Learnt, Validation | None]:
    """Take the images in order. `old` has the digests of those that the last head was fitted to."""
    rejected = [each.rejected for each in images.values() if each.rejected]
    learnt = Learnt(rejected=Rejected.concatenate(rejected) if rejected else None)
    encoded = {each: own for each, own in images.items() if own.found}
    if not (queries and encoded):
        return learnt, None
    targets = {
        each.image: Targets.of(each, found, queries, logits_of(found, queries))
        for each, (found, _, _) in encoded.items()
        if found
    }
    head, validation = validate(targets, old, queries)
    missed = []
    for annotated, (_, accepted, _) in encoded.items():
        own = targets[annotated.image]
        rows = own.accepted[(is_missed := own.matches(chosen_in(own, head, queries))[1])]
        if accepted and len(rows):
            labels = np.array(queries.names)[own.names.argmax(axis=0)[is_missed]]
            missed.append(replace(accepted[rows], labels=labels))
    accepted = Accepted.concatenate(missed)[-MAX_ACCEPTED:] if missed else None
    return learnt._replace(head=head, accepted=accepted), validation


def false_boxes(annotated: AnnotatedImage) -> list[Annotation]:
    """A box on an accepted thing was only misnamed, misplaced or doubled, and must not hide it."""
    table = overlaps(boxes_of(annotated.rejected), boxes_of(annotated.accepted))
    are_false = table.max(axis=1, initial=0) < SAME_THING
    return [each for each, is_false in zip(annotated.rejected, are_false, strict=True) if is_false]
