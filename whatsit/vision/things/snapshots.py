"""Each searched image's snapshot, for following."""

import numpy as np
from PIL import Image

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import OTHER, Size
from whatsit.scene.boxes import overlaps
from whatsit.scene.snapshots import Snapshot
from whatsit.vision.calibration import SAME_BOX
from whatsit.vision.things.finder import Backdrop
from whatsit.vision.things.kinds import lineage
from whatsit.vision.things.naming import Things

MAX_WEAK = 16


def snapshot_of(
    key: int, backdrop: Backdrop, things: Things | None, size: Size, embedding: Floats
) -> Snapshot:
    """Its first boxes are the image's things, in their order. The rest are weak."""
    boxes, presence, kinds = [], [], []
    for row, image in enumerate(things.images if things else ()):
        if things and image == key:
            boxes.append(things.boxes[row])
            presence.append(things.presence[row])
            kinds.append(_kinds(things, row))
    own = np.reshape(boxes, (-1, 4)).astype(np.float32)
    rest = np.flatnonzero(overlaps(backdrop.weak, own).max(axis=1, initial=0) < SAME_BOX)[:MAX_WEAK]
    return Snapshot.of(
        Image.fromarray(backdrop.pixels),
        size,
        embedding,
        np.concatenate([own, backdrop.weak[rest]]),
        presence + [0] * len(rest),
        kinds + [(backdrop.kinds[row],) * 2 for row in rest],
    )


def _kinds(things: Things, row: int) -> tuple[str, str]:
    """Return its broadest kind by its name, and by the detector."""
    clue, named = things.clues[row], lineage(things.thing(row).label)[-1]
    if not (clue.is_detected and clue.classes):
        return named, named
    detected = lineage(max(clue.classes, key=clue.classes.__getitem__))[-1]
    return detected if named == OTHER else named, detected
