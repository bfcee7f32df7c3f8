from datetime import UTC, datetime

import pytest
from PIL import Image

from tests.support.photos import ASTRONAUT, CAT, COFFEE, MOTORCYCLE, SAMPLES, inset, picture
from tests.support.servers import on_sqlite
from tests.support.toy import arrive
from whatsit.domain.frames import Box


@pytest.fixture
def labels(query):
    return lambda: [row[0] for row in query("SELECT label FROM observations ORDER BY frame_id")]


def test_a_rename_reaches_past_and_future_frames_and_keeps_the_kinds(deployment, whatsit, query):
    arrive(deployment, fox=3)
    assert whatsit("labels", "rename", "fox", "Reynard").status == 0
    arrive(deployment, fox=3)
    assert query("SELECT raw_label, arrival_label, label FROM observations ORDER BY frame_id") == [
        ("fox", "fox", "Reynard"),
        ("fox", "Reynard", "Reynard"),
    ]
    assert query("SELECT label FROM label_kinds WHERE kind = 'animal'") == [("Reynard",)]
    (row,) = whatsit("labels", "list", "--json").rows
    assert (row["label"], row["aliases"], row["frames"]) == ("Reynard", "fox", 2)


@on_sqlite
def test_a_rename_does_not_muddle_the_kinds(deployment, whatsit, query):
    def kinds(label):
        return {kind for (kind,) in query(f"SELECT kind FROM label_kinds WHERE label = '{label}'")}

    for name in ("fox", "dog", "cobweb"):
        arrive(deployment, **{name: 3})
    whatsit("labels", "correct", 3, "beagle")
    whatsit("labels", "rename", "dog", "Mr Banana")
    assert ("animal" in kinds("Mr Banana"), "fruit" in kinds("Mr Banana")) == (True, False)
    assert "Mr Banana" in kinds("beagle")
    whatsit("labels", "rename", "fox", "helicopter")
    assert ("vehicle" in kinds("helicopter"), "animal" in kinds("helicopter")) == (True, False)


def test_a_correction_says_how_it_will_be_shown_and_is_certain(deployment, whatsit, query):
    arrive(deployment, fox=3)
    arrive(deployment, scene=1, dog=1, fox=0)
    whatsit("labels", "merge", "fox", "dog")
    assert "is now dog, since fox" in whatsit("labels", "correct", 2, "fox").out
    assert query("SELECT label, confidence FROM frame_labels WHERE frame_id = 2") == [("dog", 1)]
    assert query("SELECT confidence FROM observations WHERE frame_id = 2") == [(1,)]


@on_sqlite
def test_a_rename_never_merges_and_never_gives_another_name(deployment, whatsit, labels):
    arrive(deployment, fox=3)
    arrive(deployment, dog=3)
    assert "`whatsit labels merge fox dog`" in whatsit("labels", "rename", "fox", "dog").err
    whatsit("labels", "rename", "dog", "Otis")
    for verb in ("rename", "merge"):
        assert "'dog' is now called 'Otis'" in whatsit("labels", verb, "fox", "dog").err
    assert labels() == ["fox", "Otis"]


@on_sqlite
def test_renames_and_merges_chain_and_undo_in_reverse(deployment, whatsit, labels):
    arrive(deployment, fox=3)
    arrive(deployment, dog=3)
    history = [labels()]
    for edit in ("merge fox dog", "rename dog canid", "rename canid fox", "correct 2 wolf"):
        assert whatsit("labels", *edit.split()).status == 0
        history.append(labels())
    assert history[1:] == [["dog", "dog"], ["canid", "canid"], ["fox", "fox"], ["fox", "wolf"]]
    for earlier in reversed(history[:-1]):
        assert whatsit("labels", "undo").status == 0
        assert labels() == earlier
    for later in history[1:]:
        assert whatsit("labels", "redo").status == 0
        assert labels() == later
    whatsit("labels", "undo"), whatsit("labels", "rename", "fox", "Reynard")
    assert "nothing to redo" in whatsit("labels", "redo").err


@on_sqlite
@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ("rename wolf dog", "no label 'wolf'"),
        ("merge fox wolf", "no label 'wolf'"),
        ("rename fox fox", "already"),
        ("correct 99 wolf", "99"),
        ("forget yard", "no frames from 'yard'"),
        ("undo", "nothing to undo"),
        ("unteach 7", "no lesson 7"),
    ],
)
def test_an_impossible_edit_is_refused_and_leaves_no_trace(deployment, whatsit, query, edit, cause):
    arrive(deployment, fox=3)
    run = whatsit("labels", *edit.split())
    assert (run.status, cause in run.err) == (1, True)
    assert query("SELECT name FROM concepts UNION ALL SELECT description FROM edits") == [("fox",)]


