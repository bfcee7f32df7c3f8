"""One picture's scores, from the detector, its proposer, the encoder and the motion box."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace

import numpy as np
import torch
from PIL import Image
from scipy.special import expit, logit
from torch import Tensor

from whatsit.domain.arrays import Bools, Doubles, Floats, unit
from whatsit.domain.frames import Box
from whatsit.domain.limits import MAX_THINGS
from whatsit.domain.traps import ANIMAL, CATEGORIES, TrapDetection, TrapScores
from whatsit.language.lexicon import lineage
from whatsit.scene.boxes import areas, overlaps, shares_inside, suppress
from whatsit.vision import calibration as tuned
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import are_blank, squares_around
from whatsit.vision.encoders.pictures import HostPictures, Pictures
from whatsit.vision.things.detector import ObjectDetector, RawDetections
from whatsit.vision.things.embeddings import in_place
from whatsit.vision.things.finder import DetectionRequest
from whatsit.vision.things.kinds import name_of_class
from whatsit.vision.traps.species import Categories, Species

TRIED = 3  # Of each model's boxes, so many are weighed as the place of the animal.
SURE = (0.9, 0.7, 0.7)  # For any other box. One animal too many spoils a whole visit's count.
SAME_ANIMAL, PART = 0.5, 0.8  # An overlap, and the share of one box that is inside another.
MAX_CLASSES = 8
BLANK_LOGIT = -20.0  # For a picture of one colour, which neither model can judge.
WHOLE = Box(0, 0, 1, 1)


@dataclass(frozen=True)
class CategoryBoxes:
    """One model's N boxes in one picture."""

    boxes: Floats  # (N, 4)
    scores: Doubles  # (N, 3), for each of `CATEGORIES`
    classes: dict[str, float]  # Of its likeliest animal.

    @classmethod
    def of(cls, found: RawDetections, names: list[str]) -> "CategoryBoxes":
        members = np.array([[kind in lineage(name) for kind in CATEGORIES] for name in names])
        scores = found.scores[:, None] * (found.classes @ members)
        own = found.classes[scores[:, 0].argmax()] * members[:, 0]
        likeliest = {names[i]: round(float(own[i]), 3) for i in np.argsort(-own)[:MAX_CLASSES]}
        return cls(found.boxes.clip(0, 1), scores.astype(np.float64), likeliest)

    @property
    def logits(self) -> Doubles:
        """Return (3,): those of its best box for each category."""
        return _logits(self.scores.max(axis=0, initial=0))


@dataclass(frozen=True)
class TrapPicture:
    """What the encoding thread keeps of a picture."""

    image: Image.Image
    changed: Box | None
    detected: CategoryBoxes | None = None  # None if things are off.
    proposed: CategoryBoxes | None = None


def trap_pictures(
    pictures: Pictures,
    requests: Mapping[int, DetectionRequest],
    detector: ObjectDetector | None,
    detected: Container[int],
) -> dict[int, TrapPicture]:
    """Only the requests whose keys are in `detected` are shown to the detector."""
    kept = {
        key: TrapPicture(pictures.image(request.row), request.box)
        for key, request in requests.items()
    }
    if not detector or not (keys := [key for key in requests if key in detected]):
        return kept
    classes = [*map(name_of_class, detector.classes)]
    found = detector.detect(pictures, [requests[key].row for key in keys])
    for key, (own, proposed) in zip(keys, found, strict=True):
        if detector.calibration.sums_classes:  # A raw score is only that of the likeliest class.
            own = replace(own, scores=(own.scores / own.classes.max(axis=1).clip(1e-6)).clip(max=1))
        suggested = CategoryBoxes.of(proposed, detector.proposed_classes) if proposed else None
        kept[key] = replace(kept[key], detected=CategoryBoxes.of(own, classes), proposed=suggested)
    return kept


