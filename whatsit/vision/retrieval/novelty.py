"""Which of the captioner's own captions would add something to the corpus."""

import numpy as np

from whatsit.domain.arrays import Floats
from whatsit.vision.calibration import MAX_CAPTION_SIMILARITY
from whatsit.vision.retrieval.corpus import Corpus


def worth_adding(captions: Floats, images: Floats, corpus: Corpus) -> list[int]:
    """Return the rows of the captions that fit their image better than any in the corpus does,
    and that are unlike those in the corpus and one another."""
    gains = (captions * images).sum(axis=1) - _nearest(images, corpus)
    chosen: list[int] = []
    for row in np.flatnonzero(
        (gains > 0) & (_nearest(captions, corpus) < MAX_CAPTION_SIMILARITY)
    ).tolist():
        if (captions[chosen] @ captions[row] < MAX_CAPTION_SIMILARITY).all():
            chosen.append(row)
    return chosen


def _nearest(queries: Floats, corpus: Corpus) -> Floats:
    found = corpus.retrieve(queries, 1)
    return np.array([hits.vectors[0] @ query for hits, query in zip(found, queries, strict=True)])
