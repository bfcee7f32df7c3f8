import random
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from tests.support.scenes import (
    Camera,
    car,
    commit,
    film,
    finish,
    person,
    send,
    send_all,
    settle,
    together,
    walk,
)
from tests.support.servers import on_sqlite
from tests.support.watching import MONDAY, arrive_all, keep, with_settings
from whatsit.domain.filters import Filters
from whatsit.domain.frames import Priority
from whatsit.domain.shapes import Line, Zone
from whatsit.scene.tracker import Tracker
from whatsit.services import browse, corrections, edit_history, label_edits
from whatsit.services.changes import apply_changes
from whatsit.services.deletion import delete, plan_deletion
from whatsit.services.retention.expiry import retain
from whatsit.services.sources import shift_clock
from whatsit.services.tracks.shapes import set_shape
from whatsit.services.tracks.stages import follow

LINE, BAY = [(0.5, 0), (0.5, 1)], [(0.6, 0.5), (0.9, 0.5), (0.9, 1), (0.6, 1)]
PARKED = car(0.25, y=0.35)
BUSY = together(
    {n / 2: [PARKED._replace(x=0.25 + n % 3 / 300)] for n in range(80)},
    walk(1, 12),
    walk(6, 14, 2, 0.95, 0.1, colour="red", y=0.9),
    walk(24, 10, 2, 0.95, 0.1, colour="yellow"),
)


@pytest.fixture(autouse=True)
def _short_steps(monkeypatch):
    """So that a few frames take many steps and checkpoints."""
    monkeypatch.setattr("whatsit.services.tracks.replay.STEP", 12)
    monkeypatch.setattr("whatsit.services.tracks.replay.CHECKPOINT_EVERY", 6)


def draw(deployment, source):
    set_shape(deployment.database, Line(source=source, name="door", points=LINE))
    set_shape(deployment.database, Zone(source=source, name="bay", points=BAY))
    apply_changes(deployment.database)
    settle(deployment)


def record(query, source):
    """All that is stored of a source's tracks, but for ids."""
    where = f"WHERE t.source = '{source}'"
    own = f"JOIN tracks t USING (track_id) {where}"
    best = "SELECT captured_at FROM things WHERE thing_id = best_thing_id"
    queries = {
        "tracks": f"SELECT label, first_seen, last_seen, frames, ({best}) FROM tracks t {where}",
        "things": f"SELECT first_seen, t.label, captured_at, box_left FROM things {own}",
        "crossings": f"SELECT first_seen, direction, crossed_at FROM crossings {own}",
        "visits": f"SELECT first_seen, entered_at, left_at, dwell_s FROM zone_visits {own}",
    }
    return {name: sorted(query(sql)) for name, sql in queries.items()}


def test_the_views_tell_of_tracks_crossings_and_visits(deployment, query):
    draw(deployment, "gate")
    film(deployment, BUSY)
    assert query("SELECT label, frames FROM tracks WHERE ended ORDER BY first_seen") == [
        ("car", 80), ("person", 25), ("person", 29), ("person", 21)
    ]  # fmt: skip
    assert query("SELECT count(*) FROM things WHERE track_id IS NULL") == [(0,)]
    crossed = query("SELECT source, line, label, direction FROM crossings ORDER BY crossed_at")
    assert crossed == [("gate", "door", "person", way) for way in ("out", "in", "in")]
    dwell = query("SELECT dwell_s FROM zone_visits WHERE NOT loitered ORDER BY entered_at")
    assert [seconds for (seconds,) in dwell] == pytest.approx([4.94, 4.5, 3.53], abs=0.01)


@pytest.mark.parametrize(
    ("way", "deployment"),
    [("workers", "postgres"), ("spool", "sqlite"), ("anyhow", "sqlite")],
    indirect=["deployment"],
)
def test_frames_out_of_order_give_the_same_tracks(way, deployment, query):
    chance, times = random.Random(0), list(BUSY)
    draw(deployment, "gate"), draw(deployment, "late")
    film(deployment, BUSY)
    order = {
        "workers": sorted(times, key=lambda at: at + chance.uniform(0, 3)),
        "spool": times[:15] + times[55:] + times[15:55],
        "anyhow": chance.sample(times, len(times)),
    }[way]
    ids = dict(zip(order, arrive_all(deployment, "late", order), strict=True))
    for at in order:
        finish(deployment, ids[at], *BUSY[at])
        if chance.random() < 0.3:
            follow(deployment.database)
    settle(deployment)
    assert record(query, "late") == record(query, "gate")
    assert query("SELECT sum(amount) FROM totals WHERE name = 'tracks'") == [(8,)]


