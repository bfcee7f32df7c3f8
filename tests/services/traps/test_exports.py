import csv
import json
import re
from dataclasses import replace

import pytest
from PIL import Image

from tests.support.photos import GROUND, VISITED, write_video
from tests.support.servers import ROOT, on_sqlite
from tests.support.traps import HOUR, animal, beside, human, nothing, shoot, work, write_card
from tests.support.watching import ingest
from whatsit.services.traps.review import review_queue

SHEET = """site,camera,latitude,longitude,start,end
North,=A1,59.9,-10.7,2026-03-01,2026-03-10
South,B2,60.1,11,2026-03-01 08:30,2026-03-04 10:00
"""
PROJECT = """title = "Foxes"
sampling_design = "targeted"
capture_method = "activityDetection"
[[contributor]]
name = "Åse"
"""
SEASON = {
    -9 * 24 * HOUR: animal(),  # Before it was set out.
    0: animal(),
    1: animal(count=2),
    HOUR: human(),
    HOUR + 30: nothing(),
    2 * HOUR: nothing(),
    3 * HOUR: animal("elk"),
}


@pytest.fixture
def season(deployment, whatsit, tmp_path):
    (tmp_path / "sheet.csv").write_text(SHEET)
    assert whatsit("traps", "deployments", tmp_path / "sheet.csv").status == 0
    whatsit("sources", "set", "north", "--timezone", "Europe/Oslo")
    return shoot(deployment, SEASON)


def table(folder, name, *columns):
    with (folder / f"{name}.csv").open(encoding="utf-8") as file:
        return [tuple(row[column] for column in columns) for row in csv.DictReader(file)]


def test_effort_and_the_recipe_count_the_days_of_each_deployment(season, query, whatsit, tmp_path):
    effort = "SELECT source, site, count(*) FROM trap_effort GROUP BY 1, 2 ORDER BY 2"
    assert query(effort) == [("north", "North", 10), ("South", "South", 4)]
    page = (ROOT / "docs" / "recipes.md").read_text().partition("## Visits per 100 trap-nights")[2]
    recipe = re.search(r"```sql\n(.*?)```", page, re.DOTALL)[1]
    assert query(recipe) == [
        ("North", "elk", 1, 10, 10),
        ("North", "fox", 1, 10, 10),
        ("South", "elk", 0, 4, 0),
        ("South", "fox", 0, 4, 0),
    ]
    (tmp_path / "sheet.csv").write_text("site,camera,start,end\nNorth,=A1,2026-03-02,2026-03-06")
    whatsit("traps", "deployments", tmp_path / "sheet.csv")
    assert [days for *_, days in query(effort)] == [5, 4]
    whatsit("traps", "deployments", tmp_path / "sheet.csv", "--replace")
    assert query(effort) == [("north", "North", 5)]


@on_sqlite
def test_a_package_asks_for_what_only_the_user_knows(season, deployment, whatsit, tmp_path):
    shoot(deployment, {0: animal()}, "west")
    run = whatsit("export", "camtrap-dp", out := tmp_path / "dp")
    assert (run.status, "project.toml" in run.err, "west" in run.err) == (1, True, True)
    descriptor = json.loads((out / "datapackage.json").read_text())
    assert "contributors" not in descriptor
    assert descriptor["project"].keys() == {"individualAnimals", "observationLevel"}
    assert table(out, "deployments-to-fill", "site", "latitude", "start") == [("west", "", "")]

    (out / "project.toml").write_text(PROJECT, encoding="utf-8")
    assert whatsit("export", "camtrap-dp", out, "--source", "north").status == 0
    descriptor = json.loads((out / "datapackage.json").read_text(encoding="utf-8"))
    assert descriptor["contributors"] == [{"title": "Åse"}]
    assert descriptor["description"] == "Foxes"
    assert descriptor["temporal"] == {"start": "2026-03-01", "end": "2026-03-10"}
    assert [each["scientificName"] for each in descriptor["taxonomic"]] == ["Canidae", "Cervidae"]


def test_a_package_holds_the_visits_and_no_people_or_positions(season, whatsit, tmp_path):
    whatsit("labels", "correct", season[1], "red fox")
    out = tmp_path / "dp"
    whatsit("export", "camtrap-dp", out, "--with-people")
    assert len([*out.glob("media/*/*")]) == 6
    (counts,) = whatsit("export", "camtrap-dp", out, "--json").rows
    assert (counts["withheld"], counts["left_out_with_no_deployment"]) == (2, 1)

    media = table(out, "media", "filePublic", "filePath")
    assert [public for public, _ in media] == ["true", "true", "false", "false", "true", "true"]
    assert {*out.glob("media/*/*")} == {out / path for public, path in media if public == "true"}
    with Image.open(out / media[0][1]) as image:
        assert (image.size, dict(image.getexif()), "comment" in image.info) == (
            GROUND.size,
            {},
            False,
        )

    columns = "observationType", "scientificName", "count", "classificationMethod", "eventEnd"
    rows = table(out, "observations", "observationLevel", *columns)
    assert [row[1:] for row in rows if row[0] == "event"] == [
        ("animal", "Vulpes vulpes", "2", "human", "2026-03-02T13:00:01+01:00"),
        ("animal", "Cervidae", "1", "machine", "2026-03-02T16:00:00+01:00"),
    ]
    assert [row[1] for row in rows if row[0] == "media"][2:5] == ["human", "blank", "blank"]
    methods = table(out, "observations", "classificationMethod", "classificationProbability")
    assert all((how == "human") == (float(chance or 0) == 1) for how, chance in methods)
    places = table(out, "deployments", "cameraID", "longitude", "deploymentEnd", "timestampIssues")
    assert places[1] == ("'=A1", "-10.7", "2026-03-10T23:59:59+01:00", "")
    assert places[0][3] == "true"  # Its time zone was never given.


