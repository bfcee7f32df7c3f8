"""What becomes of stored things. Their labels are given."""

import json
from datetime import timedelta

from pycocotools.coco import COCO

from tests.support.servers import on_sqlite
from tests.support.things import LEFT, RIGHT, see_things
from tests.support.watching import MONDAY, accept_one, finish, see, stub, with_settings
from whatsit.domain.frames import Frame
from whatsit.services.retention.expiry import retain

LAST_SEEN = "SELECT label, source, frame_id FROM last_seen ORDER BY label, source"
ALSO = "SELECT label, confidence FROM frame_labels WHERE role = 'also' ORDER BY label"


def test_last_seen_goes_by_capture_time_and_follows_every_change(deployment, query, whatsit):
    later = see_things(deployment, "forklift", at=60)
    earlier = see_things(deployment, "forklift", "loader", at=0)
    dock = see_things(deployment, "forklift", at=0, source="dock")
    at_dock = ("forklift", "dock", dock)
    assert query(LAST_SEEN) == [at_dock, ("forklift", "gate", later), ("loader", "gate", earlier)]

    assert whatsit("labels", "merge", "forklift", "loader").status == 0
    assert query(LAST_SEEN) == [("loader", "dock", dock), ("loader", "gate", later)]
    assert whatsit("labels", "undo").status == 0

    noon, until = MONDAY.isoformat(), (MONDAY + timedelta(seconds=1)).isoformat()
    assert whatsit("sources", "shift", "gate", noon, "2026-03-03", "--until", until).status == 0
    assert query(LAST_SEEN)[1] == ("forklift", "gate", earlier)
    times = "SELECT DISTINCT captured_at FROM {} WHERE frame_id = " + str(earlier)
    assert query(times.format("things")) == query(times.format("observations"))

    assert whatsit("delete", earlier, "--yes").status == 0
    assert query(LAST_SEEN) == [at_dock, ("forklift", "gate", later)]


def test_a_clock_that_runs_years_ahead_does_not_stay_the_last(deployment, query):
    see_things(deployment, "forklift", at=MONDAY + timedelta(days=9000))
    present = see_things(deployment, "forklift")
    assert query(LAST_SEEN) == [("forklift", "gate", present)]


def test_also_has_each_label_once_and_leaves_out_the_subject(deployment, query):
    see_things(deployment, "chair", "chair", "dog", "beagle", "person", subject="beagle")
    assert query(ALSO) == [("chair", 0.9), ("person", 0.86)]


def test_a_correction_shows_in_every_view_and_is_undone(deployment, query, whatsit):
    see_things(deployment, "truck")
    shown = "SELECT label, raw_label, confidence, verified FROM things"
    assert whatsit("labels", "correct", "--thing", 1, "FL-07").out == "Thing 1 is now FL-07.\n"
    assert query(shown) == [("FL-07", "truck", 1, True)]
    assert query(ALSO) == [("FL-07", 1)]
    assert ("vehicle",) in query("SELECT kind FROM label_kinds WHERE label = 'FL-07'")

    assert "thing 1" in whatsit("labels", "undo").out
    assert query(shown) == [("truck", "truck", 0.9, False)]
    assert query(ALSO) == [("truck", 0.9)]
    assert query("SELECT kind FROM label_kinds WHERE label = 'FL-07'") == [("FL-07",)]
    refused = whatsit("labels", "correct", "--thing", 2, "van")
    assert (refused.status, "no thing" in refused.err) == (1, True)


def test_also_follows_a_correction_of_the_frame(deployment, query, whatsit):
    frame_id = see_things(deployment, "forklift", subject="forklift")
    assert whatsit("labels", "correct", frame_id, "warehouse").status == 0
    assert query(ALSO) == [("forklift", 0.9)]
    assert whatsit("labels", "undo").status == 0
    assert query(ALSO) == []


def test_a_box_that_is_corrected_to_empty_does_not_make_that_a_kind(deployment, query, whatsit):
    see_things(deployment, "boat")
    assert whatsit("labels", "correct", "--thing", 1, "empty").status == 0
    assert query("SELECT kind FROM label_kinds WHERE label = 'empty'") == [("empty",)]
    assert "1 correction" in whatsit("delete", 1, "--dry-run").out


def test_things_expire_with_their_frame_unless_one_was_corrected(deployment, query, whatsit):
    see_things(deployment, "truck", at=0), see_things(deployment, "car", "van", at=1)
    whatsit("labels", "correct", "--thing", 2, "taxi")
    query("UPDATE frames SET received_at = '2020-01-01 00:00:00'")
    retain(with_settings(deployment, keep_frames_days=1))
    assert query("SELECT label FROM things ORDER BY label") == [("taxi",), ("van",)]
    assert query("SELECT count(*) FROM thing_vectors") == [(2,)]

    assert whatsit("delete", "--source", "gate", "--yes").status == 0
    assert query("SELECT count(*) FROM thing_vectors") == [(0,)]
    assert "nothing to undo" in whatsit("labels", "undo").err


def test_a_corrected_thing_keeps_its_image_even_with_no_lesson(deployment, query, whatsit):
    see_things(deployment, "truck")
    accept_one(deployment, Frame("gate", stub(b"another image")))
    finish(deployment, ["road"])
    assert whatsit("labels", "correct", "--thing", 1, "van").status == 0
    assert query("SELECT id FROM lessons") == []
    retain(with_settings(deployment, keep_images_gb=0))
    assert query("SELECT digest FROM images") == query("SELECT image FROM frames WHERE id = 1")


def test_pycocotools_loads_the_export(deployment, whatsit, tmp_path, monkeypatch):
    monkeypatch.setattr("whatsit.services.things.coco.PAGE", 1)
    first = see_things(deployment, ("fox", LEFT), ('say "é"', RIGHT), path="a/b.jpg")
    second, _ = see_things(deployment), see(deployment, "never searched")
    file = tmp_path / "things.json"
    (counts,) = whatsit("export", "coco", file, "--json").rows
    assert (counts["frames"], counts["things"]) == (2, 2)

    coco = COCO(file)
    assert [(i, x["file_name"], x["width"]) for i, x in coco.imgs.items()] == [
        (first, "a/b.jpg", 640),
        (second, f"{second}.jpg", 640),
    ]
    boxes = {coco.cats[x["category_id"]]["name"]: x["bbox"] for x in coco.imgToAnns[first]}
    assert boxes == {"fox": [0, 120, 160, 240], 'say "é"': [480, 240, 160, 240]}

    assert whatsit("export", "coco", file, "--kind", "animal").status == 0
    assert [len(json.loads(file.read_text())[part]) for part in ("images", "annotations")] == [1, 1]


@on_sqlite
def test_an_export_of_nothing_leaves_the_old_file(deployment, whatsit, tmp_path):
    (file := tmp_path / "things.json").write_text("mine")
    run = whatsit("export", "coco", file)
    assert (run.status, "relabel --things" in run.err, file.read_text()) == (1, True, "mine")
