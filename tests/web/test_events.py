from concurrent.futures import ThreadPoolExecutor

import httpx2 as httpx
import pytest

from tests.support.scenes import Camera, film, person, settle, walk
from tests.support.servers import http_api, on_sqlite
from tests.support.watching import stub
from whatsit.services.changes import apply_changes
from whatsit.storage.events.outbox import Backlog
from whatsit.storage.events.receivers import Receiver


@pytest.fixture
def client(deployment):
    with http_api(deployment) as url, httpx.Client(base_url=f"{url}/v1/", timeout=30) as client:
        yield client


def test_events_are_followed_from_a_cursor(deployment, client):
    Camera(deployment, "other").show(subject="fox")
    start = client.get("events?latest=true").json()
    assert start["events"] == []
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.get, f"events?after={start['cursor']}&wait=20&limit=1")
        (camera := Camera(deployment)).show()
        frame_id = camera.show(person(0.5), frames=2)
    first = waiting.result().json()
    rest = client.get(f"events?after={first['cursor']}").json()
    assert [each["event"] for each in first["events"] + rest["events"]] == [
        "track_started",
        "appeared",
    ]
    assert client.get(f"events?after={rest['cursor']}").json() == {
        "events": [],
        "cursor": rest["cursor"],
    }
    assert [
        x["label"] for x in client.get("events?source=other&event=appeared").json()["events"]
    ] == ["fox"]
    assert client.get("events?source=other&min_confidence=1").json()["events"] == []
    track_id = first["events"][0]["track_id"]
    assert client.get(f"frames/{frame_id}").json()["track_ids"] == [track_id]
    assert client.get("things").json()[0]["track_id"] == track_id


@on_sqlite
def test_zones_and_lines_are_set_listed_and_removed(deployment, client, query, whatsit):
    film(deployment, walk(), "robot/front")
    line = {"source": "robot/front", "name": "a/b", "points": [[0.5, 0], [0.5, 1]]}
    zone = line | {"points": [[0.5, 0], [1, 0], [1, 1]], "loiter": 5}
    assert (client.put("lines", json=line).json(), client.put("zones", json=zone).json()) == (
        line,
        zone,
    )
    apply_changes(deployment.database), settle(deployment)
    assert query("SELECT line, direction FROM crossings") == [("a/b", "out")]
    assert (
        client.get("zones?source=robot/front").json()
        == whatsit("zones", "list", "--json").rows
        == [zone]
    )
    assert client.put("zones", json=line).status_code == 422
    assert [client.delete("lines?source=robot/front&name=a/b").status_code for _ in range(2)] == [
        204,
        404,
    ]
    client.headers["Authorization"] = (
        f"Bearer {whatsit('tokens', 'add', 'r', '--scope', 'read').out.strip()}"
    )
    assert (client.get("lines").json(), client.put("lines", json=line).status_code) == ([], 403)


@on_sqlite
def test_a_sender_tells_of_the_frames_that_it_skipped(client, query):
    client.post("sources/gate/frames", content=stub(), headers={"Whatsit-Quiet-S": "58.5"})
    assert query("SELECT quiet_s FROM frames") == [(58.5,)]
    assert (
        client.post(
            "sources/gate/frames", content=stub(), headers={"Whatsit-Quiet-S": "nan"}
        ).status_code
        == 422
    )


@on_sqlite
def test_the_pages_status_does_not_count_the_backlogs_of_receivers(client, monkeypatch):
    counted = []
    monkeypatch.setattr(Receiver, "backlog", lambda *_: counted.append(1) or Backlog(0, None))
    client.put("webhooks/a", json={"url": str(client.base_url)})
    status = client.get(client.base_url.join("/page/status")).json()
    assert (status["failing"], counted) == ([], [])
    assert (client.get(client.base_url.join("/metrics")).status_code, counted) == (200, [1])
