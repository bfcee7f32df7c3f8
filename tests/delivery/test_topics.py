import json
import subprocess

import pytest

from tests.support.receivers import subscribed
from tests.support.scenes import Camera, person
from tests.support.servers import (
    eventually,
    free_port,
    mqtt_server,
    on_postgres,
    on_sqlite,
    program,
    running,
)
from whatsit.delivery.rule import Rule
from whatsit.delivery.topics import alerting
from whatsit.workers.stages import following

RELEASED_FIELDS = {
    "event",
    "source",
    "label",
    "confidence",
    "caption",
    "frame_id",
    "box",
    "first_seen",
    "last_seen",
}


@pytest.fixture
def hub(tmp_path):
    """A topic's URL, and a function that waits for so many events there."""

    def told(count):
        eventually(lambda: len(messages) >= count, seconds=30)
        return [json.loads(message.payload) for message in messages]

    with mqtt_server(tmp_path, free_port()) as url, subscribed(url := f"{url}/alerts") as messages:
        yield url, told


def test_a_rule_starts_from_now_and_a_restart_neither_repeats_nor_misses(deployment, hub):
    (url, told), camera = hub, Camera(deployment)
    rules = [Rule(to=url, kind="person", patience=0)]
    camera.show(person(0.5), frames=2), camera.show(frames=2, step=20)
    with alerting(deployment.database, rules), alerting(deployment.database, rules):
        frame_id = camera.show(person(0.5), person(0.8), frames=2)
        told(1)
    camera.show(frames=2)
    with alerting(deployment.database, rules):
        appeared, left = told(2)
    assert [(x["event"], x["kind"], x["count"]) for x in told(2)] == [
        ("appeared", "person", 2),
        ("left", "person", 0),
    ]
    assert (appeared["frame_id"], appeared["caption"]) == (frame_id, "a yard")
    assert appeared["id"] < left["id"]
    assert appeared.keys() == left.keys() > RELEASED_FIELDS


@on_sqlite
def test_events_wait_for_a_broker_that_is_down(deployment, tmp_path, monkeypatch):
    port, sent = free_port(), []
    monkeypatch.setattr(
        "whatsit.delivery.topics._Publisher._send", lambda _, __, event: sent.append(event.event)
    )
    with alerting(deployment.database, [Rule(to=f"mqtt://127.0.0.1:{port}/a", label="fox")]):
        Camera(deployment).show(subject="fox")
        assert sent == []
        with mqtt_server(tmp_path, port):
            assert eventually(lambda: sent) == ["appeared"]


@on_postgres
def test_a_camera_that_goes_silent_is_offline(deployment, hub, whatsit):
    url, told = hub
    assert whatsit("sources", "set", "gate", "--gap", 1).status == 0
    command = [program("whatsit"), "alerts", url, "--label", "fox"]
    with running(command, stderr=subprocess.PIPE) as process, following(deployment.database):
        assert b"Watching" in process.stderr.readline()
        Camera(deployment).show(subject="fox")
        assert [event["event"] for event in told(2)] == ["appeared", "offline"]
    assert process.returncode == 0


def test_a_wrong_rule_is_refused_with_its_cause(whatsit):
    assert "webhooks add" in whatsit("alerts", "https://example.org/hook").err
    assert "'crossed'" in whatsit("alerts", "mqtt://127.0.0.1/a", "--event", "cross").err
