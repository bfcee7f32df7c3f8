"""Which of an image's boxes are worth embedding, and the logit that each holds a thing."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import logit

from whatsit.domain.arrays import Bools, Floats
from whatsit.domain.frames import Box
from whatsit.domain.limits import MAX_THINGS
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
HOPELESS = float(logit(tuned.MIN_KEPT_CONFIDENCE))  # Naming only lowers a logit.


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
        rows = suppress(found.scores, table > NEAR_COPY)
        rows = rows[_are_visible(boxes[rows], pixels)]
        found = RawDetections(boxes, found.scores, found.classes)[rows]
        listed = self._scored(found, pixels, agreement[rows].tolist(), is_covered[rows].tolist())
        return [each for each in listed if each.scores.logit >= HOPELESS][:MAX_THINGS]

    def _proposed(self, found: RawDetections, pixels: int) -> list[ScoredBox]:
        sizes = areas(found.boxes).clip(1e-6)
        priorities = logit(found.scores) - AREA_PENALTY * np.log(sizes)
        is_kept = (priorities > MIN_PRIORITY) & (sizes * pixels >= MIN_PROPOSAL_SIDE**2)
        is_kept &= found.classes @ self._is_ignored < MAX_IGNORED
        best = np.argsort(-priorities, kind="stable")
        return self._scored(found[best[is_kept[best]][:MAX_PROPOSALS]], pixels)

    def _scored(
        self,
        found: RawDetections,
        pixels: int,
        agreements: Sequence[float] = (),
        are_covered: Sequence[bool] = (),
    ) -> list[ScoredBox]:
        """Only the detector's boxes have the last two."""
        is_detected, weights = bool(agreements), self._models[OBJECTNESS]
        boxes = found.boxes.astype(float).clip(0, 1).round(4).tolist()
        sides = np.sqrt(areas(found.boxes) * pixels).round().astype(int).tolist()
        classes = _likeliest(
            found.classes, self._classes if is_detected else self._proposed_classes
        )
        rows = zip(boxes, classes, sides, found.scores.tolist(), strict=True)
        listed = []
        for row, (box, own, side, score) in enumerate(rows):
            scores = DetectionScores(0, own, is_detected, side, is_detected and are_covered[row])
            features = box_features(scores, score, agreements[row] if is_detected else 0)
            total = round(sum(weights[name] * value for name, value in features.items()), 2)
            listed.append(ScoredBox(Box(*box), scores._replace(logit=total), features))
        return listed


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


def _are_covered(boxes: Floats, classes: Sequence[str], scores: Floats) -> Bools:
    """Whether likely things of other kinds hide part of each. What holds it is behind it."""
    kinds, inside = np.array([lineage(name)[-1] for name in classes]), shares_inside(boxes, boxes)
    may_cover = (kinds[:, None] != kinds) & (scores > 0.5) & (kinds != PERSON)
    may_cover &= (overlaps(boxes, boxes) < tuned.SAME_KIND) & (inside < WHOLLY)
    return np.asarray((inside * may_cover).sum(axis=1) > MIN_COVER)


def _suppressed(found: RawDetections, overlap: float) -> RawDetections:
    return found[suppress(found.scores, overlaps(found.boxes, found.boxes) > overlap)]


def _likeliest(probabilities: Floats, classes: Sequence[str]) -> list[dict[str, float]]:
    columns = np.argsort(-probabilities)[:, :MAX_CLASSES]
    shares = np.take_along_axis(probabilities, columns, axis=1).tolist()
    return [
        {
            classes[i]: round(p, 2)
            for i, p in zip(own, ps, strict=True)
            if p > MIN_CLASS or i == own[0]
        }
        for own, ps in zip(columns.tolist(), shares, strict=True)
    ]


def _are_visible(boxes: Floats, pixels: int) -> Bools:
    is_wide = (boxes[:, 2:] - boxes[:, :2]).min(axis=1) > 1e-3
    return np.asarray(is_wide & (areas(boxes) * pixels >= MIN_SIDE**2))
