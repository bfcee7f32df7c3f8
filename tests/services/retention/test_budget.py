"""Live data within one budget: what goes first, and what never does."""

import io
import json
import random
import shutil
from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.support.scenes import Figure, crowd, film, settle, together, walk
from tests.support.servers import on_sqlite
from tests.support.watching import accept_one, finish, keep, stub
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Frame, Priority
from whatsit.domain.settings import Settings
from whatsit.domain.shapes import Line
from whatsit.services.corrections import correct, correct_thing
from whatsit.services.edit_history import undo
from whatsit.services.intake import retry
from whatsit.services.retention.budget import DEFAULT_BYTES, Room, due_cuts
from whatsit.services.sources import shift_clock
from whatsit.services.things.coco import export_coco
from whatsit.services.tracks.shapes import set_shape
from whatsit.storage.frames.thinning import thin_frames
from whatsit.storage.usage import Tier, Usage, live_only, read_usage

GB = 10**9
PLENTY = Room(1000 * GB, 1000 * GB, is_one_disk=True)
CAMERA = {"has_motion_box": True, "image_bytes": 20_000}  # As a stream's change gate passes them.
COUNTS = (
    "SELECT track_id, label, frames, first_seen, last_seen FROM tracks ORDER BY 1",
    "SELECT * FROM crossings ORDER BY 1",
    "SELECT source, label, frames FROM sightings ORDER BY 1, 2",
    "SELECT * FROM last_seen ORDER BY 1, 2",
)
PICTURED = "SELECT id FROM frames JOIN images ON digest = image ORDER BY id"


def held(deployment):
    with deployment.database.read() as db:
        return live_only(read_usage(db))


@pytest.fixture
def street(deployment):
    """120 busy frames. A fox is in only one of the first."""
    set_shape(deployment.database, Line(source="gate", name="mid", points=[(0.5, 0), (0.5, 1)]))
    film(deployment, together(crowd(0, 60), {1.5: [Figure("fox", 0.9, 0.15)]}), **CAMERA)
    keep(deployment)
    return deployment


def test_history_is_thinned_before_it_is_dropped_and_counts_go_last(street, query):
    counts, observations = [*map(query, COUNTS)], query("SELECT * FROM observations ORDER BY 1")
    things, whole = query("SELECT * FROM things ORDER BY 1"), held(street).total()
    assert all(counts)

    keep(street, gb=0.3 * whole / GB)
    assert 0.25 * whole < held(street).total() <= 0.3 * whole
    assert query("SELECT * FROM observations ORDER BY 1") == observations
    assert set(query("SELECT * FROM things")) < set(things)
    at_five_seconds = [row for row in things if row[1] == 11]
    assert query("SELECT * FROM things WHERE frame_id = 11 ORDER BY 1") == at_five_seconds
    assert query(PICTURED)[-12:] == [(i,) for i in range(109, 121)]
    unseen = "SELECT * FROM tracks LEFT JOIN thing_vectors ON thing_id = best_thing_id"
    assert query(f"{unseen} WHERE vector IS NULL") == []
    assert [*map(query, COUNTS)] == counts

    keep(street, gb=0.04 * whole / GB)
    assert held(street).total() <= 0.04 * whole
    assert 0 < len(query("SELECT * FROM observations")) < 60
    assert [*map(query, COUNTS)] == counts

    keep(street, gb=1 / GB)
    assert not held(street)
    for table in ("frames", "tracks", "crossings", "sightings", "images", "live_frames"):
        assert query(f"SELECT * FROM {table}") == [], table
    assert not list(street.settings.home.glob("store/images/*/*"))


