import io
import json

import httpx2 as httpx
import pytest
from PIL import Image

from tests.support.photos import COFFEE
from tests.support.scenes import Camera, car, film, walk
from tests.support.servers import http_api, on_sqlite
from tests.support.things import LEFT, see_things
from tests.support.watching import stored
from whatsit.services import corrections


@pytest.fixture
def api(deployment):
    with http_api(deployment) as url, httpx.Client(base_url=url, timeout=60) as client:
        yield client


def test_things_are_listed_by_filters_and_in_pages(api, deployment):
    first = see_things(deployment, ("beagle", LEFT), "chair", at=0)
    see_things(deployment, "fox", at=60, source="yard", metadata={"pose": [1, 2]})

    def listed(route="things", **params):
        return [row["label"] for row in api.get(f"/v1/{route}", params=params).json()]

    assert listed() == ["fox", "chair", "beagle"]
    assert listed(kind="animal") == listed("last-seen", kind="animal") == ["fox", "beagle"]
    assert listed(source="gate", label="chair") == listed(limit=1, before=3) == ["chair"]
    assert listed(since="2026-03-02T12:00:30Z") == ["fox"]
    assert listed(min_confidence=0.9) == ["fox", "beagle"]
    assert api.get("/v1/last-seen?label=fox").json()[0]["metadata"] == {"pose": [1, 2]}

    brief = {"id": 1, "label": "beagle", "confidence": 0.9, "box": list(LEFT), "part_of": None}
    assert api.get(f"/v1/frames/{first}").json()["things"][0] == brief
    assert api.get("/v1/things/1").json().items() >= (brief | {"frame_id": first}).items()
    assert [api.get(f"/v1/things/{x}").status_code for x in (9, "9/image", 2**63)] == [
        404,
        404,
        422,
    ]


def test_tracks_are_listed_by_filters_and_in_pages(api, deployment):
    film(deployment, walk(seconds=2, until=0.3))
    film(deployment, {60 + n / 2: [car()] for n in range(3)}, "yard")

    def listed(**params):
        return [(x["label"], x["frames"]) for x in api.get("/v1/tracks", params=params).json()]

    parked, walker = listed()
    assert (parked, walker) == (("car", 3), ("person", 5))
    assert listed(kind="vehicle") == listed(since="2026-03-02T12:00:30Z") == [parked]
    assert listed(source="gate") == listed(before=6) == [walker]


def test_a_frame_and_its_events_have_its_metadata(api, deployment):
    frame_id = Camera(deployment).show(car(), frames=2, metadata={"pose": [1, 2]})
    assert api.get(f"/v1/frames/{frame_id}").json()["metadata"] == {"pose": [1, 2]}
    events = api.get("/v1/events?after=0").json()["events"]
    assert [each["metadata"] for each in events] == [{"pose": [1, 2]}] * 2


def test_last_seen_goes_back_to_a_thing_that_is_sure_enough(api, deployment, whatsit):
    see_things(deployment, "vixen", "chair", at=0)  # The first of a frame has 0.9, the next 0.89.
    see_things(deployment, "fox", at=1, metadata={"aisle": 4})
    see_things(deployment, "box", "fox", at=2)
    whatsit("labels", "merge", "vixen", "fox")

    def seen(query):
        return [(x["label"], x["thing_id"]) for x in api.get(f"/v1/last-seen?{query}").json()]

    assert seen("") == seen("min_confidence=0.5") == [("fox", 5), ("box", 4), ("chair", 2)]
    assert seen("min_confidence=0.9") == [("box", 4), ("fox", 3)]
    (fox,) = api.get("/v1/last-seen?min_confidence=0.9&kind=animal").json()
    assert (fox["metadata"], fox["captured_at"]) == ({"aisle": 4}, "2026-03-02T12:00:01+00:00")
    corrections.correct_thing(deployment.database, 2, "stool")
    assert seen("min_confidence=1") == [("stool", 2)]


@on_sqlite
def test_a_things_image_is_its_box(with_things, api, deployment, pipeline):
    stored(deployment, pipeline, [COFFEE])
    cup = api.get("/v1/frames/1").json()["things"][0]
    left, top, right, bottom = cup["box"]
    with Image.open(io.BytesIO(api.get(f"/v1/things/{cup['id']}/image").content)) as image:
        assert image.size == pytest.approx((600 * (right - left), 400 * (bottom - top)), abs=2)


@on_sqlite
def test_the_routes_need_a_token_that_may_read(api, whatsit):
    token = whatsit("tokens", "add", "robot", "--scope", "send").out.strip()
    for route in ("things", "things/1", "things/1/image", "last-seen"):
        assert api.get(f"/v1/{route}").status_code == 401
        assert (
            api.get(f"/v1/{route}", headers={"Authorization": f"Bearer {token}"}).status_code == 403
        )


@on_sqlite
def test_an_export_takes_min_confidence_as_the_list_does(deployment, whatsit, tmp_path):
    see_things(deployment, "beagle", "chair")
    whatsit("export", "coco", file := tmp_path / "coco.json", "--min-confidence", 0.9)
    assert [each["name"] for each in json.loads(file.read_text())["categories"]] == ["beagle"]


@on_sqlite
def test_boxes_are_rejected_added_moved_and_verified(api, deployment):
    def post(verb, **body):
        return api.post(f"/v1/things/{verb}", json=body)

    see_things(deployment, "dog", "duck")
    assert post("reject", thing_ids=[2]).json() == {"edit_id": 1, "thing_ids": [2]}
    added = post("add", frame_id=1, label="pallet", box=[0, 0, 0.5, 0.5])
    assert (added.status_code, added.json()["id"], added.json()["verified"]) == (201, 3, True)
    assert post("move", thing_id=3, box=list(LEFT)).json()["box"] == list(LEFT)
    assert post("verify", frame_id=1).json()["complete_for"] == ["dog", "pallet"]
    assert [row["id"] for row in api.get("/v1/things").json()] == [3, 1]
    refused = (
        post("reject", thing_ids=[2]),
        post("verify", frame_id=9),
        post("reject", thing_ids=[]),
        post("move", thing_id=1, box=[0.5, 0, 0.2, 1]),
        post("add", frame_id=1, label=" ", box=list(LEFT)),
    )
    assert [each.status_code for each in refused] == [404, 404, 422, 422, 422]
