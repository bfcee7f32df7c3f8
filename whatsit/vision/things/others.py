"""The other things in a frame, named from its superpixels."""

from collections import defaultdict
from dataclasses import dataclass

from scipy.special import softmax

from whatsit.domain.frames import Box
from whatsit.language.lexicon import Familiarity, Lexicon
from whatsit.vision.arrays import Floats
from whatsit.vision.calibration import MIN_REGION_CONFIDENCE, WHOLE_IMAGE_WEIGHT
from whatsit.vision.retrieval.corpus import Corpus

MAX_OTHERS = 8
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
        self._lineages = [[name, *lexicon.kinds_of(name)] for name in self._names]
        self._members: dict[str, list[int]] = defaultdict(list)
        for row, lineage in enumerate(self._lineages):
            for kind in lineage:
                self._members[kind].append(row)

    def name(self, vectors: Floats, boxes: Floats) -> list[Other]:
        """Take one image's `Regions`. Return its things, the surest first, each once."""
        if not self._names:
            return []
        present = boxes[1:].any(axis=1)
        mixed = (1 - WHOLE_IMAGE_WEIGHT) * vectors[1:][present] + WHOLE_IMAGE_WEIGHT * vectors[0]
        named = map(self._name, softmax(mixed @ self._vectors.T, axis=1), boxes[1:][present])
        found: dict[str, Other] = {}
        for other in sorted(filter(None, named), key=lambda other: -other.confidence):
            found.setdefault(other.label, other)
        return list(found.values())[:MAX_OTHERS]

    def _name(self, probabilities: Floats, box: Floats) -> Other | None:
        """A region that may be a car, a van or a truck is surely a vehicle."""
        lineage = self._lineages[probabilities.argmax()]
        if (BACKDROPS | NEVER_FROM_A_REGION).isdisjoint(lineage):
            for label in lineage:
                confidence = min(1.0, float(probabilities[self._members[label]].sum()))
                if confidence >= MIN_REGION_CONFIDENCE:
                    return Other(label, confidence, Box(*box.astype(float).round(4).tolist()))
        return None