def test_a_week_of_cobwebs_can_be_taken_back(deployment, whatsit, query, labels):
    def remembered():
        return query("SELECT label, frames FROM label_memory")

    arrive(deployment, captured_at=datetime(2026, 5, 1, tzinfo=UTC), fox=0.5, cobweb=0)
    for day in range(2, 9):
        arrive(deployment, captured_at=datetime(2026, 5, day, tzinfo=UTC), cobweb=3, fox=0)
    before = labels()
    assert remembered() == [("cobweb", 8)]

    assert (
        whatsit("labels", "forget", "gate", "--since", "2026-05-02", "--until", "2026-05-09").status
        == 0
    )
    assert (remembered(), labels()) == ([("fox", 1)], before)
    whatsit("labels", "undo")
    assert remembered() == [("cobweb", 8)]
    whatsit("labels", "forget", "gate", "--since", "2026-05-02")
    assert arrive(deployment, fox=0.5, cobweb=0) == "fox"


def label_all(whatsit, folder, images):
    folder.mkdir()
    for number, image in enumerate(images):
        image.save(folder / f"{number}.png")
    return [row["label"] for row in whatsit("label", folder, "--json").rows]


def test_a_correction_reaches_later_frames_like_it(whatsit, tmp_path):
    (first,) = whatsit("label", CAT, "--json").rows
    whatsit("labels", "correct", first["frame_id"], "Tiddles")
    later = [picture(CAT).crop((8, 5, 445, 295)), picture(MOTORCYCLE)]
    assert label_all(whatsit, tmp_path / "later", later) == ["Tiddles", "motorcycle"]


@on_sqlite
def test_a_thing_is_taught_from_a_picture_until_that_is_undone(
    deployment, whatsit, query, tmp_path
):
    assert whatsit("labels", "teach", "Unit 7", MOTORCYCLE).status == 0
    assert query("SELECT label, taught FROM label_memory") == [("Unit 7", 1)]
    views = [picture(SAMPLES / "motorcycle_right.png"), picture(CAT)]
    assert label_all(whatsit, tmp_path / "taught", views) == ["Unit 7", "cat"]
    whatsit("labels", "undo")
    assert label_all(whatsit, tmp_path / "undone", views) == ["motorcycle", "cat"]


def test_a_picture_that_seems_empty_can_be_taught(whatsit, tmp_path):
    dark = Image.effect_noise((320, 240), 4).point(lambda level: level - 120)
    dark.save(tmp_path / "dark.png")
    assert label_all(whatsit, tmp_path / "before", [dark]) == [None]
    whatsit("labels", "teach", "lens fault", tmp_path / "dark.png")
    assert label_all(whatsit, tmp_path / "after", [dark, picture(CAT)]) == ["lens fault", "cat"]


@pytest.mark.parametrize("things", ["true", "false"])
def test_a_boxed_thing_names_the_frames_whose_subject_it_is(
    whatsit, tmp_path, monkeypatch, query, things
):
    monkeypatch.setenv("WHATSIT_THINGS", things)
    garage, thing = picture(MOTORCYCLE), picture(COFFEE)
    here, there = Box(0.7, 0.05, 0.95, 0.35), Box(0.05, 0.2, 0.8, 0.95)
    inset(garage, thing, here).save(tmp_path / "lesson.png")
    box = ",".join(map(str, here))
    assert whatsit("labels", "teach", "Gizmo", tmp_path / "lesson.png", "--box", box).status == 0
    moved, elsewhere = inset(garage, thing, there), inset(picture(ASTRONAUT), thing, there)
    aside = inset(garage, thing, Box(0.05, 0.65, 0.3, 0.95))
    scenes = [moved, elsewhere, aside, garage, inset(garage, picture(CAT), here)]
    taught = [label == "Gizmo" for label in label_all(whatsit, tmp_path / "scenes", scenes)]
    assert taught == [True, True, False, False, False]
    assert whatsit("relabel", "--json").rows[0]["changed"] == 0
    whatsit("labels", "undo"), whatsit("relabel")
    assert query("SELECT frame_id FROM observations WHERE label = 'Gizmo'") == []
