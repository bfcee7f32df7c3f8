"""Things with given labels, for tests that are not about the models."""

import numpy as np

from tests.support.watching import see
from whatsit.domain.frames import Box
from whatsit.domain.things import DetectionScores, Thing
from whatsit.language.lexicon import load_lexicon
from whatsit.services.things.also import draw_also
from whatsit.storage.things.writing import NewThing, add_things, clear_things

LEFT, MIDDLE, RIGHT = Box(0, 0.25, 0.25, 0.75), Box(0.3, 0, 0.6, 1), Box(0.75, 0.5, 1, 1)


def see_things(deployment, *things, subject="warehouse", **fields):
    """Finish a frame with these labels, or pairs of a label and a box. Return its id."""
    frame_id = see(deployment, subject, **fields)
    pairs = [(each, MIDDLE) if isinstance(each, str) else each for each in things]
    clue = DetectionScores(3, {}, True, 100)
    new = [
        NewThing(frame_id, Thing(label, 0.9 - row / 100, box), label, None, np.ones(2), clue)
        for row, (label, box) in enumerate(pairs)
    ]
    with deployment.database.write() as db:
        clear_things(db, {frame_id: (640, 480)}, "none")
        add_things(db, new, "none", load_lexicon().kinds_of)
        draw_also(db, [frame_id])
    return frame_id
