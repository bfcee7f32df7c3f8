"""Which of an image's boxes are worth embedding, and the logit that each holds a thing."""

from collections.abc import Sequence

import numpy as np
from scipy import special

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import Box
from whatsit.domain.limits import MAX_THINGS
from whatsit.domain.things import DetectionScores
from whatsit.language.lexicon import lineage
from whatsit.scene.boxes import areas, overlaps, shares_inside, suppress
from whatsit.vision import calibration as tuned
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.detector import Detected, RawDetections
from whatsit.vision.things.kinds import is_a_person, is_a_thing, is_worth_reporting

WEAK, LIKELY, SURE = 0.2, 0.5, 0.7  # A detection's scores.
FAINT = 0.03  # A proposal's score, below which it hardly supports a detection.
NEAR_COPY, AGREEING = 0.8, 0.55  # Overlaps: of two detections, and of a detection and a proposal.
MIN_DETECTION_LOGIT, MIN_PROPOSAL_LOGIT = -1.5, 0.3  # No embedding could make up for less.
MAX_PROPOSALS = 10
MIN_SIDE, MIN_PROPOSAL_SIDE = 2, 10  # pixels
MIN_CLASS, MAX_CLASSES = 0.02, 5
PROPOSER_SHARE, MAX_SHARED_AREA = 0.3, 0.05  # Of the edges of a small box that both models drew.
MIN_COVER, WHOLLY = 0.02, 0.9  # Shares of a detection that lie under others.
MAX_IGNORED = 0.7  # A proposal that is this likely to be a shoe or a wheel is not embedded.
MIN_EXPLAINED = 0.2  # Of a given box, by the detections inside it.