def test_megadetectors_format_has_photos_videos_and_failures(deployment, whatsit, tmp_path):
    folder = write_card(tmp_path / "cards" / "north", [0, HOUR, 2 * HOUR])
    write_video(folder / "IMG_0004.MP4", [GROUND] * 2 + [VISITED] * 2)
    (folder / "IMG_0005.JPG").write_text("no picture")
    ingest(deployment, tmp_path / "cards", camera_trap=True, background=False)
    work(deployment, [animal(count=2), human(), nothing(), nothing(), animal("elk")])
    out = tmp_path / "md.json"
    assert whatsit("export", "megadetector", out).status == 0

    written = json.loads(out.read_text())
    assert written["detection_categories"] == {"1": "animal", "2": "person", "3": "vehicle"}
    numbers = {name: number for number, name in written["classification_categories"].items()}
    assert [*numbers] == ["fox", "elk"]
    fox, person, blank, video, broken = written["images"]
    assert fox["file"] == "north/IMG_0001.JPG"
    assert [(x["category"], x["bbox"], x["classifications"][0][0]) for x in fox["detections"]] == [
        ("1", [0, 0.5, 0.25, 0.25], numbers["fox"]),
        ("1", [0.25, 0.5, 0.25, 0.25], numbers["fox"]),
    ]
    assert ([x["category"] for x in person["detections"]], blank["detections"]) == (["2"], [])
    assert (video["frame_rate"], video["frames_processed"]) == (4, [0, 2])
    assert [x["frame_number"] for x in video["detections"]] == [2]
    assert (broken["file"], "not an image" in broken["failure"]) == ("north/IMG_0005.JPG", True)
    assert "detections" not in broken

    whatsit("export", "megadetector", out, "--since", "2026-03-03")
    assert json.loads(out.read_text())["classification_categories"] == {numbers["elk"]: "elk"}


def test_with_no_cards_there_is_nothing_to_export(whatsit, tmp_path):
    run = whatsit("export", "megadetector", tmp_path / "md.json")
    assert (run.status, "--camera-trap" in run.err, (tmp_path / "md.json").exists()) == (
        1,
        True,
        False,
    )


def test_on_the_day_that_a_camera_is_moved_each_site_has_its_own_visits(
    deployment, query, whatsit, tmp_path
):
    whatsit("sources", "set", "K1", "--timezone", "Europe/Oslo")
    shoot(deployment, {0: animal(), 3 * HOUR: animal()}, "K1")
    (sheet := tmp_path / "sheet.csv").write_text(
        "site,camera,start,end\nYew,K1,2026-03-01,2026-03-02 13:30\n"
        "Pine,K1,2026-03-02 14:00,2026-03-03"
    )
    whatsit("traps", "deployments", sheet)
    assert query("SELECT site FROM trap_events ORDER BY visit_id") == [("Yew",), ("Pine",)]
    assert query("SELECT count(*) FROM trap_effort GROUP BY site") == [(2,), (2,)]


def test_both_exports_have_each_species_of_a_picture(season, deployment, whatsit, tmp_path):
    shoot(deployment, {5 * HOUR: beside(animal("bobcat", 0.99), animal("skunk", 0.99))})
    whatsit("export", "camtrap-dp", out := tmp_path / "dp")
    rows = table(
        out, "observations", "observationID", "observationLevel", "scientificName", "count"
    )
    assert len({row[0] for row in rows}) == len(rows)
    expected = {(x, name, "1") for x in ("media", "event") for name in ("Lynx rufus", "Mephitidae")}
    assert expected <= {row[1:] for row in rows}
    whatsit("export", "megadetector", out := tmp_path / "md.json")
    written = json.loads(out.read_text())
    numbers = [each["classifications"][0][0] for each in written["images"][-1]["detections"]]
    assert sorted(map(written["classification_categories"].get, numbers)) == ["bobcat", "skunk"]


def test_an_animal_that_is_boxed_as_a_person_too_is_withheld_until_that_is_corrected(
    season, deployment, query, whatsit, tmp_path, caplog
):
    def is_public():
        whatsit("export", "camtrap-dp", tmp_path / "dp")
        return dict(table(tmp_path / "dp", "media", "mediaID", "filePublic"))[str(bear)]

    both = replace(human(), human_logit=-6, clarity=0.9, species=animal("elk", 0.99).species)
    (bear,) = shoot(deployment, {9 * HOUR: both})
    first, second, *_ = review_queue(deployment.database, "north")["visits"]
    assert (first["frame_ids"], first["withheld"], second["withheld"]) == ([bear], 1, 0)
    whatsit("labels", "correct", bear, "elk")
    assert is_public() == "false"
    assert f"is boxed too: {bear}." in caplog.text
    ((thing_id,),) = query(
        f"SELECT thing_id FROM things WHERE frame_id = {bear} AND label = 'person'"
    )
    whatsit("labels", "correct", "--thing", thing_id, "elk")
    assert is_public() == "true"