@on_sqlite
def test_imports_corrections_and_quiet_sources_are_spared(deployment, query):
    film(deployment, walk(-900), "gate", priority=Priority.BACKFILL, image_bytes=20_000)
    film(deployment, walk(seconds=2), "shed", **CAMERA)
    spared = "SELECT * FROM things JOIN frames f ON f.id = frame_id JOIN images ON digest = image "
    spared += "JOIN thing_vectors USING (thing_id) WHERE f.id <= 23 ORDER BY 1"
    film(deployment, crowd(0, 30), **CAMERA)
    correct_thing(deployment.database, 24, "Ada")
    before = [row[:13] for row in query(spared)]
    assert len(before) > 23
    keep(deployment, gb=300_000 / GB)
    assert [row[:13] for row in query(spared)] == before
    assert len(query("SELECT * FROM observations WHERE frame_id > 23")) < 59

    keep(deployment, gb=1 / GB)
    assert query(PICTURED) == [(i,) for i in (*range(1, 18), 23)]
    assert query("SELECT label FROM tracks WHERE frames = 17") == [("person",)]


@on_sqlite
def test_a_thinned_thing_can_be_corrected_and_its_track_keeps_its_span(street, query):
    keep(street, gb=0.3 * held(street).total() / GB)
    assert query("SELECT * FROM thing_vectors WHERE thing_id = 2") == []
    before = query(COUNTS[0])
    correct_thing(street.database, 2, "Ada")
    assert query(COUNTS[0]) == [(i, "Ada" if i == 2 else label, *x) for i, label, *x in before]
    undo(street.database)
    assert query(COUNTS[0]) == before


@on_sqlite
def test_best_pictures_never_crowd_out_the_newest_under_a_limit_on_images(deployment, query):
    for start in range(0, 600, 20):
        film(deployment, walk(start, seconds=1, since=0.4, until=0.5), **CAMERA)
        keep(deployment, images_gb=16 * 20_000 / GB)
    kept = [frame_id for (frame_id,) in query(PICTURED)]
    assert (kept[-12:], len(kept)) == ([*range(79, 91)], 16)
    best = query("SELECT frame_id FROM tracks JOIN things ON thing_id = best_thing_id")
    assert {*kept[:4]} <= {frame_id for (frame_id,) in best}


def test_live_data_gives_way_on_a_low_disk_but_not_in_vain(street, query, monkeypatch):
    def used():
        if street.database.file:
            street.database.file.empty_log()
        return size_of(street.settings.home)

    def size_of(home):
        return sum(path.stat().st_size for path in (*home.glob("*.db"), *home.glob("store/*/*/*")))

    counts, whole, capacity = [*map(query, COUNTS)], held(street).total(), used()
    disk = shutil.disk_usage("/")
    monkeypatch.setattr(
        shutil, "disk_usage", lambda _: disk._replace(free=capacity - size_of(street.settings.home))
    )
    for _ in range(4):  # Deleted rows may leave the disk as full as it was.
        keep(street)
        assert capacity - used() >= 0.2 * 120 * 20_000
    assert held(street).total() > 0.6 * whole
    assert len(query("SELECT * FROM observations")) == 120
    assert [*map(query, COUNTS)] == counts


@on_sqlite
def test_status_tells_what_rows_take_and_sqlite_gives_that_back(street, whatsit):
    def size():
        street.database.file.empty_log()
        return street.database.file.path.stat().st_size

    (status,) = whatsit("status", "--json").rows
    before, rows = size(), status["sources"][0]["live_bytes"] - status["image_bytes"]
    keep(street, gb=1 / GB)
    assert before - size() == pytest.approx(rows, rel=0.25)


@on_sqlite
def test_a_frame_that_is_tried_again_is_measured_again(street, query):
    query("UPDATE frames SET state = 'failed' WHERE id = 1")
    retry(street.database, None)
    keep(street, gb=1 / GB)
    assert query("SELECT frame_id, bytes FROM live_frames WHERE tier <> 8") == [(1, 0)]


