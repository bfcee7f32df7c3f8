"""A trap picture's scores, from the detector, its proposer, the encoder and the motion box."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

import numpy as np
from scipy.special import expit, logit

from whatsit.domain.arrays import Doubles, Floats, unit
from whatsit.domain.frames import WHOLE, Box
from whatsit.domain.limits import MAX_THINGS
from whatsit.domain.logistic import weigh
from whatsit.domain.things import DetectionScores
from whatsit.domain.traps import ANIMAL, CATEGORIES, TrapDetection, TrapScores
from whatsit.language.lexicon import lineage
from whatsit.scene.boxes import areas, overlaps
from whatsit.scene.trap_presence import HUMAN, SHIPPED
from whatsit.vision import calibration as tuned
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import ImageFeatures, squares_around
from whatsit.vision.encoders.pictures import Pictures
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.detections import BoxName, Detections
from whatsit.vision.things.detector import ObjectDetector, RawDetections
from whatsit.vision.things.duplicates import distinct
from whatsit.vision.things.embeddings import crop_embeddings, in_place
from whatsit.vision.things.kinds import name_of_class
from whatsit.vision.traps.species import Categories

TRIED = 3  # Of each model's boxes, so many are weighed as the place of the animal.
SURE = (0.9, 0.7, 0.7)  # For any other box. One animal too many spoils a whole visit's count.
CLEAR_LEAD = 1.5  # Nats above that, for a box inside another to be a second animal.
MAX_CLASSES = 8
MAX_LOOKED_AT = 4  # Of the animals after the first. Each costs a pass of the encoder.
VIEWS = "whole", "in place", "crop"
BLANK_LOGIT = -20.0  # For a picture of one colour, which neither model can judge.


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


# The detector's and the proposer's. Either may not have been run.
ModelBoxes = tuple[CategoryBoxes | None, CategoryBoxes | None]


def detect_categories(
    detector: ObjectDetector, pictures: Pictures, rows: Sequence[int]
) -> dict[int, ModelBoxes]:
    classes, found = [*map(name_of_class, detector.classes)], dict[int, ModelBoxes]()
    for row, (own, proposed) in zip(rows, detector.detect(pictures, rows), strict=True):
        if detector.calibration.sums_classes:  # A raw score is only that of the likeliest class.
            own = replace(own, scores=(own.scores / own.classes.max(axis=1).clip(1e-6)).clip(max=1))
        suggested = CategoryBoxes.of(proposed, detector.proposed_classes) if proposed else None
        found[row] = CategoryBoxes.of(own, classes), suggested
    return found


class TrapScorer:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self._categories = encoder, WeakKeyDictionary[Corpus, Categories]()

    def score(
        self,
        pictures: Pictures,
        features: ImageFeatures,
        corpus: Corpus,
        motion_boxes: Mapping[int, Box | None],
        detected: Mapping[int, ModelBoxes],
    ) -> dict[int, TrapScores]:
        """Score the rows that `motion_boxes` has. Species are left for the source's own list."""
        if not motion_boxes:
            return {}
        if corpus not in self._categories:
            self._categories[corpus] = Categories(corpus, self._encoder.logit_scale)
        batch = _Batch(self._encoder, self._categories[corpus], pictures, features)
        return {
            row: batch.score(row, box, detected.get(row, (None, None)))
            for row, box in motion_boxes.items()
        }


