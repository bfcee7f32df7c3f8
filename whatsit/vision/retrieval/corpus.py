"""The corpus in memory: an index for each segment, searched as one.

Shapes: B queries, K hits for each, N names, and D the size of a vector.
"""

from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache, lru_cache, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar, runtime_checkable

import numpy as np
import torch
from torch import Tensor

from whatsit.domain.arrays import Floats, Ints, padded
from whatsit.language.entry import Entry
from whatsit.vision.cores import core_count, on_few_cores

P = ParamSpec("P")
T = TypeVar("T")

SHORTLIST = 600  # Of the compressed indexes' hits, how many are ranked by their whole vectors.
MAX_SCANNED_HITS = 7_500  # From all of them together. A scan slows with the hits that it keeps.
Hits = tuple[Floats, Ints]  # The cosines and the rows, each (B, K), in any order.
Search = Callable[[Floats, int], Hits]  # It takes queries (B, D), and a K that it can fill.


class Index(Protocol):
    """One segment, ready to be searched."""

    rows: dict[str, int]  # Of the labels' vectors.
    given_names: list[str]

    def search(self, queries: Floats, k: int) -> Hits: ...

    def entry(self, row: int) -> Entry: ...

    def vectors(self, rows: Ints) -> Tensor: ...


@runtime_checkable
class ApproximateIndex(Index, Protocol):
    """One whose search gives only estimates."""

    def cosines(self, query: Floats, rows: Ints) -> Floats: ...


@dataclass(frozen=True)
class Retrieved:
    """The K captions nearest to one image, the nearest first."""

    entries: list[Entry]
    vectors: Floats  # (K, D)


class Neighbours(NamedTuple):
    """The same for a batch, with the vectors on the device."""

    entries: list[list[Entry]]
    vectors: Tensor  # (B, K, D)


class Corpus:
    def __init__(self, indexes: Sequence[Index], version: int = 1) -> None:
        self.indexes, self.version = indexes, version
        self.given_names = {name for index in indexes for name in index.given_names}
        self._compressed = {
            i: each for i, each in enumerate(indexes) if isinstance(each, ApproximateIndex)
        }
        tables = [index.rows for index in indexes]
        self._place = lru_cache(2**16)(lambda label: _place(tables, label))
        self.derived: dict[Hashable, Any] = {}  # See `cached_on_corpus`.

    def __contains__(self, label: str) -> bool:
        return self._place(label) is not None

    def nearest(self, queries: Floats, k: int) -> Neighbours:
        """Find the nearest captions to each of `queries` (B, D). This is CaSED's Eq. 2."""
        with on_few_cores() if self._compressed else nullcontext():  # The scans need the cores.
            places = self._search(queries, k)
        rows, owners = np.divmod(places, len(self.indexes))
        readers = [index.entry for index in self.indexes]
        entries = [
            [readers[owner](row) for owner, row in zip(*each, strict=True)]
            for each in zip(owners.tolist(), rows.tolist(), strict=True)
        ]
        return Neighbours(entries, self._vectors(places))

    def retrieve(self, queries: Floats, k: int) -> list[Retrieved]:
        """As `nearest`, query by query and on the host."""
        entries, vectors = self.nearest(queries, k)
        return [*map(Retrieved, entries, vectors.cpu().numpy())]

    def label_table(self, labels: Sequence[Sequence[str]]) -> Tensor:
        """Return (B, N, D) on the device. Short rows are filled with a vector of no meaning."""
        return self._vectors(padded([[*map(self._place, own)] for own in labels], 0, np.int64))

    def label_vectors(self, labels: Sequence[str]) -> Floats:
        return self.label_table([labels])[0, : len(labels)].cpu().numpy()

    def _search(self, queries: Floats, k: int) -> Ints:
        """Return places (B, K). A place is a row times the number of indexes, plus the index's."""
        share = min(k + SHORTLIST, max(4 * k, MAX_SCANNED_HITS // max(1, len(self._compressed))))
        scans = {
            i: _scanners().submit(x.search, queries, share) for i, x in self._compressed.items()
        }
        exact = {i: x.search(queries, k) for i, x in enumerate(self.indexes) if i not in scans}
        found, rough = self._placed(exact), self._placed({i: x.result() for i, x in scans.items()})
        if rough:
            shortlists = _best(rough, k + SHORTLIST)
            found.append((np.stack([*map(self._cosines, queries, shortlists)]), shortlists))
        return _best(found, k)

    def _placed(self, by_index: dict[int, Hits]) -> list[Hits]:
        return [(cosines, rows * len(self.indexes) + i) for i, (cosines, rows) in by_index.items()]

    def _cosines(self, query: Floats, places: Ints) -> Floats:
        rows, owners = np.divmod(places, len(self.indexes))
        cosines = np.empty(len(places), np.float32)
        for i in np.unique(owners).tolist():
            cosines[owners == i] = self._compressed[i].cosines(query, rows[owners == i])
        return cosines

    def _vectors(self, places: Ints) -> Tensor:
        """Read each index's rows together, and put them back in the order asked for."""
        rows, owners = np.divmod(places.ravel(), len(self.indexes))
        vectors, *more = (self.indexes[i].vectors(rows[owners == i]) for i in np.unique(owners))
        if more:
            order = torch.from_numpy(np.argsort(np.argsort(owners, kind="stable")))
            vectors = torch.cat([vectors, *more])[order]
        return vectors.view(*places.shape, vectors.shape[1])


def cached_on_corpus(
    function: Callable[Concatenate[Corpus, P], T],
) -> Callable[Concatenate[Corpus, P], T]:
    """Keep results in the corpus. `lru_cache` would keep a replaced one, with its indexes."""

    @wraps(function)
    def cached(corpus: Corpus, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if (key := (function, args, *kwargs.items())) not in corpus.derived:
            corpus.derived[key] = function(corpus, *args, **kwargs)
        result: T = corpus.derived[key]
        return result

    return cached


@cache
def _scanners() -> ThreadPoolExecutor:
    """A core for each segment. FAISS would give one to each query, and a lone frame has one."""
    return ThreadPoolExecutor(core_count(), "scan")


def _place(tables: Sequence[dict[str, int]], label: str) -> int | None:
    found = (rows[label] * len(tables) + i for i, rows in enumerate(tables) if label in rows)
    return next(found, None)


def _best(found: Sequence[Hits], k: int) -> Ints:
    cosines, places = (np.concatenate(arrays, axis=1) for arrays in zip(*found, strict=True))
    return np.take_along_axis(places, np.argsort(-cosines, kind="stable")[:, :k], axis=1)
