"""A card through the real models."""

import json

import pytest

from tests.support.photos import ASTRONAUT, CAT, GROUND, inset, picture
from tests.support.traps import HOUR, photo, write_card

WITH_CAT = inset(GROUND, picture(CAT), (0.25, 0.25, 0.75, 0.75))
WITH_PERSON = inset(GROUND, picture(ASTRONAUT), (0.2, 0.1, 0.8, 1))
LABELS = "SELECT label FROM observations ORDER BY frame_id"


@pytest.fixture
def cards(with_things, monkeypatch, tmp_path):
    monkeypatch.setenv("WHATSIT_CAPTIONS", "false")
    shown = [GROUND, WITH_CAT, GROUND, WITH_CAT, WITH_PERSON, GROUND]
    write_card(
        tmp_path / "cards" / "north", [0, HOUR, HOUR + 1, HOUR + 2, 3 * HOUR, None], images=shown
    )
    return tmp_path / "cards"


def test_a_short_card_is_right_by_default_and_ends_with_a_summary(whatsit, query, cards):
    (cards / "north" / "IMG_0007.JPG").write_text("no picture")
    (summary,) = whatsit("ingest", cards, "--camera-trap", "--json").rows
    assert query(LABELS) == [("empty",), ("cat",), ("empty",), ("cat",), ("person",), ("empty",)]
    assert query("SELECT label FROM things ORDER BY frame_id") == [("cat",), ("cat",), ("person",)]
    expected = {"new": 6, "repeated": 0, "empty": 3, "failed": 1, "with_suspect_times": 1}
    assert summary.items() >= (expected | {"visits": {"cat": 1}}).items()
    assert query("SELECT time_origin FROM observations WHERE time_suspect") == [("file",)]

    again = whatsit("ingest", cards, "--camera-trap").out
    assert "north has nothing new: 6 repeated" in again
    assert "visits: cat 1\n  times: UTC" in again
    before = query(LABELS)
    query("UPDATE results SET detector_version = NULL")
    assert whatsit("relabel", "--things", "--json").rows[0]["things"] == 3
    assert query(LABELS) == before


def test_a_list_gives_its_spelling_and_never_makes_the_table_worse(whatsit, query, cards, tmp_path):
    whatsit("ingest", cards, "--camera-trap")
    before, names = query(LABELS), tmp_path / "species.csv"
    names.write_text("species\nred deer\nwild turkey\nblank\nhuman")
    whatsit("labels", "limit", "north", names)
    assert whatsit("relabel", "--json").rows[0]["changed"] == 0
    assert query(LABELS) == before

    whatsit("labels", "limit", "north", "--off")
    names.write_text("name,scientific name\nHuskatt,Felis catus\nElg,Alces alces")
    assert whatsit("traps", "species", names, "--json").rows == [
        {"species": 2, "pictures_renamed": 2}
    ]
    assert query("SELECT label, scientific_name FROM trap_events") == [("Huskatt", "Felis catus")]
    assert "Alces alces" in whatsit("traps", "species").out


def test_with_things_off_the_background_and_the_encoder_do_without_boxes(whatsit, query, cards):
    whatsit("ingest", cards, "--camera-trap", "--no-things")
    assert query("SELECT label, pictures FROM trap_events") == [("cat", 2)]
    assert query("SELECT * FROM things") == []


def test_eval_scores_each_sort_of_picture(with_things, whatsit, tmp_path):
    shown = [(GROUND, "empty"), (WITH_CAT, "house cat"), (GROUND, "fox"), (WITH_CAT, "ocelot")]
    for number, (image, _) in enumerate(shown):
        (tmp_path / f"{number}.jpg").write_bytes(photo(image=image))
    truth = [
        {"image": f"{n}.jpg", "label": label, "visible": n != 2}
        for n, (_, label) in enumerate(shown)
    ]
    (tmp_path / "truth.jsonl").write_text("\n".join(map(json.dumps, truth)))
    (scores,) = whatsit("eval", "traps", tmp_path, "--json").rows
    expected = {"animals_kept": 66.7, "empties_set_aside": 100, "species_right": 33.3}
    assert scores.items() >= (expected | {"unseen": 1, "seen_kept": 100}).items()
