"""Recognising what a person showed, where no text would describe it."""

import math

import numpy as np
from PIL import Image, ImageDraw, ImageStat

from whatsit.domain.frames import Box
from whatsit.vision.arrays import Floats, unit
from whatsit.vision.calibration import CLOSE_UP_WEIGHT, MIN_EMPTY_MATCH, SCENE_MARGIN
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.superpixels import encode_regions
from whatsit.vision.naming.memory import affinity
from whatsit.vision.pipeline import Perception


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

    images = [encoder.prepare(view) for view in (image, emptied, image.crop(edges))]
    encoded = encoder.encode_images(images)
    in_place = encoder.pool_regions(encoded.patches[:1], shares.reshape(1, 1, -1))[0, 0]
    regions = encode_regions(encoder, images, encoded)
    scene = regions.vectors[1][regions.boxes[1].any(axis=1)]
    return unit(in_place + CLOSE_UP_WEIGHT * encoded.vectors[2]), unit(scene.mean(axis=0))


def match(seen: Perception, lesson: Floats, scene: Floats | None, least: float) -> float | None:
    """Return how well the frame matches a lesson, if it reaches `least`."""
    if not seen.verdict.probabilities:  # It seems empty, so only the lesson's own look will do.
        score, least = float(seen.vector @ lesson), MIN_EMPTY_MATCH
    elif scene is not None:
        cosines = seen.regions @ lesson
        score = float(cosines.max(where=cosines >= seen.regions @ scene + SCENE_MARGIN, initial=0))
    elif (score := float(seen.vector @ lesson)) >= least:  # An affinity is never above its cosine.
        score = affinity(seen.vector, seen.ballot, seen.verdict, lesson)
    return min(score, 1.0) if score >= least else None
