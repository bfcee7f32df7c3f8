"""What is learnt, and what it is learnt from, as bytes. Both can be made again from the images."""

import io
from dataclasses import fields
from typing import Any, TypeVar

import numpy as np

from whatsit.vision.things.learning.exemplars import Accepted, Rejected
from whatsit.vision.things.learning.fitting import EncodedImage
from whatsit.vision.things.learning.head import Head
from whatsit.vision.things.learning.model import Learnt
from whatsit.vision.things.open_vocabulary.box_features import BoxFeatures

T = TypeVar("T", Learnt, EncodedImage)

FORMAT = 2  # Raise it whenever what they hold changes, so that what is stored is made again.
_PARTS: dict[str, Any] = {
    "found": BoxFeatures,
    "head": Head,
    "accepted": Accepted,
    "rejected": Rejected,
}


def to_bytes(whole: Learnt | EncodedImage) -> bytes:
    """Floats are halved in size."""
    arrays = {
        f"{name}.{column}": array.astype(np.float16) if array.dtype.kind == "f" else array
        for name, part in whole._asdict().items()
        for column, array in (vars(part).items() if part else ())
    }
    np.savez(file := io.BytesIO(), allow_pickle=False, **arrays)
    return file.getvalue()


def from_bytes(kind: type[T], data: bytes) -> T:
    arrays = np.load(io.BytesIO(data))

    def part(name: str) -> Any:
        keys = [f"{name}.{column.name}" for column in fields(_PARTS[name])]
        own = (x.astype(np.float32) if x.dtype.kind == "f" else x for x in map(arrays.get, keys))
        return _PARTS[name](*own) if keys[0] in arrays else None

    return kind(*map(part, kind._fields))
