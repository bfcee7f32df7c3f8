"""The index behind a search, on random vectors."""

from datetime import timedelta

import numpy as np
import pytest

from tests.support.servers import on_sqlite
from tests.support.staging import detections, stage
from tests.support.watching import MONDAY, arrive_all
from whatsit.domain.arrays import unit
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Box
from whatsit.domain.things import Thing
from whatsit.services.deletion import delete, plan_deletion
from whatsit.services.search import index
from whatsit.services.search.nearest import NearestFrames
from whatsit.storage.columns import HALF, unpack, unpack_directions
from whatsit.storage.frames import embeddings
from whatsit.vision.retrieval import faiss_search, numpy_search
from whatsit.vision.retrieval import index as indexes
from whatsit.vision.retrieval.sketch import sketch_of

DIMENSION = 48
QUERY = unit(np.random.default_rng(0).normal(size=DIMENSION))
FOXES = "SELECT frame_id FROM observations WHERE label = 'fox'"


@pytest.fixture(autouse=True)
def _small_blocks(monkeypatch, deployment, query):
    sizes = {"MIN_BLOCK": 50, "MAX_BLOCK": 200, "MAX_CHANGES": 5, "SHAPE": (24, 2)}
    for name, size in sizes.items():
        monkeypatch.setattr(index, name, size)
    monkeypatch.setattr(embeddings, "FRAMES_AT_ONCE", 8)
    query("UPDATE deployment SET encoder = 'none'")


def fill(deployment, source, frames, things=3, around=0):
    """Each frame's things have confidences from 0 upwards."""
    ids = arrive_all(deployment, source, range(frames))
    noise = np.random.default_rng(ids).normal(size=(frames * (1 + things), DIMENSION))
    vectors = unit(around + noise)
    boxes = [(i, Thing("box", n / things, Box(0, 0, 1, 1))) for i in ids for n in range(things)]
    found = detections(boxes, vectors[frames:])
    stage(deployment, dict.fromkeys(ids, "yard"), vectors[:frames], things=found)
    return ids


def build(deployment):
    while index.index_step(deployment):
        pass


def scanner(deployment, max_bytes=2**30):
    nearest = NearestFrames("none", max_bytes)

    def scan(k=10, shortlist=60, **filters):
        with deployment.database.read() as db:
            found = nearest.find(db, QUERY, Filters(**filters), max(k, shortlist))
        return [(frame_id, match.thing_id) for frame_id, match in found.items()][:k]

    return scan


def by_brute_force(query, where="1 = 1", k=10):
    frames = "SELECT frame_id, embedding FROM results"
    frames = f"SELECT frame_id, embedding FROM observations JOIN ({frames}) r USING (frame_id)"
    things = "SELECT frame_id, id, vector FROM stored_things JOIN thing_vectors ON id = thing_id"
    rows = [(f, None, unpack(x, HALF)) for f, x in query(f"{frames} WHERE {where}") if x]
    rows += [(f, t, unpack_directions([x])[0]) for f, t, x in query(f"{things} WHERE {where}")]
    best = {}
    for frame_id, thing_id, _ in sorted(rows, key=lambda row: -row[2] @ QUERY):
        best.setdefault(frame_id, thing_id)
    return list(best.items())[:k]


@pytest.mark.parametrize("scan_of", [faiss_search.scan_of, numpy_search.scan_of])
def test_it_finds_the_nearest_whatever_is_indexed_filtered_or_changed(
    deployment, query, whatsit, monkeypatch, scan_of
):
    monkeypatch.setattr(indexes, "scan_of", scan_of)
    scans = [scanner(deployment, max_bytes) for max_bytes in (0, 2**30)]
    later = MONDAY + timedelta(hours=1)

    def check():
        for _ in ("as it is", "indexed"):
            for scan in scans:
                assert scan(source="yard") == by_brute_force(query, "source = 'yard'")
                assert scan(min_confidence=0.62) == by_brute_force(query, "confidence >= 0.62")
                assert scan(label="fox") == by_brute_force(query, f"frame_id IN ({FOXES})")
                assert scan(since=later) == by_brute_force(query, f"frame_id IN ({shifted})")
                assert scan() == by_brute_force(query)
                assert scan(k=999) == by_brute_force(query, k=999)
            build(deployment)

    gate, yard, shifted = fill(deployment, "gate", 60), fill(deployment, "yard", 40), "0"
    check()
    assert len(query("SELECT id FROM index_blocks")) > 1
    assert whatsit("labels", "correct", gate[3], "fox").status == 0
    assert whatsit("sources", "shift", "yard", "2026-01-01T00:00", "2026-01-01T02:00").status == 0
    shifted = ", ".join(map(str, yard))
    fill(deployment, "gate", 5)
    check()
    assert scans[1](label="fox")
    assert query("SELECT frame_id FROM changed_frames") == [(gate[3],)]  # Too few to build for.


