"""From annotated images to what a source learns."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache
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
from whatsit.vision.things.open_vocabulary.detector import Search
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import SAME_THING, logits_of

MAX_ACCEPTED = 256  # Of the latest exemplars. Each is compared with every frame.


class EncodedImage(NamedTuple):
    """What the models make of an annotated image. No name that is looked for changes it."""

    found: BoxFeatures | None
    accepted: Accepted | None
    rejected: Rejected | None


def encode_image(
    finder: ThingFinder,
    annotated: AnnotatedImage,
    image: Image,
    found: BoxFeatures | None = None,
    *,
    for_head: bool,
) -> EncodedImage:
    """The open-vocabulary detector runs only `for_head`, and only if nothing was `found` before."""
    encoder, accepted, rejected = finder.encoder, annotated.accepted, false_boxes(annotated)
    pictures = pictures_of([reduced(image)], encoder.device)
    tokens = encoder.encode(encoder.views(pictures, np.array([0]))).patches
    detect = cache(lambda: finder.detector.detect(pictures, [0])[0][0])
    if for_head and not found:
        (found,) = finder.open_vocabulary.describe(pictures, [Search(0, detect())], tokens)
    return EncodedImage(
        found,
        Accepted.of(accepted, pictures, encoder, tokens) if accepted else None,
        Rejected.of(rejected, pictures, encoder, tokens, finder.screens_among(detect()))
        if rejected
        else None,
    )


def learn(
    images: Mapping[AnnotatedImage, EncodedImage],
    queries: Queries | None,
    old: Collection[str] = (),
) -> tuple[Learnt, Validation | None]:
    """Take the images in the order of their decisions. `old` has the last head's, by digest."""
    learnt = Learnt(rejected=_rejected_in(images.values(), queries))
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


def _rejected_in(images: Collection[EncodedImage], queries: Queries | None) -> Rejected | None:
    if not (parts := [each.rejected for each in images if each.rejected]):
        return None
    rejected, earlier = Rejected.concatenate(parts), 0
    for each in images:
        earlier += len(each.rejected or ())
        rejected = rejected.sparing(each.accepted, earlier, queries) if each.accepted else rejected
    return rejected


def false_boxes(annotated: AnnotatedImage) -> list[Annotation]:
    """A box on an accepted thing was only misnamed, misplaced or doubled, and must not hide it."""
    table = overlaps(boxes_of(annotated.rejected), boxes_of(annotated.accepted))
    are_false = table.max(axis=1, initial=0) < SAME_THING
    return [each for each, is_false in zip(annotated.rejected, are_false, strict=True) if is_false]
