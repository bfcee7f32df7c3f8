"""From pictures to `BoxFeatures`, and from a vocabulary to `Queries`."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from torch import Tensor

from whatsit.domain.arrays import Floats
from whatsit.domain.vocabulary import Vocabulary
from whatsit.language.entry import prompt
from whatsit.scene.boxes import areas, overlaps
from whatsit.vision.encoders.cache import embed_texts_cached
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import WHOLE, Pictures, Resampling
from whatsit.vision.retrieval.starter import starter_corpus
from whatsit.vision.things.detector import RawDetections
from whatsit.vision.things.embeddings import roi_pool
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures
from whatsit.vision.things.open_vocabulary.owl import Owl, OwlBoxes
from whatsit.vision.things.open_vocabulary.queries import (
    Queries,
    as_prompted,
    everyday_names,
    names_in,
)
from whatsit.vision.things.open_vocabulary.tiles import are_uncut, to_picture, windows_of
from whatsit.vision.things.shortlist import WEAK
from whatsit.vision.things.unchanged import PICTURE_CELLS, PICTURE_TOLERANCE, Unchanged

if TYPE_CHECKING:
    from whatsit.domain.settings import Settings

MAX_BOXES, MAX_TILE_BOXES = 200, 50  # Those with most objectness are scored, whatever the names.
TILES_KEPT, TILED_SOURCES = 12, 32  # Each tile takes half a megabyte.


class Search(NamedTuple):
    row: int
    detections: RawDetections
    source: Hashable = None  # With one, a tile that it has shown already is not searched again.


class OpenVocabularyDetector:
    def __init__(self, owl: Owl, encoder: Encoder, classes: Sequence[str], cache: Path) -> None:
        """`classes` are those of the detector."""
        self.identity, self._owl, self._encoder, self._classes = owl.identity, owl, encoder, classes
        self._cache, self._everyday = cache, owl.embed_names(everyday_names())
        self._vectors: dict[str, Floats] = {}
        self._everyday_vectors = self._encode(everyday_names())
        self._tiles = Unchanged(TILES_KEPT, PICTURE_TOLERANCE, TILED_SOURCES)
        self.queries_for = lru_cache(256)(self._queries_for)

    @classmethod
    def of(
        cls, settings: "Settings", encoder: Encoder, classes: Sequence[str]
    ) -> "OpenVocabularyDetector":
        owl = Owl(settings.finder, encoder.device, settings.precision, settings.cache)
        return cls(owl, encoder, classes, settings.cache)

    def _queries_for(self, vocabulary: Vocabulary) -> Queries:
        typed, everyday = names_in(vocabulary)
        names = typed + everyday
        texts = [*map(as_prompted, names)]
        vectors = self._owl.embed_names(texts), self._encode(texts), self._everyday_vectors
        return Queries(names, *vectors, self._classes, len(typed))

    def _encode(self, names: Sequence[str]) -> Floats:
        """Return the encoder's vectors, in nats. The starter corpus has most, and saves a pass."""
        if not (encoder := self._encoder).calibration.pools_boxes:
            return np.zeros((len(names), 0), np.float32)
        if new := [name for name in names if name not in self._vectors]:
            corpus = starter_corpus(encoder, self._cache)
            known = [name for name in new if name in corpus]
            self._vectors |= zip(known, corpus.label_vectors(known), strict=True)
        if new := [name for name in new if name not in self._vectors]:
            embedded = embed_texts_cached(encoder, self._cache, [*map(prompt, new)])
            self._vectors |= zip(new, embedded, strict=True)
        return np.array([encoder.logit_scale * self._vectors[name] for name in names], np.float32)

    def describe(
        self, pictures: Pictures, searches: Sequence[Search], patches: Tensor | None
    ) -> list[BoxFeatures]:
        """`patches` are those of all the pictures' naming pass, which is otherwise run again."""
        rows = np.array([search.row for search in searches])
        wholes = self._owl.detect(pictures, rows, WHOLE.repeat(len(rows), axis=0))
        return [
            BoxFeatures.concatenate(
                [
                    self._in_window(pictures, search, whole, WHOLE[0], patches),
                    *self._in_tiles(pictures, search),
                ]
            )
            for search, whole in zip(searches, wholes, strict=True)
        ]

    def _in_tiles(self, pictures: Pictures, search: Search) -> list[BoxFeatures]:
        """One picture's tiles are a batch, which bounds the memory that they take."""
        if not len(tiles := windows_of(pictures.sizes[search.row], self._owl.side)[1:]):
            return []
        rows = np.full(len(tiles), search.row)
        cells = pictures.cut(rows, tiles, PICTURE_CELLS, Resampling.BOX)
        slots, new = self._tiles.lookup([search.source] * len(tiles), cells, tiles)
        alone = search._replace(detections=search.detections[np.zeros(0, np.int64)])
        found = self._owl.detect(pictures, rows[new], tiles[new]) if new else []
        for i, own in zip(new, found, strict=True):
            slots[i].result = self._in_window(pictures, alone, own, tiles[i], None)
        return [slot.result for slot in slots]

    def _in_window(
        self,
        pictures: Pictures,
        search: Search,
        found: OwlBoxes,
        window: Floats,
        patches: Tensor | None,
    ) -> BoxFeatures:
        features = _best_of(found, found.logits(self._everyday).max(axis=1), search, window)
        if not self._encoder.calibration.pools_boxes:
            return replace(features, boxes=to_picture(features.boxes, window))
        if patches is None:
            views = self._encoder.views(pictures, np.array([search.row]), window[None])
            own = self._encoder.encode(views).patches
        else:
            own = patches[[search.row]]
        vectors = roi_pool(
            self._encoder, pictures, np.zeros(len(features), int), features.boxes, own
        )
        return replace(features, boxes=to_picture(features.boxes, window), vectors=vectors)


def _best_of(found: OwlBoxes, objectness: Floats, search: Search, window: Floats) -> BoxFeatures:
    """Return the best boxes and then the detections, in the window and with no vectors yet."""
    ranked, is_tile = np.argsort(-objectness, kind="stable"), (window != WHOLE).any()
    is_whole = are_uncut(found.boxes, window) & (areas(found.boxes) > 0)
    best = ranked[is_whole[ranked]][: MAX_TILE_BOXES if is_tile else MAX_BOXES]
    detections = search.detections[np.flatnonzero(search.detections.scores > WEAK)]
    boxes = np.vstack([found.boxes[best], detections.boxes])
    table = overlaps(detections.boxes, found.boxes)
    twins = np.where(table > 0.5, 10 * table + objectness, table - 100).argmax(axis=1)
    rows, shared = np.concatenate([best, twins]), overlaps(boxes, detections.boxes)
    support = shared * (shared > 0.5) * detections.scores
    return BoxFeatures(
        boxes,
        np.full(len(boxes), is_tile),
        found.embeddings[rows],
        found.shifts[rows],
        found.scales[rows],
        objectness=objectness[rows],
        overlaps=np.concatenate([np.ones(len(best), np.float32), table[range(len(twins)), twins]]),
        is_detected=np.arange(len(boxes)) >= len(best),
        classes=(support[..., None] * detections.classes).max(axis=1, initial=0),
        vectors=np.zeros((len(boxes), 0), np.float32),
    )
