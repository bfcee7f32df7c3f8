"""What tracking needs of a frame. It is stored, so tracks can be made again with no image."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from whatsit.domain.arrays import Floats, Pixels
from whatsit.domain.things import APPEARANCE_SIZE

THUMBNAIL = (40, 30)  # Its width and height, whatever the picture's.
DARK, MAX_LIT = 40, 0.05  # A grey level, and the share of a dark picture that may be lighter.
SIGN_BITS = 768

# These two layouts are a stored format.
_HEADER = np.dtype(
    [("size", "<u4", 2), ("thumbnail", "u1", THUMBNAIL[::-1]), ("signs", "u1", SIGN_BITS // 8)]
)
DETECTION = np.dtype(
    [
        ("thing_id", "<i8"),  # 0 for a weak box, which is no thing but may keep a track going.
        ("box", "<f4", 4),
        ("objectness", "<f4"),  # The chance that it holds a thing, and no picture of one.
        ("kinds", "<u2", 2),  # Hashes of its broadest kind, by its name and by the detector.
        ("appearance", "i1", APPEARANCE_SIZE),
    ]
)


@dataclass(frozen=True)
class TrackerInput:
    size: tuple[int, int]
    thumbnail: Pixels  # Grey.
    signs: NDArray[np.uint8]  # The signs of the frame's embedding, as bits.
    detections: NDArray[np.void]

    @classmethod
    def of(
        cls,
        thumbnail: Pixels,
        size: tuple[int, int],
        embedding: Floats,
        boxes: ArrayLike,
        objectness: Sequence[float],
        kinds: Sequence[tuple[str, str]],
        appearances: ArrayLike,
    ) -> "TrackerInput":
        """All boxes are weak until they are given a `thing_id`."""
        detections = np.zeros(len(objectness), DETECTION)
        detections["box"], detections["objectness"] = np.reshape(boxes, (-1, 4)), objectness
        hashes = [kind_hash(kind) for pair in kinds for kind in pair]
        detections["kinds"] = np.reshape(hashes, (-1, 2))
        detections["appearance"] = np.reshape(appearances, (-1, APPEARANCE_SIZE))
        signs = np.packbits(np.resize(embedding > 0, SIGN_BITS))
        return cls(size, thumbnail, signs, detections)

    @property
    def aspect(self) -> float:
        return self.size[0] / self.size[1]

    @property
    def is_dark(self) -> bool:
        return bool(np.count_nonzero(self.thumbnail > DARK) < MAX_LIT * self.thumbnail.size)

    def with_ids(self, thing_ids: Sequence[int]) -> "TrackerInput":
        """Take those of its first boxes. One that is 0 stays weak."""
        detections = self.detections.copy()
        detections["thing_id"][: len(thing_ids)] = thing_ids
        detections["objectness"] *= detections["thing_id"] > 0
        return replace(self, detections=detections)

    def to_bytes(self) -> bytes:
        header = np.array((self.size, self.thumbnail, self.signs), _HEADER)
        return header.tobytes() + self.detections.tobytes()

    @classmethod
    def from_bytes(cls, data: bytes) -> "TrackerInput":
        header = np.frombuffer(data, _HEADER, count=1)[0]
        detections = np.frombuffer(data, DETECTION, offset=_HEADER.itemsize)
        return cls(tuple(header["size"].tolist()), header["thumbnail"], header["signs"], detections)


def kind_hash(kind: str) -> int:
    return zlib.crc32(kind.encode()) % 2**16
