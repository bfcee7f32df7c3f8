"""The stored frames that are nearest to a vector.

FAISS makes a shortlist from the index. That and the frames which the index lacks are read from the
database, which checks the filters, and are ranked by their whole vectors. Repeats have a shortlist
of their own, so however many they are, they crowd out nothing else.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa

from whatsit.domain.arrays import Bools, Floats, Ints
from whatsit.domain.filters import Filters
from whatsit.services.search.index import parts_of
from whatsit.storage.frames import embeddings, search_index
from whatsit.storage.frames.embeddings import FRAMES_AT_ONCE, KEY, Embeddings, Keys
from whatsit.storage.frames.search_index import StoredBlock
from whatsit.system.progress import batched
from whatsit.vision.cores import across_cores
from whatsit.vision.retrieval.index import SketchIndex
from whatsit.vision.retrieval.repeats import are_repeats

MAX_BYTES = 800 * 10**6  # Of the index that is kept between searches: 10 million vectors.
BLOCKS_AT_ONCE = 8
SHORTLISTED = 1 / 2500  # Of the index, at least. The more there are, the closer the nearest lie.


class Match(NamedTuple):
    cosine: float
    thing_id: int | None
    vector: Floats


class _Part(NamedTuple):
    keys: Keys
    sketch: SketchIndex
    is_repeats: bool


class _Shortlist:
    def __init__(self, size: int) -> None:
        self._size, self._scores, self.keys = size, np.zeros(0, np.float32), np.zeros(0, KEY)

    def offer(self, keys: Keys, scores: Floats) -> None:
        is_good = scores > (self._scores.min() if len(self.keys) == self._size else -np.inf)
        if is_good.any():
            scores = np.concatenate([self._scores, scores[is_good]])
            best = np.argsort(-scores, kind="stable")[: self._size]
            self._scores = scores[best]
            self.keys = np.concatenate([self.keys, keys[is_good]]).take(best)


class NearestFrames:
    """Only one thread may use it at a time."""

    def __init__(self, encoder: str, max_bytes: int = MAX_BYTES) -> None:
        self._encoder, self._max_bytes = encoder, max_bytes
        self._kept: dict[int, tuple[int, list[_Part]]] = {}  # Each block's bytes and parts.

    def find(self, db: sa.Connection, query: Floats, filters: Filters, k: int) -> dict[int, Match]:
        """Return frames by their ids, the nearest first: about `k`, and as many repeats."""
        blocks, changed = search_index.read_blocks(db), search_index.changed_ids(db)
        # What these repeat is outside the period, so in it they repeat nothing.
        changed = sorted({*changed, *embeddings.first_in_period(db, filters)})
        wide = max(k, round(SHORTLISTED * sum(each.vectors for each in blocks)))
        lists, lacking = (_Shortlist(wide), _Shortlist(k)), list[StoredBlock]()
        passes, stale = embeddings.key_filter(db, filters), np.array(changed, np.int64)
        self._kept = {x.id: self._kept[x.id] for x in blocks if x.id in self._kept}
        for some in batched(blocks, BLOCKS_AT_ONCE):
            opened = {each: self._open(db, each) for each in some}
            lacking += [each for each, parts in opened.items() if parts is None]
            parts = [part for each in opened.values() for part in each or ()]
            inside = stale[(stale > some[0].after) & (stale <= some[-1].last)]
            for part, found in zip(parts, _scan(parts, query, passes, inside, k), strict=True):
                lists[part.is_repeats].offer(*found)

        for keys, vectors in self._unindexed(db, filters, blocks, lacking, changed):
            is_repeat, cosines = are_repeats(vectors, keys["source"]), vectors @ query
            for shortlist, rows in zip(lists, (~is_repeat, is_repeat), strict=True):
                shortlist.offer(keys[rows], cosines[rows])
        read = (embeddings.with_keys(db, self._encoder, filters, each.keys) for each in lists)
        best: dict[int, Match] = {}
        for frame_id, match in sorted(
            (pair for each in read for pair in _nearest(each, query, k)), key=lambda x: -x[1].cosine
        ):
            best.setdefault(frame_id, match)
        return best

    def among(
        self, db: sa.Connection, query: Floats, filters: Filters, things: Mapping[int, int | None]
    ) -> dict[int, Match]:
        """Take frames with a thing of each. One whose vector was thinned away still counts."""
        passing = embeddings.passing(db, filters, things) if things else []
        matches = {i: Match(0, things[i], np.zeros_like(query)) for i in passing}
        for keys, vectors in embeddings.of_frames(db, self._encoder, filters, passing):
            for (frame_id, thing_id, *_), vector in zip(keys.tolist(), vectors, strict=True):
                if thing_id in (0, things[frame_id]):
                    matches[frame_id] = Match(float(vector @ query), things[frame_id], vector)
        return dict(sorted(matches.items(), key=lambda pair: -pair[1].cosine))

    def _open(self, db: sa.Connection, block: StoredBlock) -> list[_Part] | None:
        """Return None for one that is not built, or has just been replaced."""
        if block.id in self._kept:
            return self._kept[block.id][1]
        is_built = block.encoder == self._encoder
        if not (is_built and (data := search_index.read_block(db, block.id))):
            return [] if is_built and not block.vectors else None
        halves = zip(parts_of(data), (False, True), strict=True)
        parts = [_Part(keys, SketchIndex(own), x) for (keys, own), x in halves if len(keys)]
        if len(data) + sum(size for size, _ in self._kept.values()) <= self._max_bytes:
            self._kept[block.id] = len(data), parts
        return parts

    def _unindexed(
        self,
        db: sa.Connection,
        filters: Filters,
        blocks: Sequence[StoredBlock],
        lacking: Sequence[StoredBlock],
        changed: Sequence[int],
    ) -> Iterator[Embeddings]:
        spans = [*((x.after, x.last) for x in lacking), (blocks[-1].last if blocks else 0, None)]
        pages = [embeddings.finished_frames(db, *span) for span in spans]
        for each in (batched(changed, FRAMES_AT_ONCE), *pages):
            for ids in each:
                yield from embeddings.of_frames(db, self._encoder, filters, ids)


def _scan(
    parts: Sequence[_Part], query: Floats, passes: Callable[[Keys], Bools], stale: Ints, k: int
) -> list[tuple[Keys, Floats]]:
    def scan(part: _Part) -> tuple[Keys, Floats]:
        among = passes(part.keys)
        if len(stale):
            among &= np.isin(part.keys["frame_id"], stale, invert=True)
        scores, rows = part.sketch.search(query, k, among)
        return part.keys[rows], scores

    return across_cores(scan, parts)


def _nearest(found: Iterator[Embeddings], query: Floats, k: int) -> list[tuple[int, Match]]:
    if not (parts := [*found]):
        return []
    keys, vectors = map(np.concatenate, zip(*parts, strict=True))
    cosines = vectors @ query
    rows = np.argsort(-cosines, kind="stable")[:k]
    return [
        (frame_id, Match(cosine, thing_id or None, vector))
        for (frame_id, thing_id, *_), cosine, vector in zip(
            keys[rows].tolist(), cosines[rows].tolist(), vectors[rows], strict=True
        )
    ]