@dataclass(frozen=True)
class TrapScorer:
    encoder: Encoder
    categories: Categories

    def score(
        self, picture: TrapPicture, whole: Floats, patches: Tensor | None, species: Species
    ) -> TrapScores:
        """`whole` and `patches` (1, P, W) are from the picture's naming pass."""
        box, pooled = self._animal_in(picture, patches)
        alone = HostPictures([picture.image])
        square = squares_around(np.array([box]), alone.sizes, tuned.ANIMAL_SURROUND)
        (crop,) = self.encoder.encode(
            self.encoder.views(alone, np.zeros(1, np.int64), square)
        ).vectors
        views = self.categories.logits(np.stack([whole, pooled, crop]))
        in_whole, seen = views[0], np.dot(tuned.VIEW_WEIGHTS, views)

        usual = np.full(3, tuned.DEFAULT_LOGIT)
        detected, proposed = (
            x.logits if x else usual for x in (picture.detected, picture.proposed)
        )
        animal = np.dot(tuned.ANIMAL_WEIGHTS, [detected[0], proposed[0], seen[0], 1])
        human = np.dot(tuned.HUMAN_WEIGHTS, [detected[1:].max(), in_whole[1:].max(), 1])
        floored = np.maximum(detected, tuned.LOGIT_FLOOR)
        sides = tuned.DETECTED_SIDE_WEIGHT * floored + seen

        embedding, others = unit(crop + pooled + whole), _sure_detections(picture)
        first = _detection(picture, box, ANIMAL, float(expit(animal)))
        detections = [first, *_apart_from(first, others)][:MAX_THINGS]
        boxes = np.reshape([each.box for each in detections[1:]], (-1, 4)).astype(np.float32)
        classes = picture.proposed.classes if picture.proposed else {}
        return TrapScores(
            odds=BLANK_LOGIT
            if are_blank(torch.tensor(np.asarray(picture.image.reduce(4))[None]))[0]
            else round(float(max(animal, human)), 2),
            human_odds=round(float(sides[1:].max() - sides[0] + tuned.HUMAN_SIDE_BIAS), 2),
            person_odds=round(float(_person_logit(detected, in_whole)), 2),
            clarity=round(
                float(expit(np.dot(tuned.CLARITY_WEIGHTS, [detected[0], seen[0], 1]))), 3
            ),
            marks=detections,
            classes=classes,
            species=species.scores(embedding, classes, box),
            vectors=np.vstack([embedding, self._pooled(picture, patches, boxes)]),
        )

    def _pooled(self, picture: TrapPicture, patches: Tensor | None, boxes: Floats) -> Floats:
        rows = np.zeros(len(boxes), np.int64)
        return in_place(self.encoder, HostPictures([picture.image]), rows, boxes, patches)

    def _animal_in(self, picture: TrapPicture, patches: Tensor | None) -> tuple[Box, Floats]:
        """Return the box where an animal is likeliest, with its vector from the patches."""
        boxes, logits = [], []
        for found in filter(None, [picture.detected, picture.proposed]):
            rows = np.argsort(-found.scores[:, 0] * (areas(found.boxes) > 0))[:TRIED]
            boxes += found.boxes[rows].tolist()
            logits += _logits(found.scores[rows, 0]).tolist()
        if picture.changed or not boxes:
            boxes.append(picture.changed or WHOLE)
            logits.append(tuned.CHANGED_BOX_LOGIT)
        pooled = self._pooled(picture, patches, np.array(boxes, np.float32))
        best = int(np.argmax(logits + tuned.POOLED_WEIGHT * self.categories.logits(pooled)[:, 0]))
        return Box(*(round(edge, 4) for edge in boxes[best])), pooled[best]


def _person_logit(detected: Doubles, seen: Doubles) -> float:
    """People stand beside vehicles, so a sure person outranks a sure vehicle."""
    person, vehicle = np.maximum(detected[1:], tuned.LOGIT_FLOOR)
    return float(person - min(vehicle, 0.5) + (seen[1] - seen[2]) / 4)


def _sure_detections(picture: TrapPicture) -> list[TrapDetection]:
    """Return one for each animal, person and vehicle that the detector is sure of."""
    if not (found := picture.detected):
        return []
    rows = np.flatnonzero((found.scores > SURE).any(axis=1) & (areas(found.boxes) > 0))
    boxes, scores = found.boxes[rows], found.scores[rows].max(axis=1)
    categories = found.scores[rows].argmax(axis=1)
    are_one = _are_one(boxes, boxes) & (categories[:, None] == categories)
    are_one |= overlaps(boxes, boxes) > tuned.SAME_ANYWAY
    return [
        _detection(
            picture,
            Box(*boxes[i].astype(float).round(4).tolist()),
            CATEGORIES[categories[i]],
            scores[i],
        )
        for i in suppress(scores, are_one)
    ]


def _apart_from(first: TrapDetection, detections: list[TrapDetection]) -> list[TrapDetection]:
    """Leave out the detector's own box for the first animal, so that it is counted once."""
    animals = [each for each in detections if each.category == ANIMAL]
    if animals:
        shared = overlaps(np.array([first.box]), np.array([each.box for each in animals]))
        return [each for each in detections if each is not animals[shared.argmax()]]
    return detections


def _are_one(some: Floats, others: Floats) -> Bools:
    inside = np.maximum(shares_inside(some, others), shares_inside(others, some).T)
    return np.asarray((overlaps(some, others) > SAME_ANIMAL) | (inside > PART))


def _detection(picture: TrapPicture, box: Box, category: str, objectness: float) -> TrapDetection:
    side = np.sqrt(areas(np.array(box)) * picture.image.width * picture.image.height)
    return TrapDetection(box, category, round(float(objectness), 3), round(float(side)))


def _logits(scores: Doubles) -> Doubles:
    return np.asarray(logit(scores.clip(0.01, 0.99)))
