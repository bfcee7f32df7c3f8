import uuid
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from PIL import Image, ImageEnhance

from tests.support.photos import ASTRONAUT, CAT, COFFEE, GROUND, MOTORCYCLE, inset, picture, saved
from tests.support.scenes import settle
from tests.support.servers import on_sqlite
from tests.support.watching import MONDAY, accept_one, keep
from whatsit.domain.frames import Box, Frame, Priority
from whatsit.services import queries
from whatsit.workers.frames import FrameWorker

BAY = Box(0.5, 0.25, 0.9, 0.75)
FREE, TAKEN = GROUND, inset(GROUND, picture(MOTORCYCLE), BAY)
ANSWERS = "--answer", "free=gravel", "--answer", "taken=a motorcycle"
PETS = "--answer", "cat=a cat", "--answer", "coffee=a cup of coffee"


@pytest.fixture
def film(deployment, pipeline):
    """Send frames a second apart, and work them off."""
    worker = FrameWorker(deployment, pipeline)

    def film(images, start=MONDAY, step=1, priority=Priority.BACKFILL, source="yard"):
        times = (start + timedelta(seconds=n * step) for n in range(len(images)))
        ids = [
            accept_one(
                deployment,
                Frame(source, saved(x), uuid.uuid4().hex, captured_at=at, priority=priority),
            )
            for x, at in zip(images, times, strict=True)
        ]
        while worker.work():
            pass
        settle(deployment)
        return ids

    return film


@pytest.fixture
def bay(deployment, run):
    run("zones", "add", "yard", "bay", "0.5,0.25", "0.9,0.25", "0.9,0.75", "0.5,0.75")
    run("questions", "add", "yard", "bay", "--zone", "bay", *ANSWERS)


@pytest.fixture
def answers(query):
    sql = "SELECT answer FROM answers ORDER BY captured_at, frame_id"
    return lambda: "".join((answer or ".")[0] for (answer,) in query(sql))


def events(deployment):
    found, _ = queries.next_events(deployment.database, 0, lambda x: x.event == "answered", 100)
    return [(each.question, each.previous, each.answer) for each in found]


@on_sqlite
def test_words_alone_answer_each_photo_or_leave_it_open(deployment, run, query):
    run("questions", "add", "files", "which", *PETS)

    assert "answers: which=cat" in run("label", CAT, COFFEE).out
    run(
        "questions", "add", "files", "side", "--answer", "left=a photo", "--answer", "right=a photo"
    )

    rows = query("SELECT question, answer FROM answers ORDER BY question, frame_id")
    assert rows == [("side", None), ("side", None), ("which", "cat"), ("which", "coffee")]


def test_a_zone_is_a_state_whatever_order_its_frames_come_in(bay, film, answers):
    shown = [FREE, FREE, TAKEN, TAKEN, FREE, FREE, *[TAKEN] * 7, FREE]
    film(shown[4:], MONDAY + timedelta(seconds=4))
    film(shown[:4])

    assert answers() == "fffffftttttttf"


@on_sqlite
def test_a_zone_is_not_encoded_again_while_it_is_unchanged(bay, film, answers, monkeypatch):
    from whatsit.vision.attributes import crops

    encoded, encode = [], crops.crop_vectors
    monkeypatch.setattr(crops, "crop_vectors", lambda *x: encoded.extend(x[2]) or encode(*x))
    noise = np.random.default_rng(0).normal(0, 3, (4, 240, 320, 3))
    noisy = [Image.fromarray((np.asarray(FREE) + x).clip(0, 255).astype(np.uint8)) for x in noise]

    film([*noisy, inset(FREE, picture(CAT), Box(0, 0, 0.4, 1)), TAKEN])

    assert (len(encoded), answers()) == (2, "ffffft")


@on_sqlite
def test_someone_who_stands_before_a_zone_changes_nothing(
    with_things, deployment, bay, film, answers
):
    hidden = inset(TAKEN, picture(ASTRONAUT), Box(0.35, 0.05, 1, 1))

    film(
        [TAKEN, hidden, hidden, TAKEN], datetime.now(UTC) - timedelta(seconds=40), 10, Priority.LIVE
    )

    assert (answers(), events(deployment)) == ("tttt", [("bay", None, "taken")])


