import random
import time
from datetime import timedelta

import pytest

from tests.support.scenes import (
    ELSEWHERE,
    Camera,
    car,
    finish,
    person,
    send,
    settle,
    together,
    walk,
)
from tests.support.servers import on_sqlite
from whatsit.domain.events import Watch
from whatsit.domain.frames import Box, Priority
from whatsit.domain.reports import Report
from whatsit.domain.shapes import Line, Zone
from whatsit.scene import event_state
from whatsit.services.sources import record_report
from whatsit.services.tracks.shapes import remove_shape, set_shape
from whatsit.storage.events.outbox import read_events
from whatsit.storage.events.receivers import register

pytestmark = on_sqlite

BAY = Zone(
    source="gate", name="bay", points=[(0.6, 0.5), (0.9, 0.5), (0.9, 1), (0.6, 1)], loiter=30
)
STEP, PATH = Box(0.1, 0.6, 0.3, 0.9), Box(0.5, 0.1, 0.9, 0.9)


@pytest.fixture
def camera(deployment):
    return Camera(deployment)


@pytest.fixture
def watching(deployment):
    """Register a watch, and return a function that gives some fields of each of its events."""

    def watch(**fields):
        with deployment.database.write() as db:
            register(db, str(fields), wanted := Watch(**{"patience": 0} | fields))

        def told(*names):
            with deployment.database.read() as db:
                events = filter(wanted.wants, read_events(db, str(fields), 0, 1000)[0])
            return [(each.event, *(getattr(each, name) for name in names)) for each in events]

        return told

    return watch


def wake(deployment, query, heard_s=0):
    """Let the timers run, as if the gate had been heard from this long after the last frame."""
    query(f"UPDATE source_states SET last_frame_at = datetime(last_frame_at, '-{heard_s} seconds')")
    query("UPDATE live_states SET wakes_at = '2026-01-01 00:00:00'")
    settle(deployment)


def test_a_car_rings_once_whatever_it_is_called(camera, watching):
    by_kind, by_name = watching(kind=["person", "vehicle"]), watching()
    for n, name in enumerate(["car", "car", "police car", "taxi", "taxi", "taxi", "taxi"]):
        camera.show(car(0.2 + n / 20, name), subject=name)
    assert by_name("label") == [("appeared", "car")]
    camera.show(frames=2)
    assert [event for event, label in by_name("label") if label != "yard"] == ["appeared", "left"]
    assert by_name("label")[-1] == ("left", "car")
    assert by_kind("kind", "count") == [("appeared", "vehicle", 1), ("left", "vehicle", 0)]


def test_left_means_that_nobody_is_left(camera, watching):
    told = watching(kind="person")
    camera.show()
    camera.play(together(walk(seconds=4), walk(0, 9, 2, 0.9, 0.1, colour="red", y=0.95)))
    assert told("count", "label", "caption") == [("appeared", 2, "person", "a yard")]
    camera.show(frames=2)
    assert told() == [("appeared",), ("left",)]


def test_a_flicker_neither_appears_nor_leaves(camera, watching):
    told = watching(kind="person", patience=60)
    camera.show(), camera.show(person(0.5)), camera.show(frames=3)
    assert told() == []
    camera.show(person(0.5), frames=2), camera.show(frames=5), camera.show(person(0.5))
    assert told() == [("appeared",)]


def test_a_thing_leaves_when_patience_is_over_though_no_frame_comes(deployment, camera, watching):
    told = watching(kind="person", patience=0.5)
    camera.show(person(0.5), frames=2), camera.show(frames=2)
    time.sleep(0.6)
    settle(deployment)
    assert told() == [("appeared",), ("left",)]


def test_a_parked_car_has_not_left_while_people_hide_it(camera, watching):
    told = watching(kind="vehicle")
    camera.show(car(), frames=8, step=2)
    camera.show(person(0.5, width=0.25, height=0.5), frames=8, step=2)
    assert told() == [("appeared",)]
    camera.show(frames=2)
    assert told() == [("appeared",), ("left",)]


def test_a_lone_photo_rings_at_once(camera, watching):
    told = watching(kind="animal")
    camera.show(), camera.show(car(label="fox"), car(0.2, "fox"), step=60, ground=ELSEWHERE)
    assert told("label", "kind", "count") == [("appeared", "fox", "animal", 2)]


