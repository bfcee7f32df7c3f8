"""Lessons about things, with the real models."""

import httpx2 as httpx
import numpy as np
import pytest
from PIL import Image, ImageEnhance

from tests.migrations.test_upgrades import restore
from tests.support.photos import ASTRONAUT, CAT, COFFEE, MOTORCYCLE, SAMPLES, inset, picture, saved
from tests.support.servers import http_api, on_postgres, on_sqlite
from tests.support.states import STATES
from tests.support.watching import accept_one, stored
from tests.vision.things.test_appearance import appearance_of
from whatsit.domain.frames import Box, Frame
from whatsit.language.lexicon import lineage
from whatsit.media.decoding import decode
from whatsit.services.connect import connect
from whatsit.services.models import Models
from whatsit.storage.labels.lessons import read_lessons
from whatsit.storage.things.stored import stored_thing
from whatsit.vision.things.appearance import colour_similarity

pytestmark = pytest.mark.usefixtures("with_things", "without_captions")

RED, SECOND_VIEW = picture(MOTORCYCLE), picture(SAMPLES / "motorcycle_right.png")
_r, _g, _b = SECOND_VIEW.split()
BLUE = Image.merge("RGB", (_b, _g, _r))
AROUND = "0.15,0.15,0.93,0.9"


@pytest.fixture
def without_captions(monkeypatch):
    monkeypatch.setenv("WHATSIT_CAPTIONS", "false")


@pytest.fixture
def show(whatsit, tmp_path):
    """Label an image. Return its label, and the id and label of its largest thing."""

    def run(image, source="yard"):
        image.save(path := tmp_path / f"{len([*tmp_path.glob('*.png')])}.png")
        (row,) = whatsit("label", path, "--json", "--source", source).rows
        thing = max(row["things"], key=lambda each: Box(*each["box"]).side, default={})
        return row["label"], thing.get("id"), thing.get("label")

    return run


@on_postgres
def test_an_individual_keeps_its_kinds_spares_others_and_can_be_taken_back(
    deployment, whatsit, query, show
):
    def stored():
        things = "SELECT frame_id, label FROM things WHERE box_right - box_left > 0.6"
        frames = "SELECT frame_id, label FROM observations"
        return query(f"{things} ORDER BY thing_id"), query(f"{frames} ORDER BY frame_id")

    show(SECOND_VIEW), show(BLUE)
    before = stored()
    (dry,) = whatsit(
        "labels", "teach", "M-07", MOTORCYCLE, "--box", AROUND, "--dry-run", "--json"
    ).rows
    assert (dry["id"], dry["about"], dry["kinds"]) == (
        None,
        "individual",
        ["motorcycle", "vehicle"],
    )
    assert {(x["frame_id"], x["old"], x["new"]) for x in dry["changes"]} == {
        (1, "motorcycle", "M-07")
    }
    assert whatsit("labels", "lessons", "--json").rows == []

    assert (
        "1  motorcycle -> M-07"
        in whatsit("labels", "teach", "M-07", MOTORCYCLE, "--box", AROUND).out
    )
    whatsit("relabel")
    assert stored() == ([(1, "M-07"), (2, "motorcycle")],) * 2
    assert query("SELECT label FROM label_kinds WHERE kind = 'vehicle' AND label = 'M-07'")
    assert show(ImageEnhance.Brightness(RED).enhance(0.8))[::2] == ("M-07", "M-07")

    (lesson,) = whatsit("labels", "lessons", "--json").rows
    assert whatsit("labels", "unteach", lesson["id"]).status == whatsit("relabel").status == 0
    assert stored() == tuple([*rows, (3, "motorcycle")] for rows in before)
    assert query("SELECT label FROM label_memory WHERE taught > 0") == []
    whatsit("labels", "undo"), whatsit("relabel")
    assert [label for _, label in stored()[0]] == ["M-07", "motorcycle", "M-07"]


@on_sqlite
def test_a_class_takes_any_colour_in_its_sources_until_told_otherwise(deployment, whatsit, show):
    _, thing_id, _ = show(RED)
    whatsit("labels", "teach", "roadster", "--thing", thing_id, "--class", "--source", "yard")
    label, blue_id, thing = show(BLUE, "yard/north")
    assert (label, thing) == ("roadster", "roadster")
    assert show(SECOND_VIEW, "street")[::2] == ("motorcycle", "motorcycle")
    told = whatsit("labels", "teach", "roadster", "--not-thing", blue_id).out
    assert "roadster -> motorcycle" in told
    assert [show(each.crop((9, 9, 730, 490)))[2] for each in (BLUE, SECOND_VIEW)] == [
        "motorcycle",
        "roadster",
    ]


