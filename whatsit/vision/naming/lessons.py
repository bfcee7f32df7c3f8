"""Recognising what a person showed, where no text would describe it."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageStat

from whatsit.domain.arrays import Doubles, Floats, unit
from whatsit.domain.frames import Box
from whatsit.domain.memory import Lesson
from whatsit.vision.calibration import CLOSE_UP_WEIGHT, MIN_EMPTY_MATCH, SCENE_MARGIN
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.superpixels import encode_regions
from whatsit.vision.naming.prototypes import affinities
from whatsit.vision.predictions import Predictions


def learn_region(encoder: Encoder, image: Image.Image, box: Box) -> tuple[Floats, Floats]:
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
    return unit(in_place.numpy() + CLOSE_UP_WEIGHT * encoded.vectors[2]), unit(scene.mean(axis=0))


class Lessons:
    """Lessons as arrays, the latest first. Shapes: E lessons, R regions, D a vector's size."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self._lessons = lessons
        examples = [lesson.example for lesson in lessons]
        self._vectors = np.array([example.vector for example in examples])  # (E, D)
        self._thresholds = np.array([example.min_match for example in examples])
        self._is_boxed = np.array([example.scene is not None for example in examples], bool)
        self._scenes = np.array([e.scene for e in examples if e.scene is not None])

    def match(self, batch: Predictions) -> list[tuple[Lesson, float] | None]:
        """Return the lesson that each frame matches best, if any, and how well."""
        if not self._lessons:
            return [None] * len(batch)
        fits = np.minimum(self._fits(batch), 1)
        best = zip(fits.argmax(axis=1).tolist(), fits.max(axis=1).tolist(), strict=True)
        return [(self._lessons[column], fit) if fit else None for column, fit in best]

    def _fits(self, batch: Predictions) -> Doubles:
        """Return (B, E), with 0 for each lesson that falls short of its threshold."""
        regions = batch.regions
        taught = regions.new_tensor(self._vectors)
        cosines = (regions.new_tensor(batch.vectors) @ taught.T).cpu().numpy()
        is_near = ~self._is_boxed & (
            cosines >= self._thresholds
        )  # No affinity is above its cosine.
        fits = affinities(batch.candidates, batch.vectors, self._vectors, is_near)
        if self._is_boxed.any():
            things = regions @ taught[self._is_boxed].T  # (B, R, boxed lessons)
            stands_out = things >= regions @ regions.new_tensor(self._scenes).T + SCENE_MARGIN
            fits[:, self._is_boxed] = (things * stands_out).amax(dim=1).cpu().numpy()
        # For a frame that seems empty, only the same look will do.
        alike = cosines * (cosines >= MIN_EMPTY_MATCH)
        fits = np.where(fits >= self._thresholds, fits, 0)
        return np.where(batch.candidates.has_any[:, None], fits, alike)
