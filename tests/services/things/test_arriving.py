"""Photographs through the real models, the memory and the database."""

import numpy as np
import pytest
from PIL import ExifTags, Image
from pycocotools.coco import COCO

from tests.support.photos import ASTRONAUT, CAT, COFFEE, MOTORCYCLE, inset, picture, saved
from tests.support.servers import on_sqlite
from tests.support.tiny import save_tiny_clip
from whatsit import Describer
from whatsit.domain.frames import Box
from whatsit.storage.columns import unpack, unpack_directions

pytestmark = pytest.mark.usefixtures("with_things")


def things_of(whatsit, photo, *options):
    (row,) = whatsit("label", photo, "--json", *options).rows
    return row["things"]


def labels(things):
    return [thing["label"] for thing in things]


def test_things_are_printed_drawn_stored_and_described_alike(deployment, whatsit, query, tmp_path):
    things = things_of(whatsit, ASTRONAUT, "--draw", tmp_path / "new" / "drawn")
    assert things[0]["label"] == "person"
    columns = "thing_id, label, confidence, box_left, box_top, box_right, box_bottom"
    assert query(f"SELECT {columns} FROM things ORDER BY confidence DESC") == [
        (thing["id"], thing["label"], thing["confidence"], *thing["box"]) for thing in things
    ]
    assert query("SELECT label, width, height FROM observations") == [("astronaut", 512, 512)]
    assert "things: person, " in whatsit("label", ASTRONAUT).out
    described = Describer(captions=False).describe(ASTRONAUT).things
    assert [(t.label, list(t.box)) for t in described] == [(t["label"], t["box"]) for t in things]

    drawn = picture(tmp_path / "new" / "drawn" / "astronaut-1.jpg")
    change = np.abs(np.subtract(drawn, picture(ASTRONAUT).resize(drawn.size), dtype=int))
    right_edge = round(things[0]["box"][2] * drawn.width) - 1
    assert change[:, right_edge].mean() > 5 * change.mean()


@on_sqlite
def test_boxes_and_sizes_are_those_of_the_upright_image(deployment, whatsit, query, tmp_path):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    large = picture(COFFEE).resize((3000, 2000)).transpose(Image.Transpose.ROTATE_90)
    (turned := tmp_path / "turned.jpg").write_bytes(saved(large, "JPEG", exif=exif))
    cups = [things_of(whatsit, photo)[0]["box"] for photo in (COFFEE, turned)]
    assert cups[0] == pytest.approx(cups[1], abs=0.03)
    assert query("SELECT width, height FROM observations") == [(600, 400), (3000, 2000)]

    assert whatsit("export", "coco", tmp_path / "c.json", "--images", tmp_path / "out").status == 0
    for image in COCO(tmp_path / "c.json").imgs.values():
        with Image.open(tmp_path / "out" / image["file_name"]) as written:
            assert (written.size, {**written.getexif()}) == ((image["width"], image["height"]), {})


def test_things_have_prototypes_of_their_own_whose_votes_can_go(deployment, whatsit, query):
    def remembered():
        return query("SELECT frames, things, prototypes FROM label_memory WHERE label = 'cat'")

    for source in ("hall", "porch", "yard"):
        assert labels(things_of(whatsit, CAT, "--source", source)) == ["cat"]
    assert remembered() == [(3, 3, 2)]
    assert whatsit("labels", "forget", "hall").status == 0
    assert whatsit("corpus", "add", "--text", "a new version of the corpus").status == 0
    assert whatsit("relabel", "--things", "--source", "yard", "--json").rows[0]["things"] == 1
    assert remembered() == [(2, 2, 2)]
    assert whatsit("labels", "undo").status == 0
    assert whatsit("delete", "--source", "porch", "--yes").status == 0
    assert remembered() == [(2, 2, 2)]
    ((mean,),) = query("SELECT vector FROM prototypes WHERE of_things")
    (vector,), _ = query("SELECT vector FROM thing_vectors")
    assert unpack(mean) @ unpack_directions([vector])[0] > 0.99


@on_sqlite
def test_a_correction_teaches_that_thing_and_outlasts_relabelling(deployment, whatsit, query):
    (cat,) = things_of(whatsit, CAT)
    assert whatsit("labels", "correct", "--thing", cat["id"], "Chelsea").status == 0
    (row,) = whatsit("label", CAT, "--json", "--source", "porch").rows
    assert (row["label"], labels(row["things"])) == ("cat", ["Chelsea"])
    assert "Chelsea" not in labels(things_of(whatsit, COFFEE))

    assert whatsit("corpus", "add", "--text", "a new version of the corpus").status == 0
    assert whatsit("relabel").status == whatsit("relabel", "--things").status == 0
    assert query("SELECT thing_id, label FROM things WHERE frame_id = 1") == [(1, "Chelsea")]
    assert whatsit("labels", "undo").status == whatsit("relabel").status == 0
    assert query("SELECT label FROM things WHERE frame_id < 3") == [("cat",), ("cat",)]


@on_sqlite
def test_decisions_about_boxes_outlast_a_new_search(deployment, whatsit, query):
    voting = "SELECT things FROM label_memory WHERE label = 'cat'"
    (false,), (moved,), _ = (things_of(whatsit, CAT, "--source", x) for x in ("a", "b", "c"))
    assert whatsit("things", "reject", false["id"]).status == 0
    assert query(voting) == [(2,)]
    assert whatsit("things", "move", moved["id"], "--box", "0,0,0.2,0.2").status == 0
    assert whatsit("things", "verify", 3).status == 0
    before = query("SELECT * FROM things")

    query("UPDATE results SET detector_version = 'older'")
    (counts,) = whatsit("relabel", "--things", "--json").rows
    assert (counts["frames"], counts["passed_over"], counts["things"]) == (2, 1, 0)
    assert query("SELECT * FROM things") == before
    assert whatsit("labels", "undo", 1).status == 0
    assert query("SELECT thing_id FROM things WHERE frame_id = 1") == [(false["id"],)]
    assert query(voting) == [(3,)]


