"""The other things in a frame, named from its superpixels."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from whatsit.frames import Box
from whatsit.vision.arrays import Floats
from whatsit.vision.corpus import Corpus
from whatsit.vision.lexicon import Familiarity, Lexicon

# A region is read in the light of the whole image, which damps names that make no sense there.
WHOLE_IMAGE_WEIGHT = 0.3
LEAST_CONFIDENCE = 0.6
MOST_OTHERS = 8
# These compete for a region, so that bare ground is not forced to be an object, but are not told.
BACKDROPS = frozenset(
    {"place", "material", "pattern", "activity", "body part", "natural phenomenon"}
)
# Encoders are known to take parts of people for apes. As the subject, an ape is still named.
NEVER_FROM_A_REGION = frozenset({"primate"})


@dataclass(frozen=True)
class Other:
    label: str
    confidence: float
    box: Box


class RegionNamer:
    """A region is too coarse for fine names, so it chooses among everyday and given ones."""

    def __init__(self, corpus: Corpus, lexicon: Lexicon, scale: float) -> None:
        everyday = [n for n, level in lexicon.familiarity.items() if level == Familiarity.EVERYDAY]
        self._names = sorted({*filter(corpus.__contains__, everyday), *corpus.given_names})
        self._vectors = scale * corpus.label_vectors(self._names)
        self._lexicon = lexicon

    def name(self, vectors: Floats, boxes: Floats) -> list[Other]:
        """Take one image's `Regions`. Return its things, the surest first, each once."""
        if not self._names:
            return []
        present = boxes[1:].any(axis=1)
        mixed = (1 - WHOLE_IMAGE_WEIGHT) * vectors[1:][present] + WHOLE_IMAGE_WEIGHT * vectors[0]
        probabilities = softmax(mixed @ self._vectors.T, axis=1)
        confidences, winners = probabilities.max(axis=1), probabilities.argmax(axis=1)
        found: dict[str, Other] = {}
        for region in np.argsort(-confidences):
            name = self._names[winners[region]]
            if confidences[region] >= LEAST_CONFIDENCE and self._is_thing(name):
                box = Box(*boxes[1:][present][region].astype(float).round(4).tolist())
                found.setdefault(name, Other(name, float(confidences[region]), box))
        return list(found.values())[:MOST_OTHERS]

    def _is_thing(self, name: str) -> bool:
        return (BACKDROPS | NEVER_FROM_A_REGION).isdisjoint([name, *self._lexicon.kinds_of(name)])
