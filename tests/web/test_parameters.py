import re

import httpx2 as httpx
import pytest

from tests.support.routes import PAGE_FILES, all_routes
from tests.support.servers import http_api, on_sqlite
from tests.support.watching import stub

pytestmark = on_sqlite


@pytest.fixture
def api(deployment):
    with http_api(deployment) as url, httpx.Client(base_url=url) as client:
        yield client


def cause(answer):
    assert answer.status_code == 422, answer.url
    return answer.json()["detail"]


def test_every_route_refuses_an_unknown_parameter(api, deployment):
    for method, path in all_routes(deployment):
        if path not in (*PAGE_FILES, "/healthz", "/readyz", "/metrics"):
            answer = api.request(method, re.sub("{.*?}", "1", path), params={"colour": "red"})
            assert cause(answer).startswith("colour: there is no such parameter; this takes")
    assert api.get("/?from=mail").status_code == 200


def test_a_parameter_that_would_be_ignored_is_refused_with_those_that_are_known(api):
    known = "before, kind, label, limit, min_confidence, since, source, until"
    assert cause(api.get("/v1/things?confidence=0.9")).endswith(known)
    assert cause(api.get("/v1/things/1?thing_id=2")).endswith("none")
    assert "label: there is no such" in cause(api.get("/page/tracks?limit=1&label=fox"))
    assert "min_confidence" in cause(api.get("/v1/things?min_confidence=90"))
    assert "source: this parameter takes one" in cause(api.get("/v1/things?source=a&source=b"))
    assert api.get("/v1/events?source=a&source=b").status_code == 200


def test_an_unknown_field_is_refused_with_those_that_are_known(api, query):
    reports = "/v1/sources/door/reports"
    assert re.match("time_zone: .* timezone", cause(api.post(reports, json={"time_zone": "UTC"})))
    lesson = {"label": "fox", "examples": [{"thing": 1}]}
    assert cause(api.post("/v1/lessons", json=lesson)).endswith("box, frame_id, thing_id")
    assert "all: " in cause(api.post("/page/retry", json={"frame_ids": [], "all": False}))
    form = {"files": {"image": stub()}, "data": {"box": "0,0,1,1"}}
    assert "box: there is no such field" in cause(api.post("/v1/search", **form))
    assert cause(api.post(reports, content=b"\xff{"))
    assert query("SELECT * FROM sources") == []
    assert api.post(reports, json={"skipped": 1, "of_a_later_release": None}).status_code == 204
