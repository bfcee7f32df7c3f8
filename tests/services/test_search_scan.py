"""The scan behind a search, on random vectors."""

import tracemalloc
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.servers import on_sqlite
from tests.support.staging import detections, stage
from tests.support.watching import arrive_all
from whatsit.domain.arrays import unit
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Box
from whatsit.domain.things import Thing
from whatsit.services.search.frames import FrameSearch
from whatsit.storage.columns import HALF, unpack, unpack_directions
from whatsit.storage.frames import embeddings
from whatsit.storage.frames.results import Provenance, Result, write_results

DIMENSION = 768
QUERY = unit(np.random.default_rng(0).normal(size=DIMENSION))


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch):
    monkeypatch.setattr(embeddings, "BLOCK", 32)


def fill(deployment, source, frames, things=3):
    """Each frame's things have confidences from 0 upwards."""
    ids = arrive_all(deployment, source, range(frames))
    vectors = unit(np.random.default_rng(ids).normal(size=(frames * (1 + things), DIMENSION)))
    boxes = [(i, Thing("box", n / things, Box(0, 0, 1, 1))) for i in ids for n in range(things)]
    found = detections(boxes, vectors[frames:])
    stage(deployment, dict.fromkeys(ids, "yard"), vectors[:frames], things=found)


def scanner(deployment, max_bytes=2**30):
    search = FrameSearch(deployment.database, SimpleNamespace(identity="none"), None, max_bytes)

    def scan(k=10, **filters):
        with deployment.database.read() as db:
            found = search.nearest(db, QUERY, Filters(**filters), k)
        return [(frame_id, match.thing_id) for frame_id, match in found.items()]

    return scan


def by_brute_force(query, where="1 = 1", k=10):
    frames = "SELECT frame_id, embedding FROM results JOIN frames ON id = frame_id"
    things = "SELECT frame_id, id, vector FROM stored_things JOIN thing_vectors ON id = thing_id"
    rows = [(f, None, unpack(x, HALF)) for f, x in query(f"{frames} WHERE {where}") if x]
    rows += [(f, t, unpack_directions([x])[0]) for f, t, x in query(f"{things} WHERE {where}")]
    best = {}
    for frame_id, thing_id, _ in sorted(rows, key=lambda row: -row[2].astype(HALF) @ QUERY):
        best.setdefault(frame_id, thing_id)
    return list(best.items())[:k]


def test_it_is_exact_whatever_is_cached_filtered_thinned_or_embedded_again(deployment, query):
    fill(deployment, "gate", 40)
    fill(deployment, "yard", 40)
    scans = [scanner(deployment, max_bytes) for max_bytes in (0, 200_000, 2**30)]

    def check():
        for scan in scans:
            assert scan(source="yard") == by_brute_force(query, "source = 'yard'")
            assert scan(min_confidence=0.62) == by_brute_force(query, "confidence >= 0.62")
            assert scan() == by_brute_force(query)
            assert scan(k=999) == by_brute_force(query, k=999)

    check()
    query("UPDATE results SET embedding = '', embedded_by = '' WHERE frame_id < 50")
    query("DELETE FROM thing_vectors WHERE thing_id < 150 AND thing_id % 7 > 0")
    query("DELETE FROM stored_things WHERE id < 150 AND id % 2 > 0")
    fill(deployment, "gate", 5)
    check()
    with deployment.database.write() as db:
        again = Result(70, "yard", "yard", "yard", 0.6, None, QUERY, None, False, [])
        write_results(db, [again], Provenance("none", None, 0), lambda _: [])
    assert scans[-1](k=1) == [(70, None)]


@on_sqlite
def test_only_vectors_that_pass_are_read_and_only_once(deployment, monkeypatch):
    read, asked, scan = embeddings.read_vectors, [], scanner(deployment)
    monkeypatch.setattr(embeddings, "read_vectors", lambda *x: asked.extend(x[-1]) or read(*x))
    fill(deployment, "gate", 40)
    fill(deployment, "yard", 5)
    scan(source="yard")
    assert len(asked) == 5 * 4
    scan()
    fill(deployment, "yard", 1)
    scan(), scan(source="gate")
    assert len(asked) == 46 * 4


@on_sqlite
def test_memory_does_not_grow_with_history(deployment):
    def peak(max_bytes):
        tracemalloc.start()
        try:
            scanner(deployment, max_bytes)()
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    fill(deployment, "gate", 20, things=49)  # 1.5 MB of vectors.
    small = peak(500_000)
    fill(deployment, "yard", 80, things=49)  # 6 MB more.
    assert peak(500_000) < small + 1e6 < peak(2**30) / 2
