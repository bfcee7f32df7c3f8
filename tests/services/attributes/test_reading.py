import uuid
from datetime import UTC, datetime, timedelta

import pytest
from PIL import Image

from tests.support.photos import COFFEE, GROUND, MOTORCYCLE, inset, picture, saved
from tests.support.scenes import settle
from tests.support.servers import on_sqlite
from tests.support.signs import with_code, with_text
from tests.support.watching import accept_one, keep
from whatsit import Describer
from whatsit.domain.events import Watch
from whatsit.domain.frames import Box, Frame, Priority
from whatsit.services import queries
from whatsit.vision.attributes.reading import Reader
from whatsit.workers.frames import FrameWorker

YARD = GROUND.resize((640, 360))


def film(deployment, pipeline, images):
    start = datetime.now(UTC) - timedelta(seconds=len(images))
    for number, image in enumerate(images):
        fields = {"captured_at": start + timedelta(seconds=number / 2), "priority": Priority.LIVE}
        accept_one(deployment, Frame("yard", saved(image), uuid.uuid4().hex, **fields))
    work = FrameWorker(deployment, pipeline).work
    while work():
        pass
    settle(deployment)


def events(deployment, **watch):
    return queries.next_events(deployment.database, 0, Watch(**watch).wants, 100)[0]


def numbered(*numbers):
    """Identical motorcycles, side by side."""
    scene = YARD
    for place, number in enumerate(numbers):
        bike = with_text(picture(MOTORCYCLE), number, (0.5, 0.55), 70)
        scene = inset(scene, bike, Box(place / 2 + 0.02, 0.2, place / 2 + 0.48, 0.8))
    return scene


@on_sqlite
def test_nothing_is_read_until_a_source_asks(deployment, run, query, tmp_path):
    sign = with_text(picture(COFFEE), "BAY 12", (0.2, 0.15))
    with_code(sign, "4006381333931", (20, 220), "EAN13").save(path := tmp_path / "sign.png")
    run("label", path)
    assert query("SELECT * FROM texts") == []

    assert '"BAY 12"' in run("label", path, "--read").out

    rows = query(
        "SELECT text, format, round(box_top, 1) FROM texts WHERE format <> 'text' OR text LIKE 'B%'"
    )
    assert rows == [("4006381333931", "ean_13", 0.6), ("BAY 12", "text", 0.1)]


@on_sqlite
def test_small_print_in_a_large_picture_is_read(deployment, run, query, tmp_path):
    with_text(YARD.resize((3200, 900)), "LOT 4471", (0.8, 0.7), 14).save(tmp_path / "wide.jpg")

    run("label", tmp_path / "wide.jpg", "--read")

    assert query("SELECT text FROM texts") == [("LOT 4471",)]


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (9000, 12)])
def test_a_picture_of_any_shape_can_be_read(size):
    reader, image = Reader(), Image.new("RGB", size, "teal")

    assert reader.lines(image) + reader.codes(image) == []


@on_sqlite
def test_a_clock_and_a_sign_do_not_fill_the_table(deployment, pipeline, run, query):
    run("sources", "set", "yard", "--read")
    sign = with_text(YARD.resize((400, 240)), "EXIT", (0.5, 0.5))
    frames = [with_text(sign, f"2027-01-01 12:00:{n:02}", (0.4, 0.07), 18) for n in range(20)]
    frames[13] = with_code(frames[13], "pass 17", (5, 140))

    film(deployment, pipeline, frames)

    assert query("SELECT text, count(*) FROM texts GROUP BY 1 ORDER BY 1") == [
        ("EXIT", 3),
        ("pass 17", 1),
    ]
    assert [each.text for each in events(deployment, event="read")] == ["EXIT", "pass 17"]
    assert [each.format for each in events(deployment, text="PASS-17")] == ["qr_code"]


def test_texts_tell_identical_things_apart(with_things, deployment, pipeline, run, query):
    run("sources", "set", "yard", "--read")
    run("labels", "teach", "MC-07", "--text", "07", "--kind", "motorcycle")
    run("lines", "add", "yard", "gate", "0,0.05", "1,0.05")

    film(deployment, pipeline, [numbered("07", "08")] * 10)

    on_tracks = (
        "SELECT text, label, frames, count(*) FROM texts JOIN tracks USING (track_id) "
        "WHERE text IN ('07', '08') GROUP BY 1, 2, 3 ORDER BY 1"
    )
    assert query(on_tracks) == [("07", "MC-07", 10, 3), ("08", "motorcycle", 10, 3)]
    assert query("SELECT count(*) FROM things WHERE label = 'MC-07'") == [(10,)]
    assert [each.label for each in events(deployment, text="07", kind="vehicle")] == ["MC-07"]
    (hit,) = (x for x in run("search", "motorcycle 08", "--json", "--limit", 1).rows if x["match"])
    assert hit["thing"]["box"][0] > 0.4
    assert not any(x["match"] for x in run("search", "motorcycle 09", "--json").rows)

    (taught,) = run(
        "labels", "teach", "MC-08", "--text", "08", "--kind", "motorcycle", "--json"
    ).rows
    run("relabel")
    assert [row[1] for row in query(on_tracks)] == ["MC-07", "MC-08"]
    run("labels", "unteach", taught["id"])
    assert [row[1] for row in query(on_tracks)] == ["MC-07", "motorcycle"]

    keep(deployment, gb=45e-6)
    assert query("SELECT * FROM results WHERE is_thinned")
    assert query("SELECT * FROM texts WHERE text = '07' AND thing_id IS NULL") == []
    run("delete", "--source", "yard", "--since", "2020-01-01", "--yes")
    assert query("SELECT * FROM stored_texts") == []
    assert '"07"' not in str(
        query("SELECT * FROM live_states") + query("SELECT * FROM events")
    ).replace("'", '"')


def test_what_is_read_stays_text(deployment, run, query, tmp_path):
    hostile = "=cmd|' /C calc'!A0 \x1b[2J%_ <b>"
    with_code(YARD, hostile, (50, 50)).save(path := tmp_path / "code.png")

    shown = run("label", path, "--read").out + run("sql", "--csv", "SELECT text FROM texts").out

    assert "\x1b" not in shown
    assert "\n'=cmd" in shown
    assert query("SELECT substr(text, 1, 5) FROM texts") == [("=cmd|",)]
    assert [hit["match"] for hit in run("search", "calc A0", "--json").rows] == [True]


@on_sqlite
def test_a_missing_extra_is_named(deployment, pipeline, run, whatsit, query, monkeypatch):
    run("sources", "set", "yard", "--read")
    monkeypatch.setattr("whatsit.domain.texts.find_spec", lambda _: None)

    film(deployment, pipeline, [YARD])

    assert "whatsit[read]" in whatsit("sources", "set", "gate", "--read").err
    assert "whatsit[read]" in query("SELECT reason FROM frames")[0][0]


def test_the_python_api_reads(with_things):
    seen = Describer(read=True, captions=False).describe(numbered("07"))

    assert [(x.text, x.thing.label) for x in seen.texts if x.text == "07"] == [("07", "motorcycle")]
