"""From pictures to boxes with vectors: all that things ask of the models."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints, Pixels, unit
from whatsit.domain.frames import Box
from whatsit.language.lexicon import load_lexicon
from whatsit.scene.depictions import SCREENS
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import are_blank
from whatsit.vision.encoders.pictures import Pictures, Resampling
from whatsit.vision.naming.familiar import FamiliarNames
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.appearance import with_appearances
from whatsit.vision.things.box_names import BoxNamer
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.detector import Detector, ObjectDetector, RawDetections
from whatsit.vision.things.embeddings import crop_embeddings, roi_pool
from whatsit.vision.things.found import NOTHING_FOUND, Found
from whatsit.vision.things.kinds import name_of_class
from whatsit.vision.things.learning.model import NO_MODEL, SourceModel
from whatsit.vision.things.naming import FirstNames, in_doubt
from whatsit.vision.things.open_vocabulary.crops import with_crops
from whatsit.vision.things.open_vocabulary.detector import OpenVocabularyDetector, Search
from whatsit.vision.things.shortlist import WEAK, Shortlister
from whatsit.vision.things.tracker_input import SceneView, thumbnails_of
from whatsit.vision.things.unchanged import PICTURE_CELLS, PICTURE_TOLERANCE, Unchanged

if TYPE_CHECKING:
    from whatsit.domain.settings import Settings

BOX_CELLS, BOX_TOLERANCE = (32, 32), 12  # As for a picture.
BOX_GRID = 64  # A still thing's box wanders a little, so it is compared out to the lines of a grid.
BOXES_KEPT = 16  # For each source.


class DetectionRequest(NamedTuple):
    """A picture to search."""

    row: int
    box: Box | None = None  # The sender's, or the change gate's.
    source: str | None = None  # With one, what it has shown already is not searched again.
    model: SourceModel = NO_MODEL


class ThingFinder:
    def __init__(
        self, detector: ObjectDetector, encoder: Encoder, settings: "Settings | None" = None
    ) -> None:
        """Without `settings`, it can look for no typed name."""
        self.detector, self.encoder, self._settings = detector, encoder, settings
        self._classes = classes = [name_of_class(name) for name in detector.classes]
        self.classes = frozenset(classes) - detector.calibration.untrained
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
        assert self._settings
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

    def screens_among(self, found: RawDetections) -> Floats:
        is_screen = np.isin(self._classes, [*SCREENS])[found.classes.argmax(axis=1)]
        return found[np.flatnonzero(is_screen & (found.scores > WEAK))].boxes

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
            listed = [
                x.model.shortlist(found, pictures, x.row, thumbnails[x.row])
                for (x, _), found in zip(typed, described, strict=True)
            ]
            boxes += with_crops(self.encoder, pictures, listed)
            cropped.update({each.row: len(each.doubted) for each in listed})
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
