"""From pictures to boxes with vectors: all that things ask of the models."""

from collections.abc import Hashable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints, unit
from whatsit.domain.frames import Box
from whatsit.domain.things import DetectionScores
from whatsit.language.lexicon import load_lexicon
from whatsit.vision.calibration import CROP_WEIGHT
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import are_blank
from whatsit.vision.encoders.pictures import WHOLE, Pictures, Resampling
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.detector import Detector
from whatsit.vision.things.embeddings import crop_embeddings, roi_pool
from whatsit.vision.things.found import Backdrop, Boxes
from whatsit.vision.things.kinds import name_of_class
from whatsit.vision.things.naming import ThingNamer
from whatsit.vision.things.shortlist import Shortlist, Shortlister
from whatsit.vision.things.snapshots import backdrops_of
from whatsit.vision.things.unchanged import Sample, Unchanged

if TYPE_CHECKING:
    from whatsit.domain.settings import Settings

# The cells by which a picture or a box is known again, and the grey levels that one may be off by.
PICTURE_CELLS, PICTURE_TOLERANCE = (80, 60), 4
BOX_CELLS, BOX_TOLERANCE = (32, 32), 12
BOX_GRID = 64  # A still thing's box wanders a little, so it is compared out to the lines of a grid.
PLACE_LEVELS = 1000  # Across the picture.
BOXES_KEPT = 16  # For each source.


class DetectionRequest(NamedTuple):
    """A picture to search."""

    row: int
    box: Box | None = None  # The sender's, or the change gate's.
    source: str | None = None  # With one, what it has shown already is not looked at again.


class _Found(NamedTuple):
    """In one picture."""

    boxes: list[Box]
    clues: list[DetectionScores]
    vectors: Floats
    backdrop: Backdrop


class ThingFinder:
    def __init__(self, detector: Detector, encoder: Encoder) -> None:
        self.detector, self._encoder = detector, encoder
        self.identity = f"{detector.identity}+{encoder.identity}"
        classes = [name_of_class(name) for name in detector.classes]
        self.classes = frozenset(classes)
        self._shortlister = Shortlister(classes, detector.proposed_classes)
        self._namer = ThingNamer(load_lexicon(), encoder.logit_scale, "specific")
        self._no_vectors = np.zeros((0, encoder.dimension), np.float32)
        self._searched = Unchanged[_Found](1, PICTURE_TOLERANCE)
        self._cropped = Unchanged[Floats](BOXES_KEPT, BOX_TOLERANCE)

    @classmethod
    def of(cls, settings: "Settings", encoder: Encoder) -> "ThingFinder":
        detector = Detector(settings.detector, encoder.device, settings.precision, settings.cache)
        return cls(detector, encoder)

    def find(
        self,
        pictures: Pictures,
        scenes: Mapping[int, DetectionRequest],
        corpus: Corpus,
        patches: Tensor | None = None,
    ) -> Boxes:
        """`patches` are those of all the pictures' naming pass, which is otherwise run again."""
        found = self._search_changed(pictures, scenes, corpus, patches) if scenes else []
        return Boxes(
            images=[key for key, own in zip(scenes, found, strict=True) for _ in own.boxes],
            boxes=[box for own in found for box in own.boxes],
            clues=[clue for own in found for clue in own.clues],
            vectors=np.concatenate([self._no_vectors, *(own.vectors for own in found)]),
            palettes=[each for own in found for each in own.backdrop.palettes],
            backdrops={key: own.backdrop for key, own in zip(scenes, found, strict=True)},
        )

    def _search_changed(
        self,
        pictures: Pictures,
        scenes: Mapping[int, DetectionRequest],
        corpus: Corpus,
        patches: Tensor | None,
    ) -> list[_Found]:
        listed = [*scenes.values()]
        rows = np.array([scene.row for scene in listed])
        cells = pictures.cut(rows, WHOLE, PICTURE_CELLS, Resampling.BOX)
        given = np.array([scene.box or (0, 0, 0, 0) for scene in listed], np.float32)
        blanks = are_blank(cells)

        def search(new: list[int]) -> list[_Found]:
            shown = [listed[i] for i in new if not blanks[i]]
            detected = iter(self.detector.detect(pictures, [scene.row for scene in shown]))
            shortlists = [
                Shortlist([], [], [])
                if blanks[i]
                else self._shortlister.shortlist(*next(detected), listed[i].box, areas[i])
                for i in new
            ]
            return self._look(pictures, [listed[i] for i in new], shortlists, corpus, patches)

        areas = pictures.sizes[rows].prod(axis=1).tolist()
        pairs = zip(listed, areas, strict=True)
        sources = [x.source and (x.source, area, corpus.version) for x, area in pairs]
        return self._searched.answers(_samples(sources, cells, given), search)

    def _look(
        self,
        pictures: Pictures,
        scenes: Sequence[DetectionRequest],
        shortlists: Sequence[Shortlist],
        corpus: Corpus,
        patches: Tensor | None,
    ) -> list[_Found]:
        owners = [i for i, own in enumerate(shortlists) for _ in own.listed]
        boxes = [each.box for own in shortlists for each in own.listed]
        clues = [each.clue for own in shortlists for each in own.listed]
        rows = np.array([scenes[i].row for i in owners], np.int64)
        edges = np.array(boxes, np.float32).reshape(-1, 4)
        vectors = roi_pool(self._encoder, pictures, rows, edges, patches)
        if self._encoder.is_default and (
            doubted := self._namer.in_doubt(
                Boxes(owners, boxes, clues, vectors, [None] * len(boxes)), corpus
            )
        ):
            sources = [scenes[owners[i]].source for i in doubted]
            closer = self._crop_embeddings(pictures, rows[doubted], edges[doubted], sources)
            vectors[doubted] = unit(vectors[doubted] + CROP_WEIGHT * closer)
        backdrops = backdrops_of(pictures, [scene.row for scene in scenes], shortlists)
        ends = np.cumsum([len(own.listed) for own in shortlists]).tolist()
        spans = map(slice, [0, *ends], ends)
        return [
            _Found(boxes[span], clues[span], vectors[span].copy(), backdrop)
            for span, backdrop in zip(spans, backdrops, strict=True)
        ]

    def _crop_embeddings(
        self, pictures: Pictures, rows: Ints, boxes: Floats, sources: Sequence[str | None]
    ) -> Floats:
        def encode(new: list[int]) -> list[Floats]:
            return [
                each.copy()
                for each in crop_embeddings(self._encoder, pictures, rows[new], boxes[new])
            ]

        lines = BOX_GRID * boxes
        around = np.hstack([np.floor(lines[:, :2]), np.ceil(lines[:, 2:])]) / BOX_GRID
        cells = pictures.cut(rows, around, BOX_CELLS, Resampling.BOX)
        return np.stack(self._cropped.answers(_samples(sources, cells, around), encode))


def _samples(sources: Sequence[Hashable], cells: Tensor, boxes: Floats) -> list[Sample]:
    """A box's edges count as cells too."""
    table = np.hstack([cells.flatten(1).cpu().numpy(), (PLACE_LEVELS * boxes).astype(np.int16)])
    return [*map(Sample, sources, table)]
