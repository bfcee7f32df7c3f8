"""Naming boxes: CaSED on each one's vector, with the classes of whatever drew it as evidence."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import cast

import numpy as np

from whatsit.domain.arrays import Doubles, Floats, padded
from whatsit.domain.logistic import weigh
from whatsit.domain.things import DetectionScores
from whatsit.language.entry import Entry
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON
from whatsit.vision import calibration as tuned
from whatsit.vision.naming.choice import LabelScores, choose
from whatsit.vision.naming.familiar import FamiliarNames, names_in
from whatsit.vision.naming.senses import senses_of
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.box_scores import (
    OBJECTNESS,
    SHIPPED,
    Models,
    class_features,
    class_model,
    is_named_by_class,
)
from whatsit.vision.things.detections import BoxName, Detections
from whatsit.vision.things.kinds import (
    UNNAMED,
    is_a_person,
    is_a_thing,
    is_worth_reporting,
    likeliest_class,
)

NAMELESS_LOGIT = -2.0  # Such a box is not kept, but one that is stored stays.


@dataclass(frozen=True)
class BoxNamer:
    familiar: FamiliarNames
    corpus: Corpus
    scale: float
    models: Models = field(default_factory=lambda: SHIPPED)

    def name(self, boxes: Detections) -> Detections:
        found = self.corpus.nearest(boxes.vectors, tuned.RETRIEVED_CAPTIONS)
        fixed = [*map(self._fixed_name, boxes.scores, found.entries)]
        stand_ins = [
            {} if named else self._stand_ins(detection.classes) | self._retrieved(entries, vector)
            for named, detection, entries, vector in zip(
                fixed, boxes.scores, found.entries, boxes.vectors, strict=True
            )
        ]
        names = [[*own.values()] for own in stand_ins]
        labels = [[*map(self._label_for, own)] for own in stand_ins]
        plain = self.familiar.of_names(boxes.vectors, names, labels, found, self.corpus, self.scale)
        visual = choose(plain, boxes.vectors)
        evidence: list[list[float]] = [
            self._evidence([*own], detection, scores).tolist() if own else []
            for own, detection, scores in zip(stand_ins, boxes.scores, visual, strict=True)
        ]
        informed = replace(plain, biases=plain.biases + padded(evidence, 0, np.float64))
        scored = zip(visual, choose(informed, boxes.vectors), strict=True)
        named = [
            own or self._scored_name(detection, *scores)
            for own, detection, scores in zip(fixed, boxes.scores, scored, strict=True)
        ]
        settled = informed.settled({row: own.label for row, own in enumerate(fixed) if own})
        return replace(boxes, names=named, candidates=settled)

    def _fixed_name(self, detection: DetectionScores, entries: Sequence[Entry]) -> BoxName | None:
        """Return the name of a box whose vector has no say."""
        if detection.typed:
            return BoxName.fixed(detection.typed, 1, detection.logit)
        if not (detected := self._detected(detection)):
            return None if names_in(entries) else BoxName.fixed(UNNAMED, 1, NAMELESS_LOGIT)
        if not is_named_by_class(detection) and self._stand_ins([likeliest_class(detection)]):
            return None
        return BoxName.fixed(*_by_classes(detected, detection), detection.logit)

    def _detected(self, detection: DetectionScores) -> str | None:
        return self._label_for(likeliest_class(detection)) if detection.is_detected else None

    def _retrieved(self, entries: Sequence[Entry], vector: Floats) -> dict[str, str]:
        """Return the corpus's name for each sense. The nearest caption's goes first."""
        names, found = names_in(entries), dict[str, str]()
        for sense, name in zip(senses_of(names, vector, self.corpus), names, strict=True):
            found.setdefault(sense, name)
        return found

    def _stand_ins(self, names: Iterable[str]) -> dict[str, str]:
        """A class that the corpus lacks is scored as the nearest of its kinds that it has."""
        has = self.corpus.__contains__
        pairs = ((n, n if has(n) else next(filter(has, lineage(n)), None)) for n in names)
        return {name: known for name, known in pairs if known}

    def _scored_name(
        self, detection: DetectionScores, visual: LabelScores, scores: LabelScores
    ) -> BoxName:
        detected = self._detected(detection)
        best = max(scores.probabilities, key=scores.probabilities.__getitem__)
        label = self._sure_kind(best, scores, detected)
        confidence = max(scores.confidence.get(label, 0), tuned.MIN_THING_CONFIDENCE)
        mismatch = 1 - visual.confidence.get(label, 0)
        logit = detection.logit + self.models[OBJECTNESS]["mismatch"] * mismatch
        is_reported = label != UNNAMED and is_worth_reporting(label)
        if not (detected or is_reported or label in self.corpus.given_names):
            logit = NAMELESS_LOGIT
        raised = ChainMap({label: confidence}, cast("dict[str, float]", scores.confidence))
        scores = LabelScores(label, scores.probabilities, raised)
        is_safe, kinds = label == PERSON or label != best, self._kinds_for(label, scores)
        return BoxName(label, scores, is_safe, logit, kinds, mismatch, confidence)

    def _kinds_for(self, label: str, scores: LabelScores) -> list[str]:
        given = self.corpus.given_names
        if label not in given or len(lineage(label)) > 1:
            return []
        others = {name: p for name, p in scores.probabilities.items() if name not in given}
        needed = tuned.MIN_INHERITED * sum(others.values())
        kinds = lineage(max(others, key=others.__getitem__, default=UNNAMED))
        return [k for k in kinds if sum(p for n, p in others.items() if k in lineage(n)) > needed]

    @cached_property
    def _label_for(self) -> Callable[[str], str]:
        given = self.corpus.given_names
        return cache(lambda name: PERSON if is_a_person(name) and name not in given else name)

    def _sure_kind(self, best: str, scores: LabelScores, detected: str | None) -> str:
        """Go up from the best name until one is sure enough, or is the detector's class."""
        if best in self.corpus.given_names or is_a_thing(best):
            for kind in lineage(best):
                if kind == detected or scores.confidence[kind] >= tuned.MIN_THING_CONFIDENCE:
                    return kind
        return detected or UNNAMED

    def _evidence(
        self, names: Sequence[str], detection: DetectionScores, visual: LabelScores
    ) -> Doubles:
        """A user's name gets no more than the name that would win without it."""
        features = class_features(names, detection, self.corpus.given_names)
        lifts = weigh(self.models[class_model(detection)], features)
        if detection.is_detected:
            lifts += [tuned.OWN_CLASS_BONUS * detection.classes.get(name, 0) for name in names]
        if detection.is_covered:
            lifts += tuned.COVERED_KIN_WEIGHT * features["broadest kind"]
        if 0 < len(self.corpus.given_names.intersection(names)) < len(names):
            is_given = np.array([name in self.corpus.given_names for name in names])
            chances = [visual.probabilities.get(self._label_for(name), 0) for name in names]
            winner = np.argmax(np.where(is_given, -1, chances * np.exp(lifts)))
            lifts[is_given] = lifts[is_given].clip(max=lifts[winner])
        return lifts


def _by_classes(label: str, detection: DetectionScores) -> tuple[str, float]:
    """Go by the detector alone. What may be a car or a truck is a vehicle."""
    for kind in lineage(label):
        share = sum(p for name, p in detection.classes.items() if kind in lineage(name))
        if share >= tuned.MIN_BLUR_CONFIDENCE:
            return kind, min(share, 1.0)
    return label, max(detection.classes.values())