@dataclass(frozen=True)
class _Batch:
    encoder: Encoder
    categories: Categories
    pictures: Pictures
    features: ImageFeatures

    def score(self, row: int, motion_box: Box | None, found: ModelBoxes) -> TrapScores:
        box, pooled = self._animal_in(row, motion_box, found)
        size = self.pictures.sizes[row]
        square = squares_around(np.array([box]), size[None], tuned.ANIMAL_SURROUND)
        (crop,) = self.encoder.encode(
            self.encoder.views(self.pictures, np.array([row]), square)
        ).vectors
        whole = self.features.pooled.vectors[row, 0].cpu().numpy()
        views = self.categories.logits(np.stack([whole, pooled, crop]))
        in_whole, seen = views[0], np.dot(tuned.VIEW_WEIGHTS, views)

        detected = _best_logits(found[0])
        features = {
            ANIMAL: {"bias": 1, "detector": detected[0]}
            | dict(zip(VIEWS, views[:, 0], strict=True)),
            HUMAN: {"bias": 1, "detector": detected[1:].max(), "whole": in_whole[1:].max()},
        }
        animal, human = (float(weigh(SHIPPED[model], own)) for model, own in features.items())
        floored = np.maximum(detected, tuned.LOGIT_FLOOR)
        sides = tuned.DETECTED_SIDE_WEIGHT * floored + seen
        # People stand beside vehicles, so a sure person outranks a sure vehicle.
        person = floored[1] - min(floored[2], 0.5) + (in_whole[1] - in_whole[2]) / 4

        first = _detection(box, ANIMAL, float(expit(animal)), size.prod())
        others = _apart_from(first, _sure_detections(found[0], size.prod()))[: MAX_THINGS - 1]
        others, vectors = self._looked_at(row, others)
        return TrapScores(
            logit=BLANK_LOGIT if self.features.is_blank[row] else round(max(animal, human), 2),
            human_logit=round(float(sides[1:].max() - sides[0] + tuned.HUMAN_SIDE_BIAS), 2),
            person_logit=round(float(person), 2),
            clarity=_clarity(detected[0], seen[0]),
            detections=[first, *others],
            classes=found[1].classes if found[1] else {},
            species={},
            vectors=np.vstack([unit(tuned.SPECIES_CROP_WEIGHT * crop + pooled + whole), vectors]),
            features=features,
        )

    def _looked_at(
        self, row: int, others: list[TrapDetection]
    ) -> tuple[list[TrapDetection], Floats]:
        """A further animal may be of another species, or a branch. Only its own crop can tell."""
        vectors, others = self._pooled(row, [each.box for each in others]), [*others]
        animals = [i for i, each in enumerate(others) if each.category == ANIMAL][:MAX_LOOKED_AT]
        if animals:
            boxes = np.array([others[i].box for i in animals], np.float32)
            crops = crop_embeddings(self.encoder, self.pictures, np.full(len(boxes), row), boxes)
            vectors[animals] = unit(tuned.SPECIES_CROP_WEIGHT * crops + vectors[animals])
            for i, seen in zip(animals, self.categories.logits(crops)[:, 0], strict=True):
                detected = _logits(np.array(others[i].objectness))
                others[i] = others[i]._replace(clarity=_clarity(float(detected), seen))
        return others, vectors

    def _pooled(self, row: int, boxes: Sequence[Sequence[float]]) -> Floats:
        rows, edges = np.full(len(boxes), row), np.array(boxes, np.float32).reshape(-1, 4)
        return in_place(self.encoder, self.pictures, rows, edges, self.features.patches)

    def _animal_in(self, row: int, motion_box: Box | None, found: ModelBoxes) -> tuple[Box, Floats]:
        """Return the box where an animal is likeliest, with its vector from the patches."""
        boxes, logits = [], []
        for each in filter(None, found):
            best = np.argsort(-each.scores[:, 0] * (areas(each.boxes) > 0))[:TRIED]
            boxes += each.boxes[best].tolist()
            logits += _logits(each.scores[best, 0]).tolist()
        if motion_box or not boxes:
            boxes.append(motion_box or WHOLE)
            logits.append(tuned.CHANGED_BOX_LOGIT)
        pooled = self._pooled(row, boxes)
        i = int(np.argmax(logits + tuned.POOLED_WEIGHT * self.categories.logits(pooled)[:, 0]))
        return Box(*(round(edge, 4) for edge in boxes[i])), pooled[i]


def _clarity(detected: float, seen: float) -> float:
    return round(float(expit(np.dot(tuned.CLARITY_WEIGHTS, [detected, seen, 1]))), 3)


def _sure_detections(found: CategoryBoxes | None, pixels: int) -> list[TrapDetection]:
    """Return one for each animal, person and vehicle that the detector is sure of."""
    if not found:
        return []
    rows = np.flatnonzero((found.scores > SURE).any(axis=1) & (areas(found.boxes) > 0))
    sure = [
        _detection(box, CATEGORIES[scores.argmax()], scores.max(), pixels)
        for box, scores in zip(found.boxes[rows], found.scores[rows], strict=True)
    ]
    # A box is as sure as it is clear of its category's threshold.
    logits = (_logits(found.scores[rows]) - logit(SURE)).max(axis=1).tolist()
    scores = [DetectionScores(x, {}, True, each.side) for x, each in zip(logits, sure, strict=True)]
    names = [BoxName.fixed(each.category, 1, x) for x, each in zip(logits, sure, strict=True)]
    boxes = replace(Detections.of(0, [each.box for each in sure], scores), names=names)
    return [sure[row] for row in distinct(boxes, range(len(sure)), CLEAR_LEAD)] if sure else []


def _apart_from(first: TrapDetection, detections: list[TrapDetection]) -> list[TrapDetection]:
    """Leave out the detector's own box for the first animal, so that it is counted once."""
    if animals := [each for each in detections if each.category == ANIMAL]:
        shared = overlaps(np.array([first.box]), np.array([each.box for each in animals]))
        return [each for each in detections if each is not animals[shared.argmax()]]
    return detections


def _detection(
    box: Sequence[float], category: str, objectness: float, pixels: int
) -> TrapDetection:
    box = Box(*(round(float(edge), 4) for edge in box))
    side = np.sqrt(areas(np.array(box)) * pixels)
    return TrapDetection(box, category, round(float(objectness), 3), round(float(side)))


def _best_logits(found: CategoryBoxes | None) -> Doubles:
    """Return (3,): those of a model's best box for each category."""
    return (
        _logits(found.scores.max(axis=0, initial=0)) if found else np.full(3, tuned.DEFAULT_LOGIT)
    )


def _logits(scores: Doubles) -> Doubles:
    return np.asarray(logit(scores.clip(0.01, 0.99)))
