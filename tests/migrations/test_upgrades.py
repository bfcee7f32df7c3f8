"""What each release stored opens whole."""

import hashlib
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime
from functools import partial

import pytest

from tests.support.photos import CAT
from tests.support.scenes import Camera
from tests.support.servers import program
from tests.support.states import STATES, VIEWS
from tests.support.watching import keep
from whatsit.delivery.rule import Rule
from whatsit.delivery.topics import Registration
from whatsit.services.changes import apply_changes
from whatsit.services.connect import connect
from whatsit.storage.events.outbox import read_events
from whatsit.storage.tables import REVISION


def restore(state, home, request):
    shutil.copytree(state / "store", home / "store")
    if state.name == "sqlite":
        with closing(sqlite3.connect(home / "whatsit.db")) as connection:
            connection.executescript((state / "database.sql").read_text())
    else:
        psql = [program("psql"), "--quiet", "--file", state / "database.sql"]
        subprocess.run([*psql, request.getfixturevalue("postgres_url")], check=True)


def test_the_current_schema_has_its_states():
    assert {state.name for state in (STATES / REVISION).iterdir()} == {"postgresql", "sqlite"}


@pytest.mark.parametrize("name", sorted(str(s.relative_to(STATES)) for s in STATES.glob("*/*")))
def test_a_stored_state_opens_and_work_goes_on(name, request, whatsit, query, tmp_path):
    restore(STATES / name, tmp_path / "home", request)
    assert whatsit("migrate").status == 0
    for view, then in json.loads((STATES / name / "views.json").read_text()).items():
        now = whatsit("sql", "--json", f"SELECT {', '.join(then[0])} FROM {view}").rows
        for row in then if view == "observations" else ():
            if row["label"] == "the red bike":  # The first release showed the model's confidence.
                row["confidence"] = pytest.approx(1)
        by_the_rest = partial(sorted, key=lambda row: str(row | {"confidence": None}))
        assert by_the_rest(now) == by_the_rest(then)

    assert whatsit("label", CAT, "--json").rows[0]["label"] == "Tom"
    assert query("SELECT label FROM observations WHERE key = 'left waiting'") == [("the red bike",)]
    assert whatsit("labels", "limit", "yard").out.split() == ["motorcycle", "bicycle"]
    assert "the red bike" in whatsit("labels", "undo").out
    assert query("SELECT label FROM observations WHERE frame_id = 3") == [("motorcycle",)]


@pytest.mark.parametrize("name", ["0001/sqlite", "0006/sqlite", "0006/postgresql"])
def test_a_releases_edits_can_be_undone_and_redone(name, request, whatsit, query, tmp_path):
    def labels():
        views = "label FROM observations", "label FROM things", "label, kind FROM label_kinds"
        views += ("label FROM label_memory WHERE taught > 0",)
        return [sorted(query(f"SELECT {view}"), key=str) for view in views]

    restore(STATES / name, tmp_path / "home", request)
    assert whatsit("migrate").status == 0
    edited, edits = labels(), whatsit("labels", "history", "--json").rows
    assert [whatsit("labels", "undo").status for _ in edits] == [0] * len(edits)
    frames, things, kinds, taught = labels()
    assert {("espresso",), ("the red bike",), ("Tom's twin",)}.isdisjoint(frames + things)
    assert (taught, {kind for label, kind in kinds if "Tom" in label} - {"Tom", "Tom's twin"}) == (
        [],
        set(),
    )
    assert [whatsit("labels", "redo").status for _ in edits] == [0] * len(edits)
    assert labels() == edited


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_names_that_a_releases_lesson_wrote_go_with_it(database, request, whatsit, query, tmp_path):
    named = "SELECT label FROM observations WHERE frame_id = 1"
    restore(STATES / "0006" / database, tmp_path / "home", request)
    columns = "concept_id, image, vector, least_match"
    for edit_id, about, is_counter in ((-2, "correction", "false"), (-1, "individual", "true")):
        query(f"INSERT INTO edits VALUES ({edit_id}, 'old', '2026-12-30', '{{}}', false, NULL)")
        query(
            f"INSERT INTO lessons (edit_id, about, is_counter, {columns}) "
            f"SELECT {edit_id}, '{about}', {is_counter}, {columns} FROM lessons WHERE id = 1"
        )
    query("UPDATE results SET raw_label = 'scooter', prototype_id = 9999 WHERE frame_id = 4")
    query("UPDATE lessons SET concept_id = 3 WHERE edit_id = 4")  # As the memory named frame 4.
    assert (whatsit("migrate").status, query(named)) == (0, [("Tom",)])
    of_frames = "SELECT frame_id, lesson_id FROM taught_names WHERE thing_id IS NULL ORDER BY id"
    assert query(of_frames) == [(1, None), (1, 1)]
    whatsit("labels", "unteach", 1)
    assert query(named) == query("SELECT raw_label FROM observations WHERE frame_id = 1")
    whatsit("labels", "undo")
    assert query(named) == [("Tom",)]


def test_a_migration_waits_for_the_store_but_not_for_one_bad_picture(request, whatsit, tmp_path):
    restore(STATES / "0006" / "sqlite", tmp_path / "home", request)
    (store := tmp_path / "home" / "store").rename(tmp_path / "unmounted")
    refused = whatsit("migrate")
    assert (refused.status, "store" in refused.err) == (2, True)
    (tmp_path / "unmounted").rename(store)
    for picture in store.glob("images/*/*"):
        picture.unlink(), picture.mkdir()
    assert whatsit("migrate").status == 0


