"""The pictures that the proposer is shown: a photograph alone, or a mosaic of four."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from whatsit.domain.arrays import Pixels
from whatsit.media.decoding import decode
from whatsit.vision.things.detector import RawDetections

SIDE = 448
TILE_CORNERS = ((0.0, 0.0), (0.5, 0.0), (0.0, 0.5), (0.5, 0.5))


@dataclass(frozen=True)
class View:
    photos: Sequence[Path]  # One, or up to four.
    labels: Sequence[RawDetections]
    is_mirrored: bool

    def pixels(self) -> Pixels:
        is_alone = len(self.photos) == 1
        image = _square(self.photos[0], SIDE) if is_alone else mosaic(self.photos, SIDE)
        return np.asarray(ImageOps.mirror(image) if self.is_mirrored else image)

    def truth(self) -> RawDetections:
        scale = 1 if len(self.photos) == 1 else 0.5
        tiles = zip(self.labels, TILE_CORNERS, strict=False)
        boxes = np.concatenate([scale * each.boxes + 2 * corner for each, corner in tiles])
        if self.is_mirrored:
            boxes[:, [0, 2]] = 1 - boxes[:, [2, 0]]
        scores = np.concatenate([each.scores for each in self.labels])
        classes = np.concatenate([each.classes for each in self.labels])
        return RawDetections(boxes.astype(np.float32), scores, classes)


def views_of(photos: Sequence[Path], labels: Sequence[RawDetections], alone: int) -> list[View]:
    """Each photograph is in a mosaic. The `alone` with the most things are also shown alone."""
    busiest = np.argsort([-each.scores.sum() for each in labels], kind="stable")[:alone]
    shuffled = np.random.default_rng(0).permutation(len(photos))
    fours = np.split(shuffled, range(4, len(photos), 4))
    return [
        View([photos[i] for i in rows], [labels[i] for i in rows], is_mirrored=len(rows) > 1)
        for rows in (*fours, *busiest[:, None])
    ]


def mosaic(photos: Sequence[Path], side: int) -> Image.Image:
    canvas = Image.new("RGB", (side, side))
    for photo, (left, top) in zip(photos, TILE_CORNERS, strict=False):
        canvas.paste(_square(photo, side // 2), (int(left * side), int(top * side)))
    return canvas


def _square(photo: Path, side: int) -> Image.Image:
    return decode(photo.read_bytes()).resize((side, side))