@pytest.mark.parametrize(
    ("limit", "tier"), [({"keep_images_gb": 500}, Tier.IMAGES), ({"keep_frames": GB}, Tier.WHOLE)]
)
def test_the_default_budget_does_not_overrule_a_users_larger_limit(limit, tier):
    usage, disk = Usage({("gate", tier): 400 * GB}), PLENTY
    assert not any(due_cuts(usage, Settings(**limit), DEFAULT_BYTES, disk))
    assert next(due_cuts(usage, Settings(**limit, keep_gb=32), 32 * GB, disk)).tier is tier


@pytest.mark.parametrize("seed", range(20))
def test_no_source_loses_anything_while_it_holds_less_than_its_share(seed):
    chance, tiers = random.Random(seed), (Tier.IMAGES, Tier.BEST_IMAGES, Tier.WHOLE, Tier.COUNTS)
    usage = Usage({(s, t): int(10 ** chance.uniform(5, 10.5)) for s in "abcd" for t in tiers})
    budget = chance.uniform(0.05, 0.9) * usage.total()
    while cut := next(due_cuts(usage, Settings(), budget, PLENTY), None):
        assert sum(usage[cut.source, tier] for tier in tiers) > budget / 4
        usage[cut.source, cut.tier] -= cut.bytes
    assert usage.total() == pytest.approx(budget, rel=0.051)


def test_only_what_is_on_the_low_disk_gives_way():
    usage = Usage({("gate", Tier.IMAGES): 20 * GB, ("gate", Tier.WHOLE): 9 * GB})
    for room, tier in [
        (Room(1000 * GB, GB, False), Tier.WHOLE),
        (Room(GB, 1000 * GB, False), Tier.IMAGES),
    ]:
        assert [cut.tier for cut in due_cuts(usage, Settings(), DEFAULT_BYTES, room)] == [tier]


@on_sqlite
def test_thinned_history_loses_no_count_to_a_shift_and_is_not_exported_in_part(street, query):
    crossings, boxes = query(COUNTS[1]), query("SELECT frame_id, count(*) FROM things GROUP BY 1")
    keep(street, gb=0.6 * held(street).total() / GB)
    counts = export_coco(street, Filters(), file := io.StringIO(), None)
    exported = Counter(each["image_id"] for each in json.loads(file.getvalue())["annotations"])
    assert exported.items() < set(boxes)
    assert counts["thinned"] == 120 - len(exported)
    shift_clock(street.database, "gate", Filters(), timedelta(hours=1))
    assert len(query(COUNTS[1])) == len(crossings)


@on_sqlite
def test_a_frame_is_spared_while_it_is_corrected_or_once_it_comes_again_as_an_import(
    deployment, query
):
    again, corrected = (Frame("gate", stub(name.encode()), name) for name in ("again", "corrected"))
    accept_one(deployment, again), accept_one(deployment, corrected)
    finish(deployment, ["fox"] * 2), settle(deployment)
    accept_one(deployment, replace(again, priority=Priority.BACKFILL))
    correct(deployment.database, 2, "dog")
    keep(deployment, gb=1 / GB)
    assert query(PICTURED) == [(1,), (2,)]
    undo(deployment.database)
    keep(deployment, gb=1 / GB)
    assert query(PICTURED) == query("SELECT id FROM frames") == [(1,)]


def test_a_thing_that_stays_in_a_thinned_frame_keeps_its_parts(deployment, query):
    def scene(sure):
        wearer = Figure("person", 0.5, width=0.2, height=0.6, presence=sure)
        return [wearer, Figure("safety vest", 0.5, 0.45, "orange", 0.16, 0.2)]

    film(deployment, {n / 2: scene(0.99 if n == 2 else 0.9) for n in range(5)}, **CAMERA)
    with deployment.database.write() as db:
        thin_frames(db, [2, 3, 4])
    kept = "SELECT thing_id, part_of FROM things WHERE frame_id BETWEEN 2 AND 4 ORDER BY thing_id"
    assert query(kept) == [(5, None), (6, 5)]