@on_sqlite
def test_a_correction_never_hides_a_newcomer(deployment, whatsit, show):
    scene = picture(COFFEE).resize((1200, 800))
    show(scene)
    whatsit("labels", "correct", 1, "table clear")
    visited = inset(scene, picture(ASTRONAUT).crop((20, 0, 370, 512)), Box(0.02, 0.7, 0.14, 0.98))
    labels = [show(each)[0] for each in (ImageEnhance.Brightness(scene).enhance(0.95), visited)]
    assert [label == "table clear" for label in labels] == [True, False]
    assert whatsit("relabel", "--json").rows[0]["changed"] == 0


@on_sqlite
def test_a_known_name_is_a_class_and_a_pets_name_says_nothing_of_its_kind(
    deployment, whatsit, query
):
    def about(name):
        return whatsit("labels", "teach", name, CAT, "--json").rows[0]["about"]

    def kinds(name):
        return {kind for (kind,) in query(f"SELECT kind FROM label_kinds WHERE label = '{name}'")}

    assert [*map(about, ["persian", "person", "Rose", "Tiger", "Ginger"])] == ["class"] * 2 + [
        "individual"
    ] * 3
    assert ["cat" in kinds(name) for name in ("persian", "Rose", "Ginger")] == [True] * 3
    assert ("plant" in kinds("Rose"), kinds("person")) == (False, {"person"})
    whatsit("labels", "unteach", 3), whatsit("labels", "teach", "Rose", MOTORCYCLE)
    assert kinds("Rose") == {"Rose", "motorcycle", "vehicle"}
    second = whatsit("labels", "teach", "Ginger", CAT, "--json").rows[0]["id"]
    for lesson, is_cat in ((5, True), (second, False)):
        whatsit("labels", "unteach", lesson)
        assert ("cat" in kinds("Ginger")) == is_cat
    assert "no lesson yet" in whatsit("labels", "teach", "Otto", "--not", CAT).err


@on_sqlite
def test_an_appended_name_shows_first_what_it_would_take(deployment, whatsit, show):
    show(RED)
    command = "corpus", "add", "--names", "--text", "red Yamaha roadster"
    assert "motorcycle -> red Yamaha roadster" in whatsit(*command, "--dry-run").out
    assert len(whatsit("corpus", "list", "--json").rows) == 1
    assert "motorcycle -> red Yamaha roadster" in whatsit(*command).out


@on_sqlite
def test_lessons_over_http(deployment, pipeline, show):
    _, thing_id, _ = show(picture(CAT))
    with http_api(deployment, models=Models(deployment, pipeline)) as url:
        url, new = f"{url}/v1/lessons", {"label": "Chelsea", "examples": [{"thing_id": thing_id}]}
        dry = httpx.post(url, json=new | {"dry_run": True}, timeout=60)
        assert (dry.status_code, httpx.get(url).json()) == (200, [])
        assert {x["thing_id"] for x in dry.json()["changes"]} == {thing_id, None}
        made = httpx.post(url, json=new | {"sources": ["yard"]}, timeout=60)
        (listed,) = httpx.get(url).json()
        assert (made.status_code, listed["id"], listed["sources"]) == (
            201,
            made.json()["id"],
            ["yard"],
        )
        own = f"{url}/{listed['id']}"
        assert httpx.get(f"{own}/image").headers["content-type"] == "image/jpeg"
        assert [httpx.delete(own).status_code for _ in range(2)] == [204, 404]
        for examples in ([], [{}], [{"frame_id": 1, "box": [0.5, 0.5, 0.5, 0.5]}]):
            assert httpx.post(url, json=new | {"examples": examples}).status_code == 422


@on_sqlite
def test_lessons_keep_to_their_kind_and_to_a_senders_box(deployment, pipeline, whatsit, query):
    whatsit("label", COFFEE)
    (cup,), (spoon,) = (
        query(f"SELECT thing_id FROM things WHERE label = '{x}'")[0] for x in ("cup", "spoon")
    )
    (taught,) = whatsit("labels", "teach", "teacup", "--thing", cup, "--json").rows
    drink = {x for (x,) in query("SELECT thing_id FROM things WHERE box_bottom < 0.6")}
    changed = {x["thing_id"] for x in taught["changes"]} - drink  # What is in a cup looks like it.
    assert (taught["about"], changed) == ("class", {cup, None})
    whatsit("labels", "correct", 1, "breakfast")
    (box,) = query(
        f"SELECT box_left, box_top, box_right, box_bottom FROM things WHERE thing_id = {spoon}"
    )
    accept_one(deployment, Frame("robot", COFFEE.read_bytes(), box=Box(*box)))
    stored(deployment, pipeline, [])
    assert query("SELECT label = raw_label FROM observations WHERE source = 'robot'") == [(True,)]


