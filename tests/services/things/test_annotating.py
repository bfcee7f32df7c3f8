"""People's decisions about boxes. The models' boxes are given."""

import pytest
import sqlalchemy as sa

from tests.support.scenes import Camera, car, film, person, together, walk
from tests.support.servers import on_sqlite
from tests.support.things import LEFT, MIDDLE, RIGHT, see_things
from tests.support.traps import animal, shoot
from tests.support.watching import arrive, keep, see
from whatsit.domain.annotations import Annotation
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Priority
from whatsit.services.corrections import correct_thing
from whatsit.services.edit_history import history, redo, undo
from whatsit.services.label_edits import rename
from whatsit.services.things.annotating import add, move, reject, set_boxes, verify
from whatsit.storage.things.annotations import read_annotations
from whatsit.storage.things.heads import write_fit
from whatsit.storage.things.vocabularies import add_names

THINGS = "SELECT thing_id, label, confidence, verified FROM things ORDER BY thing_id"
TRACKS = "SELECT label, frames FROM tracks ORDER BY track_id"
ALSO = "SELECT label FROM frame_labels WHERE role = 'also' ORDER BY label"
FIND = "SELECT find FROM sources WHERE source = 'gate'"


def annotations(deployment, sources=("gate",), limit=10):
    """Each without its image."""
    with deployment.database.read() as db:
        return [each[1:] for each in read_annotations(db, sources, limit)]


def test_a_rejected_track_goes_from_every_view_and_comes_back(deployment, whatsit, query):
    def state():
        views = "things", "tracks", "last_seen", "frame_labels", "crossings", "thing_vectors"
        return [sorted(query(f"SELECT * FROM {view}"), key=str) for view in views]

    whatsit("lines", "add", "gate", "door", "0.5,0", "0.5,1")
    film(deployment, together(walk(seconds=4), {n / 2: [car(y=0.25)] for n in range(9)}))
    before, ids = state(), [i for (i,) in query("SELECT thing_id FROM things WHERE box_top > 0.3")]
    assert all(before)
    (done,) = whatsit("things", "reject", *ids, ids[0], "--json").rows
    assert done == {"edit_id": 1, "thing_ids": sorted(ids)}
    assert "person" not in str(state())
    assert (query(TRACKS), query("SELECT * FROM crossings")) == ([("car", 9)], [])
    assert "has been rejected" in whatsit("things", "reject", ids[0]).err
    assert "reject 9 things" in whatsit("labels", "undo").out
    assert state() == before


def test_added_and_moved_things_join_tracks(deployment, whatsit, query):
    scene = walk(seconds=4, colour="white")
    missed, misplaced = scene[2].pop(), scene[3].pop()
    scene[3].append(person(0.1, y=0.3, colour="white"))
    film(deployment, scene)
    assert query(TRACKS) == [("person", 7)]
    box = ",".join(map(str, missed.box))
    (added,) = whatsit("things", "add", 5, "Person", "--box", box, "--json").rows
    assert added.items() >= {"label": "person", "confidence": 1, "verified": True}.items()
    moved = move(deployment.database, 6, misplaced.box)
    assert (moved["box"], moved["verified"], moved["confidence"]) == (misplaced.box, True, 1)
    assert (added["track_id"], moved["track_id"], query(TRACKS)) == (1, 1, [("person", 9)])
    assert query(FIND) == [("person",)]

    undo(deployment.database), undo(deployment.database)
    assert (query(TRACKS), query(FIND)) == ([("person", 7)], [(None,)])
    assert query("SELECT * FROM things WHERE verified") == []
    redo(deployment.database)
    assert query("SELECT thing_id, track_id FROM things WHERE frame_id = 5") == [(added["id"], 1)]


@on_sqlite
def test_boxes_in_the_past_make_no_events(deployment, query):
    ids = [(camera := Camera(deployment)).show()] + [camera.show() for _ in range(3)]
    before = query("SELECT count(*) FROM events")
    for frame_id in ids:
        add(deployment.database, frame_id, Annotation("pallet", MIDDLE))
    assert (query(TRACKS), query("SELECT count(*) FROM events")) == ([("pallet", 4)], before)


@on_sqlite
def test_each_decision_is_undone_alone(deployment, query):
    see_things(deployment, ("truck", LEFT), "dog")
    correct_thing(database := deployment.database, 1, "van"), move(database, 1, RIGHT)
    correct_thing(database, 2, "fox"), reject(database, [2]), verify(database, 1)
    undo(database, 1), undo(database, 3), undo(database, 4)
    assert query(THINGS) == [(1, "truck", 1, True), (2, "dog", 1, True)]
    undo(database, 5)
    assert query(THINGS) == [(1, "truck", 1, True), (2, "dog", 0.89, False)]
    undo(database, 2)
    assert query("SELECT box_left, verified FROM things WHERE thing_id = 1") == [(0, False)]
    assert annotations(deployment) == []


