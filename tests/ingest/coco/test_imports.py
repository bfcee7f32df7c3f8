import io
import json
from zipfile import ZipFile

import httpx2 as httpx
import pytest

from tests.support.coco import image, instance, plain, write_coco
from tests.support.servers import http_api, on_sqlite
from tests.support.things import see_things

pytestmark = pytest.mark.usefixtures("with_things")

BOXES = """SELECT label, verified, box_left, box_top, box_right, box_bottom
FROM things WHERE source = '{}' ORDER BY label"""
PALLET = ("pallet", True, 0.1, 0.1, 0.5, 0.5)


@on_sqlite
def test_an_import_can_be_repeated_mended_undone_and_exported(deployment, whatsit, query, tmp_path):
    def imported(file, source="dock", *options):
        run = whatsit("import", "coco", file, "--source", source, "--json", *options)
        assert run.status == 0, run.err
        return query(BOXES.format(source))

    labelled = write_coco(tmp_path / "first").with_name("a.png")
    assert whatsit("label", labelled, "--source", "dock").status == 0
    assert imported(write_coco(tmp_path / "first")) == [PALLET]
    assert imported(write_coco(tmp_path / "moved")) == [PALLET]
    assert query("SELECT frame_id, complete FROM observations") == [(1, True)]

    categories = [{"id": 1, "name": "pallet"}, {"id": 2, "name": "forklift"}]
    annotations = [instance(), instance((0, 0, 150, 100), category_id=2)]
    mended = imported(write_coco(tmp_path, categories=categories, annotations=annotations))
    assert mended == [("forklift", True, 0, 0, 0.75, 1), PALLET]
    assert "forklift" in query("SELECT find FROM sources")[0][0]

    see_things(deployment, "fox")
    file, folder = tmp_path / "out.json", tmp_path / "out"
    assert whatsit("export", "coco", file, "--verified", "--images", folder).status == 0
    pallet, forklift = json.loads(file.read_text())["annotations"]
    assert (pallet["part_of"], forklift["part_of"]) == (forklift["id"], None)

    assert whatsit("labels", "undo").status == 0
    assert query(BOXES.format("dock")) == [PALLET]
    assert imported(file, "yard", "--images", folder, "--share") == mended
    assert query("SELECT source FROM sources WHERE shared") == [("yard",)]


@on_sqlite
def test_a_refused_import_stores_nothing(deployment, whatsit, query, tmp_path):
    file = write_coco(tmp_path, images=[image(), image("gone.png", 2)])
    run = whatsit("import", "coco", file, "--source", "dock")
    assert (run.status, "gone.png" in run.err, query("SELECT * FROM sources")) == (1, True, [])

    assert whatsit("sources", "set", "dock", "--no-things").status == 0
    run = whatsit("import", "coco", write_coco(tmp_path), "--source", "dock")
    assert (run.status, "things are off" in run.err, query("SELECT * FROM frames")) == (1, True, [])


@on_sqlite
def test_a_zip_file_is_imported_over_http(deployment, whatsit, query, tmp_path):
    body, text = io.BytesIO(), write_coco(tmp_path).read_text()
    with ZipFile(body, "w") as archive:
        for name, data in {"train/a.png": plain(), "train/c.json": text, "c.json": text}.items():
            archive.writestr(name, data)
    assert whatsit("label", tmp_path / "a.png", "--source", "dock").status == 0  # It has no worker.
    with http_api(deployment) as url:

        def post(content=None, **params):
            route = f"{url}/v1/sources/dock/coco"
            return httpx.post(route, content=content or body.getvalue(), params=params, timeout=60)

        assert "zip" in post(text).json()["detail"]
        assert "it has c.json, train/c.json" in post().json()["detail"]
        assert "missing" in post(file="c.json").json()["detail"]
        assert post(file="train/c.json").json()["things"] == 1
    assert query(BOXES.format("dock")) == [PALLET]
