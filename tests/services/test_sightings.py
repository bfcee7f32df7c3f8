import uuid
from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.properties import QUICK
from tests.support.sightings import Shot, expected_of, stored_for
from tests.support.watching import arrive_all, finish, see
from whatsit.domain.frames import EMPTY, Box, Priority
from whatsit.services.corrections import correct
from whatsit.services.label_edits import merge

DAY = 86_400
SIGHTINGS = "SELECT label, frames FROM sightings ORDER BY first_seen"


def watch(deployment, labels):
    return [see(deployment, label, second) for second, label in enumerate(labels)]


def test_a_parked_car_is_one_row(deployment, query):
    for minute in range(40):
        see(deployment, "car", 60 * minute)
    assert query(SIGHTINGS) == [("car", 40)]


def test_mondays_fox_and_fridays_are_two_until_the_gap_is_longer(deployment, query, whatsit):
    for second in (0, 5, 4 * DAY):
        see(deployment, "fox", second)
    assert query(SIGHTINGS) == [("fox", 2), ("fox", 1)]
    assert whatsit("sources", "set", "gate", "--gap", 5 * DAY).status == 0
    assert query(SIGHTINGS) == [("fox", 3)]


def test_a_stray_frame_is_ridden_over(deployment, query):
    watch(deployment, ["fox", "fox", "dog", "fox", "fox", None, "fox", "fox"])
    assert query(SIGHTINGS) == [("fox", 8)]


def test_a_frame_that_is_sure_is_no_stray(deployment, query):
    for second, label in enumerate(["loader", "forklift", "loader"]):
        see(deployment, label, second, confidence=0.98)
    assert query(SIGHTINGS) == [("loader", 1), ("forklift", 1), ("loader", 1)]


def test_each_of_some_unrelated_photos_is_found_under_its_own_label(deployment, query):
    dropped = {"priority": Priority.BACKFILL, "time_origin": "exif"}
    for label in ("zebra", "vase", "zebra"):
        see(deployment, label, **dropped)
    see(deployment, "kite", datetime.now(UTC) + timedelta(hours=9), **dropped)
    assert query(SIGHTINGS) == [("zebra", 1), ("vase", 1), ("zebra", 1), ("kite", 1)]


def test_one_boxed_frame_on_an_empty_road_is_a_visit(deployment, query):
    for second, label in enumerate(["road", "road", "car", "road", "road"]):
        see(deployment, label, second, box=Box(0, 0, 0.5, 0.5) if label == "car" else None)
    assert query(SIGHTINGS) == [("road", 2), ("car", 1), ("road", 2)]


def test_empty_frames_part_visits_and_are_none(deployment, query):
    watch(deployment, ["deer", EMPTY, EMPTY, "deer"])
    assert query(SIGHTINGS) == [("deer", 1), ("deer", 1)]


def test_a_late_frame_joins_two_sightings(deployment, query):
    see(deployment, "fox", 0), see(deployment, "fox", 500)
    assert query(SIGHTINGS) == [("fox", 1), ("fox", 1)]
    see(deployment, "fox", 250)
    assert query(SIGHTINGS) == [("fox", 3)]


def test_corrections_and_merges_regroup(deployment, query):
    ids = watch(deployment, ["fox"] * 5)
    correct(deployment.database, ids[2], "dog")
    assert query(SIGHTINGS) == [("fox", 2), ("dog", 1), ("fox", 2)]
    merge(deployment.database, ["dog"], "fox")
    assert query(SIGHTINGS) == [("fox", 5)]


LABELS = st.sampled_from(["fox"] * 4 + ["dog", "cat", None])
ARRIVALS = st.lists(st.tuples(st.integers(0, 30).map(lambda n: 100 * n), LABELS), max_size=6)


@settings(QUICK, max_examples=30)
@given(batches=st.lists(ARRIVALS, min_size=4, max_size=10), mistakes=st.sets(st.integers(0, 30)))
def test_any_order_of_arrival_gives_what_the_manual_says(deployment, query, batches, mistakes):
    source, frames = uuid.uuid4().hex, []
    for batch in filter(None, batches):
        ids = arrive_all(deployment, source, [second for second, _ in batch])
        assert finish(deployment, [label for _, label in batch]) == ids
        frames += [Shot(second, i, label) for i, (second, label) in zip(ids, batch, strict=True)]
    for n in sorted(mistakes & {*range(len(frames))})[:3]:
        correct(deployment.database, frames[n].id, "dog")
        frames[n] = frames[n]._replace(label="dog", is_corrected=True)
    assert stored_for(query, source) == expected_of(frames)
