"""From each picture's best boxes to its things, with a crop of the most doubtful."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from whatsit.domain.arrays import Floats, Ints
from whatsit.domain.logistic import read_weights, weigh
from whatsit.domain.shipped import OPEN_VOCABULARY_WEIGHTS
from whatsit.domain.things import DetectionScores
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import Pictures
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.embeddings import crop_embeddings
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import MIN_LOGIT, WITH_CROP, Chosen, crop_features
from whatsit.vision.things.shortlist import as_box, side_of


class Shortlist(NamedTuple):
    row: int
    queries: Queries
    chosen: Chosen  # Some are under the threshold, and a crop may yet raise them.
    doubted: Ints  # Those that get one.


def with_crops(
    encoder: Encoder, pictures: Pictures, shortlists: Sequence[Shortlist]
) -> list[Detections]:
    """All the pictures' crops are one batch."""
    counts = [len(each.doubted) for each in shortlists]
    rows = np.repeat([each.row for each in shortlists], counts)
    boxes = np.vstack([x.chosen.boxes[x.doubted] for x in shortlists], dtype=np.float32)
    crops = np.split(crop_embeddings(encoder, pictures, rows, boxes), np.cumsum(counts)[:-1])
    return [
        _things(each, own, int(pictures.sizes[each.row].prod()))
        for each, own in zip(shortlists, crops, strict=True)
    ]


def _things(shortlist: Shortlist, crops: Floats, pixels: int) -> Detections:
    row, queries, chosen, doubted = shortlist
    if len(doubted):
        features = crop_features(chosen[doubted], crops, queries)
        chosen.logits[doubted] = weigh(read_weights(OPEN_VOCABULARY_WEIGHTS)[WITH_CROP], features)
    kept = chosen[chosen.logits > MIN_LOGIT]
    scores = [
        DetectionScores(round(logit, 2), {}, False, side_of(box, pixels), typed=queries.names[name])
        for logit, box, name in zip(kept.logits.tolist(), kept.boxes, kept.columns, strict=True)
    ]
    return Detections.of(row, [*map(as_box, kept.boxes)], scores)
