"""Things with given labels, for tests that are not about the models."""

import numpy as np

from tests.support.staging import detections, stage
from tests.support.watching import arrive, next_in_turn
from whatsit.domain.frames import Box
from whatsit.domain.things import Thing

LEFT, MIDDLE, RIGHT = Box(0, 0.25, 0.25, 0.75), Box(0.3, 0, 0.6, 1), Box(0.75, 0.5, 1, 1)


def see_things(deployment, *things, subject="warehouse", confidence=0.6, caption=None, **fields):
    """Finish a frame with these labels, or pairs of a label and a box. Return its id."""
    arrive(deployment, **fields)
    (frame_id,) = next_in_turn(deployment, 1)
    pairs = [(each, MIDDLE) if isinstance(each, str) else each for each in things]
    named = [(frame_id, Thing(x, 0.9 - row / 100, box)) for row, (x, box) in enumerate(pairs)]
    vectors = np.ones((1 + len(named), 2), np.float32)
    found = detections(named, vectors[1:])
    stage(
        deployment, {frame_id: subject}, vectors[:1], confidence, caption, (640, 480), things=found
    )
    return frame_id
