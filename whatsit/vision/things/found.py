"""A batch's boxes before its things are picked, and what each source's model says of them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from whatsit.scene.boxes import overlaps
from whatsit.vision.calibration import MIN_KEPT_CONFIDENCE, SAME_BOX
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.learning.model import SourceModel
from whatsit.vision.things.naming import FirstNames
from whatsit.vision.things.tracker_input import SceneView


class Found(NamedTuple):
    boxes: Detections
    searched: dict[int, SceneView]  # By the picture's row.
    first_names: FirstNames | None = None
    models: Mapping[int, SourceModel] = {}  # By the picture's row.

    def allows(self, named: Detections, row: int) -> bool:
        """Return whether a box goes on to the removal of duplicates, where a typed one wins.

        Only a typed box may have a typed name, since the detector's were among its candidates. One
        that was rejected must displace nothing, and an everyday name only adds to what is found.
        """
        queries, label = self.models[int(named.images[row])].queries, named.names[row].label
        is_typed = bool(queries and queries.is_typed(label))
        if not named.scores[row].typed:
            return not is_typed
        return not self._is_rejected(named, row) and (is_typed or not _is_found_anyway(named, row))

    def without_rejected(self, things: Detections) -> Detections:
        """Take them once duplicates have gone, or those would stand in for a rejected box."""
        rows = [
            row
            for row, scores in enumerate(things.scores)
            if scores.typed or not self._is_rejected(things, row)  # `allows` has tested those.
        ]
        return things if len(rows) == len(things) else things[rows]

    def _is_rejected(self, named: Detections, row: int) -> bool:
        _, queries, (_, _, rejected) = self.models[image := int(named.images[row])]
        thumbnail = self.searched[image].thumbnail
        return bool(rejected and rejected.include(named, row, thumbnail, queries))


def _is_found_anyway(named: Detections, row: int) -> bool:
    rows = [i for i in named.rows_by_image[int(named.images[row])] if not named.scores[i].typed]
    twins = np.compress(overlaps(named.boxes[[row]], named.boxes[rows])[0] > SAME_BOX, rows)
    return any(named.thing(int(i)).confidence >= MIN_KEPT_CONFIDENCE for i in twins)


NOTHING_FOUND = Found(Detections.of(0, [], []), {})
