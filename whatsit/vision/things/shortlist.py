"""Which of an image's boxes are worth embedding, and the logit that each holds a thing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import Box
from whatsit.domain.limits import MAX_THINGS
from whatsit.domain.logistic import weigh
from whatsit.domain.things import DetectionScores
from whatsit.language.lexicon import lineage
from whatsit.language.people import PERSON
from whatsit.scene.boxes import areas, overlaps, shares_inside, suppress
from whatsit.vision import calibration as tuned
from whatsit.vision.things.box_scores import OBJECTNESS, SHIPPED, Models, box_features
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.detector import Detected, RawDetections
from whatsit.vision.things.kinds import is_a_thing, is_worth_reporting

WEAK, SURE = 0.2, 0.7  # A detection's scores.
FAINT = 0.03  # A proposal's score, below which it hardly supports a detection.
# Proposals are embedded by their logit less this for each log of area: large ones are often parts.
AREA_PENALTY, MIN_PRIORITY = 0.22, 0.25
NEAR_COPY = 0.8  # The overlap of two detections.
MAX_PROPOSALS = 10
MIN_SIDE, MIN_PROPOSAL_SIDE = 2, 10  # pixels
MIN_CLASS, MAX_CLASSES = 0.02, 5
PROPOSER_SHARE, MAX_SHARED_AREA = 0.3, 0.05  # Of the edges of a small box that both models drew.
MIN_COVER, WHOLLY = 0.02, 0.9  # Shares of a detection that lie under others.
MAX_IGNORED = 0.7  # A proposal that is this likely to be a shoe or a wheel is not embedded.
MIN_EXPLAINED = 0.2  # Of a given box, by the detections inside it.


class ScoredBox(NamedTuple):
    box: Box
    scores: DetectionScores
    features: dict[str, float]  # What its logit was made of.


class Shortlister:
    def __init__(
        self, classes: Sequence[str], proposed_classes: Sequence[str], models: Models = SHIPPED
    ) -> None:
        self._classes, self._proposed_classes, self._models = classes, proposed_classes, models
        reported = [is_a_thing(name) and is_worth_reporting(name) for name in proposed_classes]
        self._is_ignored = 1 - np.array(reported, np.float32)

    def shortlist(
        self, image: int, detected: Detected, given: Box | None, pixels: int
    ) -> tuple[Detections, Detections]:
        """Return the boxes that may become things, and the weak ones that tracking uses.

        `given` is the box of the sender or the change gate, and `pixels` the image's area.
        """
        weak = detected[0][np.flatnonzero(detected[0].scores > WEAK)]
        listed = self.score(detected, pixels)
        listed += _given(given, weak.boxes[weak.scores > SURE], pixels) if given else []
        boxes = Detections.of(image, [x.box for x in listed], [x.scores for x in listed])
        weak = _suppressed(weak, tuned.SAME_KIND)[:MAX_THINGS]
        classes = ({self._classes[i]: 1.0} for i in weak.classes.argmax(axis=1))
        weak_scores = [DetectionScores(0, each, True, 0) for each in classes]
        return boxes, Detections.of(image, weak.boxes.tolist(), weak_scores)

    def score(self, detected: Detected, pixels: int) -> list[ScoredBox]:
        """Return the detections, and then the proposals that the detector lacks."""
        detections, proposals = detected
        detections = detections[np.flatnonzero(detections.scores > WEAK)]
        if not proposals:
            return self._detected(detections, None, pixels)
        proposals = proposals[
            np.flatnonzero(proposals.scores >= min(FAINT, proposals.scores.max()))
        ]
        proposals = _suppressed(proposals, tuned.SAME_BOX)
        sure = detections.boxes[detections.scores > SURE]
        new = np.flatnonzero(~(overlaps(proposals.boxes, sure) > tuned.SAME_BOX).any(axis=1))
        return self._detected(detections, proposals, pixels) + self._proposed(
            proposals[new], pixels
        )

    def _detected(
        self, found: RawDetections, proposals: RawDetections | None, pixels: int
    ) -> list[ScoredBox]:
        classes, table = found.classes.argmax(axis=1), overlaps(found.boxes, found.boxes)
        # Box voting: each is averaged with those of its class that overlap it.
        votes = (table > tuned.SAME_KIND) * (classes[:, None] == classes) * found.scores**2
        boxes = votes @ found.boxes / votes.sum(axis=1, keepdims=True).clip(1e-12)
        agreement = np.full(len(boxes), tuned.USUAL_AGREEMENT)
        if proposals:
            shared = overlaps(found.boxes, proposals.boxes)
            agreeing = shared * proposals.scores
            agreement, theirs = agreeing.max(axis=1), agreeing.argmax(axis=1)
            is_shared = shared[range(len(boxes)), theirs] > tuned.SAME_BOX
            is_shared &= areas(boxes) < MAX_SHARED_AREA
            boxes += PROPOSER_SHARE * is_shared[:, None] * (proposals.boxes[theirs] - boxes)
        is_covered = _are_covered(boxes, [self._classes[i] for i in classes], found.scores)
        listed = []
        for row in suppress(found.scores, table > NEAR_COPY):
            evidence = _likeliest(found.classes[row], self._classes)
            scores = DetectionScores(
                0, evidence, True, side_of(boxes[row], pixels), is_covered[row]
            )
            each = self._scored(boxes[row], scores, found.scores[row], agreement[row])
            is_hopeless = expit(each.scores.logit) < tuned.MIN_KEPT_CONFIDENCE
            if not is_hopeless and _is_visible(boxes[row], pixels):
                listed.append(each)
        return listed[:MAX_THINGS]

    def _proposed(self, found: RawDetections, pixels: int) -> list[ScoredBox]:
        sizes = areas(found.boxes).clip(1e-6)
        priorities = logit(found.scores) - AREA_PENALTY * np.log(sizes)
        is_kept = (priorities > MIN_PRIORITY) & (sizes * pixels >= MIN_PROPOSAL_SIDE**2)
        is_kept &= found.classes @ self._is_ignored < MAX_IGNORED
        listed = []
        for row in sorted(np.flatnonzero(is_kept), key=lambda i: -priorities[i])[:MAX_PROPOSALS]:
            classes = _likeliest(found.classes[row], self._proposed_classes)
            scores = DetectionScores(0, classes, False, side_of(found.boxes[row], pixels))
            listed.append(self._scored(found.boxes[row], scores, found.scores[row]))
        return listed

    def _scored(
        self, edges: Floats, scores: DetectionScores, score: float, agreement: float = 0
    ) -> ScoredBox:
        features = box_features(scores, score, agreement)
        total = round(float(weigh(self._models[OBJECTNESS], features)), 2)
        return ScoredBox(as_box(edges), scores._replace(logit=total), features)


def as_box(edges: Floats) -> Box:
    return Box(*edges.astype(float).clip(0, 1).round(4).tolist())


def side_of(box: Floats, pixels: int) -> int:
    """In pixels, of a square with the same area."""
    return round(float(np.sqrt(areas(box) * pixels)))


def _given(box: Box, sure: Floats, pixels: int) -> list[ScoredBox]:
    """It has even odds. Drop one that only surrounds what was detected."""
    boxes = np.array([box], np.float32)
    inside = sure[shares_inside(sure, boxes)[:, 0] > 0.5]
    scores = DetectionScores(0, {}, False, side_of(boxes[0], pixels))
    is_explained = areas(inside).sum() > MIN_EXPLAINED * areas(boxes[0])
    return [ScoredBox(box, scores, {})] if scores.is_clear and not is_explained else []


def _are_covered(boxes: Floats, classes: Sequence[str], scores: Floats) -> list[bool]:
    """Whether likely things of other kinds hide part of each. What holds it is behind it."""
    kinds, inside = np.array([lineage(name)[-1] for name in classes]), shares_inside(boxes, boxes)
    may_cover = (kinds[:, None] != kinds) & (scores > 0.5) & (kinds != PERSON)
    may_cover &= (overlaps(boxes, boxes) < tuned.SAME_KIND) & (inside < WHOLLY)
    return [bool(share > MIN_COVER) for share in (inside * may_cover).sum(axis=1)]


def _suppressed(found: RawDetections, overlap: float) -> RawDetections:
    return found[suppress(found.scores, overlaps(found.boxes, found.boxes) > overlap)]


def _likeliest(probabilities: Floats, classes: Sequence[str]) -> dict[str, float]:
    best, *rest = np.argsort(-probabilities)[:MAX_CLASSES]
    likely = [best, *(i for i in rest if probabilities[i] > MIN_CLASS)]
    return {classes[i]: round(float(probabilities[i]), 2) for i in likely}


def _is_visible(box: Floats, pixels: int) -> bool:
    return bool((box[2:] - box[:2]).min() > 1e-3 and areas(box) * pixels >= MIN_SIDE**2)
