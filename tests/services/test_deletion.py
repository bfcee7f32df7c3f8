"""A deletion reaches all that came of a period or a source, and waits for nothing else."""

from datetime import timedelta

import pytest

from tests.support import toy
from tests.support.photos import CAT
from tests.support.scenes import Camera, film, person, send, send_all, together, walk
from tests.support.servers import on_sqlite
from tests.support.watching import MONDAY, keep
from whatsit.domain.filters import Filters
from whatsit.domain.reports import Report
from whatsit.domain.shapes import Line
from whatsit.services.changes import Shift, record
from whatsit.services.deletion import delete, plan_deletion
from whatsit.services.sources import configure
from whatsit.services.tracks.shapes import set_shape
from whatsit.storage.schema import schema
from whatsit.storage.tracks.queue import requeue


def draw(deployment, source="gate"):
    return set_shape(
        deployment.database, Line(source=source, name="mid", points=[(0.5, 0), (0.5, 1)])
    )


def expire_all(deployment, query):
    query("UPDATE frames SET received_at = '2020-01-01 00:00:00.000000'")
    keep(deployment, frames_days=1)
    assert query("SELECT * FROM frames") == []


def traces_of(text, query):
    return [t.name for t in schema.sorted_tables if text in str(query(f"SELECT * FROM {t.name}"))]


@pytest.mark.parametrize(
    ("deployment", "period"),
    [("sqlite", ()), ("postgres", ("--since", "2000-01-01"))],
    indirect=["deployment"],
)
def test_a_lesson_goes_with_the_expired_frame_that_it_was_taught_from(
    tiny_encoder, deployment, whatsit, query, period
):
    assert whatsit("label", CAT, "--source", "nursery").status == 0
    assert whatsit("labels", "teach", "Tom", CAT).status == 0
    expire_all(deployment, query)
    whatsit("delete", "--source", "nursery", "--until", "1999-01-01", "--yes")
    assert len(query("SELECT * FROM lessons")) == 1

    (told,) = whatsit("delete", "--source", "nursery", *period, "--yes", "--json").rows
    assert (told["frames"], told["images"], told["lessons"]) == (0, 1, 1)
    assert query("SELECT id FROM lessons UNION ALL SELECT id FROM edits") == []
    assert not list(deployment.settings.home.glob("store/images/*/*"))


@pytest.mark.parametrize("has_expired", [False, True])
def test_all_that_came_of_a_period_goes_and_is_counted(deployment, whatsit, query, has_expired):
    draw(deployment)
    camera, views = Camera(deployment), ("tracks", "crossings", "events")
    camera.play(walk(seconds=4))
    camera.show(frames=3, step=12, subject="lawn")

    def rows():
        return [[row[:6] for row in query(f"SELECT * FROM {view} ORDER BY 1")] for view in views]

    earlier = rows()
    since = camera.clock + timedelta(seconds=0.1)
    camera.play(walk(seconds=4, colour="red"))
    camera.show(person(0.9, colour="red"))
    grown = [len(now) - len(then) for now, then in zip(rows(), earlier, strict=True)]
    assert all(grown)
    if has_expired:
        expire_all(deployment, query)
    assert "a yard" in str(query("SELECT * FROM live_states"))

    (told,) = whatsit("delete", "--since", since.isoformat(), "--yes", "--json").rows
    assert [told[what] for what in ("tracks", "passages", "events")] == grown
    assert (told["frames"], told["sightings"]) == (0 if has_expired else 10, 1)
    assert rows() == earlier
    assert "a yard" not in str(query("SELECT * FROM live_states"))


@on_sqlite
def test_an_expired_periods_votes_go(deployment, query):
    toy.arrive(deployment, captured_at=MONDAY, fox=3)
    expire_all(deployment, query)
    toy.arrive(deployment, captured_at=MONDAY + timedelta(3), scene=1, dog=3)
    delete(deployment, plan_deletion(deployment.database, Filters(until=MONDAY + timedelta(1))))
    assert query("SELECT label FROM label_memory") == [("dog",)]


