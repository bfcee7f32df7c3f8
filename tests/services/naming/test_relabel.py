"""What happens to stored frames and to sources when the corpus or the encoder changes."""

import hashlib

from PIL import Image

from tests.support.photos import ASTRONAUT, CAT, COFFEE, MOTORCYCLE, ROCKET, picture
from tests.support.tiny import save_tiny_clip
from whatsit.services.connect import connect
from whatsit.workers.corpus import Appender

YAMAHA = "Yamaha SR500 motorcycle"


def labels(run):
    return [row["label"] for row in run.rows]


def test_relabel_applies_new_names_and_leaves_corrections(deployment, whatsit, query, tmp_path):
    Image.new("RGB", (64, 64), "teal").save(tmp_path / "blank.png")
    whatsit("label", MOTORCYCLE, CAT, COFFEE, tmp_path / "blank.png")
    whatsit("labels", "correct", 2, "Tiddles")
    whatsit("corpus", "add", "--names", "--text", YAMAHA, "--text", "tabby cat", "--text", "teal")
    votes = query("SELECT label, frames FROM label_memory ORDER BY 1")

    assert whatsit("relabel", "--source", "elsewhere").out == "nothing to do\n"
    assert whatsit("relabel", "--json").rows == [
        {"changed": 1, "unchanged": 1, "other_encoder": 0, "things_changed": 0}
    ]
    assert query("SELECT label, arrival_label FROM observations ORDER BY frame_id") == [
        (YAMAHA, "motorcycle"),
        ("Tiddles", "cat"),
        ("espresso", "espresso"),
        (None, None),
    ]
    assert query(f"SELECT role FROM frame_labels WHERE label = '{YAMAHA}'") == [("subject",)]
    assert query("SELECT label, frames FROM label_memory ORDER BY 1") == votes

    whatsit("corpus", "remove", "text")
    assert whatsit("relabel").out == "1 changed, 1 unchanged\n"
    assert query("SELECT label FROM observations WHERE frame_id = 1") == [("motorcycle",)]


def test_a_limited_source_answers_other_outside_its_list(deployment, whatsit, query, tmp_path):
    (tmp_path / "list.csv").write_text(f"Species\nAnimal\n{YAMAHA}\nbicycle\n")
    assert whatsit("labels", "limit", "gate", tmp_path / "list.csv").status == 0
    assert whatsit("labels", "limit", "gate").out.splitlines() == ["Animal", YAMAHA, "bicycle"]
    photos = (CAT, MOTORCYCLE, COFFEE)
    limited = whatsit("label", *photos, "--source", "gate", "--json")
    assert labels(limited) == ["Animal", YAMAHA, "other"]
    assert "coffee" in limited.rows[2]["caption"]
    used = {label for (label,) in query("SELECT label FROM frame_labels")}
    assert used <= {"Animal", YAMAHA, "bicycle", "other"}
    free = ["cat", "motorcycle", "espresso"]
    assert labels(whatsit("label", *photos, "--json")) == free

    assert whatsit("labels", "limit", "gate", "--off").status == whatsit("relabel").status == 0
    rows = query("SELECT label FROM observations WHERE source = 'gate' ORDER BY frame_id")
    assert [label for (label,) in rows] == free
    assert "not limited" in whatsit("labels", "limit", "gate", "--off").err


def test_feedback_appends_a_caption_that_is_new_and_fits(whatsit, query):
    fitting = "a red motorcycle parked on the concrete floor of a garage, by a wooden bench"
    whatsit("label", MOTORCYCLE, CAT)
    query("UPDATE results SET caption = 'a giraffe on skis'")
    query(f"UPDATE results SET caption = '{fitting}' WHERE frame_id = 1")
    assert [whatsit("corpus", "feedback", "--json").rows[0]["added"] for _ in "12"] == [1, 0]
    (nearest,) = whatsit("corpus", "search", "--image", MOTORCYCLE, "--limit", 1, "--json").rows
    assert (nearest["caption"], nearest["origin"]) == (fitting, "supercap")


def test_a_rebuild_moves_the_corpus_the_memory_and_lists_to_another_encoder(
    small_starter, deployment, whatsit, query, monkeypatch, tmp_path
):
    picture(CAT).resize((200, 150)).save(tmp_path / "small cat.png")
    whatsit("corpus", "add", "--names", "--text", "rocket")
    assert (
        labels(whatsit("label", CAT, tmp_path / "small cat.png", ROCKET, "--json"))[2] == "rocket"
    )
    (tmp_path / "list.txt").write_text("cat")
    whatsit("labels", "limit", "gate", tmp_path / "list.txt")
    deployment.store.delete("images", hashlib.sha256(ROCKET.read_bytes()).hexdigest())

    monkeypatch.setenv("WHATSIT_ENCODER", save_tiny_clip(tmp_path / "clip", seed=0))
    refused = whatsit("label", COFFEE)
    assert (refused.status, "whatsit corpus rebuild" in refused.err) == (2, True)
    assert whatsit("corpus", "rebuild").status == 0
    assert query("SELECT label, frames, length(prototype) FROM label_memory") == [("cat", 2, 96)]
    assert whatsit("corpus", "search", "a photo of a rocket", "--json").rows[0]["origin"] == "text"
    assert whatsit("relabel", "--json").rows[0]["other_encoder"] == 1
    assert whatsit("labels", "forget", "files").status == whatsit("labels", "undo").status == 0
    assert labels(whatsit("label", ASTRONAUT, "--source", "gate", "--json"))[0] in ("cat", "other")
    made_by = query(
        "SELECT substr(encoder, 1, 4), corpus_version FROM observations ORDER BY frame_id"
    )
    assert made_by == [("sigl", 3), ("sigl", 3), ("sigl", 2), ("clip", 3)]


def test_with_no_broker_feedback_comes_round_by_itself(whatsit, query, monkeypatch, pipeline):
    whatsit("label", MOTORCYCLE)
    query("UPDATE results SET caption = 'a red motorcycle parked in a garage, by a wooden bench'")
    monkeypatch.setenv("WHATSIT_FEEDBACK", "true")
    assert Appender(connect(), pipeline.encoder).work() == 1
    assert query("SELECT origin FROM appends") == [("supercap",)]