def test_a_change_that_lasts_raises_one_event(deployment, bay, film, query):
    start = datetime.now(UTC) - timedelta(seconds=30)
    film([FREE, TAKEN, FREE, TAKEN], start, priority=Priority.LIVE)
    assert events(deployment) == [("bay", None, "free")]

    film([TAKEN], start + timedelta(seconds=9), priority=Priority.LIVE)

    assert events(deployment) == [("bay", None, "free"), ("bay", "free", "taken")]


@on_sqlite
def test_a_change_is_told_though_no_frame_follows_it(deployment, bay, film, monkeypatch):
    film([FREE, TAKEN], datetime.now(UTC) - timedelta(seconds=2), priority=Priority.LIVE)
    later = datetime.now(UTC) + timedelta(seconds=6)
    for module in ("whatsit.services.tracks.step", "whatsit.storage.events.live"):
        monkeypatch.setattr(f"{module}.now", lambda _: later)

    settle(deployment)

    assert events(deployment)[1:] == [("bay", "free", "taken")]


def test_examples_decide_what_words_cannot_and_can_be_undone(
    deployment, run, film, query, tmp_path
):
    run("questions", "add", "yard", "mode", "--answer", "x=a photo", "--answer", "y=a photo")
    shades = {
        x: [ImageEnhance.Brightness(image).enhance(k) for k in (0.7, 1, 1.3)]
        for x, image in (("x", FREE), ("y", TAKEN))
    }
    ids = film([shades["x"][0], shades["y"][0]], step=600)
    for answer, images in shades.items():
        paths = [tmp_path / f"{answer}{n}.png" for n in (1, 2)]
        for path, image in zip(paths, images[1:], strict=True):
            image.save(path)
        (report,) = run("questions", "teach", "yard", "mode", answer, *paths, "--json").rows

    assert (report["examples"], report["accuracy"], report["accuracy_typed"]) == (
        {"x": 2, "y": 2},
        100,
        0,
    )
    assert {each["frame_id"] for each in report["to_confirm"]} == {*ids}
    shown = "SELECT answer, verified FROM answers ORDER BY frame_id"
    assert query(shown) == [("x", False), ("y", False)]

    run("questions", "teach", "yard", "mode", "Y", "--frame", ids[0])
    assert query(shown)[0] == ("y", True)
    assert query(
        f"SELECT answer FROM answers WHERE frame_id = {film([shades['x'][0]], step=9)[0]}"
    ) == [("y",)]

    run("labels", "undo")
    assert query(shown) == [("x", False), ("y", False), ("x", False)]


def test_a_track_has_one_answer_from_a_few_of_its_views(with_things, deployment, run, film, query):
    colours = [word for name in ("red", "green", "blue") for word in ("--answer", name)]
    run("questions", "add", "yard", "colour", "--kind", "motorcycles", *colours)
    film([picture(MOTORCYCLE)] * 8, datetime.now(UTC) - timedelta(seconds=9), 0.5, Priority.LIVE)
    (track_id, thing_id), *_ = query(
        "SELECT track_id, thing_id FROM things WHERE label = 'motorcycle' ORDER BY frame_id DESC, "
        "box_right - box_left DESC LIMIT 1 OFFSET 0"
    )
    shown = f"SELECT answer, verified FROM answers WHERE track_id = {track_id}"

    assert query(shown) == [("red", False)] * 8
    assert query(f"SELECT count(*) FROM stored_answers WHERE track_id = {track_id}") == [(4,)]
    assert ("colour", None, "red") in events(deployment)

    run("questions", "teach", "yard", "colour", "green", "--thing", thing_id)
    assert query(shown) == [("green", True)] * 8
    run("things", "reject", thing_id)
    assert query(f"SELECT * FROM answers WHERE thing_id = {thing_id}") == []
    run("labels", "undo")
    assert query(shown) == [("green", True)] * 8


def test_search_keeps_to_the_answer_that_it_is_asked_for(bay, run, film):
    ids = film([FREE, TAKEN], step=600)

    assert ids[1] not in [
        x["frame_id"]
        for x in run("search", "motorcycle in a free bay", "--json").rows
        if x["match"]
    ]
    for text, frame_id in zip(("bay is free", "taken bay"), ids, strict=True):
        assert [x["frame_id"] for x in run("search", text, "--json").rows if x["match"]] == [
            frame_id
        ]


