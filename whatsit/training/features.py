"""Captioned images, and their region features, computed once and cached."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from whatsit.progress import batched_with_progress
from whatsit.vision.cache import ArrayCache, Arrays
from whatsit.vision.decoding import decode
from whatsit.vision.encoder import Encoder
from whatsit.vision.superpixels import RESOLUTIONS, encode_regions


@dataclass(frozen=True)
class CaptionedImage:
    path: Path
    captions: list[str]


def read_captioned(path: Path) -> list[CaptionedImage]:
    """Read JSON Lines of `{"image": path relative to this file, "captions": [...]}`."""
    with path.open(encoding="utf-8-sig") as lines:
        rows = [json.loads(line) for line in lines if line.strip()]
    return [CaptionedImage(path.parent / row["image"], row["captions"]) for row in rows]


def region_features(encoder: Encoder, paths: Sequence[Path], cache_folder: Path) -> Arrays:
    """Return the fields of `Regions` for all the images, in half precision to save memory."""
    resolutions = "-".join(map(str, RESOLUTIONS))
    cache = ArrayCache(cache_folder / encoder.identity / f"regions-{resolutions}.sqlite")
    rows: list[Arrays] = []
    for batch in batched_with_progress(paths, 8, "Encoding images"):
        files = [path.read_bytes() for path in batch]
        rows += cache.fetch(files, partial(_encode, encoder, files))
    return {field: np.stack([row[field] for row in rows]) for field in ("vectors", "boxes")}


def _encode(encoder: Encoder, files: Sequence[bytes], wanted: list[int]) -> list[Arrays]:
    images = [encoder.prepare(decode(files[i])) for i in wanted]
    regions = encode_regions(encoder, images, encoder.encode_images(images))
    return [
        {"vectors": vectors.astype(np.float16), "boxes": boxes.astype(np.float16)}
        for vectors, boxes in zip(regions.vectors, regions.boxes, strict=True)
    ]
