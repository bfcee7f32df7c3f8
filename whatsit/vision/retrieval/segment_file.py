"""A segment's file, which can be read whole or a few rows at a time.

It is a safetensors file of:

    about     gzipped JSON: the format, the encoder, the labels' rows and the given names
    codes     the vectors, each dimension in 256 steps of `step` from `low`
    lines     the entries as JSON Lines, with the `starts` of the lines and one for the end
    sketch.*  in a large segment, the fields of its `Sketch`
"""

import gzip
import json
import math
import weakref
from collections.abc import Iterable
from io import BytesIO
from threading import Lock
from typing import IO, Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from whatsit.domain.arrays import Floats, unit
from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.language.entry import Entry
from whatsit.vision.retrieval.segment import Segment
from whatsit.vision.retrieval.sketch import Sketch, sketch_of

FORMAT = 1
_TYPES = {"U8": "u1", "I64": "<i8", "F32": "<f4"}


def segment_bytes(segment: Segment, *, sketched: bool = False, mark: str = "") -> bytes:
    """`mark` sets this file apart from any other with the same contents."""
    vectors = segment.vectors
    low = vectors.min(axis=0)
    step = np.maximum((vectors.max(axis=0) - low) / 255, np.float32(1e-12))
    blocks = np.array_split(vectors, 1 + len(vectors) // 10_000)
    lines = [f"{json.dumps([e.caption, e.words, e.names, e.role])}\n" for e in segment.entries]
    about = {
        "format": FORMAT,
        "encoder": segment.encoder,
        "rows": segment.rows,
        "given_names": segment.given_names,
        "mark": mark,
    }
    arrays: dict[str, NDArray[Any]] = {
        "about": np.frombuffer(gzip.compress(json.dumps(about).encode(), mtime=0), np.uint8),
        "codes": np.concatenate([((b - low) / step).round().astype(np.uint8) for b in blocks]),
        "low": low,
        "step": step,
        "lines": np.frombuffer("".join(lines).encode("ascii"), np.uint8),
        "starts": np.cumsum([0, *map(len, lines)], dtype=np.int64),
    }
    if sketched:
        sketch = sketch_of(vectors[: len(segment.entries)])
        arrays |= {f"sketch.{name}": array for name, array in sketch._asdict().items()}
    return safetensors.numpy.save(arrays)


def segment_from(data: bytes) -> Segment:
    return SegmentFile(BytesIO(data)).whole()


class SegmentFile:
    """Takes `file` over. safetensors would map it, and every row ever read would stay in memory."""

    def __init__(self, file: IO[bytes]) -> None:
        weakref.finalize(self, file.close)
        self._file, self._lock = file, Lock()
        self._header = json.loads(file.read(int.from_bytes(file.read(8), "little")))
        self._start = file.tell()
        about = json.loads(gzip.decompress(self._array("about").tobytes()))
        if about["format"] > FORMAT:
            raise SettingError("the corpus was written by a newer whatsit; upgrade this one")
        self.encoder: str = about["encoder"]
        self.rows: dict[str, int] = about["rows"]
        self.given_names: list[str] = about["given_names"]
        self._low, self._step, self._starts = map(self._array, ("low", "step", "starts"))

    def whole(self) -> Segment:
        entries = [Entry(*json.loads(line)) for line in self._array("lines").tobytes().splitlines()]
        return Segment(self.encoder, entries, self.rows, self._decode(self._array("codes")))

    def sketch(self) -> Sketch | None:
        names = [f"sketch.{field}" for field in Sketch._fields]
        return Sketch(*map(self._array, names)) if names[0] in self._header else None

    def entry(self, row: int) -> Entry:
        start, end = self._starts[row : row + 2]
        return Entry(*json.loads(self._read("lines", [start], end - start)))

    def vectors(self, rows: Iterable[int]) -> Floats:
        size = len(self._low)
        data = self._read("codes", [row * size for row in rows], size)
        return self._decode(np.frombuffer(data, np.uint8).reshape(-1, size))

    def _decode(self, codes: NDArray[np.uint8]) -> Floats:
        return unit(codes * self._step + self._low)

    def _array(self, name: str) -> NDArray[Any]:
        shape, kind = self._header[name]["shape"], np.dtype(_TYPES[self._header[name]["dtype"]])
        data = self._read(name, [0], math.prod(shape) * kind.itemsize)
        return np.frombuffer(data, kind).reshape(shape)

    def _read(self, name: str, offsets: Iterable[int], size: int) -> bytes:
        start, parts = self._start + self._header[name]["data_offsets"][0], []
        try:
            with self._lock:
                for offset in offsets:
                    self._file.seek(start + offset)
                    parts.append(self._file.read(size))
        except OSError as error:
            raise UnavailableError(f"cannot read a segment from the store: {error}") from error
        return b"".join(parts)