def test_with_things_off_a_parcel_left_overnight_alerts_once(camera, watching):
    told = watching(label="parcel")
    for subject, box in [("parcel", STEP), ("person", PATH), ("brick", STEP), ("parcel", STEP)]:
        camera.show(frames=3, subject=subject, box=box, has_motion_box=True, ground=None)
    assert told("kind") == [("appeared", None)]
    camera.show(frames=2, subject="porch", ground=None)
    assert told() == [("appeared",), ("left",)]


def test_only_what_passes_the_filters_and_is_of_the_present_alerts(deployment, camera, watching):
    told = watching(kind="animal", label="Parcel", source="gate")
    Camera(deployment, "elsewhere").show(subject="fox")
    camera.show(subject="fox", priority=Priority.BACKFILL)
    finish(deployment, send(deployment, camera.start - timedelta(hours=1)), subject="fox")
    camera.show(car(label="fox", presence=0.2), step=60)
    camera.show(subject="car"), camera.show(subject="beagle"), camera.show(subject="parcel")
    assert told("label") == [("appeared", "beagle"), ("appeared", "parcel")]


def test_a_frame_that_finishes_long_after_later_ones_still_rings(
    deployment, camera, watching, query
):
    told, stuck = watching(kind="animal"), send(deployment, camera.clock)
    camera.show()
    query("UPDATE tracking_queue SET queued_at = '2026-01-01 00:00:00'")
    camera.show()
    finish(deployment, stuck, subject="fox")
    settle(deployment)
    assert told("frame_id") == [("appeared", stuck)]


@pytest.mark.parametrize("window", [4, 100])
def test_shuffled_frames_start_each_track_once(
    deployment, camera, watching, query, monkeypatch, window
):
    told, chance = watching(event="all"), random.Random(0)
    scene = together(walk(seconds=6), walk(4, 6, 2, 0.9, 0.1, colour="red", y=0.95))
    monkeypatch.setattr(event_state, "LATE_PAUSE", timedelta(minutes=1))
    for at in sorted(scene, key=lambda at: at + chance.uniform(0, window / 2)):
        finish(deployment, send(deployment, camera.start + timedelta(seconds=at)), *scene[at])
        settle(deployment)
    monkeypatch.setattr(event_state, "LATE_PAUSE", timedelta())
    wake(deployment, query, heard_s=30)
    camera.show(step=60, frames=2)
    events = [event for (event,) in told()]
    assert events.count("track_started") == events.count("track_ended") == 2


def test_events_go_on_once_a_clock_has_been_set_back(camera, watching, monkeypatch):
    told = watching(kind="person")
    camera.show(step=300)
    camera.clock = camera.start
    monkeypatch.setattr(event_state, "MAX_LATE", timedelta())
    camera.show(person(0.5), frames=3)
    camera.show(frames=3)
    assert told() == [("appeared",), ("left",)]


def test_a_dead_camera_is_offline_and_nobody_has_left(deployment, camera, watching, query):
    told = watching(kind="person", event="all")
    set_shape(deployment.database, BAY)
    camera.show(person(0.7), frames=2)
    before = len(told())
    record_report(deployment.database, "gate", Report(error="no route to host"))
    query("UPDATE source_states SET last_heard_at = datetime('now', '-30 seconds')")
    wake(deployment, query)
    assert told("error")[before:] == [("offline", "no route to host")]
    assert query("SELECT ended FROM tracks") == [(False,)]
    query("UPDATE source_states SET last_heard_at = datetime('now', '-400 seconds')")
    wake(deployment, query)
    assert query(
        "SELECT ended, left_at = last_seen FROM tracks JOIN zone_visits USING (track_id)"
    ) == [(1, 1)]

    camera.clock += timedelta(seconds=400)
    camera.show(frames=2)
    assert told()[before:] == [("offline",), ("online",), ("left",)]


def test_what_is_seen_after_a_silence_appears_anew(deployment, camera, watching, query):
    told = watching(label="fox")
    camera.show(subject="fox")
    query("UPDATE source_states SET last_heard_at = datetime('now', '-400 seconds')")
    wake(deployment, query)
    camera.show(subject="fox", step=400)
    assert told() == [("appeared",), ("offline",), ("online",), ("appeared",)]


