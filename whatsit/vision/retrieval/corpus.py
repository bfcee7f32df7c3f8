"""The corpus in memory: an index for each segment, searched as one."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from whatsit.domain.arrays import Floats, Ints
from whatsit.language.entry import Entry
from whatsit.vision.cores import on_few_cores

SHORTLIST = 600  # Of the compressed indexes' hits, how many are ranked by their whole vectors.
MAX_SCANNED_HITS = 7_500  # From all of them together. A scan slows with the hits that it keeps.
Hits = tuple[Floats, Ints]  # The cosines and the rows, each (B, K).
Search = Callable[[Floats, int], Hits]  # It takes queries (B, D), and a K that it can fill.


class Index(Protocol):
    """One segment, ready to be searched."""

    rows: dict[str, int]  # Of the labels' vectors.
    given_names: list[str]
    is_rough: bool

    def search(self, queries: Floats, k: int) -> Hits | Future[Hits]:
        """Find the `k` nearest captions. A long scan is only begun."""

    def entry(self, row: int) -> Entry: ...

    def vectors(self, rows: Sequence[int]) -> Floats: ...


@dataclass(frozen=True)
class Retrieved:
    """The K captions nearest to one image, the nearest first."""

    entries: list[Entry]
    vectors: Floats  # (K, D)


class Corpus:
    def __init__(self, indexes: Sequence[Index], version: int = 1) -> None:
        self.indexes, self.version = indexes, version
        self.given_names = {name for index in indexes for name in index.given_names}
        self._rough_count = sum(index.is_rough for index in indexes)

    def __contains__(self, label: str) -> bool:
        return any(label in index.rows for index in self.indexes)

    def retrieve(self, queries: Floats, k: int) -> list[Retrieved]:
        """Find the nearest captions to each of `queries` (B, D). This is CaSED's Eq. 2."""
        with on_few_cores() if self._rough_count else nullcontext():  # The scans need the cores.
            return self._retrieve(queries, k)

    def label_vectors(self, labels: Sequence[str]) -> Floats:
        tables = list(enumerate(index.rows for index in self.indexes))
        places = [next((i, rows[label]) for i, rows in tables if label in rows) for label in labels]
        return self._vectors(*np.array(places, np.int64).reshape(-1, 2).T)

    def _retrieve(self, queries: Floats, k: int) -> list[Retrieved]:
        wanted = share = k
        if self._rough_count:
            wanted += SHORTLIST
            share = min(wanted, max(4 * k, MAX_SCANNED_HITS // self._rough_count))
        begun = [index.search(queries, share if index.is_rough else k) for index in self.indexes]
        found = [hits.result() if isinstance(hits, Future) else hits for hits in begun]
        cosines, rows = (np.concatenate(arrays, axis=1) for arrays in zip(*found, strict=True))
        owners = np.repeat(np.arange(len(found)), [hits.shape[1] for _, hits in found])
        shortlists = np.argsort(-cosines, kind="stable")[:, :wanted]
        return [
            self._rank(query, owners[best], row[best], k)
            for query, row, best in zip(queries, rows, shortlists, strict=True)
        ]

    def _rank(self, query: Floats, owners: Ints, rows: Ints, k: int) -> Retrieved:
        vectors = self._vectors(owners, rows)
        best = np.argsort(-(vectors @ query), kind="stable")[:k]
        return Retrieved([self.indexes[owners[i]].entry(rows[i]) for i in best], vectors[best])

    def _vectors(self, owners: Ints, rows: Ints) -> Floats:
        """Read each index's rows together, and put them back in the order asked for."""
        parts = [self.indexes[i].vectors(rows[owners == i].tolist()) for i in np.union1d(owners, 0)]
        return np.concatenate(parts)[np.argsort(np.argsort(owners, kind="stable"))]