@on_sqlite
def test_search_keeps_to_a_colour(with_things, deployment, run, film):
    red = picture(MOTORCYCLE).crop((70, 0, 741, 500))  # A darker one stands at its edge.
    ids = film([red, Image.merge("RGB", red.split()[::-1])], step=600)

    for colour, wanted in (("red", ids[:1]), ("blue", ids[1:]), ("green", [])):
        hits = run("search", f"{colour} motorcycle", "--json").rows
        assert [hit["frame_id"] for hit in hits if hit["match"]] == wanted
    assert run("search", "red and white motorcycle", "--json").rows[0]["frame_id"] == ids[0]


def test_an_example_outlives_its_frame_but_not_a_deletion(deployment, bay, run, film, query):
    ids = film([FREE, TAKEN], step=600)
    run("questions", "teach", "yard", "bay", "free", "--frame", ids[0])
    run("questions", "teach", "yard", "bay", "taken", "--frame", ids[1])
    run("delete", ids[1], "--yes")
    query("UPDATE frames SET received_at = '2020-01-01 00:00:00'")
    keep(deployment, frames_days=1)
    assert query("SELECT count(*) FROM frames") == [(0,)]
    assert query("SELECT answer FROM question_examples") == [("free",)]

    deleted = run("delete", "--until", "2026-04-01", "--yes", "--json")

    assert (deleted.rows[0]["examples"], query("SELECT * FROM question_examples")) == (1, [])


@on_sqlite
def test_a_removed_question_comes_back_whole_unless_it_is_purged(bay, run, film, answers):
    film([TAKEN])
    run("questions", "remove", "yard", "bay")
    assert (answers(), run("questions", "list", "--json").rows) == ("", [])
    run("questions", "add", "yard", "bay", "--zone", "bay", *ANSWERS)
    assert answers() == "t"

    run("questions", "remove", "yard", "bay", "--purge")
    film([FREE])

    assert answers() == ""


@on_sqlite
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "yard", "q", "--answer", "one"], "from 2 to 32 answers"),
        (["add", "yard", "q", "--answer", "a", "--answer", "A"], "the same name"),
        (["add", "yard", "q", "--answer", "a", "--answer", "=words"], "not blank"),
        (["add", "yard", "q", "--zone", "dock", *ANSWERS], "no zone 'dock'"),
        (["add", "yard", "q", "--zone", "bay", "--kind", "car", *ANSWERS], "not both"),
        (["add", "yard", "q", "--kind", "car", *ANSWERS], "things are off"),
        (["teach", "yard", "gate", "free", CAT], "no question 'gate'"),
        (["teach", "yard", "bay", "open", CAT], "no answer to bay: free, taken"),
        (["teach", "yard", "bay", "free", CAT, __file__], "nothing was taught"),
        (["teach", "yard", "bay", "free", "--frame", 9], "frame_id 9"),
        (["teach", "yard", "bay", "free", "--thing", 9], "frames, not things"),
    ],
)
def test_a_bad_call_names_its_cause_and_stores_nothing(bay, whatsit, query, arguments, cause):
    ended = whatsit("questions", *arguments)

    assert ended.status
    assert cause in ended.err
    assert query("SELECT name FROM questions") == [("bay",)]
    assert query("SELECT * FROM question_examples") == []


@on_sqlite
def test_a_plan_can_ask_and_read(deployment, run, query, tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "a.png").write_bytes(CAT.read_bytes())
    (tmp_path / "plan.toml").write_text(
        '[[source]]\nfrom = "in"\nname = "desk"\nonce = true\nread = true\n'
        '[[question]]\nsource = "desk"\nname = "pet"\nanswers = ["cat=a cat", "dog=a dog"]\n'
    )

    run("ingest", tmp_path / "plan.toml")

    assert query("SELECT answer, read FROM answers JOIN sources USING (source)") == [("cat", True)]


@on_sqlite
def test_an_answer_that_a_question_no_longer_has_goes(bay, run, film, answers):
    run("questions", "teach", "yard", "bay", "free", "--frame", film([FREE, FREE])[0])

    run(
        "questions", "add", "yard", "bay", "--zone", "bay", "--answer", "empty=gravel", *ANSWERS[2:]
    )

    assert answers() == "ee"
