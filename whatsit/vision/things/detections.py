"""The one type in which a batch's boxes travel, from the detector to the commit."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from whatsit.domain.arrays import Doubles, Floats, Ints
from whatsit.domain.frames import Box
from whatsit.domain.things import Appearance, DetectionScores, Thing
from whatsit.language.lexicon import lineage
from whatsit.vision.calibration import MIN_CONFIDENCE
from whatsit.vision.naming.candidates import Candidates
from whatsit.vision.naming.choice import LabelScores
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.predictions import Predictions
from whatsit.vision.things.kinds import UNNAMED, is_a_thing, likeliest_class

_UNFILLED: Any = ()


class BoxName(NamedTuple):
    label: str
    scores: LabelScores
    is_safe: bool  # The label is "person", or one that doubt has broadened.
    logit: float  # That the box holds a thing, given its embedding too.
    kinds: Sequence[str] = ()  # For a user's name that has none: what the thing surely is besides.
    mismatch: float = 0  # The chance that the label is wrong, by the embedding alone.
    confidence: float = 1  # Of `label`, if the box holds a thing. A list of names changes `scores`.

    @classmethod
    def fixed(cls, label: str, confidence: float, logit: float) -> "BoxName":
        """Return one whose label does not depend on its vector."""
        scores = LabelScores(label, {label: 1}, {label: confidence})
        return cls(label, scores, True, logit, confidence=confidence)


@dataclass(frozen=True)
class Detections:
    """N boxes, with a row for each in every column. A column is empty until its stage fills it."""

    images: Ints  # The picture's row in its batch. The services put the frame's id here.
    boxes: NDArray[Any]  # (N, 4), as doubles, so that a given box is stored exactly.
    scores: Sequence[DetectionScores]
    # `ThingFinder` fills these,
    vectors: Floats = _UNFILLED  # (N, D)
    appearances: Appearance = _UNFILLED
    # and `ThingNamer` these.
    name_lists: Sequence[NameList | None] = _UNFILLED  # What each one's source is limited to.
    candidates: Candidates = _UNFILLED
    names: Sequence[BoxName] = _UNFILLED

    @classmethod
    def of(
        cls, image: int, boxes: Sequence[Box], scores: Sequence[DetectionScores]
    ) -> "Detections":
        return cls(np.full(len(boxes), image), np.array(boxes, np.float64).reshape(-1, 4), scores)

    @classmethod
    def concatenate(cls, parts: Sequence["Detections"]) -> "Detections":
        """The parts must have the same columns filled, and no names yet."""
        if not (parts := [*filter(None, parts)]):
            return cls.of(0, [], [])
        return cls(*map(_joined, *(part._columns() for part in parts)))

    def __len__(self) -> int:
        return len(self.images)

    def __getitem__(self, rows: Sequence[int] | Ints) -> "Detections":
        return Detections(*(_taken(each, np.asarray(rows, np.int64)) for each in self._columns()))

    def _columns(self) -> list[Any]:
        return [getattr(self, column.name) for column in fields(self)]

    @cached_property
    def rows_by_image(self) -> dict[int, list[int]]:
        rows: dict[int, list[int]] = {}
        for row, image in enumerate(self.images.tolist()):
            rows.setdefault(image, []).append(row)
        return rows

    def of_image(self, image: int) -> "Detections":
        return self[self.rows_by_image.get(image, [])]

    @cached_property
    def predictions(self) -> Predictions:
        scores = [name.scores for name in self.names]
        return Predictions.of_vectors(self.vectors, self.candidates, self.name_lists, scores)

    @cached_property
    def objectness(self) -> Doubles:
        """The probability that each box holds a thing."""
        return np.asarray(expit([name.logit for name in self.names]))

    def thing(self, row: int, label: str | None = None, confidence: float | None = None) -> Thing:
        """The memory or a lesson may give it another label.

        One of its own candidates must be a thing, unlike "warehouse", and fit it at least a little.
        """
        own, is_candidate = self._own[row], label in self.names[row].scores.confidence
        if not (label and confidence) or (
            is_candidate and (confidence < MIN_CONFIDENCE or not is_a_thing(label))
        ):
            return own
        return Thing(label, round(confidence * self.objectness.item(row), 4), own.box)

    @cached_property
    def _own(self) -> list[Thing]:
        scores = (name.scores for name in self.names)
        return [
            Thing(label := x.label or UNNAMED, round(x.confidence.get(label, 0) * p, 4), Box(*box))
            for x, p, box in zip(scores, self.objectness.tolist(), self.boxes.tolist(), strict=True)
        ]

    def record(self, row: int) -> dict[str, Any]:
        """Return what is stored of one thing. A key goes to the table that has such a column."""
        thing = self.thing(row)
        return vars(thing) | {
            "frame_id": int(self.images[row]),
            "raw_label": thing.label,
            "vector": self.vectors[row],
            "scores": self.scores[row],
            "appearance": self.appearances[row].tobytes(),
        }

    def broadest_kinds(self, row: int) -> set[str]:
        """By its name, and by the detector. A user's name may have none of its own."""
        names = [self.thing(row).label, *self.names[row].kinds[-1:]]
        names += [likeliest_class(self.scores[row])] if self.scores[row].is_detected else []
        return {lineage(name)[-1] for name in names}

    def in_image(self, image: int) -> list[Thing]:
        found = map(self.thing, self.rows_by_image.get(image, ()))
        return sorted(found, key=lambda thing: -thing.confidence)


def _taken(column: Any, rows: Ints) -> Any:
    if not len(column):
        return column
    return [column[row] for row in rows] if isinstance(column, Sequence) else column[rows]


def _joined(*columns: Any) -> Any:
    return [*chain(*columns)] if isinstance(columns[0], Sequence) else np.concatenate(columns)
