"""MegaDetector's and SpeciesNet's results, in place of the models' own."""

import json
from dataclasses import replace

import pytest

from tests.support.photos import GROUND, VISITED, write_video
from tests.support.servers import on_sqlite
from tests.support.traps import HOUR, animal, human, nothing, shoot, work
from tests.support.watching import ingest
from whatsit.domain.filters import Filters
from whatsit.services.traps.camtrap_dp.media import with_privacy
from whatsit.storage.traps.visits import pictures_of

PICTURES = "SELECT label, count, confidence FROM trap_pictures ORDER BY frame_id"
BOXES = "SELECT frame_id, label, box_left, box_top FROM things ORDER BY frame_id"
LEFT, RIGHT = [0.1, 0.5, 0.2, 0.2], [0.6, 0.5, 0.2, 0.2]
LION = "ddf5;mammalia;carnivora;felidae;panthera;leo;lion"
CATS = "df85;mammalia;carnivora;felidae;;;cat family"
HUMAN = "990a;mammalia;primates;hominidae;homo;sapiens;human"


def box(category, conf, bbox=LEFT, **more):
    return {"category": category, "conf": conf, "bbox": bbox, **more}


@pytest.fixture
def imported(whatsit, tmp_path):
    def run(document, *options):
        (path := tmp_path / "results.json").write_text(json.dumps(document), "utf-8-sig")
        return whatsit("traps", "import", path, "--json", *options)

    return run


def test_megadetectors_boxes_and_names_replace_ours_until_they_are_dropped(
    deployment, query, whatsit, imported
):
    own = [animal(), animal(chance=0.99), nothing(), animal(), nothing()]
    shoot(deployment, {n * HOUR: each for n, each in enumerate(own)})
    before = query(BOXES)
    lion, zebra = ({"classifications": [[number, 0.7]]} for number in "78")
    found = [
        [box("1", 0.1)],
        [box("1", 0.9), box("1", 0.5, RIGHT)],
        [box("1", 0.9, **lion), box("1", 0.8, RIGHT, **zebra)],
        [box("2", 0.6)],
        None,
        [],
    ]
    images = [{"file": f"north\\{n * HOUR}.JPG", "detections": x} for n, x in enumerate(found)]
    run = imported({"images": images, "classification_categories": {"7": "lion", "8": "zebra"}})
    assert run.rows == [{"imported": 4, "not_stored": 1, "ambiguous": 0, "failed": 1}]
    assert query(PICTURES)[:4] == [
        ("empty", None, pytest.approx(0.9)),
        ("fox", 2, pytest.approx(0.89, abs=0.02)),
        ("lion", 1, pytest.approx(0.7)),
        ("person", None, pytest.approx(0.6)),
    ]
    assert query("SELECT label FROM trap_events ORDER BY 1") == [("fox",), ("lion",), ("zebra",)]
    assert query("SELECT box_left FROM things WHERE label = 'zebra'") == [(pytest.approx(0.6),)]
    assert whatsit("traps", "import", "--off", "--json").rows == [{"dropped": 4}]
    assert (query(BOXES)) == before


@on_sqlite
def test_speciesnets_predictions_from_another_computer(deployment, query, imported):
    shoot(deployment, {n * HOUR: human() for n in range(6)})
    named = {"processed_classification": {"class": LION, "score": 0.8}}
    predictions = [
        {"prediction": LION, "prediction_score": 0.8, "detections": [box("1", 0.05)]},
        {"prediction": CATS, "detections": [box("1", 0.9)]},
        {"prediction": "f185;;;;;;blank", "detections": [box("1", 0.3)]},
        {"prediction": HUMAN, "detections": [box("2", 0.9)]},
        {"prediction": "f2ef" + ";no cv result" * 6, "detections": [box("3", 0.9)]},
        {"detections": [box("1", 0.9, **named)]},
    ]
    paths = ({"filepath": f"D:/copy/cards/north/{n * HOUR}.jpg"} for n in range(6))
    imported({"predictions": [x | y for x, y in zip(paths, predictions, strict=True)]})
    assert query("SELECT label, scientific_name FROM trap_pictures ORDER BY frame_id") == [
        ("lion", "Panthera leo"),
        ("Felidae", "Felidae"),
        ("empty", None),
        ("person", None),
        ("vehicle", None),
        ("lion", "Panthera leo"),
    ]


@pytest.mark.parametrize(
    ("own", "theirs"),
    [
        (replace(nothing(), logit=5, human_logit=6), {"detections": [box("2", 0.1)]}),
        (nothing(), {"prediction": "f185;;;;;;blank", "detections": [box("2", 0.45)]}),
    ],
)
def test_a_picture_that_either_program_takes_for_a_person_stays_private(
    deployment, imported, own, theirs
):
    shoot(deployment, {0: own})
    assert imported({"images": [{"file": "0.jpg"} | theirs]}).status == 0
    with deployment.database.read() as db:
        assert [x for _, x in with_privacy(pictures_of(db, "north", Filters()))] == [True]


@on_sqlite
def test_a_videos_frames_take_the_nearest_that_were_processed(
    deployment, query, imported, tmp_path
):
    (card := tmp_path / "north").mkdir()
    write_video(card / "A.AVI", [GROUND] * 2 + [VISITED] * 2)
    ingest(deployment, card, camera_trap=True)
    work(deployment, [nothing()] * 2)
    found = {"frames_processed": [0, 3], "detections": [box("3", 0.9, frame_number=3)]}
    imported({"images": [{"file": "A.AVI"} | found]})
    assert [label for label, *_ in query(PICTURES)] == ["empty", "vehicle"]


@on_sqlite
@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"file": "0.jpg", "detections": []}, "give --source"),
        ({"file": "/old/west/0.jpg", "detections": []}, "ingest --camera-trap"),
        ({"file": "north/0.jpg", "detections": [box("9", 0.9)]}, "category '9'"),
        ({"file": "north/0.jpg", "detections": [box("1", 0.9, [9, 9, 80, 80])]}, "fractions"),
        ({"file_name": "north/0.jpg"}, "not MegaDetector's or SpeciesNet's"),
    ],
)
def test_results_that_fit_no_one_picture_change_nothing(deployment, query, imported, entry, cause):
    for source in "north", "south":
        shoot(deployment, {0: animal()}, source)
    run = imported({"images": [entry]})
    assert (run.status, cause in run.err) == (1, True)
    assert [label for label, *_ in query(PICTURES)] == ["fox", "fox"]
