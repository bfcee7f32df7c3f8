"""A frame's pose, intrinsics and depth, by each way in."""

import json
from base64 import b64encode

import httpx2 as httpx
import numpy as np
import pytest
from PIL import Image

from tests.support.photos import COFFEE, picture, saved
from tests.support.rooms import INTRINSICS, MUG, TABLE, Cuboid, depth_of, figure_of, pose_at
from tests.support.scenes import SIZE, YARD, commit, settle
from tests.support.servers import eventually, http_api, on_sqlite
from whatsit import Describer
from whatsit.domain.frames import Frame
from whatsit.domain.geometry import Intrinsics
from whatsit.ingest.remote import remote_destination
from whatsit.media.depth_maps import unpacked
from whatsit.media.geometry_fields import geometry_of, with_geometry
from whatsit.scene.positions import locate
from whatsit.services.intake import accept
from whatsit.tasks.messages import frame_from_message

POSE, JPEG = pose_at(0), saved(YARD, "JPEG")
METRES = depth_of(POSE, TABLE, MUG)
PNG = saved(Image.fromarray((1000 * METRES).astype("u2")))
GIVEN = {"pose": POSE.tolist(), "intrinsics": INTRINSICS}


def post(api, source, depth=PNG, **fields):
    data = {name: json.dumps(value) for name, value in GIVEN.items()} | fields
    return api.post(
        f"/v1/sources/{source}/frames", data=data, files={"image": JPEG, "depth": depth}
    )


def test_every_way_in_gives_the_same_position(deployment, query, tmp_path):
    encoded = {"image_b64": b64encode(JPEG).decode(), "depth_b64": b64encode(PNG).decode()}
    accept(deployment, [frame_from_message((), "celery", **encoded, **GIVEN)])
    with http_api(deployment) as url, httpx.Client(base_url=url) as api:
        post(api, "matrix")
        post(api, "quaternion", pose="0,0,1.3,-0.8434,0,0,0.5373", intrinsics="130,130,79.5,59.5")
        post(api, "floats", saved(Image.fromarray(METRES), "TIFF"))
        with remote_destination(url, tmp_path / "robot", 10**6) as remote:
            remote.put(with_geometry(Frame("spool", JPEG), GIVEN | {"depth": METRES}))
            eventually(lambda: not remote.unfinished())
        commit(deployment, {i: [figure_of(POSE, MUG)] for (i,) in query("SELECT id FROM frames")})
        settle(deployment)
        found = query("SELECT x, y, z FROM things")
        assert found == [pytest.approx((MUG.x, MUG.y - 0.05, 0.78), abs=0.03)] * 5
        assert api.get("/v1/frames/1").json()["positions"] == [[*found[0]]]
        (listed,) = api.get("/v1/objects", params={"kind": "mug", "map": "map"}).json()
        assert api.get("/v1/things/1").json()["object_id"] == listed["object_id"]
        zone = {"map": "map", "name": "far", "points": [[5, 5], [6, 5], [6, 6]]}
        assert api.put("/v1/map-zones", json=zone).status_code == 200
        assert api.get("/v1/map-zones").json() == [zone]
        assert api.get("/v1/objects?zone=far").json() == []
        assert [api.delete("/v1/map-zones?map=map&name=far").status_code for _ in "ab"] == [
            204,
            404,
        ]


@on_sqlite
def test_a_fault_costs_only_the_positions_and_shows_on_the_source(deployment, query, whatsit):
    faults = {
        "not a rotation": {"pose": json.dumps((POSE * [2, 1, 1, 1]).tolist())},
        "row by row": {"pose": json.dumps(POSE.T.tolist())},
        "list of numbers": {"pose": "here"},
        "finite": {"pose": "0,0,NaN,0,0,0,1"},
        "not in pixels": {"intrinsics": "0.8,1.1,0.5,0.5"},
        "name the run": {"map": "odom"},
        "wrong size": {"depth": saved(Image.new("I;16", (50, 50), 900))},
        "unit is wrong": {"depth": saved(Image.fromarray(METRES.astype("u2")))},
        "one channel": {"depth": JPEG},
        "cannot be read": {"depth": PNG[:99]},
    }
    with http_api(deployment) as url, httpx.Client(base_url=url) as api:
        assert {post(api, cause, **fields).status_code for cause, fields in faults.items()} == {202}
    rows = query("SELECT source, position_error FROM sources WHERE unplaced = 1 AND waiting = 1")
    assert {cause for cause, error in rows if cause in error} == faults.keys()
    assert "wrong size: 50 by 50" in whatsit("status").out
    assert query("SELECT * FROM geometries") == []


def test_a_thing_with_gaps_is_not_put_on_the_wall_behind_it():
    bars = [Cuboid(None, x, 2, 0, (0.06, 0.05, 1)) for x in (-0.3, -0.1, 0.1, 0.3)]
    geometry = geometry_of(SIZE, GIVEN | {"depth": depth_of(POSE, *bars)})
    box = figure_of(POSE, Cuboid("gate", 0, 2, 0, (0.66, 0.05, 1))).box
    assert locate(box, geometry, unpacked(geometry.depth)).centre[1] == pytest.approx(2, abs=0.05)


def test_a_lens_is_undone_and_turned_with_its_picture():
    lens = Intrinsics.checked([414, 410, 349, 240], (752, 480), [-0.28, 0.07, 0.004, -0.003])
    points = np.array([[0.1, 0.2], [0.8, 0.9]])
    rays = lens.rays(points)
    assert lens.project(rays) == pytest.approx(points, abs=1e-3)
    failing = lens._replace(distortion=[-0.45] + [0] * 7)
    assert np.isnan(failing.rays(np.array([0.99, 0.5]))[0])
    turned = lens.quarter_turned().project(rays[:, [1, 0, 2]] * (-1, 1, 1))
    assert turned == pytest.approx(np.c_[1 - points[:, 1], points[:, 0]], abs=1e-3)


def test_the_python_api_gives_positions(with_things, pipeline):
    describer, image = Describer(captions=False), picture(COFFEE)
    given = {
        "pose": [1, 2, 3, 0, 0, 0, 1],
        "intrinsics": [500, 500, image.width / 2, image.height / 2],
    }
    described = describer.describe(COFFEE, depth=np.full(image.size[::-1], 0.5), **given)
    assert {thing.position[2] for thing in described.things} == {3.5}
    spoilt = describer.describe(COFFEE, depth=np.ones((9, 99)), **given)
    assert (spoilt.things, spoilt.things[0].position) == (described.things, None)
    assert "wrong size" in spoilt.position_error
