"""Encoder results kept on disk, so that long jobs resume and repeats are free."""

import hashlib
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from whatsit.domain.arrays import Floats
from whatsit.system.progress import batched_with_progress
from whatsit.vision.encoders.encoder import Encoder

Arrays = dict[str, NDArray[Any]]


class ArrayCache:
    """Named arrays by key, in one SQLite file that several processes may share."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._path = path

    def fetch(
        self, keys: Sequence[bytes], compute: Callable[[list[int]], Sequence[Arrays]]
    ) -> list[Arrays]:
        """Return each key's arrays. `compute` is given the positions of those not yet cached."""
        digests = [hashlib.sha256(key).digest() for key in keys]
        with closing(sqlite3.connect(self._path, timeout=60)) as db, db:
            db.execute("CREATE TABLE IF NOT EXISTS arrays (key BLOB PRIMARY KEY, value BLOB)")
            lookup = "SELECT value FROM arrays WHERE key = ?"
            rows = [db.execute(lookup, (digest,)).fetchone() for digest in digests]
            if missing := [i for i, row in enumerate(rows) if row is None]:
                for i, arrays in zip(missing, compute(missing), strict=True):
                    # safetensors takes no notice of strides.
                    packed = {name: np.ascontiguousarray(a) for name, a in arrays.items()}
                    rows[i] = (safetensors.numpy.save(packed),)
                    db.execute("REPLACE INTO arrays VALUES (?, ?)", (digests[i], *rows[i]))
        return [safetensors.numpy.load(value) for (value,) in rows]


def embed_texts_cached(encoder: Encoder, folder: Path, texts: Sequence[str]) -> Floats:
    """`Encoder.embed_texts` for a long job: it shows progress, and is remembered in `folder`."""

    def embed(batch: list[str], wanted: list[int]) -> list[Arrays]:
        return [{"vector": v} for v in encoder.embed_texts([batch[i] for i in wanted])]

    cache = ArrayCache(folder / encoder.identity / "texts.sqlite")
    rows: list[Arrays] = []
    for batch in batched_with_progress(texts, 256, "Embedding text"):
        rows += cache.fetch([text.encode() for text in batch], partial(embed, batch))
    return np.stack([row["vector"] for row in rows])