@on_sqlite
def test_a_late_frame_has_only_its_neighbours_followed_again(deployment, monkeypatch):
    scene = together({n / 2: [] for n in range(200)}, *(walk(20 * n, 5, until=1) for n in range(5)))
    late = scene.pop(22)
    film(deployment, scene)
    followed, plain = [], Tracker.follow
    monkeypatch.setattr(Tracker, "follow", lambda *both: followed.append(1) or plain(*both))
    film(deployment, {22: late})
    assert 1 < len(followed) < 50
    followed.clear()
    film(deployment, {100: []})
    assert len(followed) < 20


def test_a_spool_joins_a_parked_cars_track_and_alerts_nobody(deployment, query):
    camera, events = Camera(deployment), "SELECT count(*) FROM events"
    draw(deployment, "gate")
    camera.show(PARKED, frames=3, step=2)
    away, camera.clock = camera.clock, camera.clock + timedelta(seconds=400)
    camera.show(PARKED, frames=3, step=2)
    assert len(query("SELECT * FROM tracks")) == 2
    told = query(events)

    spooled = together({at: [PARKED] for at in [*range(20, 400, 60), *walk(5)]}, walk(5))
    film(
        deployment,
        {away + timedelta(seconds=at): each for at, each in spooled.items()},
        priority=Priority.BACKFILL,
    )
    camera.show(PARKED)
    assert query("SELECT label, ended FROM tracks ORDER BY label") == [
        ("car", False),
        ("person", True),
    ]
    assert (len(query("SELECT * FROM crossings")), query(events)) == (1, told)


def test_news_waits_a_bounded_time_for_a_frame_that_is_still_out(deployment, query):
    now = datetime.now(UTC)
    _, second, third = (send(deployment, now + timedelta(seconds=n)) for n in range(3))
    finish(deployment, second, person(0.5)), finish(deployment, third, person(0.52))
    settle(deployment)
    assert query("SELECT * FROM tracks") == []
    query("UPDATE tracking_queue SET queued_at = '2026-01-01 00:00:00'")
    settle(deployment)
    assert query("SELECT frames FROM tracks") == [(2,)]


@on_sqlite
def test_videos_of_one_source_are_followed_apart_whatever_their_clocks(deployment, query):
    unset = datetime(1970, 1, 1, tzinfo=UTC)
    for path, scene in (("a.mp4", walk()), ("b.mp4", walk(since=0.9, until=0.1))):
        for at, figures in scene.items():
            fields = {"path": path, "offset_s": at, "priority": Priority.BACKFILL}
            finish(deployment, send(deployment, unset + timedelta(seconds=at), **fields), *figures)
    settle(deployment)
    assert query("SELECT frames FROM tracks") == [(17,), (17,)]


@on_sqlite
def test_a_new_shape_is_applied_to_stored_tracks(deployment, query, whatsit):
    draw(deployment, "gate")
    film(deployment, BUSY), film(deployment, BUSY, "later")
    ids = query("SELECT track_id FROM tracks ORDER BY 1")
    assert whatsit("lines", "add", "later", "door", "0.5,0", "0.5,1").status == 0
    assert whatsit("zones", "add", "later", "bay", *(f"{x},{y}" for x, y in BAY)).status == 0
    assert record(query, "later") == record(query, "gate")
    assert query("SELECT track_id FROM tracks ORDER BY 1") == ids

    whatsit("lines", "add", "later", "door", "0.5,1", "0.5,0")
    whatsit("lines", "add", "later", "side", "0.4,1", "0.4,0", "--no-past")
    whatsit("lines", "remove", "gate", "door")
    assert query("SELECT direction FROM crossings ORDER BY crossed_at") == [
        ("in",),
        ("out",),
        ("out",),
    ]


def test_a_track_has_one_name_and_follows_corrections_and_renames(deployment, query):
    names = ["car", "police car", "car", "taxi", "car", "vehicle"]
    film(
        deployment,
        {n: [car(0.2 + n / 20, name, height=0.2 + (n == 3) / 20)] for n, name in enumerate(names)},
    )
    tracks = (
        "SELECT t.label, frames, raw_label FROM tracks t JOIN things ON thing_id = best_thing_id"
    )
    assert query(tracks) == [("car", 6, "taxi")]
    label_edits.rename(deployment.database, "car", "motor")
    assert query("SELECT label FROM tracks") == [("motor",)]
    corrections.correct_thing(deployment.database, 2, "FL-07")
    assert query("SELECT label, frames FROM tracks") == [("FL-07", 6)]
    edit_history.undo(deployment.database), edit_history.undo(deployment.database)
    assert query(tracks) == [("car", 6, "taxi")]


