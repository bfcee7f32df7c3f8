"""Objects on a map, through patrols, edits, deletion and retention."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.rooms import MUG, TABLE, Cuboid, patrol
from tests.support.servers import on_sqlite
from tests.support.watching import MONDAY, keep
from whatsit.domain.events import Watch
from whatsit.domain.filters import Filters
from whatsit.services import edit_history, label_edits, queries
from whatsit.services.corrections import correct_thing
from whatsit.services.deletion import delete, plan_deletion
from whatsit.services.sources import shift_clock
from whatsit.services.things.annotating import reject
from whatsit.storage.events.outbox import read_events

TWIN = MUG._replace(x=-0.14)
ELSEWHERE = MUG._replace(x=0.35, y=1.8)
LISTED = "SELECT label, views, missing_since IS NOT NULL FROM objects ORDER BY label, x"
THE_MUG = "FROM objects WHERE label = 'mug'"


def told(deployment, receiver="anyone"):
    with deployment.database.read() as db:
        events = read_events(db, receiver, 0, 999)[0]
    return [each for each in events if each.object_id and each.label != "table"]


def kinds_of(events):
    return [each.event.removeprefix("object_") for each in events]


def place_of(query):
    ((x, y, z),) = query(f"SELECT x, y, z {THE_MUG}")
    return pytest.approx((x, y, z), abs=0.09)


def test_each_object_has_one_row_over_views_patrols_and_robots(deployment, query):
    passer_by, once = Cuboid("person", 1, 2.5, 0, (0.4, 0.3, 1.7)), Cuboid("vase", 0.4, 1.5, 0.7)
    scene = TABLE, MUG, TWIN, passer_by, lambda step: once._replace(label=None) if step else once
    patrol(deployment, 0, *scene)
    for hour in (1, 2, 3):
        patrol(deployment, hour, *scene, source=f"robot {hour}", off=(0.05, -0.04, 0.03))
    assert query(LISTED) == [("mug", 24, False)] * 2 + [("table", 24, False)]
    assert query(f"SELECT x {THE_MUG} ORDER BY x") == [
        (pytest.approx(x.x, abs=0.06),) for x in (MUG, TWIN)
    ]
    assert query("SELECT count(x), count(object_id) FROM things WHERE label = 'person'") == [
        (24, 0)
    ]
    assert query("SELECT count(DISTINCT object_id) FROM things WHERE label = 'mug'") == [(2,)]
    patrol(deployment, 4, MUG, map="upstairs")
    assert query(f"SELECT map, count(*) {THE_MUG} GROUP BY 1 ORDER BY 1") == [
        ("map", 2),
        ("upstairs", 1),
    ]


@on_sqlite
def test_a_vehicle_is_an_object_only_if_it_stands_still(deployment, query):
    parked = Cuboid("forklift", -0.7, 3, 0, (0.8, 0.5, 0.9))
    patrol(deployment, 0, parked, lambda step: parked._replace(label="truck", x=step / 6, y=2.2))
    assert query(LISTED) == [("forklift", 6, False)]


@on_sqlite
def test_its_name_is_from_all_its_views_until_someone_corrects_one(deployment, query):
    names = ["jar", "mug", "vase", "mug", "mug", "jar", "vase"]
    patrol(
        deployment,
        0,
        lambda step: MUG._replace(label=names[step]),
        TABLE._replace(label=None),
        frames=7,
    )
    assert query("SELECT label, verified FROM objects") == [("mug", False)]
    label_edits.merge(deployment.database, ["vase"], "jar")
    assert query("SELECT label FROM objects") == [("jar",)]
    edit_history.undo(deployment.database)
    correct_thing(deployment.database, 1, "Ada's mug")
    patrol(deployment, 1, MUG, TABLE._replace(label=None), frames=40)
    assert query("SELECT label, confidence, verified, views FROM objects") == [
        ("Ada's mug", 1, True, 47)
    ]
    edit_history.undo(deployment.database)
    assert query("SELECT label, verified FROM objects") == [("mug", False)]


def test_it_is_missing_only_once_its_place_is_seen_empty(deployment, query):
    screen, unboxed = Cuboid(None, -0.3, 1, 0, (1, 0.02, 1.2)), MUG._replace(label=None)
    patrol(deployment, 0, TABLE, MUG)
    patrol(deployment, 1, TABLE, screen)
    patrol(deployment, 2, TABLE, unboxed)
    patrol(deployment, 3, TABLE, has_depth=False)
    patrol(deployment, 4, TABLE, frames=2)
    assert query(f"SELECT missing_since {THE_MUG}") == [(None,)]
    gone = patrol(deployment, 5, TABLE)
    assert query(f"SELECT missing_since IS NOT NULL {THE_MUG}") == [(True,)]
    assert told(deployment)[-1].at == MONDAY + timedelta(hours=4)
    patrol(deployment, 6, TABLE, MUG)
    assert query(f"SELECT views, missing_since {THE_MUG}") == [(12, None)]
    assert kinds_of(told(deployment)) == ["new", "missing", "found"]
    assert told(deployment)[1].frame_id == gone[0]


@on_sqlite
def test_a_thing_on_a_wall_can_go_missing_and_a_poster_never_does(deployment, query):
    wall = Cuboid(None, 0, 2.6, 0, (9, 0.2, 3))
    extinguisher = Cuboid("fire extinguisher", -0.4, 2.42, 0.3, (0.16, 0.16, 0.5))
    poster = Cuboid("poster", 0.4, 2.5, 0.3, (0.4, 0.004, 0.5))
    patrol(deployment, 0, wall, extinguisher, poster)
    patrol(deployment, 1, wall, poster._replace(label=None), off=(0, 0.05, 0))
    assert query(LISTED) == [("fire extinguisher", 6, True), ("poster", 6, False)]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("later", [(), (ELSEWHERE,)])
@on_sqlite
def test_a_change_is_found_in_either_order_and_goes_with_its_frames(
    deployment, query, order, later
):
    ids = {hour: patrol(deployment, hour, TABLE, *(later if hour else [MUG])) for hour in order}
    state = f"SELECT missing_since IS NOT NULL, moved_at IS NOT NULL {THE_MUG}"
    assert query(state) == [(not later, bool(later))]
    assert place_of(query) == (*(later or [MUG])[0][1:3], 0.8)
    delete(deployment, plan_deletion(deployment.database, Filters(), ids[1]))
    assert (query(state), place_of(query)) == ([(False, False)], (MUG.x, MUG.y, 0.8))
    delete(deployment, plan_deletion(deployment.database, Filters("robot")))
    for table in ("stored_objects", "object_views", "absences", "geometries", "mapping_queue"):
        assert query(f"SELECT * FROM {table}") == []


@pytest.mark.parametrize("days", [-1, 7])
@on_sqlite
def test_a_move_outlasts_a_shift_of_the_clock(deployment, query, days):
    patrol(deployment, 0, TABLE, MUG), patrol(deployment, 1, TABLE, ELSEWHERE)
    shift_clock(deployment.database, "robot", Filters(), timedelta(days))
    assert place_of(query) == (ELSEWHERE.x, ELSEWHERE.y, 0.8)
    (mug,) = queries.objects(deployment.database, Filters(label="mug"))
    assert mug["moved_at"] == MONDAY + timedelta(days, hours=1)
    assert kinds_of(told(deployment))[-1] == "moved"


@on_sqlite
def test_it_is_missing_again_if_the_patrol_that_found_it_is_deleted(deployment, query):
    patrol(deployment, 0, TABLE, MUG), patrol(deployment, 1, TABLE)
    patrol(deployment, 2, TABLE, MUG, source="other")
    delete(deployment, plan_deletion(deployment.database, Filters("other")))
    assert query(LISTED)[0] == ("mug", 6, True)


@on_sqlite
def test_a_renamed_table_is_still_known_by_its_parts(deployment, query):
    table = TABLE._replace(sides=(6, 0.8, 0.7))
    patrol(deployment, 0, table)
    correct_thing(deployment.database, 1, "Ada's desk")
    patrol(deployment, 1, table._replace(x=-1.1, sides=(0.6, 0.8, 0.7)))
    assert query("SELECT label, views FROM objects") == [("Ada's desk", 12)]


@on_sqlite
def test_glimpses_neither_list_it_nor_keep_it_off_the_list(deployment, query):
    for hour in range(3):
        patrol(deployment, hour, MUG, frames=1)
    assert query(LISTED) == []
    patrol(deployment, 3, MUG, frames=3)
    assert query(LISTED) == [("mug", 6, False)]


@on_sqlite
def test_an_empty_pallet_can_go_missing(deployment, query):
    patrol(deployment, 0, Cuboid("pallet", 0, 2.2, 0, (1.2, 0.8, 0.144))), patrol(deployment, 1)
    assert query(LISTED) == [("pallet", 6, True)]


@on_sqlite
def test_one_of_another_size_is_new_and_has_not_moved(deployment, query):
    patrol(deployment, 0, TABLE, MUG)
    patrol(deployment, 1, TABLE, ELSEWHERE._replace(sides=(0.25, 0.25, 0.3)))
    assert query(LISTED)[:2] == [("mug", 6, True), ("mug", 6, False)]


def test_a_zone_on_the_map_holds_objects_and_raises_their_events(deployment, query, whatsit):
    for name, *corners in ("left", "-1,1", "0,1", "0,3", "-1,3"), ("room", "-5,0", "5,0", "0,9"):
        assert whatsit("zones", "add", "--map", "map", name, *corners).status == 0
    assert whatsit("webhooks", "add", "a", "http://localhost/", "--zone", "left").status == 0
    patrol(deployment, 0, TABLE._replace(label=None), MUG)
    assert query("SELECT zone FROM object_zones ORDER BY 1") == [("left",), ("room",)]
    patrol(deployment, 1, TABLE._replace(label=None), ELSEWHERE)
    assert query("SELECT object_id, zone FROM object_zones") == [(1, "room")]
    own = [x for x in told(deployment, "webhook a") if Watch(zone="left").wants(x)]
    assert [(each.event, each.zone) for each in own] == [("appeared", "left"), ("left", "left")]
    moved = told(deployment)[-1]
    assert (moved.event, moved.object_id, moved.zone) == ("object_moved", 1, "room")
    assert (moved.moved_from[0], moved.position[0]) == pytest.approx((MUG.x, ELSEWHERE.x), abs=0.05)
    assert json.loads(whatsit("objects", "--zone", "room", "--json").out)["label"] == "mug"
    assert whatsit("objects", "--zone", "left", "--json").out == ""
    assert whatsit("zones", "remove", "--map", "map", "room").status == 0
    assert json.loads(whatsit("zones", "list", "--map", "--json").out)["name"] == "left"
    assert (
        "edges cross"
        in whatsit("zones", "add", "--map", "map", "x", "0,0", "1,1", "1,0", "0,1").err
    )


@on_sqlite
def test_rejecting_its_boxes_takes_it_off_the_map_until_that_is_undone(deployment, query):
    patrol(deployment, 0, TABLE, MUG)
    before = query(LISTED)
    reject(
        deployment.database,
        [i for (i,) in query("SELECT thing_id FROM things WHERE label = 'mug'")],
    )
    assert query(LISTED) == before[1:]
    edit_history.undo(deployment.database)
    assert query(LISTED) == before


@on_sqlite
def test_with_no_depth_a_still_thing_is_triangulated_and_a_moving_one_is_not(deployment, query):
    def rising(step):
        return Cuboid("balloon", 0.4, 1.6, 0.5 + step / 20, (0.2, 0.2, 0.2), "red")

    patrol(deployment, 0, MUG, rising, has_depth=False, frames=8)
    assert query("SELECT label, count(x) FROM things GROUP BY 1 ORDER BY 1") == [
        ("balloon", 0),
        ("mug", 8),
    ]
    assert place_of(query) == (MUG.x, MUG.y, 0.77)


def test_objects_outlive_their_frames_and_depth_counts_towards_the_budget(deployment, query):
    now = datetime.now(UTC)
    patrol(deployment, 0, TABLE, MUG, frames=40, start=now - timedelta(minutes=2))
    before = query("SELECT object_id, label, views, x, y, z FROM objects ORDER BY 1")
    keep(deployment, gb=1)
    ((held, depth),) = query(
        "SELECT sum(bytes), sum(length(depth)) FROM live_frames JOIN geometries USING (frame_id)"
    )
    query("UPDATE geometries SET depth = NULL")
    query("UPDATE live_frames SET tier = 4")
    keep(deployment, gb=1)
    assert (
        held
        - query("SELECT sum(l.bytes) FROM live_frames l JOIN geometries USING (frame_id)")[0][0]
        >= depth
    )
    keep(deployment, gb=1e-9)
    keep(deployment, frames=1)
    assert query("SELECT count(*), max(length(depth)) FROM geometries") == [(1, None)]
    assert query("SELECT count(*) FROM object_views WHERE thing_id IS NULL") == [(64,)]
    assert query("SELECT object_id, label, views, x, y, z FROM objects ORDER BY 1") == before != []
    patrol(deployment, 1, TABLE, source="other", start=now - timedelta(minutes=61))
    assert [(label, is_missing) for label, _, is_missing in query(LISTED)] == [
        ("mug", True),
        ("table", False),
    ]
    delete(deployment, plan_deletion(deployment.database, Filters("robot")))
    assert query("SELECT label FROM objects") == [("table",)]
