"""From a typed name, through corrections, to what later frames get. The models are real."""

import json
import shutil

import pytest

from tests.support.photos import ASTRONAUT, CAT, COFFEE, picture, saved
from tests.support.servers import on_sqlite
from tests.support.things import see_things
from tests.support.watching import accept_one
from whatsit.domain.frames import Frame
from whatsit.services.connect import connect
from whatsit.vision.things.finder import ThingFinder
from whatsit.vision.things.open_vocabulary.detector import OpenVocabularyDetector
from whatsit.workers.frames import FrameWorker


@pytest.fixture(autouse=True)
def _things_without_captions(with_things, monkeypatch):
    monkeypatch.setenv("WHATSIT_CAPTIONS", "false")


@pytest.fixture
def see(deployment, query):
    """One worker runs throughout. Return the new frame's id, and its things' ids by label."""
    worker, keys = FrameWorker(deployment), iter(range(100))

    def run(photo, source="cafe", mark=0):
        """Each `mark` gives the same picture other bytes."""
        data = saved(picture(photo)) + bytes(mark)
        accept_one(deployment, Frame(source, data, str(next(keys))))
        assert worker.work() == 1
        ((frame_id,),) = query("SELECT max(frame_id) FROM observations")
        things = query(f"SELECT label, thing_id FROM things WHERE frame_id = {frame_id}")
        return frame_id, dict(things)

    yield run
    worker.close()


def test_a_running_worker_takes_names_and_corrections_from_its_next_batch(see, whatsit, query):
    first, things = see(COFFEE)
    assert "saucer" not in things
    whatsit("sources", "set", "cafe", "--find", "saucer")
    frame_id, things = see(COFFEE)
    assert {"saucer", "cup"} <= things.keys()
    assert "saucer" not in see(COFFEE, "other")[1]
    assert query("SELECT 1 FROM label_kinds WHERE label = 'saucer' AND kind = 'tableware'")

    assert whatsit("relabel", "--things", "--source", "cafe", "--json").rows[0]["frames"] == 1
    assert query(f"SELECT 1 FROM things WHERE frame_id = {first} AND label = 'saucer'")

    whatsit("things", "reject", things["saucer"])
    assert "saucer" not in see(COFFEE)[1]
    whatsit("labels", "undo")
    assert "saucer" in see(COFFEE)[1]

    whatsit("things", "verify", frame_id)
    (learnt,) = whatsit("things", "learn", "cafe", "--json").rows
    assert (learnt["pictures"], learnt["kept"], learnt["f1_typed"]) == (1, "new", None)
    assert query("SELECT count(*) FROM image_candidates") == [(1,)]
    assert whatsit("delete", "--source", "cafe", "--yes").status == 0
    assert query("SELECT count(*) FROM heads") == [(0,)]


@on_sqlite
def test_with_nothing_to_find_a_rejected_box_stays_away_and_no_more_is_loaded(
    see, whatsit, monkeypatch
):
    monkeypatch.setattr(ThingFinder, "open_vocabulary", property(lambda _: pytest.fail("loaded")))
    whatsit("things", "reject", see(COFFEE)[1]["spoon"])
    things = see(COFFEE)[1]
    assert "cup" in things
    assert "spoon" not in things
    assert "spoon" in see(COFFEE, "other")[1]
    assert "keeps away: 1" in whatsit("things", "learn", "cafe").out
    whatsit("sources", "set", "cafe", "--share")
    assert "spoon" not in see(COFFEE, "other")[1]


@on_sqlite
def test_of_two_decisions_about_one_box_the_later_holds(see, whatsit):
    (_, first), (second, _), (_, third) = (see(COFFEE, mark=mark) for mark in range(3))
    whatsit("things", "reject", first["spoon"])
    whatsit("things", "verify", second)
    assert "spoon" in see(COFFEE)[1]
    whatsit("things", "reject", third["spoon"])
    assert "spoon" not in see(COFFEE)[1]


@on_sqlite
def test_an_edit_reuses_what_the_detector_found_and_each_source_records_the_fit(
    see, whatsit, query, monkeypatch
):
    whatsit("sources", "set", "cafe", "--find", "saucer", "--share")
    frame_id, things = see(COFFEE)
    whatsit("things", "verify", frame_id)
    see(CAT)
    see(CAT, "other")
    fits = query("SELECT source, length(weights) > 0 FROM heads ORDER BY source")
    assert fits == [("cafe", True), ("other", False)]
    monkeypatch.setattr(OpenVocabularyDetector, "describe", lambda *_: pytest.fail("searched"))
    whatsit("things", "reject", things["spoon"])
    assert "keeps away: 1" in whatsit("things", "learn", "cafe").out