class Shortlister:
    def __init__(self, classes: Sequence[str], proposed_classes: Sequence[str]) -> None:
        self._classes, self._proposed_classes = classes, proposed_classes
        reported = [is_a_thing(name) and is_worth_reporting(name) for name in proposed_classes]
        self._is_ignored = 1 - np.array(reported, np.float32)

    def shortlist(
        self, image: int, detected: Detected, given: Box | None, pixels: int
    ) -> tuple[Detections, Detections]:
        """Return the boxes that may become things, and the weak ones that tracking uses.

        `given` is the box of the sender or the change gate, and `pixels` the image's area.
        """
        detections, proposals = detected
        sure = detections.boxes[detections.scores > SURE]
        if proposals:
            floor = min(FAINT, proposals.scores.max())
            proposals = proposals[np.flatnonzero(proposals.scores >= floor)]
            are_same = overlaps(proposals.boxes, proposals.boxes) > tuned.SAME_BOX
            proposals = proposals[suppress(proposals.scores, are_same)]
        detections = detections[np.flatnonzero(detections.scores > WEAK)]
        table = overlaps(detections.boxes, detections.boxes)
        listed = self._detected(detections, table, proposals, pixels)
        listed += self._proposed(proposals, sure, pixels) if proposals else []
        listed += _given(given, sure, pixels) if given else []
        weak = detections[suppress(detections.scores, table > tuned.SAME_KIND)[:MAX_THINGS]]
        classes = ({self._classes[i]: 1.0} for i in weak.classes.argmax(axis=1))
        weak_scores = [DetectionScores(0, each, True, 0) for each in classes]
        boxes = Detections.of(image, [box for box, _ in listed], [scores for _, scores in listed])
        return boxes, Detections.of(image, weak.boxes.tolist(), weak_scores)

    def _detected(
        self, found: RawDetections, table: Floats, proposals: RawDetections | None, pixels: int
    ) -> list[tuple[Box, DetectionScores]]:
        """`table` has the overlaps of the detections."""
        classes = found.classes.argmax(axis=1)
        # Box voting: each is averaged with those of its class that overlap it.
        votes = (table > tuned.SAME_KIND) * (classes[:, None] == classes) * found.scores**2
        boxes = votes @ found.boxes / votes.sum(axis=1, keepdims=True).clip(1e-12)
        support = np.full(len(boxes), tuned.DEFAULT_PROPOSER_SCORE)
        if proposals:
            agreeing = (overlaps(found.boxes, proposals.boxes) > AGREEING) * proposals.scores
            support, theirs = agreeing.max(axis=1), proposals.boxes[agreeing.argmax(axis=1)]
            is_shared = (support > 0) & (areas(boxes) < MAX_SHARED_AREA)
            boxes += PROPOSER_SHARE * is_shared[:, None] * (theirs - boxes)
        is_person = np.array([is_a_person(self._classes[i]) for i in classes], bool)
        logits = _logits(found.scores) + tuned.PROPOSER_SCORE_WEIGHT * support
        logits += tuned.DETECTION_BIAS
        kinds = np.array([lineage(self._classes[i])[-1] for i in classes])
        may_cover = (kinds[:, None] != kinds) & (found.scores > LIKELY) & ~is_person
        inside = shares_inside(boxes, boxes)
        # What a thing lies wholly inside, such as a table, is behind it.
        covers = (inside * (may_cover & (table < tuned.SAME_KIND) & (inside < WHOLLY))).sum(axis=1)

        listed: list[tuple[Box, DetectionScores]] = []
        for row in suppress(logits, table > NEAR_COPY):
            evidence = _likeliest(found.classes[row], self._classes)
            scores = _scores(boxes[row], logits[row], evidence, pixels, is_detected=True)
            scores = scores._replace(is_covered=bool(covers[row] > MIN_COVER))
            is_embedded = scores.is_clear and not is_person[row]
            min_logit = MIN_DETECTION_LOGIT if is_embedded else 0
            if scores.logit > min_logit and _is_visible(boxes[row], pixels):
                listed.append((_box(boxes[row]), scores))
        return listed[:MAX_THINGS]

    def _proposed(
        self, found: RawDetections, sure: Floats, pixels: int
    ) -> list[tuple[Box, DetectionScores]]:
        sizes = areas(found.boxes)
        penalty = tuned.AREA_PENALTY * np.log(sizes.clip(1e-6) / tuned.USUAL_AREA)
        logits = tuned.PROPOSAL_WEIGHT * _logits(found.scores) + tuned.PROPOSAL_BIAS - penalty
        is_new = ~(overlaps(found.boxes, sure) > tuned.SAME_BOX).any(axis=1)
        is_kept = is_new & (logits > MIN_PROPOSAL_LOGIT)
        is_kept &= sizes * pixels >= MIN_PROPOSAL_SIDE**2
        is_kept &= found.classes @ self._is_ignored < MAX_IGNORED
        listed = []
        for row in sorted(np.flatnonzero(is_kept), key=lambda i: -logits[i])[:MAX_PROPOSALS]:
            evidence = _likeliest(found.classes[row], self._proposed_classes)
            scores = _scores(found.boxes[row], logits[row], evidence, pixels)
            listed.append((_box(found.boxes[row]), scores))
        return listed


def _given(box: Box, sure: Floats, pixels: int) -> list[tuple[Box, DetectionScores]]:
    """Drop a given box that only surrounds what was detected."""
    boxes = np.array([box], np.float32)
    inside = sure[shares_inside(sure, boxes)[:, 0] > 0.5]
    scores = _scores(boxes[0], tuned.GIVEN_LOGIT, {}, pixels)
    is_explained = areas(inside).sum() > MIN_EXPLAINED * areas(boxes[0])
    return [(box, scores)] if scores.is_clear and not is_explained else []


def _scores(
    box: Floats, logit: float, classes: dict[str, float], pixels: int, *, is_detected: bool = False
) -> DetectionScores:
    side = float(np.sqrt(areas(box) * pixels))
    return DetectionScores(round(float(logit), 2), classes, is_detected, round(side))


def _likeliest(probabilities: Floats, classes: Sequence[str]) -> dict[str, float]:
    best, *rest = np.argsort(-probabilities)[:MAX_CLASSES]
    likely = [best, *(i for i in rest if probabilities[i] > MIN_CLASS)]
    return {classes[i]: round(float(probabilities[i]), 2) for i in likely}


def _is_visible(box: Floats, pixels: int) -> bool:
    return bool((box[2:] - box[:2]).min() > 1e-3 and areas(box) * pixels >= MIN_SIDE**2)


def _logits(scores: Floats) -> Floats:
    return np.asarray(special.logit(scores.clip(1e-4, 1 - 1e-4)))


def _box(edges: Floats) -> Box:
    return Box(*edges.astype(float).clip(0, 1).round(4).tolist())