def test_what_a_source_learns_from(deployment, query):
    database = deployment.database
    see_things(deployment, ("dog", LEFT), ("duck", MIDDLE), ("cat", RIGHT))
    see_things(deployment, ("truck", LEFT), "chair"), see_things(deployment, "boat", source="dock")
    correct_thing(database, 1, "beagle"), correct_thing(database, 3, "fox")
    reject(database, [2, 6])
    add(database, 2, Annotation("pallet", RIGHT))
    assert verify(database, 2)["complete_for"] == ["chair", "pallet", "truck"]
    with database.write() as db:
        add_names(db, "gate", ["ladder"])
    rename(database, "truck", "lorry")
    first = (("beagle", LEFT), ("fox", RIGHT)), (("cat", RIGHT), ("duck", MIDDLE)), ()
    boxes = ("lorry", LEFT), ("chair", MIDDLE), ("pallet", RIGHT)
    second = boxes, (), ("chair", "lorry", "pallet")
    assert annotations(deployment) == [first, second]
    assert annotations(deployment, ["gate", "dock"], limit=1) == [second]
    assert query("SELECT frame_id FROM observations WHERE complete") == [(2,)]
    correct_thing(database, 1, "empty")
    assert annotations(deployment, limit=1)[0][0] == (("fox", RIGHT),)


def test_the_boxes_of_many_frames_are_set_by_one_edit(deployment, query, monkeypatch):
    for module in ("services.edits", "services.things.annotating", "storage.things.decisions"):
        monkeypatch.setattr(f"whatsit.{module}.CHUNK", 2)
    see_things(deployment, "dog", "cat"), see_things(deployment, "fox"), see(deployment, "yard")
    before = query(THINGS), query(ALSO)
    boxes = {1: [Annotation("Vest", LEFT)], 2: [], 3: [Annotation("Dog", x) for x in (LEFT, RIGHT)]}
    given = deployment.database, boxes, {1: ["vest", "dog"], 2: ["vest"], 3: ["dog"]}, "import"
    assert [set_boxes(*given), set_boxes(*given)] == [1, None]
    assert annotations(deployment) == [
        ((("vest", LEFT),), (), ("dog", "vest")),
        ((), (), ("vest",)),
        ((("dog", LEFT), ("dog", RIGHT)), (), ("dog",)),
    ]
    assert (query(FIND), query(ALSO)) == ([("dog, vest",)], [("dog",), ("vest",)])
    undo(deployment.database)
    assert (query(THINGS), query(ALSO), annotations(deployment)) == (*before, [])


@on_sqlite
def test_what_cannot_work_is_refused_and_stores_nothing(deployment, whatsit, query):
    see_things(deployment, "dog"), see_things(deployment, "cat")
    (picture,), waiting = shoot(deployment, {0: animal()}), arrive(deployment)
    query("UPDATE results SET is_thinned = true WHERE frame_id = 2")
    for call, cause in {
        "reject 1 99": "no thing with the thing_id 99",
        "reject 1 3": "camera trap",
        f"add {picture} fox --box 0,0,1,1": "camera trap",
        f"verify {waiting}": "no observation",
        "verify 2": "thinned",
        "add 1 empty --box 0,0,1,1": "things reject",
        "move 1 --box 0,0,640,480": "fraction",
    }.items():
        refused = whatsit("things", *call.split())
        assert (refused.status > 0, cause in refused.err) == (True, True), refused.err
    query("DELETE FROM images")
    with pytest.raises(InputError, match="no longer kept"):
        move(deployment.database, 1, LEFT)
    assert history(deployment.database, 1) == []
    reject(deployment.database, [1])
    assert annotations(deployment, ["gate", "north"]) == []


def test_decisions_outlast_retention_and_go_with_their_frames(deployment, whatsit, query):
    database = deployment.database
    film(deployment, {n / 2: [car()] for n in range(6)}, image_bytes=1000, priority=Priority.LIVE)
    reject(database, [2]), verify(database, 3), add(database, 4, Annotation("pallet", LEFT))
    keep(deployment, gb=1e-9)
    assert query("SELECT frame_id FROM observations ORDER BY frame_id") == [(2,), (3,), (4,)]
    assert (len(annotations(deployment)), query(TRACKS)) == (3, [("car", 5)])
    undo(database, 1)
    assert query(TRACKS) == [("car", 6)]
    undo(database)

    with deployment.database.write() as db:
        write_fit(db, "gate", "", b"", None, db.scalars(sa.text("SELECT image FROM frames")).all())
    assert "2 corrections" in whatsit("delete", 3, "--dry-run").out
    assert whatsit("delete", 2, 3, 4, "--yes").status == 0
    assert (query("SELECT * FROM heads"), query("SELECT * FROM removed_things")) == ([], [])
    assert query(FIND) == [(None,)]
    assert [x for x in history(database, 9) if "undo" not in x.description] == []