@on_sqlite
@pytest.mark.parametrize("is_deleted", [False, True])
def test_nothing_of_a_frame_stays_in_a_fit_after_an_undo(see, whatsit, query, is_deleted):
    frame_id, things = see(COFFEE)
    whatsit("things", "reject", things["spoon"])
    see(CAT)
    whatsit("labels", "undo")
    assert len(query("SELECT source FROM heads UNION SELECT image FROM image_candidates")) == 2
    assert whatsit("delete", frame_id, "--yes").status == 0 if is_deleted else see(CAT)
    assert not query("SELECT source FROM heads UNION SELECT image FROM image_candidates")


@on_sqlite
def test_a_look_alike_loses_only_the_taught_name(see, whatsit):
    taught = "tabby", CAT, "--box", "0.3,0.2,0.9,0.9", "--not-thing", see(CAT)[1]["cat"]
    assert whatsit("labels", "teach", *taught, "--class").status == 0
    assert "cat" in see(CAT)[1]


@on_sqlite
def test_teaching_what_a_person_wears_finds_it_and_renames_no_one(see, whatsit, query):
    frame_id, _ = see(ASTRONAUT)
    taught = whatsit("labels", "teach", "overalls", ASTRONAUT, "--box", "0.04,0.38,0.71,1")
    assert taught.status == 0, taught.err
    whatsit("relabel")
    assert query(f"SELECT 1 FROM things WHERE frame_id = {frame_id} AND label = 'person'")
    things = see(ASTRONAUT)[1]
    part_of = query(f"SELECT part_of FROM things WHERE thing_id = {things['overalls']}")
    assert part_of == [(things["person"],)]
    whatsit("labels", "undo")
    assert "overalls" not in see(ASTRONAUT)[1]


@on_sqlite
def test_an_import_has_been_learnt_from_when_it_ends(deployment, whatsit, query, tmp_path):
    shutil.copy(COFFEE, tmp_path)
    coco = {
        "images": [{"id": 1, "file_name": COFFEE.name}],
        "annotations": [{"image_id": 1, "category_id": 1, "bbox": [78, 72, 402, 320]}],
        "categories": [{"id": 1, "name": "zx 9"}],
    }
    (tmp_path / "boxes.json").write_text(json.dumps(coco))
    ended = whatsit("import", "coco", tmp_path / "boxes.json", "--source", "cafe")
    assert "It has learnt from 1 picture" in ended.out
    (row,) = whatsit("label", COFFEE, "--source", "cafe/left", "--json").rows
    assert "zx 9" in [thing["label"] for thing in row["things"]]


@on_sqlite
def test_if_the_model_cannot_be_loaded_only_the_frames_that_need_it_fail(
    deployment, whatsit, query, monkeypatch, tmp_path
):
    monkeypatch.setenv("WHATSIT_FINDER", str(tmp_path))
    whatsit("sources", "set", "cafe", "--find", "saucer")
    for source in ("cafe", "other"):
        accept_one(deployment, Frame(source, saved(picture(CAT))))
    assert FrameWorker(connect()).work() == 2
    assert query("SELECT source FROM observations") == [("other",)]
    ((reason,),) = query("SELECT reason FROM frames WHERE state = 'failed'")
    assert "WHATSIT_FINDER" in reason
    assert "whatsit retry" in reason


@on_sqlite
def test_review_offers_doubtful_frames_first_and_no_repeats_or_complete_ones(see, whatsit):
    cat, coffee, again, astronaut = (see(photo)[0] for photo in (CAT, COFFEE, COFFEE, ASTRONAUT))
    whatsit("things", "verify", astronaut)
    offered = whatsit("things", "review", "cafe", "--json").rows
    assert [row["frame_id"] for row in offered] == [coffee, cat, again]


@on_sqlite
@pytest.mark.parametrize("command", ["learn", "review"])
def test_an_unknown_source_is_named(deployment, whatsit, command):
    see_things(deployment, "forklift")
    ended = whatsit("things", command, "gaet")
    assert ended.status == 1
    assert "no source 'gaet'" in ended.err


@on_sqlite
def test_whatsits_own_labels_are_no_names_to_find(deployment, whatsit, query):
    ended = whatsit("sources", "set", "cafe", "--find", "cup", "--find", "Empty")
    assert (ended.status, query("SELECT * FROM vocabularies")) == (1, [])
    assert "'empty' is whatsit's own label" in ended.err