def test_a_source_in_traffic_loses_its_settings_and_goes_on(deployment, query):
    finding = {"find": ["vest"], "find_everyday": True, "share": True}
    configure(deployment.database, "gate", Report(gap_s=7, timezone="Asia/Tokyo", **finding))
    draw(deployment)
    film(deployment, walk())
    plan = plan_deletion(deployment.database, Filters("gate"))
    late = send_all(deployment, range(60, 120), has_motion_box=True, image_bytes=100)
    delete(deployment, plan)
    assert query("SELECT id FROM frames ORDER BY id") == [(i,) for i in late]
    assert query("SELECT timezone, gap_s, accepted FROM sources") == [(None, 300, 60)]
    assert query("SELECT find, find_everyday, shared FROM sources") == [(None, False, False)]
    for table in ("shapes", "passages", "tracks", "checkpoints"):
        assert query(f"SELECT * FROM {table}") == [], table


@on_sqlite
@pytest.mark.parametrize("has_frames", [False, True])
def test_a_traps_coordinates_go_with_its_source(deployment, whatsit, query, tmp_path, has_frames):
    rows = (f"{site},10,2026-03-01,2026-03-03\n" for site in ("Den,60.125", "Ford,61"))
    (tmp_path / "sheet.csv").write_text("site,lat,lon,start,end\n" + "".join(rows))
    assert whatsit("traps", "deployments", tmp_path / "sheet.csv").status == 0
    if has_frames:
        send(deployment, 0, "Den")
    assert whatsit("delete", "--source", "Den", "--yes").status == 0
    assert traces_of("60.125", query) + traces_of("Den", query) == []
    assert query("SELECT site FROM stored_deployments") == [("Ford",)]


@on_sqlite
def test_a_shared_image_passes_to_the_source_that_is_left(deployment, query):
    film(deployment, walk(seconds=1), "secret", has_motion_box=True)
    film(deployment, walk(seconds=1), "yard", has_motion_box=True)
    keep(deployment)
    delete(deployment, plan_deletion(deployment.database, Filters("secret")))
    assert traces_of("secret", query) == []
    keep(deployment, gb=1e-9)
    assert (
        query("SELECT * FROM images")
        + query("SELECT * FROM usage WHERE tier = 0 GROUP BY source HAVING sum(bytes) <> 0")
        == []
    )


@on_sqlite
def test_a_deletion_does_not_wait_for_another_sources_replay_or_shift(deployment, query):
    film(deployment, walk(), "yard"), film(deployment, walk())
    assert draw(deployment, "yard")
    with deployment.database.write() as db:
        record(db, Shift(filters=Filters("yard"), by=timedelta(1)))
        requeue(db, range(1, 18))
    delete(deployment, plan_deletion(deployment.database, Filters(), [20]))
    assert query("SELECT source, frames FROM tracks ORDER BY 1") == [("gate", 16), ("yard", 17)]
    assert query("SELECT kind FROM changes ORDER BY id") == [("Refollow",), ("Shift",)]
    assert query("SELECT source, count(*) FROM tracking_queue GROUP BY 1") == [("yard", 17)]


def test_a_thinned_track_goes_with_all_of_its_frames_and_no_other_does(deployment, query):
    film(deployment, together(walk(), walk(30), walk(60)), has_motion_box=True)
    keep(deployment, gb=200e-6)
    assert query("SELECT count(*) FROM things WHERE frame_id <= 34")[0][0] < 17
    plan = plan_deletion(deployment.database, Filters(), [*range(1, 19), 34])
    delete(deployment, plan)
    assert (plan.counts["tracks"], query("SELECT track_id FROM tracks ORDER BY 1")) == (
        1,
        [(18,), (35,)],
    )


@on_sqlite
def test_a_period_is_in_real_time_whatever_the_cameras_clock_says(deployment, query):
    film(deployment, walk(), has_motion_box=True)
    query("UPDATE frames SET captured_at = '2000-01-01 00:00:00.000000', time_suspect = true")
    delete(
        deployment, plan_deletion(deployment.database, Filters(since=MONDAY + timedelta(seconds=4)))
    )
    assert query("SELECT count(*) FROM frames") == query("SELECT frames FROM tracks") == [(8,)]