def test_deleted_frames_leave_the_tracks_of_the_rest(deployment, query):
    draw(deployment, "gate"), draw(deployment, "cut")
    film(deployment, {at: each for at, each in BUSY.items() if at >= 15})
    film(deployment, BUSY, "cut")
    delete(
        deployment,
        plan_deletion(deployment.database, Filters("cut", until=MONDAY + timedelta(seconds=15))),
    )
    assert record(query, "cut") == record(query, "gate")

    Camera(deployment, "cut").show(PARKED, frames=2)
    for source in ("cut", "gate"):
        delete(deployment, plan_deletion(deployment.database, Filters(source)))
    for table in (
        "tracks",
        "passages",
        "tracker_inputs",
        "checkpoints",
        "shapes",
        "events",
        "live_states",
    ):
        assert query(f"SELECT * FROM {table}") == [], table


def test_a_shifted_clock_moves_the_tracks(deployment, query):
    draw(deployment, "gate"), draw(deployment, "slow")
    film(deployment, BUSY)
    film(deployment, {at - 3600 * (at < 12): each for at, each in BUSY.items()}, "slow")
    shift_clock(deployment.database, "slow", Filters(until=MONDAY), timedelta(hours=1))
    assert record(query, "slow") == record(query, "gate")


@on_sqlite
def test_a_new_zone_changes_no_count_wherever_expiry_has_got_to(deployment, query):
    draw(deployment, "gate")
    film(deployment, BUSY)
    counted = (
        "SELECT track_id, frames FROM tracks",
        "SELECT * FROM crossings",
        "SELECT * FROM zone_visits",
    )
    before = [sorted(query(sql)) for sql in counted]
    for kept in (75, 66, 57, 49, 27, 18, 5):
        keep(deployment, frames=kept)
        set_shape(
            deployment.database,
            Zone(source="gate", name=str(kept), points=[(0, 0), (0.1, 0), (0, 0.1)]),
        )
        apply_changes(deployment.database), settle(deployment)
        assert [sorted(query(sql)) for sql in counted] == before, kept
    film(deployment, {40: [PARKED]})
    assert query("SELECT frames FROM tracks WHERE label = 'car'") == [(81,)]


def test_tracks_and_their_counts_outlive_their_frames(deployment, query, monkeypatch):
    draw(deployment, "gate")
    film(deployment, BUSY)
    counted = (
        "SELECT track_id, frames, first_seen FROM tracks ORDER BY 1",
        "SELECT * FROM crossings ORDER BY 1",
    )
    before = [query(sql) for sql in counted]
    retain(with_settings(deployment, keep_frames=36))
    assert len(query("SELECT * FROM observations")) == 36
    set_shape(deployment.database, Line(source="gate", name="top", points=[(0, 0.1), (1, 0.1)]))
    apply_changes(deployment.database), settle(deployment)
    assert [query(sql) for sql in counted] == before

    query("DELETE FROM jobs")
    retain(with_settings(deployment, keep_frames=2))
    assert query("SELECT label FROM tracks ORDER BY label") == [("car",), ("person",)]
    assert len(query("SELECT * FROM checkpoints")) <= 3


def test_many_sources_share_their_statements_and_get_the_tracks_that_each_would_alone(
    deployment, query
):
    def cost_of(sources):
        statements = []

        def count(*_):
            statements.append(1)

        for source in sources:
            draw(deployment, source)
        for at, figures in walk(seconds=6, fps=1).items():
            commit(deployment, {send(deployment, at, source): figures for source in sources})
            sa.event.listen(deployment.database.engine, "before_cursor_execute", count)
            assert follow(deployment.database) == len(sources)
            sa.event.remove(deployment.database.engine, "before_cursor_execute", count)
        return len(statements)

    alone, shared = cost_of(["gate"]), cost_of([*"abcdef"])
    assert record(query, "gate")["crossings"]
    assert [record(query, source) for source in "abcdef"] == [record(query, "gate")] * 6
    assert shared < 1.1 * alone or deployment.database.is_embedded


@on_sqlite
def test_a_fault_in_one_source_holds_up_none_of_its_group(deployment, query):
    for source in ("dock", "gate"):
        ids = send_all(deployment, scene := walk(), source)
        commit(deployment, dict(zip(ids, scene.values(), strict=True)))
    query("UPDATE tracker_inputs SET data = x'00' WHERE frame_id = 1")
    with pytest.raises(ValueError, match="buffer"):
        follow(deployment.database)
    assert query("SELECT source FROM tracks") == [("gate",)]


def test_a_period_lists_a_track_that_began_long_before_it(deployment):
    parked = {60 * n: [PARKED] for n in range(40)}
    walks = together(walk(1), walk(1801), walk(2201))
    film(deployment, together(parked | dict.fromkeys(walks, (PARKED,)), walks))
    period = Filters(
        "gate", since=MONDAY + timedelta(seconds=1805), until=MONDAY + timedelta(seconds=2000)
    )
    for filters, labels in (period, ["person", "car"]), (Filters("gate"), ["person"] * 3 + ["car"]):
        page = browse.tracks(deployment.database, filters, 10, None)
        assert ([row["label"] for row in page["rows"]], page["total"]) == (labels, len(labels))
