"""Single boxes that people decided on, known again by their place and their look.

A head may be outvoted by other examples, and a source with nothing to find has none. These hold
all the same.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from whatsit.domain.annotations import Annotation
from whatsit.domain.arrays import Columns, Floats, Ints, Pixels, unit
from whatsit.language.lexicon import lineage
from whatsit.scene.boxes import areas, overlaps, shares_inside
from whatsit.scene.camera_motion import are_same_view
from whatsit.vision.calibration import MIN_THING_MATCH
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import Pictures, Resampling
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.embeddings import both_vectors, roi_pool
from whatsit.vision.things.hits import HIT
from whatsit.vision.things.learning.targets import boxes_of
from whatsit.vision.things.open_vocabulary.queries import Queries
from whatsit.vision.things.open_vocabulary.scores import SAME_BOX
from whatsit.vision.things.tracker_input import thumbnails_of

PATCH = (16, 16)
MIN_CORRELATION = 0.9  # Of two patches of one thing that has not moved.
MIN_MATCH_IN_PLACE = 0.6  # A cosine. Below it, something else stands where a box was rejected.
ON_SCREEN = 0.85  # The share of a box that lies in a screen's, for it to be a picture on that.


@dataclass(frozen=True)
class Exemplars(Columns):
    labels: NDArray[np.str_]
    boxes: Floats
    thumbnails: Pixels  # Of each one's whole picture.


@dataclass(frozen=True)
class Accepted(Exemplars):
    patches: Pixels  # What is in each box.
    vectors: Floats  # As from `roi_pool`.

    @classmethod
    def of(
        cls,
        annotations: Sequence[Annotation],
        pictures: Pictures,
        encoder: Encoder,
        tokens: Tensor | None,
    ) -> "Accepted":
        """Take at least one annotation of the first picture, and the encoder's patches for it."""
        rows, own = _in_first(annotations, pictures)
        vectors = roi_pool(encoder, pictures, rows, own.boxes, tokens)
        return cls(**vars(own), patches=_patches(pictures, rows, own.boxes), vectors=vectors)

    def still_in(self, pictures: Pictures, row: int, thumbnail: Pixels) -> "Accepted":
        """Return those that the picture shows in the same place, as they were."""
        if not (own := self[are_same_view(self.thumbnails, thumbnail)]):
            return own
        now = _patches(pictures, np.full(len(own), row), own.boxes)
        return own[(_centred(own.patches) * _centred(now)).sum(axis=1) > MIN_CORRELATION]


@dataclass(frozen=True)
class Rejected(Exemplars):
    vectors: Floats  # (E, V, D), as from `both_vectors`
    screens: Floats  # The box of the screen that each was shown on, or an empty one.
    floors: Floats  # A box must have a higher cosine than this, to be taken for each.

    @classmethod
    def of(
        cls,
        annotations: Sequence[Annotation],
        pictures: Pictures,
        encoder: Encoder,
        tokens: Tensor | None,
        screens: Floats,
    ) -> "Rejected":
        """As `Accepted.of`, with the boxes of the picture's screens."""
        rows, own = _in_first(annotations, pictures)
        screens = np.vstack([screens[np.argsort(areas(screens))], np.zeros((1, 4), np.float32)])
        is_on = shares_inside(own.boxes, screens) > ON_SCREEN
        is_on[:, -1] = True
        return cls(
            **vars(own),
            vectors=both_vectors(encoder, pictures, rows, own.boxes, tokens),
            screens=screens[is_on.argmax(axis=1)],
            floors=np.full(len(own), -1, np.float32),
        )

    def sparing(self, accepted: Accepted, earlier: int, queries: Queries | None) -> "Rejected":
        """Narrow those that would hide an accepted box, to the boxes that are more like themselves.

        Where the two look the same, the later decision holds. The first `earlier` came before it.
        """
        floors = self.floors.copy()
        for label, box, thumbnail, _, vector in zip(*vars(accepted).values(), strict=True):
            for row, cosine in self._hiding(label, box, vector, thumbnail, queries, is_clear=True):
                if row < earlier or cosine < MIN_THING_MATCH:
                    floors[row] = max(floors[row], (1 + cosine) / 2)
        return replace(self, floors=floors)

    def include(
        self, named: Detections, row: int, thumbnail: Pixels, queries: Queries | None
    ) -> bool:
        """Return whether a box is one of these again."""
        own = named.names[row].label, named.boxes[row], named.vectors[row], thumbnail
        return any(self._hiding(*own, queries, is_clear=named.scores[row].is_clear))

    def _hiding(
        self,
        label: str,
        box: Floats,
        vector: Floats,
        thumbnail: Pixels,
        queries: Queries | None,
        *,
        is_clear: bool,
    ) -> Iterator[tuple[int, float]]:
        """Yield the row of each that keeps the box away, and its cosine.

        Under the same name it must look almost the same, and be no blur. In a fixed view its place
        is nearly enough, and so is anywhere on the same screen. There the very same box also stays
        away under a related name, or a bollard that was a duck would be a goose. But to reject a
        typed name says nothing against any other: what is no beagle may be a dog.
        """
        cosines = (self.vectors @ vector).max(axis=1).clip(max=1)
        table, kinds = overlaps(box[None], self.boxes)[0], lineage(str(label))
        is_in_place = (table >= HIT) & (cosines > MIN_MATCH_IN_PLACE)
        is_in_place |= shares_inside(box[None], self.screens)[0] > ON_SCREEN
        is_in_place[is_in_place] = are_same_view(self.thumbnails[is_in_place], thumbnail)
        is_alike = is_clear & (cosines > MIN_THING_MATCH)
        for i in np.flatnonzero((is_in_place | is_alike) & (cosines > self.floors)).tolist():
            theirs = lineage(str(self.labels[i]))
            is_related = kinds[0] in theirs or (
                is_in_place[i] and table[i] > SAME_BOX and theirs[-1] == kinds[-1]
            )
            if theirs[0] in kinds or (is_related and not (queries and queries.is_typed(theirs[0]))):
                yield i, float(cosines[i])


def _in_first(annotations: Sequence[Annotation], pictures: Pictures) -> tuple[Ints, Exemplars]:
    rows, labels = np.zeros(len(annotations), np.int64), [each.label for each in annotations]
    thumbnails = thumbnails_of(pictures, [0])[0][None][rows]
    return rows, Exemplars(np.array(labels), boxes_of(annotations), thumbnails)


def _patches(pictures: Pictures, rows: Ints, boxes: Floats) -> Pixels:
    return pictures.cut(rows, boxes, PATCH, Resampling.BILINEAR).cpu().numpy()


def _centred(patches: Pixels) -> Floats:
    flat = patches.reshape(len(patches), -1).astype(np.float32)
    return unit(flat - flat.mean(axis=1, keepdims=True))
