"""From a person's picture to an example."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageStat
from torch import Tensor

from whatsit.domain.arrays import Floats, unit
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box
from whatsit.domain.lessons import Example, ThingViews
from whatsit.language.lexicon import broadest_kinds, lineage, load_lexicon
from whatsit.language.people import PERSON
from whatsit.scene.boxes import areas, overlap, overlaps
from whatsit.vision import calibration as tuned
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import FeatureExtractor, image_vector
from whatsit.vision.encoders.pictures import Pictures, pictures_of
from whatsit.vision.encoders.superpixels import encode_regions
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.pipeline import Pipeline
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.appearance import with_appearances
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.embeddings import both_vectors
from whatsit.vision.things.finder import DetectionRequest, ThingFinder
from whatsit.vision.things.kinds import UNNAMED, is_a_thing, likeliest_class
from whatsit.vision.things.tracker_input import thumbnails_of

MIN_SIDE = 3
_ONLY = np.zeros(1, np.int64)


class EncodedExample(NamedTuple):
    example: Example
    seen_as: str | None  # What whatsit would have called it.


class ExampleEncoder:
    def __init__(self, encoder: Encoder, finder: ThingFinder | None, corpus: Corpus) -> None:
        """An example gets its most specific name, whatever the deployment's settings."""
        self._corpus, names = corpus, FamiliarNames(load_lexicon())
        self._pipeline = Pipeline(FeatureExtractor(encoder), None, names, finder=finder)

    def encode(self, digest: str, image: Image.Image, box: Box | None) -> EncodedExample:
        """Its thing's threshold is still to be set."""
        if box and np.min(np.diff(np.reshape(box, (2, 2)), axis=0) * image.size) < MIN_SIDE:
            raise InputError(f"the box is under {MIN_SIDE} pixels wide or high")
        pipeline, encoder = self._pipeline, self._pipeline.encoder
        pictures = pictures_of([image], encoder.device)
        encoded = pipeline.encode(pictures, self._corpus, [DetectionRequest(0)], [box])
        features, found = encoded.features, encoded.found
        seen_as = pipeline.name(features.vectors, self._corpus).scores[0].label
        things = pipeline.thing_namer.pick(found.boxes, self._corpus, first=found.first_names)
        labels = [things.thing(row).label for row in range(len(things))]

        thing = None
        if things and (row := _meant(things.boxes, labels, box, seen_as)) is not None:
            own, scores = things.thing(row).box, things.scores[row]
            thing = replace(
                _views_of(encoder, pictures, own, features.patches),
                is_found=not box or overlap(box, own) >= tuned.SAME_BOX,
                detected_as=[likeliest_class(scores), labels[row]] if scores.is_detected else (),
            )
            seen_as = _narrower(labels[row], seen_as)
        elif box:
            thing = _views_of(encoder, pictures, box, features.patches)
        # With things off, only its name tells a picture of one thing from a scene.
        is_of_a_thing = not found.searched and seen_as and is_a_thing(seen_as)
        holds = None if is_of_a_thing else broadest_kinds(labels)
        vector, scene = _encode_region(encoder, image, box) if box else (features.vectors[0], None)
        threshold = tuned.MIN_REGION_MATCH if box else tuned.MIN_WHOLE_MATCH
        kind = lineage(seen_as)[-1] if seen_as else None
        example = Example(digest, box, vector, threshold, scene, False, thing, kind, holds)
        return EncodedExample(example, seen_as)


def relearn(encoder: Encoder, example: Example, image: Image.Image) -> Example:
    """Return the same example for another encoder."""
    if thing := example.thing:
        views = _views_of(encoder, pictures_of([image], encoder.device), thing.box, None)
        thing = replace(thing, vectors=views.vectors)
    if example.box and example.scene is not None:
        vector, scene = _encode_region(encoder, image, example.box)
        return replace(example, vector=vector, scene=scene, thing=thing)
    if example.of_things and thing:
        return replace(example, vector=thing.vectors[0], thing=thing)
    return replace(example, vector=image_vector(encoder, image, example.box), thing=thing)


def _views_of(encoder: Encoder, pictures: Pictures, box: Box, patches: Tensor | None) -> ThingViews:
    (vectors,) = both_vectors(encoder, pictures, _ONLY, np.array([box], np.float32), patches)
    own = with_appearances(Detections.of(0, [box], []), pictures, thumbnails_of(pictures, [0]))
    return ThingViews(box, vectors, own.appearances[0], 1, is_found=False)


def _encode_region(encoder: Encoder, image: Image.Image, box: Box) -> tuple[Floats, Floats]:
    """Return the vector of the thing in `box`, and that of the scene with the thing painted out.

    Every patch knows the whole image, so any region of the same scene resembles the thing.
    """
    start, end = np.array(box).reshape(2, 2) * image.size
    edges = (int(start[0]), int(start[1]), math.ceil(end[0]), math.ceil(end[1]))
    stencil, emptied = Image.new("RGB", image.size), image.copy()
    ImageDraw.Draw(stencil).rectangle(edges, fill="white")
    ImageDraw.Draw(emptied).rectangle(edges, fill=tuple(ImageStat.Stat(image).median))
    # The stencil is prepared as the image is, in case the encoder crops.
    inside = Image.fromarray(encoder.prepare(stencil)).convert("F")
    shares = np.asarray(inside.resize((encoder.grid,) * 2, Image.Resampling.BOX)) / np.float32(255)

    pixels = encoder.stack([encoder.prepare(view) for view in (image, emptied, image.crop(edges))])
    encoded = encoder.encode(pixels)
    in_place = encoder.pool_regions(encoded.patches[:1], shares.reshape(1, 1, -1))[0, 0].cpu()
    regions = encode_regions(encoder, pixels, encoded)
    scene = regions.vectors[1][regions.boxes[1].any(dim=1)].cpu().numpy()
    thing = in_place.numpy() + tuned.CLOSE_UP_WEIGHT * encoded.vectors[2]
    return unit(thing), unit(scene.mean(axis=0))


def _meant(edges: Floats, labels: list[str], box: Box | None, subject: str | None) -> int | None:
    """Return the thing that a box was drawn round. With no box, it is the picture's subject."""
    if box:
        fits, least = overlaps(np.array([box], np.float32), edges)[0], tuned.MIN_TWIN
    else:
        is_subject = np.array([lineage(x)[-1] for x in labels]) == lineage(subject or UNNAMED)[-1]
        fits, least = areas(edges) * is_subject, tuned.MIN_SUBJECT_AREA
    return int(fits.argmax()) if fits.max() >= least else None


def _narrower(as_thing: str, as_frame: str | None) -> str | None:
    is_vaguer = as_thing == UNNAMED or (as_frame and as_thing in lineage(as_frame))
    return as_frame if is_vaguer and as_thing != PERSON else as_thing
