import os
import shutil
from pathlib import Path

from PIL import Image

from tests.support.photos import CAT, COFFEE, MOTORCYCLE, picture, saved
from tests.support.servers import on_sqlite


@on_sqlite
def test_a_folder_is_labelled_in_name_order_and_a_bad_image_fails_alone(
    deployment, whatsit, query, tmp_path
):
    card = tmp_path / "card"
    (card / "b" / "deep").mkdir(parents=True)
    shutil.copy(CAT, card / "a 'é' [1].JPG")
    shutil.copy(MOTORCYCLE, card / "b" / "deep" / os.fsdecode(b"no ending \xff"))
    (card / "c.jpg").write_bytes(saved(picture(COFFEE), "JPEG")[:9000])
    (card / "d.png").write_bytes(saved(Image.new("RGB", (64, 64))))
    for clutter in (".DS_Store", "._a.jpg", "Thumbs.db", "a.xmp"):
        (card / clutter).write_bytes(b"not a picture")

    run = whatsit("label", card, tmp_path / "gone.jpg", "--source", "trail", "--json")

    assert run.status == 1
    assert [(Path(row["path"]).name, row["status"], row["label"]) for row in run.rows] == [
        ("a 'é' [1].JPG", "done", "cat"),
        (r"no ending \udcff", "done", "motorcycle"),
        ("c.jpg", "failed", None),
        ("d.png", "done", None),
        ("gone.jpg", "failed", None),
    ]
    assert "truncated" in run.rows[2]["error"]
    assert run.rows[3]["caption"] is None
    assert query("SELECT source, label FROM observations ORDER BY frame_id") == [
        ("trail", "cat"),
        ("trail", "motorcycle"),
        ("trail", None),
    ]
    failures = dict(query("SELECT name, reason FROM failures"))
    assert failures.keys() == {str(card / "c.jpg"), str(tmp_path / "gone.jpg")}
    assert sorted(query("SELECT label, frames FROM label_memory")) == [
        ("cat", 1),
        ("motorcycle", 1),
    ]


def test_a_repeat_gets_the_first_result_and_casts_no_vote(whatsit, query):
    first, second = whatsit("label", CAT, CAT, "--json"), whatsit("label", CAT, "--json")
    assert first.status == second.status == 0
    assert first.rows == second.rows * 2
    assert query("SELECT label, frames FROM label_memory") == [("cat", 1)]


def test_a_result_says_where_it_came_from(whatsit, query, pipeline):
    assert "cat" in whatsit("label", CAT).out
    assert query("SELECT encoder, captioner, corpus_version, time_origin FROM observations") == [
        (pipeline.encoder.identity, pipeline.captioner.identity, 1, "exif")
    ]


def test_a_folder_with_no_images_is_an_error(whatsit, tmp_path):
    (tmp_path / "empty").mkdir()
    run = whatsit("label", tmp_path / "empty")
    assert (run.status, "no images" in run.err) == (1, True)


@on_sqlite
def test_with_names_to_find_a_repeat_is_searched_and_keeps_its_place(
    deployment, whatsit, monkeypatch
):
    (before,) = whatsit("label", CAT, "--json").rows
    monkeypatch.setenv("WHATSIT_THINGS", "true")
    repeat, new = whatsit("label", CAT, COFFEE, "--find", "cat", "--json").rows
    assert (before["things"], repeat["frame_id"]) == ([], before["frame_id"])
    assert (repeat["things"][0]["label"], new["path"]) == ("cat", str(COFFEE))
