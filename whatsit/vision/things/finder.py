"""From pictures to boxes with vectors: all that things ask of the models."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints, Pixels, unit
from whatsit.domain.frames import Box
from whatsit.language.lexicon import load_lexicon
from whatsit.scene.boxes import overlaps
from whatsit.vision.calibration import MIN_KEPT_CONFIDENCE, SAME_BOX
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import are_blank
from whatsit.vision.encoders.pictures import Pictures, Resampling
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.appearance import with_appearances
from whatsit.vision.things.box_names import BoxNamer
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.detector import Detector, ObjectDetector
from whatsit.vision.things.embeddings import crop_embeddings, roi_pool
from whatsit.vision.things.kinds import name_of_class
from whatsit.vision.things.learning.model import NO_MODEL, SourceModel
from whatsit.vision.things.naming import FirstNames, in_doubt
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.detector import (
    MIN_DETECTION,
    OpenVocabularyDetector,
    Search,
)
from whatsit.vision.things.shortlist import Shortlister
from whatsit.vision.things.tracker_input import SceneView, thumbnails_of
from whatsit.vision.things.unchanged import PICTURE_CELLS, PICTURE_TOLERANCE, Unchanged

if TYPE_CHECKING:
    from whatsit.domain.settings import Settings

BOX_CELLS, BOX_TOLERANCE = (32, 32), 12  # As for a picture.
BOX_GRID = 64  # A still thing's box wanders a little, so it is compared out to the lines of a grid.
SCREENS = ("computer monitor", "laptop", "television")
BOXES_KEPT = 16  # For each source.


class DetectionRequest(NamedTuple):
    """A picture to search."""

    row: int
    box: Box | None = None  # The sender's, or the change gate's.
    source: str | None = None  # With one, what it has shown already is not searched again.
    model: SourceModel = NO_MODEL


class Found(NamedTuple):
    """What the models found in a batch, before its things are picked."""

    boxes: Detections
    searched: dict[int, SceneView]  # By the picture's row.
    first_names: FirstNames | None = None
    models: Mapping[int, SourceModel] = {}  # By the picture's row.

    def allows(self, named: Detections, row: int) -> bool:
        """Return whether a box goes on to the removal of duplicates, where a typed one wins.

        Only a typed box may have a typed name, since the detector's were among its candidates. One
        that was rejected must displace nothing, and an everyday name only adds to what is found.
        """
        queries, label = self.models[int(named.images[row])].queries, named.names[row].label
        is_typed = bool(queries and queries.is_typed(label))
        if not named.scores[row].typed:
            return not is_typed
        return not self._is_rejected(named, row) and (is_typed or not _is_found_anyway(named, row))

    def without_rejected(self, things: Detections) -> Detections:
        """Take them once duplicates have gone, or those would stand in for a rejected box."""
        rows = [row for row in range(len(things)) if not self._is_rejected(things, row)]
        return things if len(rows) == len(things) else things[rows]

    def _is_rejected(self, named: Detections, row: int) -> bool:
        _, queries, (_, _, rejected) = self.models[image := int(named.images[row])]
        thumbnail = self.searched[image].thumbnail
        return bool(rejected and rejected.include(named, row, thumbnail, queries))


def _is_found_anyway(named: Detections, row: int) -> bool:
    rows = [i for i in named.rows_by_image[int(named.images[row])] if not named.scores[i].typed]
    twins = np.compress(overlaps(named.boxes[[row]], named.boxes[rows])[0] > SAME_BOX, rows)
    return any(named.thing(int(i)).confidence >= MIN_KEPT_CONFIDENCE for i in twins)


NOTHING_FOUND = Found(Detections.of(0, [], []), {})


class ThingFinder:
    def __init__(self, detector: ObjectDetector, encoder: Encoder, settings: "Settings") -> None:
        self.detector, self.encoder, self._settings = detector, encoder, settings
        self._classes = classes = [name_of_class(name) for name in detector.classes]
        self.classes = frozenset(classes)
        self._shortlister = Shortlister(classes, detector.proposed_classes)
        self._familiar = FamiliarNames(load_lexicon())
        self._searched = Unchanged(1, PICTURE_TOLERANCE)
        self._cropped = Unchanged(BOXES_KEPT, BOX_TOLERANCE)

    @classmethod
    def of(cls, settings: "Settings", encoder: Encoder) -> "ThingFinder":
        detector = Detector(settings.detector, encoder.device, settings.precision, settings.cache)
        return cls(detector, encoder, settings)

    @cached_property
    def open_vocabulary(self) -> OpenVocabularyDetector:
        """It is loaded, and downloaded, only once there is something to find."""
        return OpenVocabularyDetector.of(self._settings, self.encoder, self._classes)

    def version(self, corpus: Corpus) -> str:
        """What is stored with a frame that was searched."""
        return f"{self.detector.identity}+{self.encoder.identity}@{corpus.version}"

    def find(
        self,
        pictures: Pictures,
        requests: Sequence[DetectionRequest],
        corpus: Corpus,
        patches: Tensor | None = None,
    ) -> Found:
        """`patches` are those of all the pictures' naming pass, which is otherwise run again."""
        if not (rows := [request.row for request in requests]):
            return NOTHING_FOUND
        cells = pictures.resized(rows, PICTURE_CELLS, Resampling.BOX)
        given = np.array([request.box or (0, 0, 0, 0) for request in requests], np.float32)
        areas, is_blank = pictures.sizes.prod(axis=1).tolist(), are_blank(cells)
        sources = [
            x.source and (x.source, areas[x.row], corpus.version, x.model.identity)
            for x in requests
        ]
        slots, new = self._searched.lookup(sources, cells, given)
        first = None
        if new:
            shown = [requests[i] for i in new if not is_blank[i]]
            thumbnails = thumbnails_of(pictures, [rows[i] for i in new])
            boxes, weak, cropped = self._detect(pictures, shown, thumbnails, patches)
            if boxes:
                boxes, first = self._embed(boxes, pictures, shown, corpus, patches, cropped)
            for i, (row, thumbnail) in zip(new, thumbnails.items(), strict=True):
                slots[i].result = boxes.of_image(row), SceneView(thumbnail, weak.of_image(row))
        by_row = {row: slot.result for row, slot in zip(rows, slots, strict=True)}
        # An unchanged picture has the boxes of an earlier one, which had another row.
        parts = [replace(own, images=np.full(len(own), row)) for row, (own, _) in by_row.items()]
        searched = {row: seen for row, (_, seen) in by_row.items()}
        models = {request.row: request.model for request in requests}
        return Found(Detections.concatenate(parts), searched, first, models)

    def box_features(self, pictures: Pictures) -> BoxFeatures:
        """Return those of the first picture, to learn from."""
        ((detections, _),) = self.detector.detect(pictures, [0])
        return self.open_vocabulary.describe(pictures, [Search(0, detections)], None)[0]

    def screens_in(self, pictures: Pictures) -> Floats:
        """Return the boxes of the screens in the first picture."""
        ((found, _),) = self.detector.detect(pictures, [0])
        is_screen = np.isin(self._classes, SCREENS)[found.classes.argmax(axis=1)]
        return found[np.flatnonzero(is_screen & (found.scores > MIN_DETECTION))].boxes

    def _detect(
        self,
        pictures: Pictures,
        requests: list[DetectionRequest],
        thumbnails: dict[int, Pixels],
        patches: Tensor | None,
    ) -> tuple[Detections, Detections, Counter[int]]:
        """Return the boxes that may become things, the weak ones, and each picture's crop count."""
        detected = self.detector.detect(pictures, [request.row for request in requests])
        shortlists = [
            self._shortlister.shortlist(row, each, box, int(pictures.sizes[row].prod()))
            for (row, box, *_), each in zip(requests, detected, strict=True)
        ]
        boxes, weak = ([pair[i] for pair in shortlists] for i in (0, 1))
        pairs, cropped = zip(requests, detected, strict=True), Counter[int]()
        if typed := [(x, own) for x, (own, _) in pairs if x.model.queries]:
            searches = [Search(x.row, own, x.source) for x, own in typed]
            described = self.open_vocabulary.describe(pictures, searches, patches)
            for ((row, _, _, model), _), found in zip(typed, described, strict=True):
                own, cropped[row] = model.detect(
                    found, pictures, row, thumbnails[row], self.encoder
                )
                boxes.append(own)
        strong, faint = (
            with_appearances(Detections.concatenate(x), pictures, thumbnails) for x in (boxes, weak)
        )
        return strong, faint, cropped

    def _embed(
        self,
        boxes: Detections,
        pictures: Pictures,
        requests: Sequence[DetectionRequest],
        corpus: Corpus,
        patches: Tensor | None,
        cropped: Counter[int],
    ) -> tuple[Detections, FirstNames]:
        """Name the boxes by their pooled vectors, and add a crop to those that are in doubt."""
        rows, edges = boxes.images, boxes.boxes.astype(np.float32)
        pooled = roi_pool(self.encoder, pictures, rows, edges, patches)
        namer = BoxNamer(self._familiar, corpus, self.encoder.logit_scale)
        named, vectors = namer.name(replace(boxes, vectors=pooled)), pooled.copy()
        calibration, source_of = self.encoder.calibration, {x.row: x.source for x in requests}
        if calibration.pools_boxes and (doubted := in_doubt(named, cropped)):
            sources = [source_of[row] for row in rows[doubted]]
            crops = self._crop_embeddings(pictures, rows[doubted], edges[doubted], sources)
            vectors[doubted] = unit(pooled[doubted] + calibration.crop_weight * crops)
        return replace(boxes, vectors=vectors), FirstNames(corpus, named)

    def _crop_embeddings(
        self, pictures: Pictures, rows: Ints, boxes: Floats, sources: Sequence[str | None]
    ) -> Floats:
        lines = BOX_GRID * boxes
        around = np.hstack([np.floor(lines[:, :2]), np.ceil(lines[:, 2:])]) / BOX_GRID
        cells = pictures.cut(rows, around, BOX_CELLS, Resampling.BOX)
        slots, new = self._cropped.lookup(sources, cells, around)
        vectors = crop_embeddings(self.encoder, pictures, rows[new], boxes[new])
        for i, vector in zip(new, vectors, strict=True):
            slots[i].result = vector.copy()
        return np.stack([slot.result for slot in slots])