@on_sqlite
def test_relabel_does_what_a_lesson_with_a_box_said_that_it_would(deployment, whatsit, monkeypatch):
    monkeypatch.setenv("WHATSIT_THINGS", "false")
    whatsit("label", MOTORCYCLE, SAMPLES / "motorcycle_right.png")
    (taught,) = whatsit("labels", "teach", "M-07", MOTORCYCLE, "--box", AROUND, "--json").rows
    assert [each["frame_id"] for each in taught["changes"]] == [1]
    assert whatsit("relabel", "--json").rows[0]["changed"] == 1


@on_sqlite
def test_with_things_off_a_box_ends_a_scene_but_not_an_individual(
    deployment, pipeline, whatsit, query, monkeypatch
):
    monkeypatch.setenv("WHATSIT_THINGS", "false")
    whatsit("label", COFFEE), whatsit("labels", "correct", 1, "table clear")
    whatsit("labels", "teach", "Tom", CAT)
    for path in (CAT, COFFEE):
        for box in (None, Box(0, 0, 1, 1)):
            data, key = saved(picture(path)), f"{path.name} {box}"
            accept_one(deployment, Frame("gate", data, key, box=box, has_motion_box=True))
    stored(connect(), pipeline, [])
    rows = query("SELECT label FROM observations WHERE source = 'gate' ORDER BY frame_id")
    *taught, (boxed,) = rows
    assert (taught, "drink" in lineage(boxed)) == ([("Tom",), ("Tom",), ("table clear",)], True)


@pytest.mark.parametrize(
    ("database", "is_whole"), [("sqlite", True), ("postgresql", True), ("sqlite", False)]
)
def test_a_releases_palettes_become_appearances(
    database, is_whole, request, whatsit, query, tmp_path
):
    """Without its picture or tracker input, an appearance is estimated from the palette."""
    restore(STATES / "0006" / database, tmp_path / "home", request)
    ((digest,),) = query("SELECT image FROM lessons WHERE id = 1")
    image = decode((file := next(tmp_path.glob(f"home/store/images/*/{digest}"))).read_bytes())
    if not is_whole:
        file.unlink(), query("DELETE FROM snapshots")
    assert whatsit("migrate").status == 0

    with (opened := connect().database).read() as db:
        _, corrected, taught = (lesson.examples[0].thing for lesson in read_lessons(db))
        cat = stored_thing(db, 1)
    opened.engine.dispose()
    converted = np.stack([each.appearance for each in (corrected, taught, cat)])
    similarity = colour_similarity(converted, appearance_of(image, cat.box))
    assert similarity.min() > (0.99 if is_whole else 0.7)
    assert query(
        "SELECT DISTINCT length(appearance) FROM thing_vectors WHERE length(appearance) > 0"
    ) == [(36,)]


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_the_first_releases_correction_is_given_what_it_held(database, request, whatsit, tmp_path):
    restore(STATES / "0001" / database, tmp_path / "home", request)
    assert whatsit("migrate").status == 0
    with (opened := connect().database).read() as db:
        corrected, taught = (lesson.examples[0].holds for lesson in read_lessons(db))
    opened.engine.dispose()
    assert (corrected["vehicle"], "person" in corrected, taught) == (1, False, None)


@on_sqlite
def test_a_frame_takes_a_things_name_only_if_that_is_its_subject(deployment, whatsit, query, show):
    show(scene := picture(COFFEE))
    ((spoon,),) = query("SELECT thing_id FROM things WHERE label = 'spoon'")
    whatsit("labels", "teach", "Ada's spoon", "--thing", spoon), whatsit("relabel")
    show(ImageEnhance.Brightness(scene).enhance(0.8))
    own = "WHERE label = 'Ada''s spoon'"
    assert query(f"SELECT frame_id FROM things {own} ORDER BY frame_id") == [(1,), (2,)]
    assert query(f"SELECT frame_id FROM observations {own}") == []