@on_sqlite
def test_an_appended_name_is_found_in_new_frames_and_in_stored_ones(deployment, whatsit, query):
    name = "red Yamaha roadster"
    assert name not in labels(things_of(whatsit, MOTORCYCLE))
    assert whatsit("corpus", "add", "--names", "--text", name).status == 0
    assert labels(things_of(whatsit, MOTORCYCLE, "--source", "later")).count(name) == 1
    assert whatsit("relabel", "--json").rows[0]["things_changed"] >= 1
    assert query(f"SELECT frame_id FROM things WHERE label = '{name}' ORDER BY 1") == [(1,), (2,)]
    assert name not in labels(things_of(whatsit, COFFEE))


@on_sqlite
def test_a_list_of_names_limits_things(deployment, whatsit, tmp_path):
    (tmp_path / "names.txt").write_text("Vehicle\ncat\n")
    assert whatsit("labels", "limit", "files", tmp_path / "names.txt").status == 0
    assert {*labels(things_of(whatsit, MOTORCYCLE))} == {"Vehicle"}
    assert {*labels(things_of(whatsit, COFFEE))} == {"other"}
    assert labels(things_of(whatsit, ASTRONAUT))[0] == "person"
    assert whatsit("relabel", "--things", "--json").rows[0]["passed_over"] == 3
    assert whatsit("labels", "limit", "files", "--off").status == 0
    assert whatsit("relabel", "--things", "--json").rows[0]["frames"] == 3


@on_sqlite
def test_a_name_with_no_kinds_takes_those_of_its_thing(deployment, whatsit, query):
    assert whatsit("corpus", "add", "--names", "--text", "red Yamaha").status == 0
    assert labels(things_of(whatsit, MOTORCYCLE))[0] == "red Yamaha"
    kinds = query("SELECT kind FROM label_kinds WHERE label = 'red Yamaha' ORDER BY kind")
    assert kinds == [("motorcycle",), ("red Yamaha",), ("vehicle",)]


def test_broad_names_keep_the_same_boxes(monkeypatch):
    specific = Describer(captions=False).describe(MOTORCYCLE).things
    monkeypatch.setenv("WHATSIT_SPECIFICITY", "broad")
    broad = Describer(captions=False).describe(MOTORCYCLE).things
    assert {thing.box for thing in broad} == {thing.box for thing in specific}
    assert {"vehicle", "container"} <= {thing.label for thing in broad} - {
        x.label for x in specific
    }


@on_sqlite
def test_a_source_or_a_deployment_turns_things_off(deployment, whatsit, query, monkeypatch):
    assert whatsit("sources", "set", "files", "--no-things").status == 0
    assert query("SELECT source, things FROM sources") == [("files", False)]
    assert things_of(whatsit, CAT) == []
    assert whatsit("relabel", "--things", "--json").rows[0]["turned_off"] == 1
    assert whatsit("ingest", CAT, "--source", "files", "--things").status == 0
    assert whatsit("relabel", "--things").status == 0
    assert query("SELECT label FROM things WHERE frame_id = 1") == [("cat",)]

    monkeypatch.setenv("WHATSIT_DETECTOR", "/no/such/folder")
    refused = whatsit("label", COFFEE)
    assert (refused.status, "WHATSIT_THINGS=false" in refused.err) == (2, True)
    monkeypatch.setenv("WHATSIT_THINGS", "false")
    assert things_of(whatsit, COFFEE) == []


def test_search_finds_a_small_thing_in_a_large_frame(deployment, whatsit, tmp_path):
    place, garage = Box(0.02, 0.8, 0.16, 0.96), picture(MOTORCYCLE).resize((2400, 1620))
    for name, scene in (("without", garage), ("with", inset(garage, picture(COFFEE), place))):
        scene.save(tmp_path / f"{name}.jpg", quality=90)
    assert whatsit("label", tmp_path / "without.jpg", tmp_path / "with.jpg").status == 0
    best, other = whatsit("search", "cup of coffee", "--json").rows
    assert best["path"].endswith("with.jpg")
    assert best["score"] > other["score"] + 0.03
    assert place.overlaps(Box(*best["thing"]["box"]))


@on_sqlite
def test_another_encoder_takes_over_corrections_and_embeds_things_again(
    small_starter, deployment, whatsit, query, monkeypatch, tmp_path
):
    (cat,) = things_of(whatsit, CAT)
    assert whatsit("labels", "correct", "--thing", cat["id"], "Chelsea").status == 0
    assert things_of(whatsit, COFFEE)
    monkeypatch.setenv("WHATSIT_ENCODER", save_tiny_clip(tmp_path / "tiny", seed=0))
    assert whatsit("corpus", "rebuild").status == 0
    assert query("SELECT id FROM prototypes WHERE of_things") == []
    assert "Chelsea" in labels(things_of(whatsit, CAT, "--source", "porch"))
    assert whatsit("relabel").status == whatsit("relabel", "--things").status == 0
    old = "SELECT thing_id FROM thing_vectors WHERE embedded_by LIKE 'siglip%'"
    assert query(old) == [(cat["id"],)]
