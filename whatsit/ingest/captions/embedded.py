"""Captions with their vectors, as clip-retrieval lays them out:

text_emb/text_emb_0.npy        a row for each caption
metadata/metadata_0.parquet    the same rows, with the column `caption`
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whatsit.domain.arrays import Floats
from whatsit.domain.errors import InputError
from whatsit.ingest.captions.files import read_parquet
from whatsit.ingest.captions.tables import Column


class Embedded:
    """Creating one checks every pair of files, so that a fault stops an import before it begins."""

    def __init__(self, folder: Path, column: str | None = None) -> None:
        self._column = Column(column)
        self._pairs = [
            (path, folder / "metadata" / f"metadata_{path.stem.rpartition('_')[2]}.parquet")
            for path in sorted(folder.glob("text_emb/text_emb_*.npy"))
        ]
        if not self._pairs:
            raise InputError(f"{folder} has no text_emb/text_emb_0.npy, as clip-retrieval writes")
        if alone := set(folder.glob("metadata/*.parquet")) - {table for _, table in self._pairs}:
            raise InputError(f"{min(alone)} has no file of vectors in text_emb")
        if len({_vectors(vectors).shape[1] for vectors, _ in self._pairs}) > 1:
            raise InputError(f"the files in {folder / 'text_emb'} have vectors of different sizes")
        self.count = 0
        for vectors, table in self._pairs:
            theirs, captions = len(_vectors(vectors)), sum(1 for _ in self._captions(table))
            if theirs != captions:
                raise InputError(f"{vectors} has {theirs} rows, but {table} has {captions}")
            self.count += captions

    def __iter__(self) -> Iterator[tuple[str, Floats]]:
        for vectors, table in self._pairs:
            rows = (row.astype(np.float32) for row in _vectors(vectors))
            yield from zip(self._captions(table), rows, strict=True)

    def _captions(self, path: Path) -> Iterator[str]:
        try:
            with path.open("rb") as file:
                yield from read_parquet(file, self._column)
        except (OSError, InputError) as error:
            raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def _vectors(path: Path) -> NDArray[Any]:
    try:
        vectors = np.asarray(np.lib.format.open_memmap(path, "r"))
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: this cannot be read as an array ({error})") from None
    if vectors.ndim != 2 or vectors.dtype.kind != "f":
        raise InputError(f"{path}: expected rows of floats, not {vectors.dtype} {vectors.shape}")
    return vectors