def test_card_pictures_that_voted_in_a_release_are_taken_out_of_the_memory(
    request, whatsit, query, tmp_path
):
    restore(STATES / "0001" / "sqlite", tmp_path / "home", request)
    remembered = "SELECT frames FROM label_memory WHERE label = 'espresso'"
    card = "pace = 'backfill', time_origin = 'exif', burst = '0123456789abcdef'"
    query(f"UPDATE frames SET {card} WHERE id = 2")
    assert query(remembered) == [(1,)]
    assert whatsit("migrate").status == 0
    apply_changes(connect().database)
    assert query(remembered) == []


def test_a_releases_removed_lesson_and_corrected_picture_come_back(
    request, whatsit, query, tmp_path
):
    restore(STATES / "0006" / "sqlite", tmp_path / "home", request)
    ((picture,),) = query("SELECT min(frame_id) FROM card_frames")
    removal = {"removed": 1, "old_kinds": [[1, "cat"]]}
    correction = {"source": "north", "pictures": [[picture, None, None]]}
    for before in map(json.dumps, (removal, correction)):
        query(f"INSERT INTO edits VALUES (NULL, 'old', '2026-12-30 05:00:00', '{before}', 0, NULL)")
    query("UPDATE lessons SET removed_by = 5 WHERE edit_id = 1")
    query("DELETE FROM concept_kinds WHERE concept_id = 1 AND kind <> 'Tom'")
    query(f"UPDATE results SET corrected_id = 10 WHERE frame_id = {picture}")
    query(f"UPDATE card_frames SET counted = 7 WHERE frame_id = {picture}")
    assert whatsit("migrate").status == 0

    state = """SELECT (SELECT count FROM trap_pictures WHERE verified),
        (SELECT taught FROM label_memory WHERE label = 'Tom'),
        (SELECT kind FROM label_kinds WHERE label = 'Tom' AND kind <> label)"""
    whatsit("labels", "undo"), whatsit("labels", "undo")
    assert query(state) == [(None, 1, "cat")]
    whatsit("labels", "redo"), whatsit("labels", "redo")
    assert query(state) == [(7, None, None)]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_the_first_releases_frames_are_counted_and_its_imports_are_spared(
    database, request, whatsit, query, monkeypatch, tmp_path
):
    restore(STATES / "0001" / database, tmp_path / "home", request)
    query("UPDATE frames SET pace = 'backfill' WHERE id = 2")
    ((imported,),), files = query("SELECT image FROM frames WHERE id = 2"), "home/store/images/*/*"
    assert whatsit("migrate").status == 0
    (status,) = whatsit("status", "--json").rows
    sizes = {path.name: path.stat().st_size for path in tmp_path.glob(files)}
    assert (status["failed"], status["image_bytes"]) == (1, sum(sizes.values()))

    monkeypatch.setattr("whatsit.services.retention.budget.DEFAULT_BYTES", 0)
    keep(connect())
    assert {path.name for path in tmp_path.glob(files)} == sizes.keys()  # An upgrade deletes none.
    keep(connect(), gb=1e-9)
    assert imported in {path.name for path in tmp_path.glob(files)} < sizes.keys()


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_the_first_releases_frames_are_given_their_things(
    database, request, whatsit, query, tmp_path
):
    restore(STATES / "0001" / database, tmp_path / "home", request)
    assert whatsit("migrate").status == 0
    labels = "SELECT frame_id, label, confidence FROM observations ORDER BY frame_id"
    before = query(labels)
    assert query("SELECT * FROM things") == []

    (counts,) = whatsit("relabel", "--things", "--json").rows
    assert (counts["frames"], counts["things"]) == (4, len(query("SELECT * FROM things")))
    assert {(1, "cat"), (3, "motorcycle")} <= {*query("SELECT frame_id, label FROM things")}
    assert query("SELECT DISTINCT width, height FROM observations") == [(160, 120)]
    assert query(labels) == before
    (again,) = whatsit("relabel", "--things", "--json").rows
    assert (again["frames"], again["things"]) == (0, 0)


def test_a_migration_keeps_the_grants_on_views(request, whatsit, query, tmp_path):
    restore(STATES / "0001" / "postgresql", tmp_path / "home", request)
    query(f"GRANT SELECT ON sources, {', '.join(VIEWS)} TO PUBLIC")
    assert whatsit("migrate").status == 0
    granted = query(
        "SELECT table_name FROM information_schema.table_privileges "
        "WHERE grantee = 'PUBLIC' AND table_schema = 'public'"
    )
    assert {view for (view,) in granted} == {"sources", *VIEWS}


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_what_the_first_releases_rule_had_seen_does_not_ring_again(
    database, request, whatsit, query, tmp_path
):
    restore(STATES / "0001" / database, tmp_path / "home", request)
    seen = datetime.now(UTC).isoformat()
    bike = {
        "source": "house",
        "label": "motorcycle",
        "confidence": 0.9,
        "caption": None,
        "frame_id": 3,
        "box": None,
    }
    bike |= {"first_seen": seen, "last_seen": seen, "misses": 0, "missed_since": None}
    name = hashlib.sha256(b'["hub", 1883, "door", [], ["vehicle"], []]').hexdigest()
    query(f"INSERT INTO alerts VALUES ('{name}', '{seen}', '{json.dumps([bike])}')")
    query("DELETE FROM frames WHERE state = 'pending'")
    assert whatsit("migrate").status == 0

    rule, camera = (
        Rule(to="mqtt://hub/door", kind="vehicle", patience=0),
        Camera(deployment := connect(), "house"),
    )
    Registration(deployment.database, rule.identity, rule)
    camera.show(subject="motorcycle"), camera.show(frames=2)
    with deployment.database.read() as db:
        assert [each.event for each in read_events(db, name, 0, 10)[0]] == ["left"]
    deployment.database.engine.dispose()
