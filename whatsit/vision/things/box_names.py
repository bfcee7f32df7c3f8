"""Naming one box: CaSED on its vector, with the classes of whatever drew it as evidence."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from whatsit.domain.arrays import Doubles, Floats
from whatsit.domain.frames import Box
from whatsit.domain.things import Clue
from whatsit.scene.boxes import areas
from whatsit.vision import calibration as tuned
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import LabelScores, choose
from whatsit.vision.naming.familiar import FamiliarNames, names_in
from whatsit.vision.retrieval.corpus import Corpus, Retrieved
from whatsit.vision.things.kinds import (
    PERSON,
    UNNAMED,
    is_a_person,
    is_a_thing,
    is_worth_telling,
    lineage,
)

FAINT = 0.03  # A probability below which it hardly matters how much lower it is.


class NamedBox(NamedTuple):
    label: str
    candidates: Candidates
    scores: LabelScores
    is_safe: bool  # The label is "person", or one that doubt has broadened.
    odds: float  # That the box holds a thing, now that its look is known.
    kinds: Sequence[str] = ()  # For a user's name that has none: what the thing surely is besides.

    @classmethod
    def unseen(cls, label: str, confidence: float, odds: float, dimension: int) -> "NamedBox":
        """Return one whose label does not depend on its vector."""
        candidates = Candidates.of_image([label], np.zeros((1, dimension), np.float32), scale=1)
        return cls(
            label, candidates, LabelScores(label, {label: 1}, {label: confidence}), True, odds
        )


@dataclass(frozen=True)
class BoxNamer:
    familiar: FamiliarNames
    corpus: Corpus
    scale: float

    def name(self, box: Box, clue: Clue, vector: Floats, retrieved: Retrieved) -> NamedBox:
        likeliest = max(clue.classes, key=clue.classes.__getitem__, default=UNNAMED)
        detected = self._label_for(likeliest) if clue.is_detected else None
        # A class that the corpus lacks is scored as the nearest of its kinds that it has.
        stand_ins = {
            name: known
            for name in (*clue.classes, *names_in(retrieved))
            if (known := next(filter(self.corpus.__contains__, lineage(name)), None))
        }
        if detected and (detected == PERSON or likeliest not in stand_ins or not clue.is_clear):
            return NamedBox.unseen(*_by_classes(detected, clue), clue.odds, len(vector))
        if not detected and not names_in(retrieved):
            return NamedBox.unseen(UNNAMED, 1, -math.inf, len(vector))

        names, labels = [*stand_ins.values()], [*map(self._label_for, stand_ins)]
        plain = self.familiar.of_names(names, labels, retrieved, self.corpus, self.scale)
        informed = replace(plain, biases=plain.biases + self._evidence([*stand_ins], clue))
        by_look, scores = choose(Candidates.join([plain, informed]), np.stack([vector, vector]))
        best = max(scores.probabilities, key=scores.probabilities.__getitem__)
        label = self._sure_kind(best, scores, detected)
        confidence = max(scores.confidence.get(label, 0), tuned.MIN_THING_CONFIDENCE)
        support = by_look.confidence.get(label, 0)
        if detected:
            gain = _gain(box, support) + (label != detected) * support
        elif label in self.corpus.given_names or (label != UNNAMED and is_worth_telling(label)):
            gain = tuned.PROPOSAL_SUPPORT_WEIGHT * math.log(support * confidence + 1e-3)
        else:
            gain = -math.inf
        scores = replace(scores, label=label, confidence=scores.confidence | {label: confidence})
        is_safe, kinds = label == PERSON or label != best, self._kinds_for(label, scores)
        return NamedBox(label, informed, scores, is_safe, clue.odds + gain, kinds)

    def _kinds_for(self, label: str, scores: LabelScores) -> list[str]:
        given = self.corpus.given_names
        if label not in given or len(lineage(label)) > 1:
            return []
        others = {name: p for name, p in scores.probabilities.items() if name not in given}
        needed = tuned.MIN_INHERITED * sum(others.values())
        kinds = lineage(max(others, key=others.__getitem__, default=UNNAMED))
        return [k for k in kinds if sum(p for n, p in others.items() if k in lineage(n)) > needed]

    def _label_for(self, name: str) -> str:
        return PERSON if is_a_person(name) and name not in self.corpus.given_names else name

    def _sure_kind(self, best: str, scores: LabelScores, detected: str | None) -> str:
        """Go up from the best name until one is sure enough, or is the detector's class."""
        if best in self.corpus.given_names or is_a_thing(best):
            for kind in lineage(best):
                if kind == detected or scores.confidence[kind] >= tuned.MIN_THING_CONFIDENCE:
                    return kind
        return detected or UNNAMED

    def _evidence(self, names: Sequence[str], clue: Clue) -> Doubles:
        """Return what the classes add to each name, in nats.

        A class speaks for itself and for narrower names. A detector's also speaks half as much for
        all of its broadest kind, since it calls a forklift a truck. It never speaks against a
        user's name of that kind, or of no kind.
        """
        is_given = np.array([name in self.corpus.given_names for name in names])
        same, meant, kin = np.zeros((3, len(names)))
        for name, probability in clue.classes.items():
            kind = PERSON if is_a_person(name) else name
            same += [probability * (each == kind) for each in names]
            meant += [probability * (kind in lineage(each)) for each in names]
            kin += [probability * (lineage(each)[-1] == lineage(kind)[-1]) for each in names]
        kin[is_given & [len(lineage(name)) == 1 for name in names]] = 1
        if not clue.is_detected:
            meant = np.maximum(meant, FAINT * is_given)
            return np.asarray(tuned.PROPOSED_CLASS_WEIGHT * np.log(0.005 + meant + 0.01 * kin))
        sides, weights = zip(*tuned.CLASS_WEIGHTS.items(), strict=True)
        weight = np.interp(math.log(clue.side), np.log(sides), weights)
        shares = np.stack([np.where(is_given, kin, meant), kin])
        lifts = (np.log1p(shares / FAINT) / math.log1p(1 / FAINT)).mean(axis=0)
        bonus = tuned.OWN_CLASS_BONUS * same + tuned.COVERED_KIN_BONUS * clue.is_covered * kin
        return np.asarray(weight * lifts + bonus)


def _gain(box: Box, support: float) -> float:
    """A large detection should look like what it is said to be. A small one is let off."""
    is_large = areas(np.array(box)) > tuned.USUAL_AREA
    return float(
        is_large * tuned.SUPPORT_WEIGHT * math.log((support + FAINT) / tuned.USUAL_SUPPORT)
    )


def _by_classes(label: str, clue: Clue) -> tuple[str, float]:
    """Go by the detector alone. What may be a car or a truck is a vehicle."""
    for kind in lineage(label):
        share = sum(p for name, p in clue.classes.items() if kind in lineage(name))
        if share >= tuned.MIN_BLUR_CONFIDENCE:
            return kind, min(share, 1.0)
    return label, max(clue.classes.values())