@on_sqlite
def test_an_indexed_search_reads_only_its_shortlist_and_what_is_new(deployment, monkeypatch):
    read, rows, scan = embeddings._read, [], scanner(deployment)

    def counted(*arguments):
        for each in read(*arguments):
            rows.extend(each.keys)
            yield each

    fill(deployment, "gate", 100)
    build(deployment)
    fill(deployment, "gate", 2)
    monkeypatch.setattr(embeddings, "_read", counted)
    assert len(scan(5, shortlist=20)) == 5
    assert len(rows) == 20 + 2 * 4


@on_sqlite
def test_one_cameras_repeats_crowd_out_nothing_else(deployment):
    other = np.random.default_rng(1).normal(size=DIMENSION)
    fill(deployment, "gate", 150, things=0, around=100 * QUERY)
    wanted = [*fill(deployment, "gate", 1, 0, 40 * QUERY + 6 * other)]
    wanted += fill(deployment, "yard", 1, 0, 10 * QUERY)
    for _ in ("as it is", "indexed"):
        with deployment.database.read() as db:
            found = NearestFrames("none").find(db, QUERY, Filters(), 30)
        assert {*wanted} < found.keys()
        assert len(found) <= 60
        build(deployment)


@on_sqlite
def test_a_scene_that_began_before_the_period_is_not_crowded_out(deployment):
    other = np.random.default_rng(1).normal(size=DIMENSION)
    fill(deployment, "gate", 150, things=0, around=100 * QUERY)
    _, first, *_ = fill(deployment, "yard", 5, 0, 100 * QUERY + 9 * other)
    build(deployment)
    with deployment.database.read() as db:
        since = Filters(since=MONDAY + timedelta(seconds=0.5))
        assert first in NearestFrames("none").find(db, QUERY, since, 30)


@pytest.mark.parametrize("scan_of", [faiss_search.scan_of, numpy_search.scan_of])
@on_sqlite
def test_the_farthest_rows_of_a_sketch_are_found_too(monkeypatch, scan_of):
    monkeypatch.setattr(indexes, "scan_of", scan_of)
    is_far = np.arange(100) % 2 == 1
    sketch = indexes.SketchIndex(sketch_of(np.where(is_far[:, None], -QUERY, QUERY), (24, 2)))
    cosines, rows = sketch.search(QUERY, 999, is_far)
    assert sorted(rows) == np.flatnonzero(is_far).tolist()
    assert cosines == pytest.approx(-1, abs=0.02)


@on_sqlite
def test_small_blocks_are_merged_and_a_deleted_frame_leaves_no_trace(deployment, query):
    for _ in range(3):
        ids = fill(deployment, "gate", 15)
        build(deployment)
    assert query("SELECT vectors FROM index_blocks") == [(180,)]
    delete(deployment, plan_deletion(deployment.database, Filters(), ids[:1]))
    assert query("SELECT data FROM index_blocks") == [(None,)]
    assert scanner(deployment)(999) == by_brute_force(query, k=999)
    query("DELETE FROM jobs")
    index.keep_indexed(deployment)
    assert query("SELECT vectors FROM index_blocks") == [(176,)]


@on_sqlite
def test_a_frame_that_is_finished_after_its_block_is_found(deployment):
    (late,) = arrive_all(deployment, "yard", [0])
    fill(deployment, "gate", 20)
    build(deployment)
    stage(deployment, {late: "yard"}, QUERY[None])
    assert scanner(deployment)(1) == [(late, None)]