def test_a_track_tells_of_its_way(deployment, camera, watching, query):
    told, in_bay = watching(kind="person", event="all"), watching(kind="person", zone="bay")
    set_shape(deployment.database, BAY)
    set_shape(deployment.database, Line(source="gate", name="door", points=[(0.5, 1), (0.5, 0)]))
    camera.show()
    camera.play(walk(seconds=6, until=0.75))
    assert query("SELECT left_at FROM zone_visits") == [(None,)]
    wake(deployment, query, heard_s=40)
    camera.show(person(0.75), step=41, quiet_s=40.5)
    camera.play(walk(seconds=3, since=0.8, until=1.02))
    camera.show(frames=3)
    assert told("zone", "line", "direction") == [
        ("track_started", None, None, None),
        ("appeared", None, None, None),
        ("crossed", None, "door", "in"),
        ("entered", "bay", None, None),
        ("loitering", "bay", None, None),
        ("exited", "bay", None, None),
        ("track_ended", None, None, None),
        ("left", None, None, None),
    ]
    assert in_bay("zone") == [("appeared", "bay"), ("left", "bay")]
    ((track_id, dwell_s),) = query("SELECT track_id, dwell_s FROM zone_visits WHERE loitered")
    assert ("exited", track_id, pytest.approx(dwell_s, abs=0.01)) in told("track_id", "dwell_s")


def test_a_track_ends_in_a_quiet_stretch(deployment, camera, watching, query):
    told = watching(event="track_ended")
    camera.play(walk(seconds=2, until=0.5)), camera.show(frames=2)
    wake(deployment, query, heard_s=5)
    assert (told(), query("SELECT ended FROM tracks")) == ([], [(False,)])
    wake(deployment, query, heard_s=15)
    assert (told("label"), query("SELECT ended FROM tracks")) == (
        [("track_ended", "person")],
        [(True,)],
    )


def test_a_passer_by_does_not_bring_back_someone_who_has_gone(deployment, camera, watching, query):
    told = watching(event="loitering")
    set_shape(deployment.database, BAY)
    camera.show(person(0.7), frames=10, step=2), camera.show(frames=4, step=2)
    camera.show(person(0.7, colour="yellow"), frames=8, step=2)
    assert (told(), query("SELECT dwell_s FROM zone_visits ORDER BY 1")) == ([], [(14,), (18,)])


def test_deleting_a_frame_neither_repeats_appeared_nor_loses_left(
    deployment, camera, watching, whatsit
):
    told = watching(kind="person", event=["appeared", "left", "track_started"])
    camera.show()
    for _ in range(2):
        assert whatsit("delete", camera.show(person(0.5), frames=3), "--yes").status == 0
    camera.show(frames=2)
    assert told() == [("track_started",), ("appeared",), ("left",)]


def test_nothing_leaves_because_a_zone_or_a_watch_was_changed(deployment, camera, watching):
    told, in_bay = watching(event="exited"), watching(kind="vehicle", zone="bay")
    set_shape(deployment.database, BAY)
    with deployment.database.write() as db:
        register(db, "changed", Watch(kind="vehicle", patience=0))
    camera.show(car(0.75), frames=3)
    with deployment.database.write() as db:
        register(db, "changed", Watch(kind="person", patience=0))
    set_shape(
        deployment.database,
        BAY.model_copy(update={"points": [(0.61, 0.5), *BAY.points[1:]]}),
        with_past=False,
    )
    camera.show(car(0.75), frames=3)
    remove_shape(deployment.database, "gate", "zone", "bay")
    camera.show(car(0.75), frames=3)
    assert (told(), in_bay()) == ([], [("appeared",)])
    with deployment.database.read() as db:
        assert "left" not in {each.event for each in read_events(db, "changed", 0, 100)[0]}


def test_a_line_alone_asks_for_its_crossings(deployment, camera, watching):
    told = watching(line="door")
    set_shape(deployment.database, Line(source="gate", name="door", points=[(0.5, 1), (0.5, 0)]))
    camera.play(walk(seconds=4))
    assert told("direction") == [("crossed", "in")]
