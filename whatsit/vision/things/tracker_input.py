"""What the tracker is given of each searched picture."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from whatsit.domain.arrays import Floats, Pixels
from whatsit.domain.frames import OTHER, Size
from whatsit.language.lexicon import lineage
from whatsit.scene.boxes import overlaps
from whatsit.scene.depictions import are_depicted
from whatsit.scene.tracker_input import THUMBNAIL, TrackerInput
from whatsit.vision.calibration import SAME_BOX
from whatsit.vision.encoders.pictures import Pictures, Resampling
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.kinds import likeliest_class

MAX_WEAK = 16
TRACKER_BIAS = 1.0  # Nats. A track is confirmed by several views, so one box need not be likely.
LUMA = np.array([0.299, 0.587, 0.114], np.float32)


class SceneView(NamedTuple):
    """What tracking needs of a picture besides its things, so that the picture can be let go."""

    thumbnail: Pixels
    weak: Detections  # Every box of the detector's that is enough for a track to go on with.


def thumbnails_of(pictures: Pictures, rows: Sequence[int]) -> dict[int, Pixels]:
    cut = pictures.resized(rows, THUMBNAIL, Resampling.BILINEAR).cpu().numpy()
    return dict(zip(rows, (cut @ LUMA).round().astype(np.uint8), strict=True))


def tracker_input_of(
    image: int, seen: SceneView, things: Detections, size: Size, embedding: Floats
) -> TrackerInput:
    """Its first boxes are the image's things, in their order. The rest are weak."""
    rows, weak = things.rows_by_image.get(image, []), seen.weak
    table = overlaps(weak.boxes, things.boxes[rows])
    weak = weak[np.flatnonzero(table.max(axis=1, initial=0) < SAME_BOX)[:MAX_WEAK]]
    kinds = [_kinds(things, row) for row in rows]
    kinds += [(lineage(likeliest_class(scores))[-1],) * 2 for scores in weak.scores]
    objectness = expit([things.names[row].logit + TRACKER_BIAS for row in rows])
    objectness[are_depicted([things.thing(row).label for row in rows], things.boxes[rows])] = 0
    return TrackerInput.of(
        seen.thumbnail,
        size,
        embedding,
        [*things.boxes[rows], *weak.boxes],
        [*objectness, *[0] * len(weak)],
        kinds,
        [*(things.appearances[row] for row in rows), *weak.appearances],
    )


def _kinds(things: Detections, row: int) -> tuple[str, str]:
    """Return its broadest kind by its name, and by the detector."""
    scores, named = things.scores[row], lineage(things.thing(row).label)[-1]
    if not (scores.is_detected and scores.classes):
        return named, named
    detected = lineage(likeliest_class(scores))[-1]
    return detected if named == OTHER else named, detected
